sounds:
  # Weapons
  pew:
    - {wave: triangle, pitch: [1100, 240], seconds: 0.16, volume: 0.4}
    - {wave: sine, pitch: [190, 70], seconds: 0.12, volume: 0.35}
    - {wave: noise, seconds: 0.12, volume: 0.25, filter: {bandpass: [2600, 700]}}
  tink:
    - {wave: square, pitch: [2100, 900], seconds: 0.07, volume: 0.12, filter: {lowpass: 5000}}
    - {wave: noise, seconds: 0.05, volume: 0.16, filter: {highpass: 5000}}
    - {wave: sine, pitch: [260, 130], seconds: 0.05, volume: 0.2}
  thoomp:
    - {wave: sine, pitch: [95, 260, 120], seconds: 0.3, volume: 0.55}
    - {wave: noise, seconds: 0.18, volume: 0.3, filter: {lowpass: [1200, 200]}}
    - {wave: sine, pitch: [1500, 700], delay: 0.08, attack: 0.1, seconds: 0.5, volume: 0.08}
  boom:
    - {wave: sine, pitch: [130, 35], seconds: 0.6, volume: 0.36, distortion: 0.15}
    - {wave: noise, seconds: 0.65, volume: 0.42, filter: {lowpass: [3200, 160]}}
  puff:
    - {wave: noise, seconds: 0.12, volume: 0.16, filter: {lowpass: [1600, 400]}}
    - {wave: sine, pitch: [150, 80], seconds: 0.07, volume: 0.1}
  click_clack:
    - {wave: noise, seconds: 0.04, volume: 0.7, filter: {bandpass: 3200, q: 2}}
    - {wave: square, pitch: [1500, 900], seconds: 0.03, volume: 0.14}
    - {wave: noise, delay: 0.15, seconds: 0.07, volume: 0.8, filter: {bandpass: 1400, q: 2}}
    - {wave: square, pitch: [520, 260], delay: 0.15, seconds: 0.05, volume: 0.18}
  latch:
    - {wave: noise, seconds: 0.04, volume: 0.5, filter: {bandpass: 2300, q: 2}}
    - {wave: triangle, pitch: [700, 1050], seconds: 0.08, volume: 0.22}

  # Penguins
  splat:
    - {wave: noise, seconds: 0.13, volume: 0.55, filter: {bandpass: [1900, 450], q: 1.4}}
    - {wave: sine, pitch: [340, 90], seconds: 0.1, volume: 0.3}
  quack:
    - {wave: sawtooth, pitch: [430, 560, 310], attack: 0.012, hold: 0.07, seconds: 0.14, volume: 0.55, filter: {bandpass: [900, 1500, 800], q: 3.5}}
    - {wave: square, pitch: [215, 280, 155], attack: 0.012, hold: 0.06, seconds: 0.12, volume: 0.18, filter: {bandpass: 2500, q: 4}, vibrato: {rate: 55, depth: 1.5}}
  peep:
    - {wave: sine, pitch: [1700, 2700, 1900], hold: 0.04, seconds: 0.09, volume: 0.18}
    - {wave: triangle, pitch: [850, 1350, 950], hold: 0.03, seconds: 0.08, volume: 0.1}
  clang:
    - {wave: square, pitch: 587, seconds: 0.22, volume: 0.16, filter: {bandpass: 1700, q: 3}}
    - {wave: sine, pitch: 1370, seconds: 0.28, volume: 0.14}
    - {wave: sine, pitch: 2210, seconds: 0.16, volume: 0.1}
  honk:
    - {wave: sawtooth, pitch: [98, 131, 123, 73], attack: 0.05, hold: 0.7, seconds: 0.6, volume: 0.4, distortion: 0.2, filter: {bandpass: [350, 900, 300], q: 2}, vibrato: {rate: 24, depth: 0.8}, echo: {seconds: 0.28, fade: 0.3}}
    - {wave: sine, pitch: [65, 49], attack: 0.05, hold: 0.6, seconds: 0.6, volume: 0.22}

  # The camp
  ice_crack:
    - {wave: noise, seconds: 0.05, volume: 0.3, filter: {highpass: 2500}, echo: {seconds: 0.045, repeats: 3, fade: 0.6}}
    - {wave: sine, pitch: [140, 50], seconds: 0.25, volume: 0.45}
    - {wave: triangle, pitch: [3100, 2500], delay: 0.03, seconds: 0.16, volume: 0.1}
  hammer:
    - {wave: triangle, pitch: [1250, 1150], seconds: 0.08, volume: 0.13, echo: {seconds: 0.5, repeats: 1, fade: 0.8}}
    - {wave: noise, seconds: 0.025, volume: 0.14, filter: {bandpass: 3000}, echo: {seconds: 0.5, repeats: 1, fade: 0.8}}
  register:
    - {wave: noise, seconds: 0.06, volume: 0.3, filter: {bandpass: 2400}}
    - {wave: triangle, pitch: 1397, delay: 0.05, seconds: 0.2, volume: 0.28}
    - {wave: triangle, pitch: 2093, delay: 0.13, seconds: 0.5, volume: 0.28}
  nope:
    - {wave: square, pitch: 175, hold: 0.05, seconds: 0.06, volume: 0.16, filter: {lowpass: 900}}
    - {wave: square, pitch: 139, delay: 0.13, hold: 0.08, seconds: 0.1, volume: 0.16, filter: {lowpass: 900}}
  blip:
    - {wave: sine, pitch: [620, 940], seconds: 0.08, volume: 0.28}
    - {wave: noise, seconds: 0.015, volume: 0.12, filter: {highpass: 3000}}
  sparkle:
    - {wave: sine, pitch: 1397, seconds: 0.2, volume: 0.16}
    - {wave: sine, pitch: 1760, delay: 0.06, seconds: 0.2, volume: 0.16}
    - {wave: sine, pitch: 2794, delay: 0.12, seconds: 0.35, volume: 0.14}

  # Fanfares
  horn:
    - &brass {wave: sawtooth, pitch: 262, attack: 0.03, hold: 0.14, seconds: 0.1, volume: 0.24, filter: {lowpass: [900, 2200, 900]}}
    - {<<: *brass, pitch: 349, delay: 0.24, hold: 0.45, seconds: 0.35, vibrato: {rate: 6, depth: 0.15}}
    - {<<: *brass, pitch: 175, delay: 0.24, hold: 0.45, seconds: 0.35}
  jingle:
    - &chime {wave: triangle, pitch: 698, seconds: 0.5, volume: 0.26}
    - {<<: *chime, pitch: 880, delay: 0.1}
    - {<<: *chime, pitch: 1047, delay: 0.2}
    - {<<: *chime, pitch: 1397, delay: 0.3, seconds: 1}
  fanfare:
    - {<<: *brass, pitch: 349, hold: 0.08}
    - {<<: *brass, pitch: 440, delay: 0.16, hold: 0.08}
    - {<<: *brass, pitch: 392, delay: 0.32, hold: 0.08}
    - {<<: *brass, pitch: 523, delay: 0.48, hold: 0.22}
    - {<<: *brass, pitch: 587, delay: 0.8, hold: 0.08}
    - {<<: *brass, pitch: 698, delay: 0.96, hold: 0.8, seconds: 0.8, vibrato: {rate: 6, depth: 0.2}}
    - {<<: *brass, pitch: 440, delay: 0.96, hold: 0.8, seconds: 0.8, volume: 0.18}
    - {<<: *brass, pitch: 175, delay: 0.96, hold: 0.8, seconds: 0.8, volume: 0.18}
    - {wave: noise, delay: 0.96, seconds: 1.4, volume: 0.14, filter: {highpass: 6000}}
  sad_trombone:
    - &wah {wave: sawtooth, pitch: [220, 233, 228], delay: 0.35, attack: 0.06, hold: 0.26, seconds: 0.14, volume: 0.32, filter: {lowpass: [350, 1400, 450], q: 5}}
    - {<<: *wah, pitch: [196, 208, 203], delay: 0.85}
    - {<<: *wah, pitch: [185, 196, 191], delay: 1.35}
    - {<<: *wah, pitch: [175, 175, 165, 117], delay: 1.85, hold: 1, seconds: 0.6, vibrato: {rate: 6, depth: 0.6}}
  collapse:
    - {wave: noise, seconds: 0.07, volume: 0.26, filter: {highpass: 2000}, echo: {seconds: 0.07, repeats: 6, fade: 0.75}}
    - {wave: noise, attack: 0.05, seconds: 1.1, volume: 0.5, filter: {lowpass: [1800, 120]}}
    - {wave: sine, pitch: [110, 35], seconds: 0.7, volume: 0.35}

  # The band
  pizzicato:
    - {wave: sawtooth, seconds: 0.24, volume: 0.3, filter: {lowpass: [3800, 500]}}
    - {wave: triangle, pitch: 441.5, seconds: 0.34, volume: 0.26}
  plucks:
    - {wave: sawtooth, seconds: 0.15, volume: 0.11, filter: {lowpass: [2200, 400]}}
  bass:
    - {wave: triangle, seconds: 0.42, volume: 0.42}
    - {wave: sawtooth, seconds: 0.26, volume: 0.18, filter: {lowpass: [1100, 200]}}
  glockenspiel:
    - {wave: sine, pitch: 880, seconds: 0.8, volume: 0.2}
    - {wave: sine, pitch: 2428, seconds: 0.2, volume: 0.05}
  sleigh_bells:
    - {wave: noise, attack: 0.012, seconds: 0.17, volume: 0.34, filter: {bandpass: 7600, q: 5}}
    - {wave: triangle, pitch: 5300, seconds: 0.14, volume: 0.05, vibrato: {rate: 47, depth: 2}}
  kick:
    - {wave: sine, pitch: [150, 45], seconds: 0.2, volume: 0.45}
  snare:
    - {wave: noise, seconds: 0.13, volume: 0.3, filter: {bandpass: 2400, q: 0.7}}
    - {wave: triangle, pitch: [230, 160], seconds: 0.08, volume: 0.16}

music:
  # A polka in F major, in eighth notes.
  carnival:
    bpm: 152
    volume: 0.42
    order: [parade, parade, skating, sneaking, parade, skating]
    patterns:
      parade: # F F C7 C7 Gm C7 F-C F
        pizzicato: >
          C5 . A4 C5 F5 . E5 F5   | A5 G5 F5 . C5 . A4 . | Bb4 . G4 Bb4 E5 . D#5 E5 | G5 F5 E5 . C5 . . .
          D5 . Bb4 D5 G5 . F#5 G5 | Bb5 A5 G5 . E5 . C5 . | A5 . F5 A5 G5 . E5 G5   | F5 C5 A4 C5 F5 . . .
        plucks: >
          . A3+F4 . A3+F4 . A3+F4 . A3+F4     | . A3+F4 . A3+F4 . A3+F4 . A3+F4
          . Bb3+E4 . Bb3+E4 . Bb3+E4 . Bb3+E4 | . Bb3+E4 . Bb3+E4 . Bb3+E4 . Bb3+E4
          . Bb3+G4 . Bb3+G4 . Bb3+G4 . Bb3+G4 | . Bb3+E4 . Bb3+E4 . Bb3+E4 . Bb3+E4
          . A3+F4 . A3+F4 . Bb3+E4 . Bb3+E4   | . A3+F4 . A3+F4 A3+F4 . . .
        bass: >
          F2 . C3 . F2 . C3 . | F2 . C3 . F2 . A2 . | C3 . G2 . C3 . G2 . | C3 . G2 . C3 Bb2 A2 .
          G2 . D3 . G2 . D3 . | C3 . G2 . C3 . E2 . | F2 . A2 . C3 . C2 . | F2 . C3 . F2 . D2 E2
        sleigh_bells: x . x x x . x x
        kick: x . . . x . . .
        snare: . . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . x x x
      skating: # Bb Bb F F G7 G7 C C7
        glockenspiel: >
          D5 . . F5 . . Bb5 . | A5 . G5 . F5 . D5 . | C5 . . F5 . . A5 . | G5 . F5 . C5 . . .
          B4 . . D5 . . G5 .  | A5 . G5 . F5 . D5 . | E5 . G5 . C6 . G5 . | Bb5 . G5 . E5 . D5 .
        pizzicato: >
          Bb3 D4 F4 D4 Bb4 F4 D4 F4 | Bb3 D4 F4 D4 Bb4 F4 D4 F4 | A3 C4 F4 C4 A4 F4 C4 F4 | A3 C4 F4 C4 A4 F4 C4 A3
          G3 B3 F4 B3 G4 F4 D4 F4   | G3 B3 F4 B3 G4 F4 D4 B3   | C4 E4 G4 E4 C5 G4 E4 G4 | C4 E4 G4 Bb4 G4 A4 Bb4 B4
        bass: >
          Bb2 . F2 . Bb2 . F2 . | Bb2 . F2 . Bb2 . G2 . | F2 . C3 . F2 . C3 . | F2 . C3 . F2 . F#2 .
          G2 . D3 . G2 . D3 .   | G2 . D3 . G2 . B2 .   | C3 . G2 . C3 . G2 . | C3 . Bb2 . A2 . G2 .
        sleigh_bells: x x x x
        kick: x . . . x . . x
        snare: . . x . . . x .
      sneaking: # Dm A7 Dm A7 Bb F G7 C7
        pizzicato: >
          A4 . G#4 A4 . D5 . F5 | E5 . C#5 . A4 . . . | A4 . G#4 A4 . F5 . A5 | G5 . E5 . C#5 . . .
          D5 F5 Bb5 . D5 F5 Bb5 . | C5 F5 A5 . C5 F5 A5 . | B4 D5 G5 . B4 D5 F5 . | E5 . E5 . G5 F5 E5 D5
        glockenspiel: . . . . . . . . | . . . . . . A5 A5
        bass: >
          D2 . . A2 . . D3 .   | A2 . . E2 . . A2 . | D2 . . A2 . . D3 . | A2 . . E2 . G2 A2 .
          Bb2 . F2 . Bb2 . F2 . | A2 . F2 . A2 . F2 . | G2 . D3 . G2 . B2 . | C3 . C3 . C3 Bb2 A2 G2
        sleigh_bells: . . x . . . x x
        kick: x . . x . . x .
        snare: . . . . x . . . | . . . . x . . . | . . . . x . . . | . . . . x x x x
