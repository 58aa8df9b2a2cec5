# Weapons, the camp and the landscape.

models:
  snow_cannon:
    - {shape: cylinder, size: [0.4, 1.15, 0.4], at: [0, 0, 0.3], turn: [90, 0, 0], color: teal, glow: 0.15}
    - {shape: cylinder, size: [0.46, 0.28, 0.46], at: [0, 0, 0.95], turn: [90, 0, 0], taper: 1.3, color: gold, glow: 0.15}
    - {shape: sphere, size: 0.46, at: [0, 0, -0.28], color: gold, glow: 0.15}
    - {shape: cylinder, size: [0.26, 0.24, 0.26], at: [0, 0.28, 0.1], taper: 1.7, color: red}
    - {shape: sphere, size: 0.34, at: [0, 0.46, 0.1], color: white, glow: 0.4}
  snowball:
    - {shape: sphere, size: 0.42, color: white, glow: 0.5, sides: 7}
    - {shape: cone, size: [0.48, 1.5, 0.48], at: [0, 0, -0.85], turn: [-90, 0, 0], color: deep_ice, glow: 0.8, sides: 6}

  icicle_gun:
    parts:
      - {shape: capsule, size: [0.44, 0.95, 0.44], turn: [90, 0, 0], color: purple, glow: 0.15}
      - {shape: cylinder, size: [0.3, 0.3, 0.3], at: [0, 0.3, -0.05], taper: 1.4, color: gold}
      - {shape: cone, size: [0.17, 1.1, 0.17], at: [0, 0.15, 0.85], turn: [90, 0, 0], color: deep_ice, glow: 0.4, sides: 5, ring: {count: 5, axis: z}, joint: barrels}
      - {shape: cylinder, size: [0.52, 0.1, 0.52], at: [0, 0, 0.55], turn: [90, 0, 0], color: gold, joint: barrels}
    joints:
      barrels: [0, 0, 0]
    motions:
      shoot:
        joints:
          barrels: {turn: [[0, 0, 0], [0, 0, 144]], ease: false}
  icicle:
    - {shape: cone, size: [0.24, 1.5, 0.24], turn: [90, 0, 0], color: "#1d8fff", glow: 0.7, sides: 4}

  mortar:
    - {shape: cylinder, size: [0.62, 1, 0.62], at: [0, 0.15, 0.25], turn: [58, 0, 0], taper: 1.15, color: red, glow: 0.15}
    - {shape: cylinder, size: [0.8, 0.14, 0.8], at: [0, 0.4, 0.66], turn: [58, 0, 0], color: white}
    - {shape: sphere, size: 0.64, at: [0, -0.1, -0.16], color: "#66748c"}
    - {shape: sphere, size: 0.5, at: [0, 0.47, 0.75], color: gold, glow: 0.3}
  pufferfish:
    parts:
      - {shape: sphere, size: 0.75, color: gold, glow: 0.4}
      - {shape: cone, size: [0.16, 0.26, 0.16], at: [0, 0.45, 0], color: beak, sides: 3, ring: {count: 8, axis: z}}
      - {shape: cone, size: [0.16, 0.26, 0.16], at: [0, 0.45, 0], color: beak, sides: 3, ring: {count: 8, axis: x}}
      - {shape: sphere, size: 0.26, at: [0.2, 0.14, 0.26], color: white, glow: 0.8, sides: 5, mirror: x}
      - {shape: sphere, size: 0.13, at: [0.24, 0.16, 0.37], color: black, sides: 4, mirror: x}
    motions:
      fly:
        seconds: 0.6
        joints:
          body: {turn: [[0, 0, 0], [360, 0, 0]], ease: false}

  igloo:
    - {shape: dome, size: [3.5, 2, 3.5], at: [0, 1, 0], color: deep_ice, sides: 14}
    - {shape: box, size: [0.84, 0.46, 0.3], at: [0, 0.24, 1.68], turn: [-5, 0, 0], taper: 0.96, color: snow, ring: {count: 12}}
    - {shape: box, size: [0.8, 0.46, 0.3], at: [0.41, 0.74, 1.53], turn: [-18, 15, 0], taper: 0.9, color: snow, ring: {count: 12}}
    - {shape: box, size: [0.84, 0.46, 0.3], at: [0, 1.2, 1.35], turn: [-34, 0, 0], taper: 0.82, color: snow, ring: {count: 10}}
    - {shape: box, size: [0.8, 0.46, 0.3], at: [0.38, 1.6, 0.93], turn: [-52, 22, 0], taper: 0.7, color: snow, ring: {count: 8}}
    - {shape: dome, size: [1.5, 0.34, 1.5], at: [0, 2.02, 0], color: snow, sides: 8}
    # The entrance: two arches of blocks around a warm light.
    - {shape: box, size: [0.3, 0.42, 0.5], at: [0.78, 0.18, 2.35], turn: [0, 0, 13], color: snow, ring: {count: 6, degrees: 154, axis: z}}
    - {shape: box, size: [0.26, 0.42, 0.6], at: [0.76, 0.18, 1.75], turn: [0, 0, 13], color: "#dff0ff", ring: {count: 6, degrees: 154, axis: z}}
    - {shape: cylinder, size: [1.55, 1, 1.55], at: [0, 0, 1.95], turn: [90, 0, 0], color: deep_ice, sides: 12}
    - {shape: cylinder, size: [1.32, 0.05, 1.32], at: [0, 0, 2.46], turn: [90, 0, 0], color: "#ff8c2e", glow: 1, sides: 12}
    - {shape: cylinder, size: [0.8, 0.05, 0.9], at: [0, 0, 2.48], turn: [90, 0, 0], color: "#ffd96a", glow: 1, sides: 12}
    - {shape: cylinder, size: [0.07, 1.1, 0.07], at: [0, 2.6, 0], color: wood, sides: 5}
    - {shape: outline, size: [1, 1, 0.04], at: [0, 2.88, 0], turn: [0, 140, 0], points: [[0, 0.27], [0.95, 0], [0, -0.27]], color: red, glow: 0.4}

  barrel:
    - {shape: cylinder, size: [0.85, 0.85, 0.85], at: [0, 0.42, 0], taper: 1.12, color: wood, sides: 9}
    - {shape: cylinder, size: [0.97, 0.09, 0.97], at: [0, 0.68, 0], color: "#66748c", sides: 9}
    - {shape: cylinder, size: [0.91, 0.09, 0.91], at: [0, 0.2, 0], color: "#66748c", sides: 9}
    - {model: fish, at: [0.2, 0.98, 0], turn: [0, 20, 65], ring: {count: 3}}

  rubble:
    - {shape: cylinder, size: [3.1, 0.1, 3.1], color: deep_ice, sides: 12}
    - {shape: box, size: [0.84, 0.46, 0.3], at: [0, 0.24, -1.68], turn: [5, 0, 0], color: snow, ring: {count: 7, degrees: 180}}
    - {shape: box, size: [0.8, 0.46, 0.3], at: [-0.41, 0.72, -1.53], turn: [18, 15, 8], color: snow, ring: {count: 3, degrees: 60}}
    - {shape: box, size: [0.8, 0.46, 0.32], at: [0.3, 0.22, 0.8], turn: [60, 40, 20], color: snow, ring: {count: 5}}
    - {shape: box, size: [0.8, 0.46, 0.32], at: [0.5, 0.18, 2.1], turn: [80, 10, 30], color: snow, ring: {count: 4, degrees: 130}}
    - {shape: cylinder, size: [0.07, 1.4, 0.07], at: [0, 0.8, 0], turn: [0, 0, 20], color: wood, sides: 5}
    - {shape: outline, size: [1, 1, 0.04], at: [-0.15, 1.2, 0], turn: [0, 140, -35], points: [[0, 0.27], [0.95, 0], [0, -0.27]], color: red, glow: 0.4}

  camp:
    - {model: igloo, <<: &site {at: [-2.75, 0, -0.85], turn: [0, 20, 0], size: 0.88}}
    - {model: yard}
    - {model: barrel, at: [4.1, 0, 0.2]}
  wrecked_camp:
    - {model: rubble, <<: *site}
    - {model: yard}
    - {model: barrel, at: [4.3, 0.45, 0.2], turn: [0, 20, 85]}

  yard:
    # The hero's floe, and the wall that the enemies peck at.
    - {shape: cylinder, size: [2.3, 0.45, 2.3], at: [0, 0.2, 0], taper: 0.88, color: ice, sides: 7}
    - {shape: box, size: [0.86, 0.44, 0.5], at: [-1.6, 0.2, -2.55], turn: [0, 32, 0], taper: 0.92, color: ice, glow: 0.15, ring: {count: 8, degrees: -123}}
    - {shape: box, size: [0.7, 0.34, 0.42], at: [-1.2, 0.59, -2.76], turn: [0, 23.5, 0], taper: 0.88, color: snow, ring: {count: 4, degrees: -105}}
    - {model: snowman, at: [5.9, 0, -1.6], turn: [0, -20, 0], size: 0.9}
    - {model: fish, at: [3.2, 0.08, 0.95], turn: [90, 30, 0]}
    - {shape: sphere, size: 0.42, at: [1.9, 0.18, 0.6], color: white, sides: 7}
    - {shape: sphere, size: 0.42, at: [2.3, 0.18, 0.5], color: white, sides: 7}
    - {shape: sphere, size: 0.42, at: [2.1, 0.18, 0.2], color: white, sides: 7}
    - {shape: sphere, size: 0.42, at: [2.1, 0.5, 0.44], color: white, sides: 7}

  pine:
    - {shape: cylinder, size: [0.36, 0.8, 0.36], at: [0, 0.3, 0], color: wood, sides: 5}
    - {shape: cone, size: [2.3, 1.7, 2.3], at: [0, 1.35, 0], color: pine, sides: 7}
    - {shape: cone, size: [1.55, 1, 1.55], at: [0, 1.7, 0], color: snow, sides: 7}
    - {shape: cone, size: [1.7, 1.4, 1.7], at: [0, 2.25, 0], turn: [0, 25, 0], color: pine, sides: 7}
    - {shape: cone, size: [1.1, 0.8, 1.1], at: [0, 2.55, 0], turn: [0, 25, 0], color: snow, sides: 7}
    - {shape: cone, size: [1.1, 1.1, 1.1], at: [0, 3.05, 0], color: pine, sides: 7}
    - {shape: cone, size: [0.76, 0.7, 0.76], at: [0, 3.3, 0], color: snow, sides: 7}

  crystals:
    - {shape: cylinder, size: [0.8, 1.5, 0.8], at: [0, 0.6, 0], turn: [5, 0, 8], taper: 0.3, color: ice, glow: 0.2, sides: 5}
    - {shape: cylinder, size: [0.55, 1, 0.55], at: [0.5, 0.3, 0.2], turn: [10, 0, -28], taper: 0.2, color: deep_ice, glow: 0.2, sides: 4}
    - {shape: cylinder, size: [0.5, 0.8, 0.5], at: [-0.5, 0.25, 0.2], turn: [10, 0, 35], taper: 0.2, color: deep_ice, glow: 0.2, sides: 4}

  snowman:
    - {shape: sphere, size: 1.3, at: [0, 0.5, 0], color: snow}
    - {shape: sphere, size: 0.9, at: [0, 1.4, 0], color: snow}
    - {shape: cylinder, size: [0.8, 0.16, 0.8], at: [0, 1.08, 0], color: purple}
    - {shape: cone, size: [0.16, 0.5, 0.16], at: [0, 1.4, 0.62], turn: [90, 0, 0], color: beak, sides: 5}
    - {shape: box, size: 0.1, at: [0.16, 1.56, 0.38], color: black, mirror: x}
    - {shape: cylinder, size: [0.55, 0.5, 0.55], at: [0, 2.02, 0], color: coat}
    - {shape: cylinder, size: [0.9, 0.06, 0.9], at: [0, 1.78, 0], color: coat}
    - {shape: box, size: [0.9, 0.06, 0.06], at: [0.9, 1, 0], turn: [0, 0, 30], color: wood, mirror: x}

  drift:
    - {shape: dome, size: [1.6, 0.3, 0.9], at: [0, 0.15, 0], color: white, sides: 6}
    - {shape: dome, size: [0.8, 0.22, 0.6], at: [0.9, 0.1, 0.3], color: white, sides: 5}

  frozen_puddle:
    - {shape: cylinder, size: [3.4, 0.04, 2.2], at: [0, 0.11, 0], color: "#bfe6ff", glow: 0.3, sides: 7}
    - {shape: cylinder, size: [1.9, 0.04, 1.2], at: [0.3, 0.115, 0.1], color: "#a5dbff", glow: 0.3, sides: 6}

  iceberg:
    - {shape: cylinder, size: [3, 1.6, 2], at: [0, 0.3, 0], taper: 0.75, color: ice, sides: 5}
    - {shape: cylinder, size: [2.3, 0.16, 1.55], at: [0, 1.17, 0], taper: 0.85, color: snow, sides: 5}
    - {shape: cylinder, size: [1.9, 1.2, 1.6], at: [1.6, 0, 0.4], taper: 0.5, color: "#bfe9ff", sides: 5}

  mountain:
    - {shape: cone, size: [2.7, 1.5, 2.3], at: [0, 0.45, 0], color: "#3d97ea", sides: 6}
    - {shape: cone, size: [0.84, 0.45, 0.72], at: [0, 0.99, 0], color: white, sides: 6}
    - {shape: cone, size: [1.9, 1.1, 1.8], at: [0.75, 0.25, 0.3], turn: [0, 20, 0], color: "#62b8f5", sides: 5}
    - {shape: cone, size: [0.52, 0.28, 0.49], at: [0.75, 0.67, 0.3], turn: [0, 20, 0], color: white, sides: 5}

  cloud:
    - {shape: dome, size: [2, 0.8, 1.2], at: [0, 0.4, 0], color: white, glow: 0.8, sides: 7}
    - {shape: dome, size: [1.6, 0.45, 1], at: [1, 0.22, 0], color: white, glow: 0.8, sides: 7}
    - {shape: dome, size: [1.3, 0.35, 1], at: [-1.1, 0.17, 0], color: white, glow: 0.8, sides: 7}
