# Pupils and staff, all boxes. They share one skeleton and its motions.

x-head: &head {shape: box, size: 0.64, at: [0, 1.62, 0.02], joint: head}
x-chest: &chest {shape: box, size: [0.62, 0.66, 0.34], at: [0, 0.98, 0]}
x-arm: &arm {shape: box, size: [0.23, 0.7, 0.23], at: [0.43, 0.95, 0], mirror: x, joint: arm}
x-leg: &leg {shape: box, size: [0.28, 0.66, 0.28], at: [0.16, 0.33, 0], mirror: x, joint: leg}
x-joints: &joints {head: [0, 1.3, 0], arm: [0.43, 1.2, 0], leg: [0.16, 0.66, 0]}
x-stride: &stride {turn: [[-32, 0, 0], [32, 0, 0], [-32, 0, 0]], alternate: true}
x-nod: &nod {turn: [[0, 0, 7], [4, 0, -7], [0, 0, 7]]}

x-shamble: &shamble
  idle: {seconds: 1.8, joints: {head: *nod, arm: {turn: [[-78, 0, 0], [-90, 0, 0], [-78, 0, 0]], alternate: true}}}
  walk:
    joints:
      body: {turn: [[5, 0, 4], [5, 0, -4], [5, 0, 4]]}
      head: *nod
      arm: {turn: [[-76, 0, 0], [-98, 0, 0], [-76, 0, 0]], alternate: true}
      leg: *stride
  windup: {joints: {body: {turn: [[0, 0, 0], [-13, 0, 0], [-18, 0, 0]]}, arm: {turn: [[-85, 0, 0], [-175, 0, 10], [-195, 0, 14]]}}}
  attack:
    joints:
      body: {turn: [[-18, 0, 0], [28, 0, 0], [28, 0, 0], [16, 0, 0], [0, 0, 0]]}
      arm: {turn: [[-195, 0, 14], [-95, 0, 0], [-70, 0, 0], [-60, 0, 0], [-70, 0, 0]]}

x-march: &march
  <<: *shamble
  idle:
    seconds: 1.4
    joints:
      body: {scale: [[1, 1, 1], [1.02, 0.97, 1.02], [1, 1, 1]]}
      arm: {turn: [[-14, 0, 8], [-24, 0, 14], [-14, 0, 8]]}
  walk: {joints: {body: {turn: [[10, 0, 3], [10, 0, -3], [10, 0, 3]]}, arm: {turn: [[30, 0, 8], [-50, 0, 8], [30, 0, 8]], alternate: true}, leg: *stride}}

models:
  zombie:
    parts:
      - {<<: *head, texture: rot, front: zombie_face}
      - {<<: *chest, texture: uniform, front: blazer}
      - {<<: *arm, texture: rot}
      - {<<: *arm, size: [0.26, 0.34, 0.26], at: [0.43, 1.15, 0], texture: uniform}
      - {<<: *leg, texture: trousers}
    joints: *joints
    motions: *shamble

  first_grader:
    parts:
      - {<<: *head, size: 0.9, at: [0, 1.7, 0.04], texture: rot, front: child_face}
      - {<<: *head, size: [0.96, 0.22, 0.96], at: [0, 2.14, 0.04], texture: cloth, color: gold}
      - {<<: *head, size: [0.8, 0.08, 0.4], at: [0, 2.07, 0.68], color: gold}
      - {<<: *chest, texture: uniform, front: blazer}
      - {<<: *chest, size: [0.8, 0.8, 0.5], at: [0, 0.95, -0.44], texture: cloth, color: "#e0409a"}
      - {<<: *arm, texture: rot}
      - {<<: *leg, texture: trousers}
    joints: *joints
    motions: *shamble

  skeleton:
    parts:
      - {<<: *head, texture: bone, front: skull}
      - {<<: *chest, size: [0.58, 0.66, 0.26], texture: ribs}
      - {<<: *arm, size: [0.13, 0.7, 0.13], at: [0.36, 0.95, 0], texture: bone}
      - {<<: *leg, size: [0.14, 0.66, 0.14], texture: bone}
      - {shape: box, size: [0.1, 0.42, 0.1], at: [0, 1.15, 0.86], texture: bark, joint: bow}
      - {shape: box, size: [0.09, 0.46, 0.09], at: [0, 1.53, 0.74], turn: [-35, 0, 0], texture: bark, joint: bow}
      - {shape: box, size: [0.09, 0.46, 0.09], at: [0, 0.77, 0.74], turn: [35, 0, 0], texture: bark, joint: bow}
      - {shape: box, size: [0.025, 1.1, 0.025], at: [0, 1.15, 0.6], joint: bow}
      - {model: arrow, size: 0.8, at: [0, 1.15, 0.8], joint: string}
    joints: *joints
    motions:
      idle: {seconds: 0.9, joints: {head: *nod, arm: &aim {turn: [[-86, -24, 0]]}}}
      walk: {joints: {head: *nod, arm: *aim, leg: *stride}}
      windup:
        joints:
          body: {turn: [[0, 0, 0], [-9, 0, 0]]}
          arm: *aim
          bow: {scale: [[1, 1, 1], [1, 0.88, 1.5]]}
          string: {shift: [[0, 0, 0], [0, 0, -0.4]]}
      attack: {joints: {arm: *aim, string: {scale: [[0, 0, 0]]}}}

  monitor:
    parts:
      - {<<: *head, texture: rot, front: zombie_face}
      - {<<: *head, size: [0.74, 0.28, 0.74], at: [0, 1.92, 0.02], texture: metal}
      - {<<: *chest, size: [0.72, 0.7, 0.46], texture: vest}
      - {<<: *arm, size: [0.28, 0.7, 0.28], at: [0.5, 0.95, 0], texture: rot}
      - {<<: *arm, size: 0.36, at: [0.5, 0.58, 0], texture: metal}
      - {<<: *leg, texture: trousers}
    joints: *joints
    motions: *march

  coach:
    parts:
      - {<<: *head, size: 0.56, at: [0, 1.6, 0.06], texture: rot, front: coach_face}
      - {<<: *head, size: [0.6, 0.14, 0.6], at: [0, 1.92, 0.06], texture: cloth}
      - {<<: *head, size: [0.5, 0.05, 0.3], at: [0, 1.88, 0.48], color: fire}
      - {<<: *chest, size: [0.84, 0.72, 0.5], texture: tracksuit, front: jersey}
      - {<<: *arm, size: [0.32, 0.78, 0.32], at: [0.58, 0.9, 0], texture: rot}
      - {<<: *arm, size: [0.38, 0.3, 0.38], at: [0.58, 1.2, 0], texture: tracksuit}
      - {<<: *leg, texture: tracksuit}
      - {<<: *leg, size: [0.3, 0.14, 0.44], at: [0.16, 0.07, 0.06], texture: cloth}
    joints: *joints
    motions: *march

  maths_teacher:
    parts:
      - {<<: *head, size: 0.56, at: [0, 1.58, 0.02], texture: bone, front: teacher_face}
      - {<<: *head, size: [0.62, 0.5, 0.44], at: [0, 1.68, -0.1], texture: cloth, color: "#8d8aa0"}
      - {<<: *head, size: 0.28, at: [0, 2, -0.2], texture: cloth, color: "#8d8aa0"}
      - {<<: *chest, size: [0.52, 0.6, 0.3], at: [0, 1.02, 0], texture: cloth, front: ribs, color: "#f0a0d0"}
      - {<<: *chest, size: [0.76, 0.46, 0.58], at: [0, 0.56, 0], taper: 0.6, texture: cloth, color: "#8c36c6"}
      - {<<: *arm, size: [0.12, 0.74, 0.12], at: [0.34, 0.92, 0], texture: bone}
      - {shape: box, size: [0.04, 0.12, 0.9], at: [-0.34, 0.52, 0.36], turn: [35, 0, 0], texture: warning, joint: arm}
      - {<<: *leg, size: [0.12, 0.66, 0.12], texture: bone}
    joints: *joints
    motions: *march

  principal:
    parts:
      - {<<: *head, size: 0.56, at: [0, 1.58, 0.1], texture: obsidian, front: principal_face, glow: 0.5}
      - {<<: *head, size: [0.82, 0.05, 0.82], at: [0, 1.93, 0.1], turn: [0, 45, 0], color: black}
      - {<<: *head, size: [0.5, 0.08, 0.5], at: [0, 1.88, 0.1], color: black}
      - {<<: *head, size: [0.05, 0.24, 0.05], at: [0.52, 1.82, 0.1], color: gold, glow: 0.5}
      - {<<: *chest, size: [0.88, 0.76, 0.52], texture: cloth, color: "#4a5068"}
      - {<<: *chest, size: [0.8, 0.76, 0.04], at: [0, 0.98, 0.27], texture: suit}
      - {<<: *arm, size: [0.3, 0.7, 0.3], at: [0.6, 0.98, 0], texture: cloth, color: "#4a5068"}
      - {<<: *arm, size: 0.42, at: [0.6, 0.5, 0], texture: obsidian, glow: 0.4}
      - {<<: *leg, texture: obsidian}
    joints: *joints
    motions: *march

  # What they throw flies along +z.
  arrow:
    - {shape: box, size: [0.08, 0.08, 0.9], color: "#6b4423"}
    - {shape: box, size: [0.2, 0.26, 0.2], at: [0, 0, 0.52], turn: [90, 0, 0], taper: 0, color: white, glow: 0.8}
    - {shape: box, size: [0.05, 0.24, 0.22], at: [0, 0, -0.38], color: "#ff4a3a", glow: 0.8}
  ball:
    parts: [{shape: box, size: 0.6, texture: tracksuit, glow: 0.5}]
    motions: &tumble {idle: {seconds: 0.5, joints: {body: {turn: [[0, 0, 0], [360, 0, 0]], ease: false}}}}
  chalk:
    parts: [{shape: box, size: [0.22, 0.22, 0.7], color: "#ff6ec0", glow: 0.9}]
    motions: *tumble
  book:
    parts:
      - {shape: box, size: [0.2, 0.5, 0.66], color: "#e23b34", glow: 0.7}
      - {shape: box, size: [0.14, 0.54, 0.6], at: [0, 0, 0.06], glow: 0.7}
    motions: *tumble
  flame:
    parts:
      - {shape: box, size: [1, 0.8, 0.6], at: [0, 0.4, 0], taper: 0.3, color: fire, glow: 1}
      - {shape: box, size: [1.2, 0.45, 0.36], at: [0, 0.22, 0], taper: 0.5, color: gold, glow: 1}
      - {shape: box, size: [0.8, 0.45, 0.4], at: [0, 0.22, -0.45], taper: 0.3, color: "#ff4a1e", glow: 1}
    motions: {idle: {seconds: 0.2, joints: {body: {scale: [[1, 0.85, 1], [1, 1.2, 1], [1, 0.85, 1]]}}}}
