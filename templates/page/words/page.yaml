new_game: {de: Neues Spiel, en: New game}
back: {de: Zurück, en: Back}
help: {de: Anleitung, en: How to play}

music: {de: Musik, en: Music}
sound: {de: Geräusche, en: Sound}
haptics: {de: Vibration, en: Vibration}
language: {de: Sprache, en: Language}

other_tab:
  de: Das Spiel läuft in einem anderen Tab weiter.
  en: The game goes on in another tab.
save_blocked:
  de: Dein Browser lässt kein Speichern zu. Du kannst trotzdem spielen.
  en: Your browser does not allow saving. You can still play.
save_set_aside:
  de: Dein Spielstand war nicht ganz lesbar und wurde beiseitegelegt.
  en: Your save could not be read in full and was set aside.
