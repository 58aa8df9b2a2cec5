# Seen from the side, in centimetres, with the muzzle towards +x. A line is drawn where two colours meet.

models:
  glock:
    parts:
      - {shape: outline, size: [1, 1, 2.6], color: silver, joint: slide, points: [[1.2, 10], [20, 10], [20.2, 10.6], [20.2, 12.8], [19.8, 13.2], [1.4, 13.2], [1.2, 12.8]]}
      - {shape: box, size: [0.45, 2.2, 2.8], at: [2.43, 11.6, 0], color: grey, joint: slide}
      - {shape: box, size: [0.45, 2.2, 2.8], at: [3.52, 11.6, 0], color: grey, joint: slide}
      - {shape: box, size: [0.45, 2.2, 2.8], at: [4.62, 11.6, 0], color: grey, joint: slide}
      - {shape: box, size: [0.45, 2.2, 2.8], at: [5.72, 11.6, 0], color: grey, joint: slide}
      - {shape: box, size: [3.4, 1.45, 2.8], at: [10.5, 12.53, 0], color: steel, joint: slide}
      - {shape: box, size: [1, 0.7, 1.6], at: [2.3, 13.55, 0], color: dark, joint: slide}
      - {shape: box, size: [0.8, 0.6, 0.6], at: [19, 13.5, 0], color: dark, joint: slide}
      - {shape: cylinder, size: [1.5, 8.5, 1.5], at: [16.25, 11.6, 0], turn: [0, 0, -90], color: dark}
      - {shape: outline, size: [1, 1, 2.8], color: grey, points: [[0.2, 10], [19.8, 10], [19.8, 8.4], [19.2, 7.9], [8, 7.9], [7.2, 6.4], [7, 5.2], [6.4, 4.6], [6.3, 3.4], [5.7, 2.8], [5.6, 1.6], [5, 0.5], [-0.8, 0.5], [-0.9, 1.6], [0.6, 4.6], [1.8, 7.6], [1.4, 8.8], [0.2, 9.2]]}
      - {shape: outline, size: [1, 1, 3.1], color: dark, points: [[0.6, 1.6], [4.4, 1.6], [6, 6.6], [2.6, 6.6]]}
      - {shape: outline, size: [1, 1, 1.4], color: grey, points: [[7, 5.6], [7.4, 4.8], [12.6, 4.8], [12.5, 7.9], [11.7, 7.9], [11.6, 5.6]]}
      - {shape: outline, size: [1, 1, 0.8], color: orange, points: [[8.6, 7.9], [9.5, 7.9], [9.4, 7], [10, 6.1], [9.2, 6.3], [8.7, 7]]}
      - {shape: box, size: [6.1, 0.8, 3], at: [2.35, 0.1, 0], color: steel}
      - {shape: box, size: [4.3, 0.6, 3], at: [16.65, 8.8, 0], color: dark}
      - {shape: box, size: [2, 0.6, 3.1], at: [7, 9.3, 0], color: steel}
    motions:
      shoot: {joints: {slide: {shift: [[-3, 0, 0], [-1.5, 0, 0], [0, 0, 0], [0, 0, 0]]}}}

  desert_eagle:
    parts:
      - {shape: outline, size: [1, 1, 3.2], color: gold, joint: slide, points: [[2, 11], [26.6, 10.2], [26.6, 12], [13, 12], [13, 15], [4, 15], [2, 13.6]]}
      - {shape: outline, size: [1, 1, 3.4], color: orange, joint: slide, points: [[3.4, 11.4], [3.9, 11.4], [4.7, 14.2], [4.2, 14.2]]}
      - {shape: outline, size: [1, 1, 3.4], color: orange, joint: slide, points: [[4.7, 11.4], [5.2, 11.4], [6.0, 14.2], [5.5, 14.2]]}
      - {shape: outline, size: [1, 1, 3.4], color: orange, joint: slide, points: [[6, 11.4], [6.5, 11.4], [7.3, 14.2], [6.8, 14.2]]}
      - {shape: outline, size: [1, 1, 3.4], color: orange, joint: slide, points: [[7.3, 11.4], [7.8, 11.4], [8.6, 14.2], [8.1, 14.2]]}
      - {shape: box, size: [1.4, 0.9, 2], at: [4.9, 15.45, 0], color: dark, joint: slide}
      - {shape: outline, size: [1, 1, 2.8], color: white, points: [[10, 12], [27, 12], [27, 15], [10, 15]]}
      - {shape: box, size: [9.5, 1.4, 3], at: [18.75, 14.8, 0], color: silver}
      - {shape: outline, size: [1, 1, 0.6], color: dark, points: [[24.2, 15], [26.4, 15], [26.2, 16.2], [25.6, 16.2]]}
      - {shape: outline, size: [1, 1, 3], color: silver, points: [[-1, 10.6], [2, 11.2], [26.2, 10.3], [25.4, 9], [15.4, 8.4], [9.4, 8.4], [8.6, 6.5], [7.6, 0.4], [0.2, 0.4], [0, 1.6], [2.4, 8], [1.6, 9.6], [-1, 9.9]]}
      - {shape: outline, size: [1, 1, 3.6], color: dark, points: [[0.9, 1.2], [6.9, 1.2], [8.2, 8.6], [3.4, 8.6]]}
      - {shape: cylinder, size: [1.7, 3.9, 1.7], at: [4.9, 5.2, 0], turn: [90, 0, 0], color: gold}
      - {shape: outline, size: [1, 1, 1.4], color: silver, points: [[8.4, 5.7], [8.8, 4.8], [15.2, 4.8], [14.8, 6.4], [15.4, 8.4], [14.4, 8.4], [13.9, 5.7]]}
      - {shape: outline, size: [1, 1, 0.8], color: gold, points: [[10.2, 8.4], [11.1, 8.4], [11, 7.2], [11.8, 6.2], [10.9, 6.4], [10.3, 7.2]]}
      - {shape: outline, size: [1, 1, 1], color: dark, points: [[2, 11.4], [2, 13], [0.6, 14.2], [-0.4, 13.6], [0.6, 12.6]]}
      - {shape: box, size: [8.2, 0.8, 3.2], at: [4.1, 0, 0], color: grey}
    motions:
      shoot: {joints: {slide: {shift: [[-3.5, 0, 0], [-1.75, 0, 0], [0, 0, 0], [0, 0, 0]]}}}

  mp5:
    parts:
      - {shape: outline, size: [1, 1, 4], color: grey, points: [[0, 8], [2, 8], [14, 13.6], [23, 15.4], [23, 21], [16, 21], [12, 19.6], [0, 19.6]]}
      - {shape: box, size: [1.6, 12.4, 4.4], at: [-0.4, 13.8, 0], color: dark}
      - {shape: box, size: [26, 5.8, 4.6], at: [35, 18.3, 0], color: steel}
      - {shape: box, size: [12, 0.9, 4.9], at: [30, 18.45, 0], color: dark}
      - {shape: box, size: [5.5, 2.2, 4.9], at: [41.25, 18.7, 0], color: gold, joint: bolt}
      - {shape: cylinder, size: [2.6, 14, 2.6], at: [55, 21, 0], turn: [0, 0, -90], color: steel}
      - {shape: box, size: [2, 2.4, 2], at: [54, 22.8, 0], color: dark, joint: bolt}
      - {shape: outline, size: [1, 1, 5.2], color: olive, points: [[47, 14.4], [58, 15.4], [61, 17], [61, 19.8], [47, 19.8]]}
      - {shape: cylinder, size: [2, 8, 2], at: [64, 18, 0], turn: [0, 0, -90], color: silver}
      - {shape: cylinder, size: [3, 1.5, 3], at: [65.25, 18, 0], turn: [0, 0, -90], color: dark}
      - {shape: box, size: [2, 6, 2.4], at: [62, 20, 0], color: dark}
      - {shape: torus, size: [3.6, 3.6, 1.6], at: [62, 24.4, 0], color: silver}
      - {shape: cylinder, size: [3.2, 3, 3.2], at: [25.5, 22.6, 0], color: dark}
      - {shape: outline, size: [1, 1, 4.2], color: dark, points: [[22.6, 15.4], [40, 15.4], [40, 12.8], [30, 12.8], [27.6, 4.6], [22, 5.8], [24.6, 13]]}
      - {shape: outline, size: [1, 1, 1.4], color: dark, points: [[29, 10.2], [30, 9], [36, 9], [37, 12.8], [36, 12.8], [35.2, 10]]}
      - {shape: outline, size: [1, 1, 1], color: orange, points: [[31.6, 12.8], [32.6, 12.8], [33.2, 10.6], [32, 11.2]]}
      - {shape: box, size: [5.4, 3.4, 4.4], at: [42.3, 13.7, 0], color: grey}
      - {shape: outline, size: [1, 1, 2.8], color: silver, points: [[40.2, 12], [44.4, 12], [45, 7], [46.6, 2.6], [49, -1.4], [45.4, -3.4], [42.8, 1], [41, 6]]}
    motions:
      shoot: {joints: {bolt: {shift: [[-3, 0, 0], [-1.5, 0, 0], [0, 0, 0], [0, 0, 0]]}}}

  pump_gun:
    parts:
      - {shape: outline, size: [1, 1, 4.4], color: wood, points: [[1, 4], [3, 3.6], [22, 11], [25, 9.6], [29, 10], [33, 12.6], [34, 18], [28, 16.6], [24, 16.2], [20, 17], [1, 15.6]]}
      - {shape: outline, size: [1, 1, 4.8], color: dark, points: [[-1, 3.8], [1.4, 3.8], [1.4, 15.8], [-1, 15.6]]}
      - {shape: outline, size: [1, 1, 4.8], color: dark_wood, points: [[25, 10.4], [28.4, 10.8], [31, 13.4], [27, 14.2]]}
      - {shape: outline, size: [1, 1, 4.6], color: steel, points: [[33, 12], [54, 12], [54, 19], [40, 19], [33.4, 17.8]]}
      - {shape: box, size: [8, 2.6, 4.9], at: [47, 16.5, 0], color: dark}
      - {shape: box, size: [4.5, 1.4, 5.1], at: [46.25, 16.5, 0], color: red}
      - {shape: cylinder, size: [3, 44, 3], at: [76, 17.4, 0], turn: [0, 0, -90], color: silver}
      - {shape: cylinder, size: [3, 34, 3], at: [71, 13.8, 0], turn: [0, 0, -90], color: grey}
      - {shape: box, size: [2.4, 6.6, 3.4], at: [85.2, 15.7, 0], color: dark}
      - {shape: box, size: [1.4, 1.4, 1], at: [96.1, 19.3, 0], color: gold}
      - {shape: outline, size: [1, 1, 5.4], color: wood, joint: pump, points: [[61, 11], [80, 11.4], [81, 13], [80, 16], [61, 16], [60, 13]]}
      - {shape: box, size: [1.2, 4, 5.7], at: [64.1, 13.6, 0], color: dark_wood, joint: pump}
      - {shape: box, size: [1.2, 4, 5.7], at: [67.6, 13.6, 0], color: dark_wood, joint: pump}
      - {shape: box, size: [1.2, 4, 5.7], at: [71.1, 13.6, 0], color: dark_wood, joint: pump}
      - {shape: box, size: [1.2, 4, 5.7], at: [74.6, 13.6, 0], color: dark_wood, joint: pump}
      - {shape: box, size: [1.2, 4, 5.7], at: [77.9, 13.6, 0], color: dark_wood, joint: pump}
      - {shape: outline, size: [1, 1, 1.4], color: dark, points: [[33.6, 12], [34.6, 7.8], [40.6, 7.8], [42, 12], [40.8, 12], [39.8, 9], [35.4, 9], [34.8, 12]]}
      - {shape: outline, size: [1, 1, 1], color: gold, points: [[36.4, 12], [37.6, 12], [38.2, 9.6], [36.8, 10.4]]}
    motions:
      shoot: {joints: {pump: {shift: [[-7, 0, 0], [-3.5, 0, 0], [0, 0, 0], [0, 0, 0]]}}}

  ak47:
    parts:
      - {shape: outline, size: [1, 1, 4], color: wood, points: [[1, 6.4], [23, 15.4], [23, 20.4], [16, 19.4], [1, 18]]}
      - {shape: box, size: [1.6, 12, 4.4], at: [0.4, 12.2, 0], color: dark}
      - {shape: outline, size: [1, 1, 4.4], color: grey, points: [[22, 15], [49, 15], [49, 20.4], [22, 20.4]]}
      - {shape: outline, size: [1, 1, 4], color: steel, points: [[22.6, 20.4], [48, 20.4], [48, 23.4], [26, 23.4]]}
      - {shape: box, size: [7, 2, 4.6], at: [42.5, 21.2, 0], color: white, joint: bolt}
      - {shape: outline, size: [1, 1, 4.7], color: dark, points: [[28, 18], [38, 19.4], [38, 18.4], [28, 16.8]]}
      - {shape: outline, size: [1, 1, 3.6], color: dark, points: [[47, 20], [53, 20], [53, 24.6], [50, 25.2], [47, 24]]}
      - {shape: outline, size: [1, 1, 5], color: wood, points: [[49, 15.2], [53, 15.4], [65, 17.2], [65, 20.6], [49, 20.6]]}
      - {shape: cylinder, size: [3.6, 11, 3.6], at: [58.5, 22.6, 0], turn: [0, 0, -90], color: dark_wood}
      - {shape: box, size: [1.8, 7.6, 4.4], at: [64.9, 20.6, 0], color: dark}
      - {shape: cylinder, size: [2.2, 8, 2.2], at: [69, 22.8, 0], turn: [0, 0, -90], color: steel}
      - {shape: outline, size: [1, 1, 2.6], color: dark, points: [[71.6, 19], [75.6, 19], [75.6, 21], [73, 24], [71.6, 24]]}
      - {shape: cylinder, size: [2, 23, 2], at: [76.5, 19.8, 0], turn: [0, 0, -90], color: silver}
      - {shape: box, size: [18, 0.8, 0.8], at: [74, 17.6, 0], color: grey}
      - {shape: outline, size: [1, 1, 2.2], color: dark, points: [[82, 18.4], [85.4, 18.4], [85, 26], [83.6, 26]]}
      - {shape: outline, size: [1, 1, 3.6], color: dark_wood, points: [[25, 15], [30.4, 15], [27.6, 5], [23, 5.6], [22.6, 7]]}
      - {shape: outline, size: [1, 1, 1.4], color: dark, points: [[30, 12], [30.6, 10.8], [37.4, 10.8], [37.4, 15], [36.4, 15], [36.4, 11.8]]}
      - {shape: outline, size: [1, 1, 1], color: gold, points: [[32, 15], [33, 15], [33.8, 12.4], [32.4, 13]]}
      - {shape: outline, size: [1, 1, 3], color: orange, points: [[38.4, 15], [45.4, 15], [46.6, 10], [49.2, 5.6], [53, 1.8], [48.6, -3.4], [44, 1], [40.6, 6.4], [38.8, 11.6]]}
      - {shape: outline, size: [1, 1, 3.3], color: dark_wood, points: [[41.4, 14], [42.6, 14], [43.6, 8.6], [46.4, 3.8], [50, 0.2], [49.2, -0.8], [45.4, 3], [42.4, 8.2]]}
    motions:
      shoot: {joints: {bolt: {shift: [[-5, 0, 0], [-2.5, 0, 0], [0, 0, 0], [0, 0, 0]]}}}

  barrett:
    parts:
      - {shape: outline, size: [1, 1, 5], color: sand, points: [[2, 7], [7, 7], [16, 12.6], [30, 15], [62, 15], [62, 19], [2, 19]]}
      - {shape: box, size: [2.6, 16, 5.6], at: [0.9, 14.6, 0], color: dark}
      - {shape: outline, size: [1, 1, 5.6], color: pale_wood, points: [[2, 19], [62, 19], [62, 16.6], [84, 16.6], [86, 18], [86, 23.6], [6, 23.6], [2, 22.4]]}
      - {shape: box, size: [3, 2.4, 5.9], at: [64.5, 20.6, 0], color: dark}
      - {shape: box, size: [3, 2.4, 5.9], at: [70, 20.6, 0], color: dark}
      - {shape: box, size: [3, 2.4, 5.9], at: [75.5, 20.6, 0], color: dark}
      - {shape: box, size: [3, 2.4, 5.9], at: [81, 20.6, 0], color: dark}
      - {shape: box, size: [12, 2.8, 5.9], at: [50, 20.8, 0], color: dark}
      - {shape: box, size: [6, 1.6, 6.1], at: [49, 20.8, 0], color: gold}
      - {shape: cylinder, size: [3.2, 30, 3.2], at: [99, 20.2, 0], turn: [0, 0, -90], color: steel, joint: barrel}
      - {shape: outline, size: [1, 1, 5], color: grey, joint: barrel, points: [[112, 18], [114, 16.2], [122, 17.2], [122, 23.2], [114, 24.2], [112, 22.4]]}
      - {shape: box, size: [1.6, 4.4, 5.3], at: [115.8, 20.2, 0], color: black, joint: barrel}
      - {shape: box, size: [1.6, 4, 5.3], at: [119.2, 20.2, 0], color: black, joint: barrel}
      - {shape: box, size: [44, 1.2, 3], at: [48, 24.2, 0], color: grey}
      - {shape: box, size: [2.6, 4.2, 3], at: [37.3, 26.9, 0], color: dark}
      - {shape: box, size: [2.6, 4.2, 3], at: [51.3, 26.9, 0], color: dark}
      - {shape: cylinder, size: [3.4, 25, 3.4], at: [43.5, 29.6, 0], turn: [0, 0, -90], color: grey}
      - {shape: cylinder, size: [5, 8, 5], at: [28, 29.6, 0], turn: [0, 0, -90], color: dark}
      - {shape: cylinder, size: [4, 12, 4], at: [61, 29.6, 0], turn: [0, 0, -90], color: dark, taper: 1.6}
      - {shape: cylinder, size: [6, 1, 6], at: [67.5, 29.6, 0], turn: [0, 0, -90], color: cyan}
      - {shape: box, size: [3, 2.4, 3], at: [44.1, 32.2, 0], color: steel}
      - {shape: outline, size: [1, 1, 4], color: dark, points: [[29, 15], [35, 15], [32, 4.6], [26.4, 5.4]]}
      - {shape: outline, size: [1, 1, 1.4], color: grey, points: [[34, 11.4], [41, 10.4], [42, 15], [40.8, 15], [40, 11.6]]}
      - {shape: outline, size: [1, 1, 1], color: gold, points: [[36.4, 15], [37.6, 15], [38.2, 12.2], [36.8, 13]]}
      - {shape: outline, size: [1, 1, 4], color: grey, points: [[44, 15], [58, 15], [58, 6.6], [44, 3.6]]}
      - {shape: outline, size: [1, 1, 1.6], color: steel, points: [[78, 16.6], [80.4, 16.6], [89, 1.4], [91.6, 1.4], [91.6, 0], [86.4, 0]]}
    motions:
      shoot: {joints: {barrel: {shift: [[-3, 0, 0], [-1.5, 0, 0], [0, 0, 0], [0, 0, 0]]}}}

  bullet:
    - {shape: cylinder, size: [0.34, 0.6, 0.34], turn: [0, 0, -90], color: gold, glow: 1}
    - {shape: cone, size: [0.34, 0.4, 0.34], at: [0.5, 0, 0], turn: [0, 0, -90], color: orange, glow: 1}
  buckshot:
    - {shape: sphere, size: 0.4, at: [0.3, 0.7, 0], color: gold, glow: 1, sides: 5, mirror: y}
    - {shape: sphere, size: 0.4, at: [-0.3, 0.2, 0], color: gold, glow: 1, sides: 5}
