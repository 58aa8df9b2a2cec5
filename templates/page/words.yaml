play: {de: Spielen, en: Play}
continue: {de: Weiterspielen, en: Continue}
new_game: {de: Neues Spiel, en: New game}
play_again: {de: Noch einmal, en: Play again}
quit: {de: Zum Titel, en: Title screen}
back: {de: Zurück, en: Back}
pause: {de: Pause, en: Pause}
settings: {de: Einstellungen, en: Settings}
help: {de: Anleitung, en: How to play}

music: {de: Musik, en: Music}
sound: {de: Geräusche, en: Sound}
haptics: {de: Vibration, en: Vibration}
language: {de: Sprache, en: Language}
silent_switch:
  de: Kein Ton? Prüfe den Stummschalter deines Geräts.
  en: No sound? Check your device’s silent switch.

won: {de: Gewonnen!, en: You win!}
lost: {de: Verloren, en: Game over}
score: {de: Punkte, en: Score}
best: {de: Rekord, en: Best}
best_score: {de: "Rekord: {score}", en: "Best: {score}"}
new_record: {de: Neuer Rekord!, en: New record!}

export: {de: Spielstand sichern, en: Export save}
import: {de: Spielstand laden, en: Import save}
imported: {de: Spielstand geladen., en: Save imported.}
import_failed:
  de: Diese Datei ist kein Spielstand dieses Spiels.
  en: That file is not a save of this game.
save_blocked:
  de: Dein Browser lässt kein Speichern zu. Du kannst trotzdem spielen.
  en: Your browser does not allow saving. You can still play.
save_set_aside:
  de: Dein Spielstand war nicht ganz lesbar und wurde beiseitegelegt.
  en: Your save could not be read in full and was set aside.

rotate_landscape: {de: Bitte dreh dein Gerät ins Querformat., en: Please turn your device sideways.}
rotate_portrait: {de: Bitte halte dein Gerät hochkant., en: Please hold your device upright.}
play_anyway: {de: Trotzdem spielen, en: Play anyway}
no_webgl:
  de: Dieses Spiel braucht WebGL 2. Bitte öffne es in einem aktuellen Browser.
  en: This game needs WebGL 2. Please open it in a current browser.
graphics_lost:
  de: Die Grafik wurde unterbrochen, das Spiel pausiert.
  en: The graphics were interrupted, so the game is paused.
