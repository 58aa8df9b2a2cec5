models:
  wanderer:
    joints:
      torso: [0, 0.7, 0]
      arm: {pivot: [-0.33, 1.12, 0], parent: torso}
      lamp_arm: {pivot: [0.33, 1.12, 0], parent: torso}
      leg: [0.13, 0.55, 0]
    parts:
      - {shape: box, size: [0.17, 0.55, 0.22], at: [0.13, 0.27, 0.02], color: "#4a3430", mirror: x, joint: leg}
      - {shape: cylinder, size: [0.82, 0.8, 0.7], taper: 0.5, at: [0, 0.82, 0], color: cloak, glow: 0.25, joint: torso}
      - {shape: cylinder, size: [0.84, 0.07, 0.72], at: [0, 0.44, 0], color: moon, glow: 0.6, joint: torso}
      - {shape: cylinder, size: [0.56, 0.14, 0.54], at: [0, 1.2, 0], color: dawn, glow: 0.3, joint: torso}
      - {shape: box, size: [0.42, 0.46, 0.26], at: [0, 0.92, -0.34], color: timber, joint: torso}
      - {shape: sphere, size: [0.66, 0.62, 0.64], at: [0, 1.5, -0.03], color: cloak, glow: 0.25, joint: torso}
      - {shape: cone, sides: 5, size: [0.4, 0.5, 0.4], at: [0, 1.8, -0.22], turn: [-42, 0, 0], color: cloak, glow: 0.25, joint: torso}
      - {shape: sphere, size: [0.46, 0.42, 0.36], at: [0, 1.49, 0.17], color: "#ffd9b8", glow: 0.45, joint: torso}
      - {shape: box, size: [0.06, 0.11, 0.04], at: [0.09, 1.53, 0.34], color: "#1a1430", mirror: x, joint: torso}
      - {shape: box, size: [0.16, 0.46, 0.18], at: [-0.38, 0.92, 0.02], color: cloak, glow: 0.25, joint: arm}
      - {shape: box, size: 0.14, at: [-0.38, 0.64, 0.02], color: "#ffd9b8", joint: arm}
      - {shape: box, size: [0.16, 0.46, 0.18], at: [0.38, 0.92, 0.02], color: cloak, glow: 0.25, joint: lamp_arm}
      - {shape: sphere, sides: 4, size: [0.26, 0.32, 0.26], at: [0.44, 0.55, 0.06], color: moon, glow: 1, joint: lamp_arm}
    motions:
      idle: {seconds: 2, joints: {torso: {turn: [[0, 0, 0], [4, 0, 0], [0, 0, 0]]}, arm: {turn: [[-25, 0, 0]]}}}
      walk:
        seconds: 0.5
        joints:
          body: {shift: [[0, 0, 0], [0, 0.08, 0], [0, 0, 0], [0, 0.08, 0], [0, 0, 0]]}
          torso: {turn: [[8, 7, 0], [8, -7, 0], [8, 7, 0]]}
          leg: {turn: [[-48, 0, 0], [48, 0, 0], [-48, 0, 0]], alternate: true}
          arm: {turn: [[-45, 0, 0], [-5, 0, 0], [-45, 0, 0]]}
          lamp_arm: {turn: [[25, 0, 0], [-40, 0, 0], [25, 0, 0]]}
      work:
        seconds: 0.45
        joints:
          torso: {turn: [[-6, 0, 0], [26, 0, 0], [-6, 0, 0]]}
          arm: {turn: [[-140, 0, 0], [-25, 0, 0], [-140, 0, 0]]}
      strike:
        joints:
          body: {shift: [[0, 0, 0], [0, 0, 0.3], [0, 0, 0.2], [0, 0, 0]]}
          torso: {turn: [[0, -70, 0], [14, 55, 0], [10, 65, 0], [0, 0, 0]]}
          arm: {turn: [[-60, 0, -50], [-30, 0, -35], [-30, 0, -20], [-25, 0, 0]]}
  spear_bearer:
    - {model: wanderer}
    - {shape: box, size: [0.06, 0.06, 1.5], at: [-0.38, 0.64, 0.3], color: timber, joint: arm}
    - {shape: cone, sides: 4, size: [0.2, 0.4, 0.2], at: [-0.38, 0.64, 1.2], turn: [90, 0, 0], color: marble, glow: 0.3, joint: arm}
  blade_bearer:
    - {model: wanderer}
    - {shape: box, size: [0.08, 0.36, 0.08], at: [-0.38, 0.64, 0.16], color: dawn, joint: arm}
    - {shape: sphere, sides: 4, size: [0.14, 1.4, 0.26], at: [-0.38, 0.64, 0.78], turn: [90, 0, 0], color: moon, glow: 1, joint: arm}

  fiend:
    joints:
      torso: [0, 0.7, 0]
      arm: {pivot: [0.55, 1.35, 0.1], parent: torso}
      leg: [0.26, 0.7, 0]
    parts:
      - {shape: box, size: [0.24, 0.72, 0.3], taper: 1.4, at: [0.26, 0.36, 0], color: char, mirror: x, joint: leg}
      - {shape: sphere, sides: 6, size: [1.15, 1.05, 0.9], at: [0, 1.12, 0], turn: [20, 0, 0], color: "#4a1428", joint: torso}
      - {shape: sphere, sides: 4, size: [0.4, 0.5, 0.2], at: [0, 0.98, 0.38], color: ember, glow: 1, joint: torso}
      - {shape: box, size: [0.56, 0.46, 0.5], taper: 1.15, at: [0, 1.58, 0.36], color: char, joint: torso}
      - {shape: box, size: [0.17, 0.08, 0.05], at: [0.14, 1.66, 0.64], turn: [0, 0, 22], color: "#ffe95c", glow: 1, mirror: x, joint: torso}
      - {shape: box, size: [0.34, 0.1, 0.05], at: [0, 1.45, 0.62], color: blight, glow: 1, joint: torso}
      - {shape: cone, sides: 4, size: [0.2, 0.7, 0.2], at: [0.36, 2.02, 0.34], turn: [8, 0, -26], color: cloth, mirror: x, joint: torso}
      - {shape: cone, sides: 4, size: [0.26, 0.7, 0.26], at: [0.28, 1.66, -0.3], turn: [-40, 0, -20], color: blight, glow: 0.8, mirror: x, joint: torso}
      - {shape: cone, sides: 4, size: [0.26, 0.7, 0.26], at: [0, 1.3, -0.56], turn: [-70, 0, 0], color: blight, glow: 0.8, joint: torso}
      - {shape: box, size: [0.32, 0.9, 0.32], taper: 0.7, at: [0.68, 0.95, 0.16], turn: [-10, 0, 10], color: char, mirror: x, joint: arm}
      - {shape: cone, sides: 3, size: [0.34, 0.45, 0.3], at: [0.77, 0.32, 0.27], turn: [170, 0, 0], color: ember, glow: 0.9, mirror: x, joint: arm}
    motions:
      idle: {seconds: 0.8, joints: {torso: {turn: [[10, 0, 0], [18, 0, 0], [10, 0, 0]]}}}
      walk:
        seconds: 0.6
        joints:
          torso: {turn: [[14, 0, 7], [14, 0, -7], [14, 0, 7]]}
          leg: {turn: [[-40, 0, 0], [40, 0, 0], [-40, 0, 0]], alternate: true}
          arm: {turn: [[20, 0, 0], [-50, 0, 0], [20, 0, 0]], alternate: true}
      strike:
        joints:
          body: {shift: [[0, 0, 0], [0, 0.1, -0.1], [0, 0.2, -0.2], [0, 0, 0.5], [0, 0, 0.4], [0, 0, 0]]}
          torso: {turn: [[10, 0, 0], [-15, 0, 0], [-25, 0, 0], [45, 0, 0], [40, 0, 0], [10, 0, 0]]}
          arm: {turn: [[0, 0, 0], [-140, 0, 20], [-170, 0, 10], [-70, 0, 0], [-60, 0, 0], [0, 0, 0]]}
  whelp:
    - {model: fiend, size: [0.62, 0.5, 0.62]}
  nest_guard:
    - {model: fiend, size: [1.2, 0.75, 1.2]}
  colossus:
    - {model: fiend, size: [2, 1.5, 2]}
    - {model: boulder, size: 0.9, at: [1, 2.1, 0], mirror: x, joint: torso}
  herald:
    - {model: fiend, size: [1.2, 1.6, 1.2]}
    - {model: corona, size: 0.6, at: [0, 2.8, 0], color: dawn, joint: torso}
    - {shape: cone, sides: 6, size: [1.6, 1.7, 1.3], at: [0, 0.9, 0], color: blight, glow: 0.4}
  sun_eater:
    - {model: fiend, size: 2.1}
    - {shape: torus, sides: 16, thickness: 0.07, size: [2.8, 2.8, 0.14], at: [0, 3.8, -0.1], color: dawn, glow: 1, joint: torso}
    - {shape: cylinder, sides: 16, size: [2.5, 0.08, 2.5], at: [0, 3.8, -0.12], turn: [90, 0, 0], color: "#08020a", glow: 1, joint: torso}
    - {model: corona, at: [0, 3.8, -0.1], joint: torso}
  corona:
    - {shape: cone, sides: 3, size: [0.3, 0.7, 0.1], at: [0, 1.7, 0], color: ember, glow: 1, ring: {count: 12, axis: z}}

  stalker:
    joints:
      fore: [0.18, 0.8, 0.42]
      hind: [0.18, 0.8, -0.45]
      tail: [0, 0.95, -0.62]
    parts:
      - {shape: sphere, sides: 6, size: [0.52, 0.55, 1.45], at: [0, 0.9, 0], color: "#2c5fb0", glow: 0.5}
      - {shape: sphere, sides: 5, size: [0.66, 0.7, 0.6], at: [0, 1.02, 0.46], color: moon, glow: 0.7}
      - {shape: box, size: [0.4, 0.55, 0.36], taper: 0.4, at: [0, 1.24, 0.92], turn: [100, 0, 0], color: "#2c5fb0", glow: 0.5}
      - {shape: box, size: [0.1, 0.09, 0.16], at: [0.14, 1.36, 0.92], color: "#ffffff", glow: 1, mirror: x}
      - {shape: cone, sides: 3, size: [0.16, 0.75, 0.14], at: [0.22, 1.7, 0.58], turn: [-25, 0, -20], color: glimmer, glow: 1, mirror: x}
      - {shape: cone, sides: 3, size: [0.1, 0.36, 0.3], at: [0, 1.26, 0], turn: [-30, 0, 0], color: glimmer, glow: 1}
      - {shape: cone, sides: 3, size: [0.1, 0.3, 0.3], at: [0, 1.18, -0.32], turn: [-30, 0, 0], color: glimmer, glow: 1}
      - {shape: box, size: [0.08, 0.82, 0.1], taper: 2, at: [0.18, 0.41, 0.42], color: "#7fd4f0", glow: 0.7, mirror: x, joint: fore}
      - {shape: box, size: [0.08, 0.82, 0.1], taper: 2.4, at: [0.18, 0.41, -0.45], color: "#7fd4f0", glow: 0.7, mirror: x, joint: hind}
      - {shape: sphere, sides: 4, size: [0.26, 1.1, 0.26], at: [0, 1.2, -1.05], turn: [-60, 0, 0], color: glimmer, glow: 1, joint: tail}
    motions:
      idle: {joints: {tail: &swish {turn: [[0, -22, 0], [0, 22, 0], [0, -22, 0]]}}}
      walk:
        seconds: 0.55
        joints:
          fore: {turn: [[-38, 0, 0], [38, 0, 0], [-38, 0, 0]], alternate: true}
          hind: {turn: [[38, 0, 0], [-38, 0, 0], [38, 0, 0]], alternate: true}
          tail: *swish
      strike:
        joints:
          body:
            shift: [[0, 0, 0], [0, -0.25, -0.2], [0, -0.3, -0.3], [0, 0.3, 0.8], [0, 0, 0.5], [0, 0, 0]]
            turn: [[0, 0, 0], [12, 0, 0], [14, 0, 0], [-20, 0, 0], [0, 0, 0], [0, 0, 0]]
          fore: {turn: [[0, 0, 0], [-50, 0, 0], [-55, 0, 0], [-80, 0, 0], [0, 0, 0], [0, 0, 0]]}
  matriarch:
    - {model: stalker, size: 1.8}
  cub:
    - {model: stalker, size: 0.65, color: "#d4a4f4"}
