x-upright: &upright {turn: [90, 0, 0], sides: 20}
x-rock: &rock
  idle: {seconds: 1.6, joints: {body: {turn: [[0, 0, 3], [0, 0, -3], [0, 0, 3]]}}}
  hit: {seconds: 0.2, joints: {body: {turn: [[-12, 0, -5], [0, 0, 0]], scale: [[1.06, 0.95, 1], [1, 1, 1]]}}}

models:
  coin:
    - {shape: cylinder, size: [1, 0.2, 1], turn: [90, 0, 0], color: gold, glow: 0.8, sides: 10}

  bullseye:
    parts:
      - {shape: cylinder, size: [2.2, 0.3, 2.2], at: [0, 1.3, 0], <<: *upright, color: pale_wood}
      - {shape: cylinder, size: [1.92, 0.34, 1.92], at: [0, 1.3, 0], <<: *upright, color: white}
      - {shape: cylinder, size: [1.46, 0.37, 1.46], at: [0, 1.3, 0], <<: *upright, color: red}
      - {shape: cylinder, size: [0.98, 0.4, 0.98], at: [0, 1.3, 0], <<: *upright, color: white}
      - {shape: cylinder, size: [0.5, 0.43, 0.5], at: [0, 1.3, 0], <<: *upright, color: red}
      - {shape: box, size: [0.2, 2.75, 0.14], at: [0.48, 1.3, -0.26], turn: [0, 0, 16], color: wood, mirror: x}
    motions:
      hit: {seconds: 0.18, joints: {body: {turn: [[-9, 0, 0], [0, 0, 0]]}}}

  # Angry eyes for every test object, a metre across.
  glare:
    - {shape: outline, size: [1, 1, 0.1], color: white, glow: 1, mirror: x, points: [[0.07, 0], [0.46, 0.18], [0.46, -0.1], [0.34, -0.2], [0.12, -0.18]]}
    - {shape: box, size: 0.13, at: [0.22, -0.06, 0.02], color: black, mirror: x}
  teeth:
    - {shape: box, size: [0.2, 0.24, 0.1], at: [0.1, 0, 0], color: white, glow: 1}
    - {shape: box, size: [0.2, 0.24, 0.1], at: [-0.1, 0, 0], color: silver, glow: 1}
    - {shape: box, size: [0.2, 0.24, 0.1], at: [0.3, -0.03, 0], color: silver, glow: 1}
    - {shape: box, size: [0.2, 0.24, 0.1], at: [-0.3, -0.03, 0], color: white, glow: 1}

  dummy:
    parts:
      - {shape: cylinder, size: [1.3, 0.18, 1.3], at: [0, 0.09, 0], color: dark_wood}
      - {shape: cylinder, size: [0.26, 0.7, 0.26], at: [0, 0.45, 0], color: wood}
      - {shape: box, size: [0.85, 1.1, 0.5], at: [0, 1.25, 0], taper: 1.4, color: pale_wood}
      - {shape: cylinder, size: [0.66, 0.1, 0.66], at: [0, 1.3, 0.33], <<: *upright, color: red}
      - {shape: cylinder, size: [0.3, 0.14, 0.3], at: [0, 1.3, 0.33], <<: *upright, color: white}
      - {shape: box, size: [0.75, 0.22, 0.22], at: [0.9, 1.68, 0], turn: [0, 0, 18], color: wood, mirror: x}
      - {shape: sphere, size: 0.5, at: [1.3, 1.9, 0.05], color: red, mirror: x}
      - {shape: box, size: [0.9, 0.85, 0.7], at: [0, 2.3, 0], color: wood}
      - {model: glare, size: 0.8, at: [0, 2.42, 0.35]}
      - {model: teeth, size: 0.6, at: [0, 2.06, 0.35]}
    motions: *rock

  barrel:
    parts:
      - {shape: cylinder, size: [1.9, 2.4, 1.9], at: [0, 1.2, 0], color: red, sides: 12}
      - {shape: cylinder, size: [2.02, 0.14, 2.02], at: [0, 0.07, 0], color: silver, sides: 12}
      - {shape: cylinder, size: [2.02, 0.14, 2.02], at: [0, 2.38, 0], color: silver, sides: 12}
      - {shape: cylinder, size: [1.96, 0.42, 1.96], at: [0, 0.6, 0], color: gold, sides: 12}
      - {shape: cylinder, size: [0.36, 0.25, 0.36], at: [0.4, 2.55, 0], color: dark}
      - {shape: cone, size: [0.45, 0.6, 0.45], at: [0.4, 2.95, 0], color: orange, glow: 1, sides: 5}
      - {model: glare, size: 1.35, at: [0, 1.85, 0.94]}
      - {model: teeth, size: 1.2, at: [0, 1.2, 0.94]}
    motions: *rock

  knight:
    parts:
      - {shape: box, size: [0.36, 0.6, 0.45], at: [0.28, 0.3, 0], color: grey, mirror: x}
      - {shape: box, size: [0.95, 1.1, 0.7], at: [0, 1.15, 0], taper: 1.3, color: steel}
      - {shape: box, size: [1.05, 0.18, 0.78], at: [0, 0.7, 0], color: dark_wood}
      - {shape: sphere, size: 0.62, at: [0.75, 1.6, 0], color: silver, mirror: x}
      - {shape: cylinder, size: [1, 0.95, 1], at: [0, 2.2, 0], color: silver}
      - {shape: box, size: [0.86, 0.36, 0.2], at: [0, 2.28, 0.42], color: dark}
      - {model: glare, size: 0.8, at: [0, 2.3, 0.52]}
      - {shape: outline, size: [1, 1, 0.2], at: [0, 2.65, 0], color: red, points: [[-0.15, 0], [-0.2, 0.35], [0.2, 0.55], [0.75, 0.3], [0.85, -0.1], [0.4, 0.2], [0.15, 0]]}
      - {shape: outline, size: [1, 1, 0.12], at: [-0.6, 1.05, 0.55], color: red, points: [[-0.5, 0.55], [0.5, 0.55], [0.45, -0.2], [0, -0.7], [-0.45, -0.2]]}
      - {shape: box, size: [0.2, 1, 0.16], at: [-0.6, 1.06, 0.55], color: gold}
      - {shape: box, size: [0.8, 0.2, 0.16], at: [-0.6, 1.2, 0.55], color: gold}
      - {shape: outline, size: [1, 1, 0.08], at: [1.15, 1.2, 0.35], color: white, points: [[-0.11, 0], [0.11, 0], [0.11, 1.3], [0, 1.55], [-0.11, 1.3]]}
      - {shape: box, size: [0.55, 0.13, 0.2], at: [1.15, 1.2, 0.35], color: gold}
      - {shape: sphere, size: 0.36, at: [1.12, 0.98, 0.35], color: grey}
    motions: *rock

  safe:
    parts:
      - {shape: box, size: [2.3, 2.5, 1.5], at: [0, 1.45, 0], color: olive}
      - {shape: box, size: [1.9, 2.1, 0.16], at: [0, 1.45, 0.78], color: silver}
      - {shape: box, size: [0.45, 0.22, 1.2], at: [0.8, 0.1, 0], color: dark, mirror: x}
      - {shape: box, size: [0.2, 0.4, 0.2], at: [-0.98, 0.85, 0.85], color: gold}
      - {shape: box, size: [0.2, 0.4, 0.2], at: [-0.98, 2.05, 0.85], color: gold}
      - {model: glare, size: 1.5, at: [0, 2.1, 0.88]}
      - {model: wheel, at: [0, 1.08, 0.95], joint: wheel}
    motions:
      <<: *rock
      idle: {seconds: 2, joints: {wheel: {turn: [[0, 0, 0], [0, 0, 360]], ease: false}}}
  wheel:
    - {shape: torus, size: [1.05, 1.05, 0.18], thickness: 0.16, color: gold, sides: 12}
    - {shape: box, size: [0.12, 1.3, 0.1], color: orange, ring: {count: 3, degrees: 120, axis: z}}
    - {shape: sphere, size: 0.32, color: red}

  robot:
    parts:
      - {shape: capsule, size: [0.55, 2.2, 1], at: [0, 0.28, 0], turn: [0, 0, 90], color: dark}
      - {shape: cylinder, size: [0.34, 1.05, 0.34], at: [0.7, 0.28, 0], turn: [90, 0, 0], color: steel, mirror: x}
      - {shape: cylinder, size: [0.34, 1.05, 0.34], at: [0, 0.28, 0], turn: [90, 0, 0], color: steel}
      - {shape: box, size: [1.15, 1.15, 0.8], at: [0, 1.15, 0], taper: 1.35, color: orange}
      - {shape: cylinder, size: [0.62, 0.2, 0.62], at: [0, 1.2, 0.46], <<: *upright, color: cyan, glow: 1}
      - {shape: sphere, size: 0.6, at: [0.98, 1.55, 0], color: silver, mirror: x}
      - {shape: box, size: [0.26, 0.7, 0.3], at: [1.2, 1.95, 0], turn: [0, 0, -20], color: grey, mirror: x}
      - {shape: outline, size: [1, 1, 0.3], at: [1.35, 2.25, 0], color: gold, mirror: x, points: [[-0.3, 0.1], [-0.2, 0.55], [-0.1, 0.22], [0.1, 0.22], [0.2, 0.55], [0.3, 0.1], [0, -0.08]]}
      - {shape: box, size: [1.15, 0.85, 0.8], at: [0, 2.2, 0], color: steel}
      - {model: glare, size: 1, at: [0, 2.36, 0.4]}
      - {model: teeth, size: 0.85, at: [0, 1.97, 0.4]}
      - {shape: box, size: [0.07, 0.35, 0.07], at: [0, 2.78, 0], color: dark}
      - {shape: sphere, size: 0.26, at: [0, 3, 0], color: red, glow: 1}
    motions: *rock
