# The cast. The last wave draws over a hundred of them, so the common ones stay under 400 triangles.

models:
  # Everything but the eyes, which tell friend from foe.
  bird:
    parts:
      - {shape: sphere, size: [0.95, 1.15, 0.85], at: [0, 0.6, 0], color: coat}
      - {shape: sphere, size: [0.74, 0.92, 0.6], at: [0, 0.56, 0.19], color: white, sides: 7, glow: 0.25}
      - {shape: sphere, size: [0.74, 0.66, 0.68], at: [0, 1.2, 0.03], color: coat, joint: head}
      - {shape: cone, size: [0.3, 0.36, 0.18], at: [0, 1.11, 0.48], turn: [96, 0, 0], color: beak, sides: 4, glow: 0.3, joint: head}
      - {shape: sphere, size: [0.16, 0.74, 0.36], at: [0.53, 0.64, 0], turn: [0, 0, 20], color: coat, sides: 5, mirror: x, joint: wing}
      - {shape: box, size: [0.28, 0.1, 0.42], at: [0.22, 0.05, 0.2], turn: [0, 18, 0], taper: 0.7, color: beak, glow: 0.3, mirror: x, joint: foot}
      - {shape: cone, size: [0.36, 0.36, 0.16], at: [0, 0.22, -0.46], turn: [-105, 0, 0], color: coat, sides: 3}
    joints:
      head: [0, 1, 0]
      wing: [0.42, 0.95, 0]
    motions:
      walk:
        seconds: 0.55
        joints:
          body: {turn: [[4, 8, 11], [4, -8, -11], [4, 8, 11]]}
          head: {turn: [[-8, 0, -8], [-8, 0, 8], [-8, 0, -8]]}
          wing: {turn: [[0, 0, 5], [0, 0, 45], [0, 0, 5]], alternate: true}
          foot: {shift: [[0, 0.08, 0.14], [0, 0, -0.12], [0, 0.08, 0.14]], alternate: true}
      # A long lean back, then the peck at the very end.
      attack:
        joints:
          body: {turn: [[38, 0, 0], [0, 0, 0], [-8, 0, 0], [-14, 0, 0], [-20, 0, 0], [-25, 0, 0], [-28, 0, 0], [38, 0, 0]]}
          wing: {turn: [[0, 0, 0], [0, 0, 30], [0, 0, 70], [0, 0, 40], [0, 0, 100], [0, 0, 60], [0, 0, 120], [0, 0, 0]]}
      idle:
        seconds: 2.2
        joints:
          body: {scale: [[1, 1, 1], [1.02, 0.97, 1.02], [1, 1, 1]]}
          head: {turn: [[-10, 0, 4], [-14, 0, -4], [-10, 0, 4]]}
          wing: {turn: [[0, 0, 0], [0, 0, 10], [0, 0, 0]]}

  eyes:
    - {shape: sphere, size: [0.27, 0.3, 0.18], at: [0.15, 1.29, 0.29], turn: [0, 20, 0], color: white, sides: 6, glow: 0.7, mirror: x}
    - {shape: sphere, size: [0.14, 0.16, 0.1], at: [0.13, 1.29, 0.38], color: black, sides: 4, mirror: x}

  penguin:
    - {model: bird}
    - {model: eyes, joint: head}
    - {shape: box, size: [0.3, 0.1, 0.12], at: [0.15, 1.43, 0.33], turn: [0, 15, 24], color: black, mirror: x, joint: head}

  propeller_penguin:
    parts:
      - {model: penguin}
      - {shape: dome, size: [0.66, 0.28, 0.62], at: [0, 1.58, 0], color: red, glow: 0.2, joint: head}
      - {shape: box, size: [0.07, 0.24, 0.07], at: [0, 1.8, 0], color: gold, joint: head}
      - {shape: box, size: [1.5, 0.06, 0.22], at: [0, 1.93, 0], color: gold, glow: 0.4, joint: propeller}
      - {shape: box, size: [0.22, 0.06, 1.5], at: [0, 1.93, 0], color: teal, glow: 0.4, joint: propeller}
    joints:
      propeller: {pivot: [0, 1.93, 0], parent: head}
    motions:
      walk:
        seconds: 0.9
        joints:
          body: {turn: [[10, 0, 6], [10, 0, -6], [10, 0, 6]], shift: [[0, 0, 0], [0, 0.15, 0], [0, 0, 0]]}
          wing: {turn: [[0, 0, 40], [0, 0, 95], [0, 0, 40], [0, 0, 95], [0, 0, 40]]}
          foot: {turn: [[30, 0, 0], [60, 0, 0], [30, 0, 0]], alternate: true}
          propeller: {turn: [[0, 0, 0], [0, 1080, 0]], ease: false}

  jetpack_penguin:
    parts:
      - {model: penguin}
      - {shape: cylinder, size: [0.38, 0.8, 0.38], at: [0.48, 0.95, -0.36], color: red, sides: 6, glow: 0.2, mirror: x}
      - {shape: cone, size: [0.38, 0.34, 0.38], at: [0.48, 1.52, -0.36], color: white, sides: 6, mirror: x}
      - {shape: cone, size: [0.36, 0.9, 0.36], at: [0.48, 0.1, -0.36], turn: [180, 0, 0], color: gold, sides: 5, glow: 1, mirror: x, joint: flame}
      - {shape: box, size: [0.8, 0.12, 0.8], at: [0, 0.88, 0.02], color: red}
    joints:
      flame: [0.48, 0.55, -0.36]
    motions:
      walk:
        seconds: 0.25
        joints:
          body: {turn: [[22, 0, 2], [22, 0, -2], [22, 0, 2]]}
          head: {turn: [[-24, 0, 0]]}
          wing: {turn: [[0, 0, 70]]}
          flame: {scale: [[1, 0.7, 1], [1.2, 1.4, 1.2], [1, 0.7, 1]], alternate: true}

  bucket_penguin:
    - {model: penguin}
    - {shape: cylinder, size: [0.84, 0.5, 0.82], at: [0, 1.66, -0.03], turn: [-10, 0, 7], taper: 0.72, color: steel, joint: head}
    - {shape: cylinder, size: [0.92, 0.08, 0.9], at: [0.02, 1.45, 0.01], turn: [-10, 0, 7], color: "#66748c", joint: head}
    - {shape: cylinder, size: [0.82, 0.08, 0.82], at: [0.2, 0.55, 0.54], turn: [90, 12, 0], color: wood}
    - {shape: box, size: [0.84, 0.13, 0.04], at: [0.21, 0.55, 0.59], turn: [0, 12, 40], color: red}
    - {shape: box, size: [0.84, 0.13, 0.04], at: [0.21, 0.55, 0.6], turn: [0, 12, -50], color: red}

  sliding_penguin:
    parts:
      - {model: penguin}
      - {shape: cone, size: [0.66, 0.6, 0.62], at: [0, 1.72, -0.1], turn: [-20, 0, 0], color: teal, glow: 0.3, sides: 6, joint: head}
      - {shape: sphere, size: 0.24, at: [0, 2.02, -0.22], color: gold, glow: 0.3, sides: 5, joint: head}
    joints:
      body: [0, 0.5, 0]
    motions:
      walk:
        seconds: 0.5
        joints:
          body: {turn: [[80, 8, 0], [80, -8, 0], [80, 8, 0]], shift: [[0, -0.08, 0]]}
          head: {turn: [[-80, 0, 0]], shift: [[0, 0.12, -0.15]]}
          wing: {turn: [[0, 0, 40], [0, 0, 85], [0, 0, 40]]}

  egg_penguin:
    parts:
      - {model: penguin}
      - {shape: sphere, size: [0.8, 1, 0.8], at: [0, 1.95, 0], color: "#ffe3ef", glow: 0.25, joint: egg}
      - {shape: sphere, size: [0.22, 0.22, 0.1], at: [0, 2.05, 0.36], color: purple, sides: 5, ring: {count: 5}, joint: egg}
      - {shape: cylinder, size: [0.7, 0.2, 0.7], at: [0, 1.56, 0], taper: 1.3, color: wood, sides: 7, joint: head}
    joints:
      egg: {pivot: [0, 1.5, 0], parent: head}

  chick:
    parts:
      - {shape: sphere, size: [1.05, 1, 0.95], at: [0, 0.52, 0], color: "#8d93a8", sides: 7}
      - {shape: sphere, size: [0.8, 0.72, 0.74], at: [0, 1.12, 0.02], color: coat, sides: 7}
      - {shape: sphere, size: [0.66, 0.48, 0.42], at: [0, 1.1, 0.24], color: white, glow: 0.4, sides: 6}
      - {shape: sphere, size: [0.15, 0.19, 0.1], at: [0.15, 1.18, 0.42], color: black, sides: 4, mirror: x}
      - {shape: cone, size: [0.2, 0.22, 0.14], at: [0, 1.04, 0.52], turn: [90, 0, 0], color: beak, glow: 0.3, sides: 3}
      - {shape: sphere, size: [0.16, 0.5, 0.3], at: [0.58, 0.58, 0], turn: [0, 0, 30], color: "#6e748a", sides: 4, mirror: x, joint: wing}
      - {shape: cone, size: [0.36, 0.14, 0.44], at: [0.22, 0.07, 0.25], color: beak, glow: 0.3, sides: 3, mirror: x}
    joints:
      wing: [0.45, 0.8, 0]
    motions:
      walk:
        seconds: 0.22
        joints:
          wing: {turn: [[0, 0, 0], [0, 0, 80], [0, 0, 0]]}
      attack:
        joints:
          body: {turn: [[40, 0, 0], [0, 0, 0], [-12, 0, 0], [-20, 0, 0], [-26, 0, 0], [40, 0, 0]]}

  emperor:
    parts:
      - {model: penguin}
      - {shape: sphere, size: [0.56, 0.34, 0.3], at: [0, 0.88, 0.3], color: gold, glow: 0.3}
      - {shape: cylinder, size: [0.46, 0.14, 0.46], at: [0, 1.56, 0], taper: 1.1, color: gold, glow: 0.4, sides: 10, joint: head}
      - {shape: cone, size: [0.15, 0.22, 0.08], at: [0, 1.73, 0.22], color: gold, glow: 0.4, sides: 4, ring: {count: 7}, joint: head}
      - {shape: sphere, size: 0.1, at: [0, 1.57, 0.25], color: red, glow: 0.6, sides: 5, joint: head}
      - {shape: cylinder, size: [1.35, 0.95, 0.7], at: [0, 0.55, -0.22], taper: 0.55, color: red, sides: 10}
      - {shape: torus, size: [0.9, 0.84, 0.18], at: [0, 0.99, -0.05], turn: [100, 0, 0], thickness: 0.2, color: white, sides: 10}
      - {shape: cylinder, size: [0.05, 1.1, 0.05], at: [0.68, 0.75, 0.22], color: gold, sides: 5, joint: wing}
      - {shape: outline, size: [0.3, 0.3, 0.08], at: [0.68, 1.4, 0.22], turn: [0, 0, 90], color: teal, glow: 0.4, joint: wing, points: &fish [[0.8, 0], [0.4, 0.36], [-0.1, 0.34], [-0.5, 0.08], [-0.85, 0.36], [-0.85, -0.36], [-0.5, -0.08], [-0.1, -0.34], [0.4, -0.36]]}
    motions:
      walk:
        seconds: 1.5
        joints:
          body: {turn: [[2, 6, 6], [2, -6, -6], [2, 6, 6]]}
          head: {turn: [[4, 0, -4], [4, 0, 4], [4, 0, -4]]}
          wing: {turn: [[-15, 0, 0], [10, 0, 10], [-15, 0, 0]], alternate: true}
          foot: {shift: [[0, 0.06, 0.14], [0, 0, -0.12], [0, 0.06, 0.14]], alternate: true}

  fish:
    - {shape: outline, size: [0.5, 0.5, 0.14], points: *fish, color: "#ff8a5c"}
    - {shape: box, size: [0.07, 0.07, 0.16], at: [0.22, 0.04, 0], color: black}

  sunglasses:
    - {shape: outline, size: [0.88, 1, 0.07], at: [0, 1.27, 0.39], turn: [0, 20, 0], color: "#ff3d8b", glow: 0.5, mirror: x, points: [[0, 0.13], [0.47, 0.16], [0.43, -0.08], [0.33, -0.16], [0.14, -0.16], [0.05, 0], [0, 0]]}
    - {shape: outline, size: [0.88, 1, 0.09], at: [0, 1.27, 0.395], turn: [0, 20, 0], color: black, mirror: x, points: [[0.07, 0.1], [0.42, 0.12], [0.39, -0.06], [0.31, -0.12], [0.16, -0.12]]}
    - {shape: box, size: [0.04, 0.15, 0.02], at: [0.2, 1.27, 0.385], turn: [0, 20, -30], color: white, glow: 1, mirror: x}
    - {shape: box, size: [0.05, 0.07, 0.4], at: [0.38, 1.34, 0.06], color: "#ff3d8b", glow: 0.5, mirror: x}
    - {shape: box, size: [0.06, 0.08, 0.46], at: [0.41, 1.39, 0.08], turn: [0, 10, 0], color: "#ff3d8b", glow: 0.5, mirror: x}

  hero_at_scale_1:
    parts:
      - {model: bird}
      - {model: sunglasses, joint: head}
      - {shape: torus, size: [0.86, 0.8, 0.2], at: [0, 0.96, 0.02], turn: [95, 0, 0], thickness: 0.24, color: red, glow: 0.2, sides: 10}
      - {shape: box, size: [0.2, 0.5, 0.06], at: [0.16, 0.72, -0.46], turn: [14, 0, 10], color: red, glow: 0.2, joint: scarf}
      - {shape: box, size: [0.21, 0.08, 0.07], at: [0.19, 0.56, -0.5], turn: [14, 0, 10], color: white, joint: scarf}
      - {shape: dome, size: [0.66, 0.34, 0.62], at: [0, 1.6, -0.04], turn: [-10, 0, 0], color: teal, glow: 0.25, joint: head}
      - {shape: cylinder, size: [0.72, 0.12, 0.68], at: [0, 1.47, -0.02], turn: [-10, 0, 0], color: white, glow: 0.3, joint: head}
      - {shape: sphere, size: 0.22, at: [0, 1.83, -0.08], color: gold, glow: 0.3, sides: 6, joint: head}
    joints:
      scarf: [0.12, 0.96, -0.4]

  hero:
    parts:
      - {model: hero_at_scale_1, size: 1.3}
    motions:
      idle:
        seconds: 1.6
        joints:
          body: {scale: [[1, 1, 1], [1.02, 0.97, 1.02], [1, 1, 1]]}
          head: {turn: [[-12, 0, 3], [-18, 0, -3], [-12, 0, 3]]}
          wing: {turn: [[-45, 0, 25], [-50, 0, 28], [-45, 0, 25]]}
          scarf: {turn: [[10, 0, 10], [30, 0, 35], [15, 0, 15], [35, 0, 40], [10, 0, 10]]}
      shoot:
        seconds: 0.22
        joints:
          body: {turn: [[-12, 0, 0], [0, 0, 0]], scale: [[1.08, 0.92, 1.08], [1, 1, 1]]}
          head: {turn: [[-12, 0, 0]]}
          wing: {turn: [[-65, 0, 28], [-45, 0, 25]]}
          scarf: {turn: [[60, 0, 20], [10, 0, 10]]}
      reload:
        joints:
          head: {turn: [[-12, 0, 0], [-15, -115, 0], [-15, -115, 0], [-12, 0, 0]]}
          wing: {turn: [[0, 0, 0], [-70, 0, 20], [-20, 0, 50], [-70, 0, 20], [0, 0, 0]]}
      cheer:
        seconds: 0.5
        joints:
          body: {shift: [[0, 0, 0], [0, 0.4, 0], [0, 0, 0]]}
          head: {turn: [[-22, 0, 0]]}
          wing: {turn: [[0, 0, 50], [0, 0, 130], [0, 0, 50]]}

  engineer:
    parts:
      - {model: bird, size: 0.85}
      - {model: eyes, size: 0.85, joint: head}
      - {shape: dome, size: [0.66, 0.32, 0.64], at: [0, 1.38, 0], color: gold, glow: 0.3, sides: 10, joint: head}
      - {shape: cylinder, size: [0.74, 0.04, 0.82], at: [0, 1.24, 0.04], color: gold, glow: 0.3, sides: 10, joint: head}
      - {shape: cylinder, size: [0.86, 0.3, 0.84], at: [0, 0.55, 0.03], taper: 0.92, color: beak, glow: 0.3}
      - {shape: box, size: [0.07, 0.07, 0.6], at: [0.56, 0.32, 0.26], color: wood, joint: wing}
      - {shape: box, size: [0.18, 0.36, 0.18], at: [0.56, 0.32, 0.56], color: "#66748c", joint: wing}
    motions:
      work:
        seconds: 0.5
        joints:
          body: {turn: [[14, 0, 0], [-4, 0, 0], [-8, 0, 0], [14, 0, 0]]}
          wing: {turn: [[-35, 0, 10], [-110, 0, 20], [-140, 0, 20], [-35, 0, 10]]}
