models:
  rune_blade:
    - {shape: box, size: [0.08, 0.4, 0.08], color: wood}
    - {shape: box, size: [0.56, 0.09, 0.12], at: [0, 0.22, 0], color: gold, glow: 0.3}
    - {shape: outline, points: [[-0.12, 0.26], [0.12, 0.26], [0.16, 1.55], [0, 1.95], [-0.16, 1.55]], size: [1, 1, 0.06], color: rune, glow: 1}
    - {shape: box, size: [0.09, 1.35, 0.1], at: [0, 0.95, 0], color: "#ffffff", glow: 1}

  champion: [{model: spellblade, size: 1.22}]

  spellblade:
    joints:
      torso: [0, 1.05, 0]
      cape: {pivot: [0, 1.7, -0.26], parent: torso}
      sword_arm: {pivot: [-0.5, 1.6, 0], parent: torso}
      free_arm: {pivot: [0.5, 1.6, 0], parent: torso}
      leg: [0.19, 0.95, 0]
    parts:
      - {shape: box, size: [0.22, 0.7, 0.24], taper: 1.25, at: [0.19, 0.65, 0], color: night, mirror: x, joint: leg}
      - {shape: box, size: [0.28, 0.42, 0.42], taper: 0.75, at: [0.19, 0.21, 0.05], color: steel, mirror: x, joint: leg}
      - {shape: box, size: [0.76, 0.36, 0.52], taper: 0.75, at: [0, 0.92, 0], color: hide}
      - {shape: box, size: [0.6, 0.1, 0.44], at: [0, 1.1, 0], color: gold, joint: torso}
      - {shape: box, size: [0.56, 0.62, 0.38], taper: 1.4, at: [0, 1.42, 0], color: cloak, glow: 0.5, joint: torso}
      - {shape: box, size: [0.16, 0.16, 0.06], at: [0, 1.48, 0.25], turn: [0, 0, 45], color: rune, glow: 1, joint: torso}
      - {shape: box, size: [0.7, 0.18, 0.6], taper: 0.8, at: [0, 1.76, -0.04], color: night, joint: torso}
      # A winged helm with an open face
      - {shape: box, size: [0.46, 0.48, 0.48], taper: 0.85, at: [0, 2.06, 0], color: hide, glow: 0.3, joint: torso}
      - {shape: cone, sides: 4, size: [0.58, 0.26, 0.58], at: [0, 2.42, 0], turn: [0, 45, 0], color: gold, glow: 0.5, joint: torso}
      - {shape: box, size: [0.32, 0.26, 0.06], at: [0, 2.02, 0.22], color: night, joint: torso}
      - {shape: box, size: [0.1, 0.06, 0.04], at: [0.08, 2.07, 0.25], color: rune, glow: 1, mirror: x, joint: torso}
      - {shape: cone, sides: 3, size: [0.14, 0.55, 0.26], at: [0.32, 2.36, -0.08], turn: [-22, 0, -22], color: gold, glow: 0.4, mirror: x, joint: torso}
      # A golden cloak with a dark hem, which shows on ice, snow and fur alike
      - {shape: outline, points: [[-0.46, 0.66], [0.46, 0.66], [0.8, -0.74], [0.3, -0.6], [0, -0.84], [-0.3, -0.6], [-0.8, -0.74]], size: [1, 1, 0.04], at: [0, 1.1, -0.46], turn: [16, 0, 0], color: night, joint: cape}
      - {shape: outline, points: [[-0.38, 0.62], [0.38, 0.62], [0.67, -0.6], [0.28, -0.49], [0, -0.71], [-0.28, -0.49], [-0.67, -0.6]], size: [1, 1, 0.08], at: [0, 1.1, -0.46], turn: [16, 0, 0], color: cloak, glow: 0.7, joint: cape}
      - {shape: box, size: [0.3, 0.3, 0.12], at: [0, 1.15, -0.45], turn: [16, 0, 45], color: night, joint: cape}
      - {shape: box, size: [0.16, 0.16, 0.14], at: [0, 1.15, -0.45], turn: [16, 0, 45], color: rune, glow: 1, joint: cape}
      - &pauldron {shape: box, size: [0.44, 0.26, 0.5], taper: 0.6, at: [0.54, 1.72, 0], turn: [0, 0, -22], color: gold, glow: 0.5, joint: free_arm}
      - &arm {shape: box, size: [0.22, 0.68, 0.24], at: [0.56, 1.3, 0.02], color: steel, joint: free_arm}
      - {<<: *pauldron, at: [-0.54, 1.72, 0], turn: [0, 0, 22], joint: sword_arm}
      - {<<: *arm, at: [-0.56, 1.3, 0.02], joint: sword_arm}
      - {model: rune_blade, at: [-0.58, 0.98, 0.1], turn: [108, -14, 0], joint: sword_arm}

    motions:
      idle:
        seconds: 1.6
        joints:
          torso: {turn: [[2, -12, 0], [6, -12, 0], [2, -12, 0]]}
          cape: {turn: [[4, 0, -8], [16, 0, -16], [6, 0, -6], [18, 0, -14], [4, 0, -8]]}
          sword_arm: {turn: [[-35, -25, 0], [-40, -25, 0], [-35, -25, 0]]}
          leg: {turn: [[0, 0, 8]]}
      walk:
        seconds: 0.52
        joints:
          body: {shift: [[0, 0, 0], [0, 0.1, 0], [0, 0, 0], [0, 0.1, 0], [0, 0, 0]]}
          torso: {turn: [[12, 8, 0], [12, -8, 0], [12, 8, 0]]}
          cape: {turn: [[22, 0, 5], [36, 0, 0], [22, 0, -5], [36, 0, 0], [22, 0, 5]]}
          leg: {turn: [[-45, 0, 0], [45, 0, 0], [-45, 0, 0]], alternate: true}
          free_arm: {turn: [[35, 0, 8], [-45, 0, 8], [35, 0, 8]]}
          sword_arm: {turn: [[-30, -45, 0], [-18, -45, 0], [-30, -45, 0]]}
      dash:
        joints:
          body: {turn: [[20, 0, 0], [42, 0, 0], [42, 0, 0], [12, 0, 0]]}
          cape: {turn: [[30, 0, 0]]}
          sword_arm: {turn: [[-10, -130, 0]]}
          leg: {turn: [[-40, 0, 0], [30, 0, 0], [-40, 0, 0]], alternate: true}
      hurt:
        joints:
          body: {turn: [[-20, 0, 0], [-34, 0, 0], [0, 0, 0]], shift: [[0, 0.1, 0], [0, 0.5, 0], [0, 0, 0]]}
          free_arm: {turn: [[-60, 0, 60]]}
          sword_arm: {turn: [[-60, 0, -60]]}
      die:
        joints:
          body: {turn: [[-20, 0, 0], [-50, 0, 0], [-88, 0, 0]], shift: [[0, 0, 0], [0, 0.8, -0.4], [0, 0.35, -0.6]]}
          free_arm: {turn: [[0, 0, 20], [0, 0, 70]]}
          sword_arm: {turn: [[0, 0, -20], [0, -80, -20]]}
      cheer:
        joints:
          sword_arm: {turn: [[-105, 0, -10], [-118, 0, -10], [-105, 0, -10]]}
          cape: {turn: [[8, 0, -8], [24, 0, -16], [8, 0, -8]]}

      # Strikes: at rest, wound up, landed, spent, at rest.
      slash:
        joints:
          body: &lunge {shift: [[0, 0, 0], [0, 0, -0.1], [0, -0.1, 0.4], [0, -0.1, 0.35], [0, 0, 0]]}
          leg: &stance {turn: [[-28, 0, 8], [28, 0, 8], [-28, 0, 8]], alternate: true}
          torso: {turn: [[0, -12, 0], [0, -70, 0], [12, 35, 0], [12, 65, 0], [4, 50, 0]]}
          sword_arm: {turn: [[-35, -25, 0], [-45, -50, 0], [-40, 15, 0], [-35, 40, 0], [-35, 30, 0]]}
      backhand:
        joints:
          body: *lunge
          leg: *stance
          torso: {turn: [[4, 50, 0], [0, 75, 0], [12, -25, 0], [12, -60, 0], [2, -20, 0]]}
          sword_arm: {turn: [[-35, 30, 0], [-45, 50, 0], [-40, -10, 0], [-35, -50, 0], [-35, -25, 0]]}
      cleave:
        joints:
          body: {shift: [[0, 0, 0], [0, 0.9, 0.1], [0, -0.2, 0.6], [0, -0.2, 0.55], [0, 0, 0]]}
          leg: *stance
          cape: {turn: [[0, 0, 0], [10, 0, 0], [50, 0, 0], [5, 0, 0], [0, 0, 0]]}
          torso: {turn: [[2, -20, 0], [-22, -10, 0], [34, 15, 0], [30, 15, 0], [2, -12, 0]]}
          sword_arm: {turn: [[-35, -25, 0], [-160, 0, 0], [-42, 10, 0], [-34, 10, 0], [-35, -25, 0]]}
          free_arm: {turn: [[0, 0, 0], [-150, 0, 0], [-45, 0, -20], [-40, 0, -20], [0, 0, 0]]}
