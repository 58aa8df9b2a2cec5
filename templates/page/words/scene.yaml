no_webgl:
  de: Dieses Spiel braucht WebGL 2. Bitte öffne es in einem aktuellen Browser.
  en: This game needs WebGL 2. Please open it in a current browser.
graphics_lost:
  de: Die Grafik wurde unterbrochen, das Spiel pausiert.
  en: The graphics were interrupted, so the game is paused.
