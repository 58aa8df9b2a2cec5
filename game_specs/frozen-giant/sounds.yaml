sounds:
  # The hero
  whoosh:
    - {wave: noise, attack: 0.08, seconds: 0.16, volume: 0.55, filter: {bandpass: [600, 3200, 900], q: 1.8}}
    - {wave: sine, pitch: [880, 1320], attack: 0.08, seconds: 0.14, volume: 0.03}
  heavy_whoosh:
    - {wave: noise, attack: 0.2, seconds: 0.25, volume: 0.8, filter: {bandpass: [250, 1900, 400], q: 1.5}}
    - {wave: sine, pitch: [90, 170, 60], attack: 0.2, seconds: 0.2, volume: 0.16}
  # Steel rings out over a wet thump.
  impact:
    - {wave: sine, pitch: [170, 48], seconds: 0.24, volume: 0.3, distortion: 0.12}
    - {wave: noise, seconds: 0.16, volume: 0.4, filter: {lowpass: [2600, 260], q: 3}}
    - {wave: square, pitch: 1130, seconds: 0.2, volume: 0.12, filter: {bandpass: 3300, q: 4}}
    - {wave: sine, pitch: 2870, seconds: 0.3, volume: 0.07}
  crunch:
    - {wave: sine, pitch: [140, 34], seconds: 0.5, volume: 0.34, distortion: 0.25}
    - {wave: noise, seconds: 0.3, volume: 0.36, filter: {lowpass: [3400, 180], q: 3}}
    - {wave: noise, delay: 0.03, seconds: 0.04, volume: 0.3, filter: {bandpass: 1200}, echo: {seconds: 0.04, repeats: 3, fade: 0.6}}
    - {wave: square, pitch: 790, seconds: 0.4, volume: 0.12, filter: {bandpass: 2400, q: 4}}
    - {wave: sine, pitch: 2090, seconds: 0.6, volume: 0.07}
  skid:
    - {wave: noise, attack: 0.03, seconds: 0.3, volume: 0.35, filter: {bandpass: [4200, 900]}}
    - {wave: sine, pitch: [220, 660], attack: 0.02, seconds: 0.18, volume: 0.08}
  wound:
    - {wave: sine, pitch: [120, 40], seconds: 0.35, volume: 0.35, distortion: 0.3}
    - {wave: noise, seconds: 0.14, volume: 0.35, filter: {bandpass: [1800, 500]}}
    - {wave: sawtooth, pitch: [210, 135], delay: 0.04, attack: 0.02, hold: 0.06, seconds: 0.2, volume: 0.3, filter: {bandpass: [750, 520], q: 4}}
  shimmer:
    - {wave: sine, pitch: [1760, 2640], seconds: 0.25, volume: 0.07}
    - {wave: noise, attack: 0.03, seconds: 0.25, volume: 0.07, filter: {highpass: 6000}}

  # The yeti: a rattling throat, a mouth that opens and shuts, and breath.
  grunt:
    - {wave: sawtooth, pitch: [92, 58], delay: 0.04, attack: 0.03, hold: 0.08, seconds: 0.25, volume: 0.16, distortion: 0.6, vibrato: {rate: 34, depth: 3}, filter: {lowpass: [900, 300], q: 4}}
    - {wave: noise, delay: 0.04, attack: 0.03, seconds: 0.25, volume: 0.12, filter: {bandpass: 600, q: 2}}
  howl:
    - {wave: sawtooth, pitch: [85, 128, 60], delay: 0.05, attack: 0.05, hold: 0.25, seconds: 0.45, volume: 0.2, distortion: 0.7, vibrato: {rate: 31, depth: 3}, filter: {lowpass: [600, 1500, 300], q: 5}}
    - {wave: noise, delay: 0.05, attack: 0.05, hold: 0.2, seconds: 0.4, volume: 0.18, filter: {bandpass: [600, 1100, 400], q: 2}}
  roar:
    - &throat {wave: sawtooth, pitch: [58, 92, 80, 48], attack: 0.12, hold: 0.5, seconds: 0.6, volume: 0.2, distortion: 0.8, vibrato: {rate: 29, depth: 3.5}, filter: {lowpass: [350, 1400, 900, 220], q: 5}}
    - &mouth {wave: sawtooth, pitch: [87, 141, 118, 70], attack: 0.15, hold: 0.45, seconds: 0.5, volume: 0.22, distortion: 0.9, vibrato: {rate: 43, depth: 2.5}, filter: {bandpass: [450, 950, 700, 350], q: 3}}
    - &breath {wave: noise, attack: 0.15, hold: 0.45, seconds: 0.6, volume: 0.25, filter: {bandpass: [500, 1500, 400], q: 1.5}}
  great_roar:
    - {<<: *throat, hold: 1.3, seconds: 1, echo: {seconds: 0.35, fade: 0.3}}
    - {<<: *mouth, hold: 1.3, seconds: 0.9, echo: {seconds: 0.35, fade: 0.3}}
    - {<<: *breath, hold: 1.3, seconds: 1}
    - {wave: sine, pitch: [48, 36], attack: 0.1, hold: 1.3, seconds: 1, volume: 0.14}
  death_roar:
    - {<<: *throat, pitch: [110, 84, 55, 26], hold: 1.2, seconds: 1.8, echo: {seconds: 0.4, fade: 0.35}}
    - {<<: *mouth, pitch: [175, 130, 80, 40], hold: 1, seconds: 1.6}
    - {wave: sine, pitch: [90, 28], delay: 1.3, seconds: 1, volume: 0.3, distortion: 0.2}
  incantation:
    - {wave: sawtooth, pitch: [147, 294], attack: 1.45, seconds: 0.15, volume: 0.12, vibrato: {rate: 9, depth: 0.5}, filter: {lowpass: [400, 3000]}}
    - {wave: sawtooth, pitch: [208, 415], attack: 1.45, seconds: 0.15, volume: 0.1, filter: {lowpass: [400, 3000]}}
  thud:
    - {wave: sine, pitch: [85, 34], seconds: 0.4, volume: 0.36, distortion: 0.08}
    - {wave: noise, attack: 0.01, seconds: 0.22, volume: 0.25, filter: {lowpass: [1100, 200]}}
  explosion:
    - {wave: sine, pitch: [110, 26], seconds: 1.1, volume: 0.34, distortion: 0.3}
    - {wave: noise, seconds: 1.2, volume: 0.45, filter: {lowpass: [4500, 500, 90]}}
    - {wave: noise, delay: 0.05, seconds: 0.06, volume: 0.14, filter: {highpass: 3500}, echo: {seconds: 0.07, repeats: 5, fade: 0.7}}
  stampede:
    - {wave: sine, pitch: [100, 36], seconds: 0.2, volume: 0.36, distortion: 0.2, echo: {seconds: 0.14, repeats: 4, fade: 0.9}}
    - {wave: noise, attack: 0.08, hold: 0.45, seconds: 0.7, volume: 0.45, filter: {lowpass: [500, 1400, 200]}}
  shatter:
    - {wave: sine, pitch: [130, 45], seconds: 0.25, volume: 0.32}
    - {wave: noise, seconds: 0.07, volume: 0.25, filter: {highpass: 2800}, echo: {seconds: 0.05, repeats: 4, fade: 0.6}}
    - {wave: triangle, pitch: [3520, 3100], seconds: 0.2, volume: 0.08, echo: {seconds: 0.08, fade: 0.6}}

  # The interface
  click:
    - {wave: noise, seconds: 0.025, volume: 0.35, filter: {bandpass: 4200, q: 3}}
    - {wave: square, pitch: 1870, seconds: 0.06, volume: 0.08, filter: {highpass: 1500}}
    - {wave: sine, pitch: 5130, seconds: 0.12, volume: 0.07}
  bell:
    - {wave: sine, pitch: 2349, seconds: 2, volume: 0.2, echo: {seconds: 0.22, fade: 0.35}}
    - {wave: sine, pitch: 4710, seconds: 1.1, volume: 0.08}
    - {wave: sine, pitch: 6480, seconds: 0.5, volume: 0.06}
  triumph:
    - &fanfare {wave: sawtooth, pitch: 293.7, delay: 0.3, attack: 0.05, hold: 0.2, seconds: 0.3, volume: 0.13, filter: {lowpass: [700, 2000, 800]}}
    - {<<: *fanfare, pitch: 329.6, delay: 0.6}
    - {<<: *fanfare, pitch: 440, delay: 0.9, hold: 1.2, seconds: 1.6}
    - {<<: *fanfare, pitch: 370, delay: 0.9, hold: 1.2, seconds: 1.6}
    - {<<: *fanfare, pitch: 146.8, delay: 0.9, hold: 1.2, seconds: 1.6}
  knell:
    - {wave: sine, pitch: 146.8, seconds: 4, volume: 0.26}
    - {wave: sine, pitch: 349, seconds: 3, volume: 0.18}
    - {wave: triangle, pitch: 591, seconds: 1.8, volume: 0.1}
    - {wave: sawtooth, pitch: [73.4, 69.3], attack: 0.6, hold: 0.8, seconds: 2, volume: 0.16, filter: {lowpass: 420}}
