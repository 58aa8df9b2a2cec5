kit: story
title: Nexus
tagline:
  de: Ein Basar ist verstummt. Finde heraus, warum.
  en: A bazaar has fallen silent. Find out why.
icon: anchor
languages: [de, en]
theme: {background: "#141029", text: "#ece6f5", accent: "#f2c46d", ink: "#0a0818", good: "#7fe8d8", danger: "#ff8fa3"}
include:
  - nexus/journal.yaml
  - nexus/city.yaml
  - nexus/bazaar.yaml
  - nexus/warehouse.yaml
  - nexus/zaltor.yaml
  - nexus/glyph.yaml
  - nexus/pictures.yaml
  - nexus/audio.yaml
  - nexus/checks.yaml

help:
  de: Lies genau, denn Rätsel verzeihen nur wenige Fehler. Das **Journal** merkt sich Hinweise, die **Karte** kürzt Wege ab. Dein **Realitäts-Anker** wirkt dreimal.
  en: Read closely, for puzzles forgive few mistakes. The **journal** keeps your clues, and the **map** saves you the walk. Your **Reality Anchor** works three times.

start: edge

places:
  edge: {name: {de: Am Rand der Stille, en: The edge of silence}, scene: edge, at: [0.5, 0.75], picture: edge}
  harbour: {name: {de: Hafen, en: Harbour}, scene: harbour, at: [0, 1], picture: harbour}
  bazaar:
    name: {de: Flüsternder Basar, en: Whispering Bazaar}
    scene: bazaar
    at: [0.5, 0.5]
    picture: [bazaar, {picture: hush, if: not mended}, {picture: festival, if: mended}]
    silent: not mended
  stall: {name: {de: Fenniks Stand, en: Fennik’s stall}, scene: stall, at: [0, 0.6], picture: stall, silent: not mended}
  archive: {name: {de: Archiv, en: Archive}, scene: archive, at: [0, 0.26], picture: archive, silent: not mended}
  cellar: {name: {de: Unter dem Uhrturm, en: Under the clock}, scene: cellar, at: [1, 0.62], picture: cellar, silent: not mended}
  gate: {name: {de: Zaltors Lager, en: Zaltor’s warehouse}, scene: gate, at: [0.5, 0.25], picture: gate, silent: not mended}
  roof: {name: {de: Auf dem Dach, en: On the roof}, scene: roof, at: [1, 0.02], picture: [roof, {picture: monster, if: not lured}]}
  study: {name: {de: Zaltors Kontor, en: Zaltor’s study}, scene: study, at: [0.2, 0], picture: study, silent: not mended}
