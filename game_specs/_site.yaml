title: Spielwerk
tagline:
  de: Jedes dieser Spiele ist eine einzige HTML-Datei, gebaut aus YAML.
  en: Each of these games is a single HTML file, built from YAML.
order:
  [penguin-massacre, eclipse-eternal, frozen-giant, red-stickman, idle-gun, nexus, time-warden, energy-colors, asteroid-dodge]
taglines:
  energy-colors:
    de: Werde deine Karten vor Alex und Mina los.
    en: Shed your cards before Alex and Mina do. In German.
