# A gardener against slugs, played upright with one thumb.
# Change anything, then run `spielwerk build`; `spielwerk verify` tells you whether it can still be won.

kit: defense
title: {en: Slug Patrol, de: Schneckenalarm}
tagline: {en: Nobody touches the lettuce., de: Niemand rührt den Salat an.}
help:
  en: Tap a pest to water it. Between waves, spend your **seeds** in the shed.
  de: Tippe auf einen Schädling, um ihn nass zu machen. Zwischen den Wellen kaufst du im Schuppen mit **Samen** ein.
languages: [en, de]
orientation: portrait
theme: {background: "#2c5a33", ink: "#16291a", accent: "#ffc94a", typeface: cartoon}

# Any of these names can stand where a colour is asked for.
palette: {leaf: "#6fd14b", hedge: "#2f8f46", soil: "#7a5236", slime: "#e8803a", water: "#4cc3ff", straw: "#f2cf6b", skin: "#ffc9a0", dark: "#22201f"}

text:
  shop: {en: Garden shed, de: Gartenschuppen}
  won: {en: Salad for all!, de: Salat für alle!}
  lost: {en: Overrun!, de: Überrannt!}

hero: {model: gardener, hand: [-0.62, 0.95, 0.35]}
base: {name: {en: Lettuce, de: Salat}, icon: lettuce, model: vegetable_bed, health: 80}
currency: {name: {en: seeds, de: Samen}, icon: seed, wave_bonus: 10}
field: {depth: 22}

# An enemy is a mix of traits: height, path, armor, spawns, boss.
enemies:
  slug: {name: {en: Slug, de: Nacktschnecke}, model: slug, health: 12, speed: 1.7, reward: 2}
  moth: {name: {en: Moth, de: Motte}, model: moth, health: 8, speed: 2.8, height: 2, path: zigzag, reward: 3}
  snail:
    name: {en: Snail, de: Schnecke}
    hint: {en: There is a slug inside., de: Da steckt noch wer drin.}
    model: snail
    scale: 1.2
    health: 30
    armor: 2
    speed: 1.2
    reward: 4
    spawns: {slug: 1}

# Waves come in the order written. A group is a count, or {count, after, over, pack}.
waves:
  first_rain: {slug: 12}
  dusk: {slug: {count: 16, pack: 2}, moth: 8}
  armoured: {slug: {count: 18, pack: 3}, snail: 6}
  downpour: {slug: {count: 28, pack: 4}, moth: {count: 12, pack: 2}, snail: {count: 8, pack: 2}}

weapons:
  can: {name: {en: Watering can, de: Gießkanne}, icon: drop, model: can, projectile: drop, damage: 6, rate: 5, magazine: 14, reload: 1.2, knockback: 0.3}
  tomatoes:
    name: {en: Old tomatoes, de: Alte Tomaten}
    description: {en: They splash, de: Die spritzen}
    icon: tomato
    model: tomato
    projectile: tomato
    price: 60
    damage: 14
    rate: 1.1
    magazine: 4
    reload: 1.8
    speed: 24
    splash: 2.2

upgrades:
  pressure: {name: {en: Pressure, de: Wasserdruck}, description: {en: +25% damage, de: +25 % Schaden}, icon: drop, price: 25, levels: 3, damage: 0.25}
  gnome:
    name: {en: Garden gnome, de: Gartenzwerg}
    description: {en: Replants the bed, de: Pflanzt nach}
    icon: lettuce
    price: 40
    levels: 2
    helper: {model: gnome, repair: 0.4}

world:
  sky: ["#58b4f0", "#fff2cf"]
  ground: ["#6cb84e", "#7cc457", "#8bce60"]
  light: {shade: "#a9bcd0"}
  weather: {color: "#fff1f6", count: 120, size: 0.14, wind: [1, -0.6, 0]}
props:
  trees: {model: tree, where: horizon, count: 40, scale: [1.6, 2.6]}
  hills: {model: hill, where: distance, count: 14, scale: [12, 20]}
  bushes: {model: bush, count: 30}
  daisies: {model: daisy, where: field, count: 26, scale: [0.7, 1.1]}

# Metres and degrees. A model stands on y = 0 and looks along +z.
models:
  eye:
    - {shape: sphere, size: 0.3, color: "#fff", glow: 0.5, sides: 6}
    - {shape: sphere, size: 0.15, at: [0, 0.04, 0.12], color: dark, sides: 4}
  slug:
    parts:
      - {shape: sphere, size: [0.8, 0.6, 1.9], at: [0, 0.24, -0.3], color: slime}
      - {shape: capsule, size: [0.66, 1, 0.66], at: [0, 0.52, 0.35], color: slime}
      - {shape: box, size: [0.3, 0.1, 0.1], at: [0, 0.66, 0.66], color: dark}
      - {shape: box, size: [0.09, 0.5, 0.09], at: [0.2, 1.1, 0.4], turn: [0, 0, -15], color: slime, mirror: x, joint: stalk}
      - {model: eye, at: [0.27, 1.38, 0.4], mirror: x, joint: stalk}
    joints: {stalk: [0.14, 0.9, 0.4]}
    motions:
      walk:
        seconds: 0.8
        joints:
          body: {scale: [[1, 1, 0.85], [0.92, 0.92, 1.15], [1, 1, 0.85]]}
          stalk: {turn: [[0, 0, 12], [0, 0, -18], [0, 0, 12]], alternate: true}
      attack:
        joints: {body: {turn: [[25, 0, 0], [0, 0, 0], [-15, 0, 0], [-25, 0, 0], [25, 0, 0]]}}
  snail:
    - {model: slug}
    - {shape: torus, size: [1.3, 1.3, 0.8], at: [0, 0.95, -0.45], turn: [0, 90, 0], thickness: 0.45, color: "#9a5fc9", sides: 10}
    - {shape: sphere, size: [1.05, 0.6, 0.6], at: [0, 0.95, -0.45], color: straw, sides: 6}
  moth:
    parts:
      - {shape: capsule, size: [0.45, 1, 0.45], at: [0, 0.7, 0], color: soil, sides: 6}
      - {model: eye, at: [0.15, 1.05, 0.18], mirror: x}
      - {shape: outline, size: [1, 1, 0.05], at: [0.1, 0.7, 0], points: [[0, 0.2], [0.9, 0.75], [1.05, 0.1], [0.6, -0.1], [0.7, -0.55], [0, -0.2]], color: "#fbe9ff", glow: 0.4, mirror: x, joint: wing}
    motions:
      walk: &flutter {seconds: 0.2, joints: {wing: {turn: [[0, -40, 0], [0, 50, 0], [0, -40, 0]]}}}
      attack: *flutter
  gardener:
    parts:
      - {shape: box, size: [0.3, 0.4, 0.42], at: [0.2, 0.2, 0.05], color: "#e2483d", mirror: x}
      - {shape: capsule, size: [0.9, 1.15, 0.7], at: [0, 0.85, 0], color: "#3f7fd6"}
      - {shape: capsule, size: [0.26, 0.7, 0.26], at: [0.52, 1, 0.1], turn: [-30, 0, 20], color: "#fff", sides: 6, mirror: x}
      - {shape: sphere, size: 0.8, at: [0, 1.68, 0.05], color: skin}
      - {shape: sphere, size: 0.12, at: [0.15, 1.72, 0.41], color: dark, sides: 4, mirror: x}
      - {shape: box, size: [0.4, 0.1, 0.1], at: [0, 1.54, 0.41], color: soil}
      - {shape: cylinder, size: [1.3, 0.07, 1.3], at: [0, 1.98, -0.08], turn: [-32, 0, 0], color: straw, sides: 10}
      - {shape: dome, size: [0.72, 0.4, 0.72], at: [0, 2.16, -0.19], turn: [-32, 0, 0], color: straw}
    motions:
      idle: {seconds: 2, joints: {body: {turn: [[0, 0, 2], [0, 0, -2], [0, 0, 2]]}}}
      shoot: {seconds: 0.18, joints: {body: {turn: [[-8, 0, 0], [0, 0, 0]]}}}
      cheer: {seconds: 0.5, joints: {body: {shift: [[0, 0, 0], [0, 0.4, 0], [0, 0, 0]]}}}
  gnome:
    parts:
      - {shape: cone, size: [0.8, 0.9, 0.8], at: [0, 0.45, 0], color: "#3f7fd6"}
      - {shape: sphere, size: 0.5, at: [0, 0.8, 0], color: skin}
      - {shape: cone, size: [0.45, 0.5, 0.3], at: [0, 0.5, 0.24], turn: [170, 0, 0], color: "#fff"}
      - {shape: cone, size: [0.56, 0.8, 0.56], at: [0, 1.3, -0.05], color: "#e2483d"}
    motions:
      walk: {seconds: 0.4, joints: {body: {turn: [[0, 0, 10], [0, 0, -10], [0, 0, 10]]}}}
      work: {seconds: 0.5, joints: {body: {turn: [[0, 0, 0], [35, 0, 0], [0, 0, 0]]}}}
  can:
    - {shape: cylinder, size: [0.5, 0.55, 0.5], color: "#b9c6cf"}
    - {shape: cylinder, size: [0.12, 0.8, 0.12], at: [0, 0.15, 0.5], turn: [65, 0, 0], taper: 2.4, color: "#b9c6cf"}
  drop:
    - {shape: sphere, size: [0.36, 0.36, 0.9], color: water, glow: 0.6, sides: 6}
  tomato:
    - {shape: sphere, size: 0.6, color: "#f0392f", glow: 0.2}
    - {shape: cone, size: [0.36, 0.12, 0.36], at: [0, 0.32, 0], color: hedge, sides: 5}
  lettuce:
    - {shape: sphere, size: 0.55, at: [0, 0.4, 0], color: "#c5f07a", sides: 6}
    - {shape: sphere, size: [0.5, 0.5, 0.2], at: [0, 0.34, 0.3], turn: [35, 0, 0], color: leaf, sides: 5, ring: {count: 5}}
  vegetable_bed:
    - {shape: cylinder, size: [6.6, 0.16, 6.6], at: [0, -0.06, 0], color: soil, sides: 14}
    - {model: lettuce, at: [0, 0, -2.55], ring: {count: 13}}
  bush:
    - {shape: sphere, size: [2, 1.6, 1.8], at: [0, 0.6, 0], color: hedge, sides: 7}
    - {shape: sphere, size: 0.3, at: [0, 1.1, 0.6], color: "#ff7fa8", sides: 4, ring: {count: 5}}
  tree:
    - {shape: cylinder, size: [0.35, 1.6, 0.35], at: [0, 0.6, 0], color: soil, sides: 5}
    - {shape: sphere, size: [2, 1.9, 2], at: [0, 2, 0], color: hedge, sides: 7}
  hill:
    - {shape: dome, size: [3, 1.1, 2], at: [0, 0.3, 0], color: "#8fcf7a", sides: 10}
  daisy:
    - {shape: cylinder, size: [0.5, 0.04, 0.5], at: [0, 0.16, 0], color: "#fff", sides: 6}
    - {shape: dome, size: [0.2, 0.1, 0.2], at: [0, 0.22, 0], color: straw, sides: 4}

# SVG paths on a 24×24 grid.
icons:
  lettuce: [{path: "M12 4a5 5 0 0 1 7 4 6 6 0 0 1 0 10q-7 6-14 0A6 6 0 0 1 5 8a5 5 0 0 1 7-4z", fill: leaf}, {path: "M12 20V9m0 7-4-4m4 2 4-3"}]
  seed: [{path: "M19 3Q4 5 4 15a6 6 0 0 0 9 5q8-5 6-17z", fill: straw}, {path: "m9 16 6-8"}]
  drop: [{path: "M12 2q8 9 8 13a8 7 0 0 1-16 0q0-4 8-13z", fill: water}]
  tomato: [{path: "M12 5a10 8.5 0 1 0 .01 0z", fill: "#f0392f"}, {path: "m12 2 1 3 5 1-4 1.5-2 3-2-3L6 6l5-1z", fill: leaf}]

sounds:
  squirt: [{wave: noise, seconds: 0.12, filter: {bandpass: [1200, 3800]}}, {wave: sine, pitch: [500, 900], seconds: 0.07, volume: 0.15}]
  squelch: [{wave: sine, pitch: [420, 110], seconds: 0.14, vibrato: {rate: 40, depth: 4}}, {wave: noise, seconds: 0.1, filter: {lowpass: 900}}]
  plop: [{wave: sine, pitch: [250, 950], seconds: 0.12, volume: 0.4}]
  munch: [{wave: noise, seconds: 0.06, volume: 0.7, filter: {bandpass: 1500}, echo: {seconds: 0.09, fade: 0.7}}]
  glug: [{wave: sine, pitch: [180, 340], seconds: 0.12, echo: {seconds: 0.15, repeats: 3, fade: 0.8}}]
  bell: [{wave: sine, pitch: 880, seconds: 0.7, volume: 0.25}, {wave: sine, pitch: 1320, delay: 0.12, seconds: 0.8, volume: 0.2}]
  sigh: [{wave: triangle, pitch: [390, 330, 130], hold: 0.6, seconds: 0.6, vibrato: {rate: 5}}]
  # Instruments are sounds too: at the default pitch of 440 they play notes as written.
  flute: [{wave: triangle, attack: 0.03, hold: 0.08, seconds: 0.25, volume: 0.3, vibrato: {rate: 5, depth: 0.1}}]
  tuba: [{wave: sawtooth, attack: 0.02, seconds: 0.4, volume: 0.4, filter: {lowpass: 450}}]
  shaker: [{wave: noise, seconds: 0.06, volume: 0.12, filter: {highpass: 6000}}]

# A step is a note, x (the sound as it is), . (a rest) or - (a tie). Short tracks repeat.
music:
  allotment:
    bpm: 116
    order: [verse, verse, chorus, verse]
    patterns:
      verse:
        flute: G4 . B4 D5 B4 - G4 . | C5 . E5 G5 E5 - C5 . | B4 D5 B4 G4 E5 - D5 B4 | A4 - F#4 A4 D5 - . .
        tuba: G2 . D3 . G2 . D3 . | C3 . G2 . C3 . G2 . | G2 . D3 . E2 . B2 . | D3 . A2 . D3 . F#2 .
        shaker: . x
      chorus:
        flute: E5 - - D5 E5 G5 E5 . | D5 - - B4 G4 B4 D5 . | C5 B4 A4 . E5 D5 C5 . | A4 B4 C5 F#4 G4 - - .
        tuba: C3 . G2 . C3 . G2 . | B2 . G2 . B2 . G2 . | A2 . E3 . A2 . E3 . | D3 . D2 . G2 . . .
        shaker: x x . x

# Event of the rules → what the player hears, sees and feels. `impact.tomatoes` is for that weapon alone.
feedback:
  shot: {sound: squirt}
  impact: {burst: {colors: water, count: 5}}
  impact.tomatoes: {sound: squelch, shake: 0.2, burst: {colors: "#f0392f", count: 24, speed: 9, size: 0.3}}
  hit: {sound: squelch}
  kill: {sound: plop, burst: {colors: [slime, straw], count: 10, size: 0.25}}
  base_hit: {sound: munch, shake: 0.3, vibrate: 40, burst: {colors: leaf, size: 0.25}}
  reload: {sound: glug}
  bought: {sound: bell}
  wave_cleared: {sound: bell}
  button: {sound: plop}
  won: {sound: bell}
  lost: {sound: sigh}

# Tests that `spielwerk verify` plays with real touches.
checks:
  a tap fires the watering can:
    steps: [{tap: [0.5, 0.4]}]
    expect: {weapon.ammo: 13}
  slugs eat the lettuce:
    steps: [{wait: 40}]
    expect: {outcome: lost, text: Overrun!}
