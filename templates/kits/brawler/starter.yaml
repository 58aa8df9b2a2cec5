# A robot on the moon, in one level.
# Change anything, then run `spielwerk build`; `spielwerk verify` tells you whether it can still be won,
# and names the column where a gap is too wide.

kit: brawler
title: {en: Moon Shift, de: Mondschicht}
tagline: {en: Clear the jellies off the launch pad., de: Fege die Glibber von der Startrampe.}
help:
  en: Beat every jelly to switch off the **force field**. A lever starts the ferry.
  de: Besiege alle Glibber, um das **Kraftfeld** abzuschalten. Ein Hebel startet die Fähre.
languages: [en, de]
theme: {background: "#23204d", ink: "#0d0b24", accent: "#5ff2e0", typeface: cartoon}

# Any of these names can stand where a colour is asked for.
palette: {hull: "#ffb638", steel: "#aab4c8", dark: "#1b1a33", neon: "#5ff2e0", jelly: "#ff6fb5"}

world: {sky: ["#07061c", "#2a1f66", "#6a4aa8"], ground: ["#55527e", "#403b70"], light: {shade: "#c4c4f4"}}

# One character is one block, and "." is air. Each other character is the `mark` of something below.
levels:
  crater:
    name: {en: The Crater, de: Der Krater}
    map: |
      ...................................C
      ..........................j.......===
      ..*...@.......*.....j..#####..j.......s..|..F..L..............*....J....s....R
      ######################################################.M.......#################
      ######################################################.........#################
      ######################################################.........#################

hero: {model: robot, speed: 6, jump: {height: 4.3, rise_seconds: 0.5}, combo: [swipe, swipe, spin], air_move: spin}
moves: # The hero's model plays the motion of the same name.
  swipe: {damage: 10}
  spin: {damage: 16, reach: 1.6, windup: 0.1, seconds: 0.36, knockback_speed: 9, heavy: true}

enemies:
  jelly: {mark: j, name: {en: Jelly, de: Glibber}, model: jelly, scale: 0.8, health: 30, attacks: [{kind: leap, within: 4}]}
  spitter:
    mark: s
    name: {en: Spitter, de: Spucker}
    model: spitter
    health: 30
    attacks: [{kind: shot, projectile: glob, within: 8, recovery: 1.5}]
  king:
    mark: J
    name: {en: King Jelly, de: König Glibber}
    model: jelly
    scale: 1.8
    health: 260
    boss: true
    steadfast: true
    attacks: [{kind: leap, projectile: glob, within: 9, windup: 0.8, recovery: 1.5, damage: 15}]

blocks:
  rock: {mark: "#", texture: rock}
  girder: {mark: "=", texture: plate, ledge: true}

things:
  rocket: {mark: R, role: exit, model: rocket}
  field: {mark: "|", role: gate, model: beam}
  beacon: {mark: F, role: checkpoint, model: switch}
  lever: {mark: L, role: lever, model: switch}
  battery: {mark: C, role: chest, model: battery, heal: 50}
  ferry: {mark: M, role: platform, model: ferry, travel: [6, 0]}
  crystal: {mark: "*", model: crystal}

textures: # Pixel art, for blocks and for the boxes of models.
  rock:
    colors: {a: "#a5a3bd", b: "#9391ad", c: "#737190"}
    pixels: |
      aabaaaba
      accaabaa
      acbaaaab
      aaaabcca
      baaaacba
      aabaaaaa
  plate:
    colors: {s: steel, d: "#6b7590"}
    pixels: |
      dddddd
      dssssd
      dssssd
      dddddd
  visor:
    colors: {h: hull, d: dark, n: neon}
    pixels: |
      hhhhhhh
      ddddddd
      dnndnnd
      ddddddd
      hhhhhhh
  slime: {colors: {j: jelly}, pixels: j}
  scowl:
    colors: {j: jelly, d: dark, w: "#fff"}
    pixels: |
      jjjjjjj
      jwwjwwj
      jwdjdwj
      jjjjjjj
      jjdddjj
      jjjjjjj

models: # They stand on y = 0 and look along +z.
  robot:
    parts:
      - {shape: box, size: [0.66, 0.5, 0.56], at: [0, 1.55, 0], texture: plate, front: visor, glow: 0.4, joint: head}
      - {shape: box, size: [0.6, 0.66, 0.5], at: [0, 0.95, 0], color: hull}
      - {shape: box, size: [0.2, 0.75, 0.2], at: [0.42, 0.85, 0], color: steel, mirror: x, joint: arm}
      - {shape: box, size: [0.22, 0.62, 0.26], at: [0.17, 0.31, 0], color: steel, mirror: x, joint: leg}
    joints: {body: [0, 0.65, 0], head: [0, 1.3, 0], arm: [0.42, 1.2, 0], leg: [0.17, 0.62, 0]}
    motions:
      run: {joints: {leg: &swing {turn: [[-50, 0, 0], [50, 0, 0], [-50, 0, 0]], alternate: true}, arm: *swing}}
      jump: &arms_up {joints: {arm: {turn: [[0, 0, 140]]}}}
      cheer: *arms_up
      swipe: {joints: {arm: {turn: [[0, 0, 0], [-95, 0, 0], [-95, 0, 0], [0, 0, 0]], shift: [[0, 0, 0], [0, 0, 0.4], [0, 0, 0.4], [0, 0, 0]]}}}
      spin: {joints: {body: {turn: [[0, 0, 0], [0, 720, 0]]}, arm: {turn: [[0, 0, 90]], scale: [[1, 1.5, 1]]}}}
  jelly:
    parts: [{shape: box, size: [1.1, 1.5, 1.1], at: [0, 0.75, 0], taper: 0.8, texture: slime, front: scowl, glow: 0.3}]
    motions:
      idle: &wobble {joints: {body: {scale: [[1, 1, 1], [1.1, 0.88, 1.1], [1, 1, 1]]}}}
      walk: *wobble
      windup: {joints: {body: {scale: [[1, 1, 1], [1.35, 0.55, 1.35]]}}}
  spitter: [{model: jelly}, {shape: box, size: [0.3, 0.3, 0.6], at: [0, 0.45, 0.7], color: neon}, {model: crystal, size: 0.5, at: [0, 1.5, 0]}]
  glob: [{shape: box, size: 0.45, at: [0, 0.2, 0], color: "#c6ff4a", glow: 1}]
  crystal: [{shape: cone, size: [0.5, 1.3, 0.5], at: [0.2, 0.55, 0], turn: [0, 0, -15], sides: 4, color: neon, glow: 0.5, mirror: x}]
  beam: [{shape: box, size: [0.1, 0.9, 0.1], at: [0.3, 0.5, 0], color: neon, glow: 1, mirror: x}]
  ferry: [{shape: box, size: [3, 0.4, 2], at: [0, 0.8, 0], texture: plate}]
  battery:
    parts: [{shape: cylinder, size: [0.5, 0.8, 0.5], at: [0, 0.4, 0], color: "#6fff70", glow: 0.7}]
    motions: {use: {seconds: 0.3, joints: {body: {scale: [[1, 1, 1], [0, 0, 0]]}}}}
  switch:
    parts:
      - {shape: box, size: [0.6, 0.3, 0.6], at: [0, 0.15, 0], texture: plate}
      - {shape: capsule, size: [0.2, 1.2, 0.2], at: [0, 0.7, 0], color: hull, glow: 0.6, joint: handle}
    joints: {handle: [0, 0.2, 0]}
    motions: {use: {seconds: 0.3, joints: {handle: {turn: [[0, 0, 0], [0, 0, -60]]}}}}
  rocket:
    - {shape: cylinder, size: [1.2, 2.6, 1.2], at: [0, 1.6, 0]}
    - {shape: cone, size: [1.2, 1.1, 1.2], at: [0, 3.45, 0], color: hull}
    - {shape: box, size: [0.6, 1.2, 0.15], at: [0.75, 0.6, 0], taper: 0.2, color: hull, mirror: x}

sounds:
  hop: [{wave: sine, pitch: [220, 660], seconds: 0.2}]
  whirr: [{wave: sawtooth, pitch: [200, 500], seconds: 0.1, volume: 0.12}]
  squelch: [{wave: noise, seconds: 0.15, volume: 0.6, filter: {bandpass: [1600, 300], q: 2}}]
  beep: [{wave: triangle, seconds: 0.3}]
music:
  orbit:
    bpm: 120
    patterns:
      a: {beep: A3 E4 A4 C5 . B4 E4 . | F3 C4 F4 A4 . G4 D4 ., squelch: . . x .}

feedback: # What the player hears, sees and feels when something happens.
  jump: {sound: hop}
  swing: {sound: whirr}
  hit: {sound: squelch, burst: {colors: jelly}}
  heavy_hit: {sound: squelch, vibrate: 50, burst: {colors: jelly, count: 16}}
  hurt: {sound: whirr, shake: 0.4, vibrate: 50}
  use: {sound: beep}
  gate: {sound: beep}
  level_cleared: {sound: beep, burst: {colors: [neon, hull], count: 40, speed: 10}}

checks: # Played by `spielwerk verify`, with real touches.
  the robot jumps four blocks:
    steps: [{hold: jump, seconds: 0.5}]
    expect: {hero.y: {min: 7}}
