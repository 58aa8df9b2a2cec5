# What stands in the levels. Each looks at the player, along +z.

x-lid: &lid
  joints: {lid: [0, 0.5, -0.35]}
  motions: {use: {seconds: 0.4, joints: {lid: {turn: [[0, 0, 0], [-115, 0, 0], [-95, 0, 0]]}}}}

models:
  portal:
    parts:
      - {shape: box, size: [0.7, 0.7, 0.8], at: [1.2, 0.35, 0], texture: obsidian, mirror: x}
      - {shape: box, size: [0.6, 2.4, 0.7], at: [1.2, 1.9, 0], texture: obsidian, mirror: x}
      - {shape: box, size: [3.2, 0.7, 0.8], at: [0, 3.4, 0], texture: obsidian}
      - {shape: box, size: [0.4, 0.4, 0.1], at: [0, 3.4, 0.42], turn: [0, 0, 45], color: magic, glow: 1}
      - {shape: box, size: [1.8, 3.1, 0.1], at: [0, 1.55, 0], texture: swirl, glow: 1, joint: veil}
      - {shape: box, size: [1.1, 1.1, 0.1], at: [0, 1.6, 0.1], texture: swirl, glow: 1, joint: eye}
    motions:
      idle: {joints: {veil: &gone {scale: [[0, 0, 0]]}, eye: *gone}}
      use: {seconds: 1.6, joints: {eye: {turn: [[0, 0, 0], [0, 0, 360]], ease: false}}}
  bars:
    - {shape: box, size: [0.13, 1, 0.13], at: [0.3, 0.5, 0.5], color: slate, mirror: x}
    - {shape: box, size: [0.13, 1, 0.13], at: [0, 0.5, 0.5], color: slate}
    - {shape: box, size: [0.13, 1, 0.13], at: [0, 0.5, -0.5], color: slate}
    - {shape: box, size: [0.13, 1, 0.13], at: [0, 0.5, -1.5], color: slate}
    - {shape: box, size: [0.96, 0.2, 0.2], at: [0, 0.5, 0.55], texture: warning, glow: 0.3}
    - {shape: box, size: [0.16, 0.16, 2.4], at: [0, 0.5, -0.7], color: slate}
  door:
    - {shape: box, size: [0.9, 1, 2.6], at: [0, 0.5, -0.7], texture: metal}
    - {shape: box, size: [0.26, 0.26, 0.1], at: [0, 0.5, 0.62], color: "#ff3b30", glow: 1}
  lever:
    parts:
      - {shape: box, size: [0.8, 0.34, 0.6], at: [0, 0.17, 0], texture: warning}
      - {shape: box, size: [0.13, 0.9, 0.13], at: [0, 0.7, 0], color: iron, joint: handle}
      - {shape: box, size: 0.32, at: [0, 1.2, 0], color: "#ff3b30", glow: 0.8, joint: handle}
    joints: {handle: [0, 0.25, 0]}
    motions:
      idle: {seconds: 0.8, joints: {handle: {turn: [[0, 0, 34], [0, 0, 40], [0, 0, 34]]}}}
      use: {seconds: 0.3, joints: {handle: {turn: [[0, 0, 36], [0, 0, -60], [0, 0, -48]]}}}
  chest:
    <<: *lid
    parts:
      - {shape: box, size: [1, 0.5, 0.7], at: [0, 0.25, 0], texture: chest}
      - {shape: box, size: [1.04, 0.3, 0.74], at: [0, 0.65, 0], texture: chest, joint: lid}
      - {shape: box, size: [0.36, 0.12, 0.06], at: [0, 0.52, 0.39], color: "#6fff70", glow: 1, joint: lid}
      - {shape: box, size: [0.12, 0.36, 0.06], at: [0, 0.52, 0.39], color: "#6fff70", glow: 1, joint: lid}
  gold_chest:
    <<: *lid
    parts:
      - {shape: box, size: [1, 0.5, 0.7], at: [0, 0.25, 0], texture: metal, color: gold, glow: 0.5}
      - {shape: box, size: [1.04, 0.3, 0.74], at: [0, 0.65, 0], texture: metal, color: gold, glow: 0.5, joint: lid}
      - {shape: box, size: [0.24, 0.24, 0.06], at: [0, 0.52, 0.39], turn: [0, 0, 45], color: red, glow: 1, joint: lid}
  flag:
    parts:
      - {shape: box, size: [0.5, 0.24, 0.5], at: [0, 0.12, 0], texture: stone}
      - {shape: box, size: [0.1, 2.7, 0.1], at: [0, 1.4, 0], color: iron}
      - {shape: box, size: 0.2, at: [0, 2.8, 0], color: gold, glow: 0.5}
      - {shape: box, size: [0.95, 0.62, 0.05], at: [0.52, 2.35, 0], texture: cloth, color: red, glow: 0.4, joint: banner}
    joints: {banner: [0, 2.35, 0]}
    motions:
      idle: {joints: {banner: {shift: [[0, -1.7, 0]], turn: [[0, 20, 0], [0, -20, 0], [0, 20, 0]]}}}
      use: {seconds: 0.6, joints: {banner: {shift: [[0, -1.7, 0], [0, 0, 0]], turn: [[0, 0, 0], [0, 375, 0]]}}}
  platform:
    parts:
      - {shape: box, size: [1, 0.4, 1.8], at: [0, 0.8, -0.2], texture: metal, front: warning}
      - {shape: box, size: [1, 0.4, 1.8], at: [1, 0.8, -0.2], texture: metal, front: warning, mirror: x}
      - {shape: box, size: [0.12, 0.4, 0.12], at: [0, 0.45, 0], color: slate}
      - {shape: box, size: [1.5, 0.07, 0.24], at: [0, 0.25, 0], color: iron, joint: rotor}
    motions: &spin {idle: {seconds: 0.4, joints: {rotor: {turn: [[0, 0, 0], [0, 360, 0]], ease: false}}}}

  tree:
    - {shape: box, size: [0.6, 2.6, 0.6], at: [0, 1.3, -0.2], texture: bark}
    - {shape: box, size: 1.3, at: [0.7, 2.9, -0.2], texture: leaves, mirror: x}
    - {shape: box, size: 1.5, at: [0, 3.6, -0.1], texture: leaves}
  flowers:
    - {shape: box, size: [0.07, 0.4, 0.07], at: [0.3, 0.2, 0.3], color: leaf, mirror: x}
    - {shape: box, size: 0.2, at: [0.3, 0.45, 0.3], color: gold, glow: 0.4}
    - {shape: box, size: 0.2, at: [-0.3, 0.42, 0.3], color: white, glow: 0.4}
    - {shape: box, size: [0.4, 0.22, 0.3], at: [0, 0.11, 0], texture: leaves}
  bus:
    - {shape: box, size: [4, 1.7, 1.1], at: [-0.4, 1.25, 0], color: gold}
    - {shape: box, size: [0.9, 0.85, 1.1], at: [2, 0.82, 0], color: gold}
    - {shape: box, size: [4.9, 0.1, 1.14], at: [0, 0.95, 0], color: black}
    - {shape: box, size: [0.7, 0.65, 1.14], at: [1.1, 1.55, 0], texture: window, mirror: x}
    - {shape: box, size: [0.7, 0.65, 1.14], at: [0, 1.55, 0], texture: window}
    - {shape: box, size: [0.75, 0.75, 1.2], at: [1.5, 0.38, 0], color: black, mirror: x}
    - {shape: box, size: [0.3, 0.3, 1.24], at: [1.5, 0.38, 0], color: iron, mirror: x}
  hoop:
    - {shape: box, size: [0.14, 3.2, 0.14], at: [0, 1.6, -0.3], color: slate}
    - {shape: box, size: [1.4, 1, 0.08], at: [0, 3.3, -0.2], texture: cloth}
    - {shape: box, size: [0.6, 0.08, 0.55], at: [0, 3, 0.1], color: fire}
    - {shape: box, size: [0.3, 0.4, 0.3], at: [0, 2.76, 0.1], taper: 1.7, texture: ribs}
  desk:
    - {shape: box, size: [1.1, 0.12, 0.7], at: [0, 0.85, 0], texture: planks}
    - {shape: box, size: [0.08, 0.8, 0.6], at: [0.45, 0.4, 0], color: slate, mirror: x}
    - {shape: box, size: [0.4, 0.12, 0.3], at: [0.1, 0.97, 0.1], turn: [0, 20, 0], color: "#3e7ad6"}
    - {shape: box, size: [0.45, 0.08, 0.45], at: [-0.85, 0.5, 0], color: wood}
    - {shape: box, size: [0.08, 1.05, 0.45], at: [-1.08, 0.52, 0], color: wood}
  globe:
    parts:
      - {shape: box, size: [0.8, 0.9, 0.7], at: [0, 0.45, 0], texture: crate}
      - {shape: box, size: [0.08, 0.4, 0.08], at: [0, 1, 0], color: gold}
      - {shape: box, size: 0.6, at: [0, 1.45, 0], texture: earth, joint: rotor}
    motions: {idle: {seconds: 6, joints: {rotor: {turn: [[0, 0, 0], [0, 360, 0]], ease: false}}}}
  aerial:
    - {shape: box, size: [0.09, 3, 0.09], at: [0, 1.5, 0], color: slate}
    - {shape: box, size: [1.3, 0.07, 0.07], at: [0, 2.2, 0], color: slate}
    - {shape: box, size: [0.9, 0.07, 0.07], at: [0, 2.6, 0], color: slate}
    - {shape: box, size: 0.16, at: [0, 3.05, 0], color: "#ff3b30", glow: 1}
  fan:
    parts:
      - {shape: box, size: [1.1, 0.9, 0.9], at: [0, 0.45, 0], texture: metal}
      - {shape: box, size: [1, 0.16, 0.16], at: [0, 1.02, 0], color: slate, joint: rotor}
    motions: *spin
