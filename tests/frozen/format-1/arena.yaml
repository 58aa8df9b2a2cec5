# A dwarf with a hammer against a lava golem.
# Change anything, then run `spielwerk build`; `spielwerk verify` tells you whether it can still be won.

kit: arena
title: {en: Heart of the Forge, de: Herz der Esse}
tagline: {en: Crack the golem. Keep your beard., de: Knack den Golem. Rette deinen Bart.}
help:
  en: Leave the marked ground before it fills. While the golem's bar is **golden**, your hammer hits twice as hard.
  de: Verlass den markierten Boden, bevor er sich füllt. Solange der Balken des Golems **golden** ist, trifft dein Hammer doppelt.
languages: [en, de]
theme: {background: "#33201c", ink: "#140a08", accent: "#ffc94a", danger: "#ff4a1c", typeface: cartoon}

# Any of these names can stand where a colour is asked for.
palette: {basalt: "#3a3138", lava: "#ff7a1a", ember: "#ffd84a", iron: "#cfd8e0", moss: "#2fa88a", skin: "#ffc9a0", beard: "#f4f0e6"}

hero: {model: dwarf, glow: "#7dffd8", icon: hammer, speed: 5.5}
combo:
  knock: {motion: smash, damage: 30, windup: 0.2, recovery: 0.3}
  smash: {motion: smash, damage: 60, windup: 0.35, recovery: 0.4, hitstop: 0.1}
dash: {icon: arrow, distance: 4, cooldown: 2}

boss: {name: {en: Old Cinder, de: Der alte Schlot}, model: golem, health: 5000, height: 6.2, exposed: 2}
phases:
  warm: {name: {en: It stirs, de: Er regt sich}, speed: 1.6, fog: 0.07, music: anvils}
  molten: {name: {en: Meltdown, de: Kernschmelze}, health: 0.5, pause: 1, heal: 40, music: anvils}

# An attack is a shape (circle, ring, cone or line), a target and timings. What it shows is what it hurts.
attacks:
  fissures:
    name: {en: Fissures, de: Glutspalten}
    motion: slam
    shape: line
    reach: 14
    width: 1.6
    count: 3      # a fan of three lines,
    turn: 50      # this many degrees apart,
    travel_seconds: 0.5   # each running outwards
    damage: 18
    rises: flame
  # Safe at the golem's feet.
  moat: {name: {en: Ring of Fire, de: Feuerring}, motion: slam, shape: ring, hole: 4, reach: 10, windup: 1.6, damage: 22, rises: flame}
  stomp: {name: {en: Stomp, de: Stampfer}, motion: slam, shape: circle, reach: 4.6, within: 4.5, windup: 1.3, damage: 22}
  meteors:
    name: {en: Cinder Rain, de: Ascheregen}
    phase: molten
    motion: slam
    shape: circle
    reach: 2.2
    target: hero
    count: 5
    gap: 0.45
    damage: 14
    falls: boulder

loot: {name: {en: Golem Heart, de: Golemherz}, model: heart}
arena: {radius: 11}
world:
  sky: ["#240a08", "#7a2410"]
  ground: ["#6b6064", "#776a6b", "#837472"]
  light: {sun: "#ffe2c0", shade: "#b08a90"}
  weather: {color: ember, count: 700, size: 0.1, wind: [0.5, 1.5, 0]}
props:
  pillars: {model: pillar, count: 34, scale: [0.8, 1.7]}
  fires: {model: flame, count: 16, scale: [1, 1.8]}
  rubble: {model: boulder, where: field, count: 12, scale: [0.15, 0.3]}

models:
  dwarf:
    joints: {arms: [0, 1.3, 0], leg: [0.25, 0.6, 0]}
    parts:
      - {shape: box, size: [0.35, 0.6, 0.45], at: [0.25, 0.3, 0], color: basalt, mirror: x, joint: leg}
      - {shape: sphere, size: [1.2, 1.1, 0.95], at: [0, 1, 0], color: moss}
      - {shape: sphere, size: 0.7, at: [0, 1.7, 0.05], color: skin}
      - {shape: sphere, size: 0.1, at: [0.14, 1.72, 0.37], color: basalt, mirror: x}
      - {shape: cone, size: [0.7, 0.8, 0.4], at: [0, 1.2, 0.42], turn: [170, 0, 0], color: beard}
      - {shape: dome, size: [0.8, 0.4, 0.8], at: [0, 2, 0], color: iron}
      - {shape: box, size: [0.25, 0.25, 0.9], at: [0.45, 1.2, 0.35], turn: [0, -30, 0], color: skin, mirror: x, joint: arms}
      - {shape: box, size: [0.12, 0.12, 1.3], at: [0, 1.2, 1.1], color: basalt, joint: arms}
      - {shape: box, size: [0.5, 0.85, 0.5], at: [0, 1.2, 1.8], color: "#7dffd8", glow: 0.7, joint: arms}
    motions:
      walk: &walk {seconds: 0.45, joints: {leg: {turn: [[-35, 0, 0], [35, 0, 0], [-35, 0, 0]], alternate: true}}}
      dash: {joints: {body: {turn: [[35, 0, 0]]}}}
      die: &topple {joints: {body: {turn: [[0, 0, 0], [-85, 0, 0]]}}}
      # A blow has five keyframes: at rest, wound up, landed, spent, at rest.
      smash: {joints: {arms: {turn: [[0, 0, 0], [-120, 0, 0], [25, 0, 0], [20, 0, 0], [0, 0, 0]]}}}
  golem:
    joints: {arm: [1.7, 3.7, 0], leg: [0.8, 1.5, 0]}
    parts:
      - {shape: box, size: [1.2, 1.6, 1.3], taper: 0.8, at: [0.8, 0.8, 0], color: basalt, mirror: x, joint: leg}
      - {shape: sphere, sides: 6, size: [2.6, 2.8, 2.3], at: [0, 2.7, 0], color: lava, glow: 0.9}
      - {shape: box, size: [1.1, 1.9, 0.7], taper: 1.3, at: [0.1, 3.1, 1], turn: [10, 0, 0], color: basalt, ring: {count: 5}}
      - {shape: box, size: [1.4, 1.2, 1.3], taper: 0.8, at: [0, 4.6, 0.4], color: basalt}
      - {shape: box, size: [0.4, 0.2, 0.2], at: [0.3, 4.75, 0.95], turn: [0, 0, 20], color: ember, glow: 1, mirror: x}
      - {shape: box, size: [0.8, 0.15, 0.2], at: [0, 4.3, 1], color: lava, glow: 1}
      - {model: flame, at: [0, 5, 0.2], size: 0.8}
      - {model: boulder, at: [1.9, 2.9, 0], mirror: x, joint: arm}
      - {shape: box, size: [1.4, 2, 1.4], taper: 0.6, at: [2.3, 2, 0.3], color: basalt, mirror: x, joint: arm}
    motions:
      idle: {seconds: 2, joints: {arm: {turn: [[0, 0, 0], [0, 0, 8], [0, 0, 0]]}}}
      walk: {<<: *walk, seconds: 1.8}
      roar: {joints: {arm: {turn: [[0, 0, 0], [0, 0, 110], [0, 0, 100], [0, 0, 0]]}}}
      die: *topple
      slam:
        joints:
          arm: {turn: [[0, 0, 0], [-165, 0, 0], [-55, 0, 0], [-45, 0, 0], [0, 0, 0]]}
          body: {turn: [[0, 0, 0], [-10, 0, 0], [22, 0, 0], [16, 0, 0], [0, 0, 0]]}
  boulder:
    - {shape: sphere, sides: 5, size: 1.8, at: [0, 0.8, 0], color: basalt}
    - {shape: sphere, sides: 4, size: 1.75, at: [0, 0.8, 0], turn: [40, 20, 0], color: lava, glow: 1}
  flame:
    - {shape: cone, sides: 5, size: [0.6, 1.7, 0.6], at: [0, 0.8, 0], color: ember, glow: 1}
    - {shape: cone, sides: 4, size: [0.6, 1.1, 0.6], at: [0, 0.5, 0.25], turn: [15, 0, 0], color: lava, glow: 1, ring: {count: 3}}
  pillar:
    - {shape: cylinder, sides: 6, size: [1.3, 3, 1.3], at: [0, 1.2, 0], color: basalt}
    - {shape: cylinder, sides: 6, size: [1.1, 1.6, 1.1], at: [1, 0.6, 0.4], color: "#544850"}
  heart:
    parts: [{shape: sphere, sides: 4, size: [1.5, 2, 1.5], at: [0, 1.2, 0], color: lava, glow: 0.4}]
    motions:
      idle: {seconds: 3, joints: {body: {turn: [[0, 0, 0], [0, 360, 0]], ease: false}}}
      open: {joints: {body: {shift: [[0, 0, 0], [0, 1, 0]]}}}

icons:
  hammer: [{path: "m3 19 10-10 2 2L5 21z", fill: skin}, {path: "m9 7 5-5 8 8-5 5z", fill: iron}]
  arrow: [{path: "M2 9h10V4l10 8-10 8v-5H2z", fill: iron}]

sounds:
  swish: [{wave: noise, attack: 0.12, seconds: 0.15, volume: 0.4, filter: {bandpass: [400, 1800]}}]
  clank: [{wave: square, pitch: 620, volume: 0.2, filter: {bandpass: 1900, q: 3}}, {wave: sine, pitch: [160, 50]}]
  rumble: [{wave: sawtooth, pitch: [45, 70, 40], attack: 0.2, seconds: 1.2, distortion: 0.5, filter: {lowpass: 500}}]
  boom: [{wave: noise, seconds: 0.7, volume: 0.5, filter: {lowpass: [2500, 120]}}, {wave: sine, pitch: [110, 35], seconds: 0.5}]
  chime: [{wave: triangle, pitch: 880, seconds: 0.6, volume: 0.2}]
  tuba: [{wave: sawtooth, attack: 0.03, hold: 0.1, seconds: 0.3, filter: {lowpass: 450}}]
music:
  anvils:
    bpm: 112
    volume: 0.4
    order: [work, work, song, work]
    patterns:
      work: {tuba: E2 . E2 B2 E2 . G2 . | E2 . E2 B2 E2 . D2 . | C2 . C2 G2 C2 . E2 . | B1 . B1 F#2 B1 . D#2 ., clank: . . x ., chime: E4 . . . B3 . . .}
      song: {tuba: A2 . A2 . E2 . A2 . | G2 . G2 . D2 . G2 . | C2 . C2 . G2 . C2 . | B1 . B1 . F#2 . B1 ., clank: . . x ., chime: C4 . E4 . A4 . G4 E4 | D4 . G4 . B4 . A4 G4 | E4 . G4 . C5 . B4 G4 | F#4 . D#4 . B3 . . .}

# What the player hears, sees and feels when the rules report an event.
feedback:
  swing: {sound: swish}
  dash: {sound: swish}
  hit: {sound: clank, vibrate: 10, shake: 0.15, burst: {colors: [ember, lava], count: 12, speed: 7}}
  hurt: {sound: boom, vibrate: 50, flash: lava, shake: 0.5}
  windup: {sound: rumble}
  phase_start: {sound: rumble, shake: 0.7}
  attack: {sound: boom, shake: 0.4, burst: {colors: [ember, lava], count: 5, speed: 7}}
  dissolve: {burst: {colors: [ember, basalt], count: 14, size: 0.35, gravity: -3, seconds: 1.5}}
  loot: {sound: chime, burst: {colors: ember, count: 50, speed: 8}}

# `spielwerk verify` plays these in the built page.
checks:
  the hammer hurts the golem:
    given: {hero: {z: 3}}
    steps: [{tap: attack}, {wait: 0.5}]
    expect: {boss.health: 4970}
