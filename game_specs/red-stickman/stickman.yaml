# Spheres for the head and the joints, cylinders for the limbs.
# Around x, a negative angle swings a limb forward, and a positive one leans the body forward.

x-ball: &ball {shape: sphere, size: 0.17, sides: 10, color: red, glow: 0.3}
x-limb: &limb {shape: cylinder, sides: 10, color: red, glow: 0.3}

models:
  stickman:
    parts:
      - {<<: *ball, size: 0.54, at: [0, 1.66, 0], sides: 20, joint: head}
      - {<<: *ball, size: [0.13, 0.17, 0.08], at: [0.11, 1.68, 0.23], turn: [0, 25, 0], color: white, glow: 0.9, mirror: x, joint: head}
      - {<<: *ball, size: [0.065, 0.1, 0.05], at: [0.105, 1.67, 0.27], color: black, mirror: x, joint: head}
      - {<<: *limb, size: [0.05, 0.17, 0.05], at: [0.11, 1.77, 0.23], turn: [0, 25, -68], color: black, mirror: x, joint: head}
      - {<<: *limb, size: [0.18, 0.54, 0.18], at: [0, 1.15, 0]}
      - {<<: *ball, size: 0.22, at: [0, 0.88, 0]}
      - {<<: *ball, size: 0.22, at: [0, 1.33, 0]}
      - {<<: *limb, size: [0.13, 0.36, 0.13], at: [0.08, 1.14, 0], joint: left_arm}
      - {<<: *ball, size: 0.15, at: [0.08, 0.96, 0], joint: left_arm}
      - {<<: *limb, size: [0.13, 0.34, 0.13], at: [0.08, 0.79, 0], joint: left_forearm}
      - {<<: *ball, size: 0.23, at: [0.08, 0.6, 0], joint: left_forearm}
      - {<<: *limb, size: [0.15, 0.42, 0.15], at: [0.08, 0.67, 0], joint: left_thigh}
      - {<<: *ball, at: [0.08, 0.46, 0], joint: left_thigh}
      - {<<: *limb, size: [0.14, 0.4, 0.14], at: [0.08, 0.26, 0], joint: left_shin}
      - {<<: *ball, size: [0.18, 0.17, 0.3], at: [0.08, 0.07, 0.05], joint: left_shin}
      - {<<: *limb, size: [0.13, 0.36, 0.13], at: [-0.08, 1.14, 0], joint: right_arm}
      - {<<: *ball, size: 0.15, at: [-0.08, 0.96, 0], joint: right_arm}
      - {<<: *limb, size: [0.13, 0.34, 0.13], at: [-0.08, 0.79, 0], joint: right_forearm}
      - {<<: *ball, size: 0.23, at: [-0.08, 0.6, 0], joint: right_forearm}
      - {<<: *limb, size: [0.15, 0.42, 0.15], at: [-0.08, 0.67, 0], joint: right_thigh}
      - {<<: *ball, at: [-0.08, 0.46, 0], joint: right_thigh}
      - {<<: *limb, size: [0.14, 0.4, 0.14], at: [-0.08, 0.26, 0], joint: right_shin}
      - {<<: *ball, size: [0.18, 0.17, 0.3], at: [-0.08, 0.07, 0.05], joint: right_shin}
    joints:
      body: [0, 0.88, 0]
      head: [0, 1.4, 0]
      left_arm: [0.08, 1.32, 0]
      left_forearm: {pivot: [0.08, 0.96, 0], parent: left_arm}
      left_thigh: [0.08, 0.88, 0]
      left_shin: {pivot: [0.08, 0.46, 0], parent: left_thigh}
      right_arm: [-0.08, 1.32, 0]
      right_forearm: {pivot: [-0.08, 0.96, 0], parent: right_arm}
      right_thigh: [-0.08, 0.88, 0]
      right_shin: {pivot: [-0.08, 0.46, 0], parent: right_thigh}
    motions:
      # A boxer's bounce.
      idle:
        seconds: 0.7
        joints:
          body: {turn: [[8, 0, 0], [11, 0, 0], [8, 0, 0]], shift: [[0, -0.07, 0], [0, -0.13, 0], [0, -0.07, 0]]}
          head: {turn: [[-6, 0, 0]]}
          left_arm: {turn: [[-62, 0, 0], [-56, 0, 0], [-62, 0, 0]]}
          left_forearm: {turn: [[-78, 0, 0], [-88, 0, 0], [-78, 0, 0]]}
          right_arm: {turn: [[-10, 0, 0], [-4, 0, 0], [-10, 0, 0]]}
          right_forearm: {turn: [[-110, 0, 0], [-118, 0, 0], [-110, 0, 0]]}
          left_thigh: {turn: [[-42, 0, 0], [-54, 0, 0], [-42, 0, 0]]}
          left_shin: {turn: [[36, 0, 0], [52, 0, 0], [36, 0, 0]]}
          right_thigh: {turn: [[8, 0, 0], [-2, 0, 0], [8, 0, 0]]}
          right_shin: {turn: [[22, 0, 0], [40, 0, 0], [22, 0, 0]]}
      run:
        seconds: 0.47
        joints:
          body: {turn: [[20, 0, 0]], shift: [[0, 0.02, 0], [0, -0.08, 0], [0, 0.02, 0], [0, -0.08, 0], [0, 0.02, 0]], ease: false}
          head: {turn: [[-14, 0, 0]], ease: false}
          left_arm: {turn: [[50, 0, 0], [-10, 0, 0], [-75, 0, 0], [-20, 0, 0], [50, 0, 0]], ease: false}
          left_forearm: {turn: [[-70, 0, 0], [-90, 0, 0], [-100, 0, 0], [-90, 0, 0], [-70, 0, 0]], ease: false}
          right_arm: {turn: [[-75, 0, 0], [-20, 0, 0], [50, 0, 0], [-10, 0, 0], [-75, 0, 0]], ease: false}
          right_forearm: {turn: [[-100, 0, 0], [-90, 0, 0], [-70, 0, 0], [-90, 0, 0], [-100, 0, 0]], ease: false}
          left_thigh: {turn: [[-82, 0, 0], [-42, 0, 0], [18, 0, 0], [-18, 0, 0], [-82, 0, 0]], ease: false}
          left_shin: {turn: [[50, 0, 0], [22, 0, 0], [55, 0, 0], [125, 0, 0], [50, 0, 0]], ease: false}
          right_thigh: {turn: [[18, 0, 0], [-18, 0, 0], [-82, 0, 0], [-42, 0, 0], [18, 0, 0]], ease: false}
          right_shin: {turn: [[55, 0, 0], [125, 0, 0], [50, 0, 0], [22, 0, 0], [55, 0, 0]], ease: false}
      jump:
        joints:
          body: {turn: [[6, 0, 0]], shift: [[0, 0, 0]]}
          head: {turn: [[-12, 0, 0]]}
          left_arm: {turn: [[-150, 0, 0]]}
          left_forearm: {turn: [[-25, 0, 0]]}
          right_arm: {turn: [[45, 0, 0]]}
          right_forearm: {turn: [[-50, 0, 0]]}
          left_thigh: {turn: [[10, 0, 0]]}
          left_shin: {turn: [[30, 0, 0]]}
          right_thigh: {turn: [[-95, 0, 0]]}
          right_shin: {turn: [[115, 0, 0]]}
      fall:
        seconds: 0.4
        joints:
          body: {turn: [[4, 0, 0]], shift: [[0, 0, 0]]}
          head: {turn: [[8, 0, 0]]}
          left_arm: {turn: [[-105, 0, 0], [-120, 0, 0], [-105, 0, 0]]}
          left_forearm: {turn: [[-35, 0, 0]]}
          right_arm: {turn: [[95, 0, 0], [110, 0, 0], [95, 0, 0]]}
          right_forearm: {turn: [[30, 0, 0]]}
          left_thigh: {turn: [[-50, 0, 0]]}
          left_shin: {turn: [[50, 0, 0]]}
          right_thigh: {turn: [[8, 0, 0]]}
          right_shin: {turn: [[55, 0, 0]]}
      hurt:
        joints:
          body: {turn: [[-32, 0, 0]], shift: [[0, 0, -0.1]]}
          head: {turn: [[-25, 0, 0]]}
          left_arm: {turn: [[-80, 0, 0]]}
          left_forearm: {turn: [[-30, 0, 0]]}
          right_arm: {turn: [[-45, 0, 0]]}
          right_forearm: {turn: [[-50, 0, 0]]}
          left_thigh: {turn: [[-25, 0, 0]]}
          left_shin: {turn: [[45, 0, 0]]}
          right_thigh: {turn: [[10, 0, 0]]}
          right_shin: {turn: [[50, 0, 0]]}
      cheer:
        seconds: 0.55
        joints:
          body: {turn: [[-4, 0, 0]], shift: [[0, 0, 0], [0, 0.45, 0], [0, 0, 0]]}
          head: {turn: [[-12, 0, 0]]}
          left_arm: {turn: [[0, 0, 115], [0, 0, 150], [0, 0, 115]]}
          left_forearm: {turn: [[0, 0, 35]]}
          right_arm: {turn: [[0, 0, -115], [0, 0, -150], [0, 0, -115]]}
          right_forearm: {turn: [[0, 0, -35]]}
          left_thigh: {turn: [[0, 0, 10], [-30, 0, 32], [0, 0, 10]]}
          left_shin: {turn: [[5, 0, 0], [70, 0, 0], [5, 0, 0]]}
          right_thigh: {turn: [[0, 0, -10], [-30, 0, -32], [0, 0, -10]]}
          right_shin: {turn: [[5, 0, 0], [70, 0, 0], [5, 0, 0]]}
      # The moves are at full stretch when their windup ends.
      jab:
        joints:
          body: {turn: [[8, 0, 0], [22, 0, 0], [22, 0, 0], [14, 0, 0], [8, 0, 0]], shift: [[0, -0.08, 0], [0, -0.15, 0.24], [0, -0.15, 0.24], [0, -0.1, 0.1], [0, -0.08, 0]]}
          head: {turn: [[-12, 0, 0]]}
          left_arm: {turn: [[-62, 0, 0], [-114, 0, 0], [-114, 0, 0], [-85, 0, 0], [-62, 0, 0]]}
          left_forearm: {turn: [[-90, 0, 0], [0, 0, 0], [0, 0, 0], [-50, 0, 0], [-80, 0, 0]]}
          right_arm: {turn: [[-10, 0, 0], [20, 0, 0], [20, 0, 0], [5, 0, 0], [-10, 0, 0]]}
          right_forearm: {turn: [[-115, 0, 0]]}
          left_thigh: {turn: [[-42, 0, 0], [-72, 0, 0], [-72, 0, 0], [-55, 0, 0], [-42, 0, 0]]}
          left_shin: {turn: [[36, 0, 0], [52, 0, 0], [52, 0, 0], [42, 0, 0], [36, 0, 0]]}
          right_thigh: {turn: [[8, 0, 0], [18, 0, 0], [18, 0, 0], [12, 0, 0], [8, 0, 0]]}
          right_shin: {turn: [[15, 0, 0]]}
      cross:
        joints:
          body: {turn: [[0, 0, 0], [32, 0, 0], [32, 0, 0], [20, 0, 0], [8, 0, 0]], shift: [[0, -0.08, 0], [0, -0.2, 0.3], [0, -0.2, 0.3], [0, -0.12, 0.12], [0, -0.08, 0]]}
          head: {turn: [[-20, 0, 0]]}
          left_arm: {turn: [[-62, 0, 0], [25, 0, 0], [25, 0, 0], [-20, 0, 0], [-62, 0, 0]]}
          left_forearm: {turn: [[-105, 0, 0]]}
          right_arm: {turn: [[30, 0, 0], [-124, 0, 0], [-124, 0, 0], [-80, 0, 0], [-10, 0, 0]]}
          right_forearm: {turn: [[-115, 0, 0], [0, 0, 0], [0, 0, 0], [-60, 0, 0], [-110, 0, 0]]}
          left_thigh: {turn: [[-42, 0, 0], [-92, 0, 0], [-92, 0, 0], [-65, 0, 0], [-42, 0, 0]]}
          left_shin: {turn: [[36, 0, 0], [66, 0, 0], [66, 0, 0], [48, 0, 0], [36, 0, 0]]}
          right_thigh: {turn: [[8, 0, 0], [16, 0, 0], [16, 0, 0], [12, 0, 0], [8, 0, 0]]}
          right_shin: {turn: [[10, 0, 0]]}
      kick:
        joints:
          body: {turn: [[8, 0, 0], [-12, 0, 0], [-42, 0, 0], [-46, 0, 0], [-44, 0, 0], [-25, 0, 0], [0, 0, 0], [8, 0, 0]], shift: [[0, -0.08, 0], [0, 0, 0.1], [0, 0.08, 0.42], [0, 0.1, 0.45], [0, 0.08, 0.42], [0, 0, 0.25], [0, -0.05, 0.1], [0, -0.08, 0]]}
          head: {turn: [[0, 0, 0], [10, 0, 0], [30, 0, 0], [30, 0, 0], [30, 0, 0], [15, 0, 0], [0, 0, 0], [0, 0, 0]]}
          left_arm: {turn: [[-62, 0, 0], [-40, 0, 0], [-30, 0, 0], [-30, 0, 0], [-30, 0, 0], [-40, 0, 0], [-55, 0, 0], [-62, 0, 0]]}
          left_forearm: {turn: [[-100, 0, 0]]}
          right_arm: {turn: [[-10, 0, 0], [30, 0, 0], [95, 0, 0], [100, 0, 0], [95, 0, 0], [50, 0, 0], [10, 0, 0], [-10, 0, 0]]}
          right_forearm: {turn: [[-100, 0, 0], [-60, 0, 0], [-15, 0, 0], [-15, 0, 0], [-15, 0, 0], [-50, 0, 0], [-90, 0, 0], [-110, 0, 0]]}
          left_thigh: {turn: [[-42, 0, 0], [5, 0, 0], [55, 0, 0], [60, 0, 0], [58, 0, 0], [25, 0, 0], [-25, 0, 0], [-42, 0, 0]]}
          left_shin: {turn: [[36, 0, 0], [15, 0, 0], [5, 0, 0], [5, 0, 0], [5, 0, 0], [15, 0, 0], [30, 0, 0], [36, 0, 0]]}
          right_thigh: {turn: [[8, 0, 0], [-85, 0, 0], [-68, 0, 0], [-68, 0, 0], [-66, 0, 0], [-65, 0, 0], [-25, 0, 0], [8, 0, 0]]}
          right_shin: {turn: [[22, 0, 0], [125, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [90, 0, 0], [70, 0, 0], [22, 0, 0]]}
      flying_kick:
        joints:
          body: {turn: [[0, 0, 0], [-38, 0, 0], [-38, 0, 0], [-38, 0, 0], [-38, 0, 0], [-30, 0, 0], [-5, 0, 0]], shift: [[0, 0, 0], [0, -0.1, 0.3], [0, -0.1, 0.3], [0, -0.1, 0.3], [0, -0.1, 0.3], [0, -0.05, 0.2], [0, 0, 0]]}
          head: {turn: [[28, 0, 0]]}
          left_arm: {turn: [[-35, 0, 0]]}
          left_forearm: {turn: [[-95, 0, 0]]}
          right_arm: {turn: [[105, 0, 0]]}
          right_forearm: {turn: [[-15, 0, 0]]}
          left_thigh: {turn: [[-35, 0, 0]]}
          left_shin: {turn: [[135, 0, 0]]}
          right_thigh: {turn: [[-90, 0, 0], [-34, 0, 0], [-34, 0, 0], [-34, 0, 0], [-34, 0, 0], [-34, 0, 0], [-30, 0, 0]]}
          right_shin: {turn: [[120, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [10, 0, 0], [50, 0, 0]]}
