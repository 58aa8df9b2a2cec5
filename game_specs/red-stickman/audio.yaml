sounds:
  # The stickman
  swoosh:
    - {wave: noise, attack: 0.03, seconds: 0.1, volume: 0.6, filter: {bandpass: [900, 3800, 1500], q: 1.6}}
    - {wave: noise, attack: 0.02, seconds: 0.06, volume: 0.08, filter: {highpass: 6000}}
  big_swoosh:
    - {wave: noise, attack: 0.07, seconds: 0.18, volume: 0.75, filter: {bandpass: [350, 2400, 600], q: 1.8}}
    - {wave: sine, pitch: [140, 260, 110], attack: 0.06, seconds: 0.14, volume: 0.1}
  boing:
    - {wave: triangle, pitch: [170, 420, 560], hold: 0.06, seconds: 0.24, volume: 0.3, vibrato: {rate: 26, depth: 2.5}}
    - {wave: square, pitch: [85, 210, 280], seconds: 0.2, volume: 0.07, filter: {bandpass: [500, 1800], q: 4}}
  thud:
    - {wave: sine, pitch: [150, 60], seconds: 0.09, volume: 0.25}
    - {wave: noise, seconds: 0.05, volume: 0.14, filter: {lowpass: 900}}
  crunch:
    - {wave: noise, seconds: 0.05, volume: 0.3, distortion: 0.5, filter: {bandpass: [2200, 700]}, echo: {seconds: 0.032, repeats: 3, fade: 0.65}}
    - {wave: square, pitch: [260, 70], seconds: 0.09, volume: 0.2, vibrato: {rate: 90, depth: 8}}
  wallop:
    - {wave: sine, pitch: [170, 38], seconds: 0.32, volume: 0.42, distortion: 0.2}
    - {wave: noise, seconds: 0.2, volume: 0.3, filter: {lowpass: [3000, 200]}}
  clink:
    - {wave: square, pitch: 1976, seconds: 0.08, volume: 0.12}
    - {wave: sine, pitch: 3136, delay: 0.03, seconds: 0.16, volume: 0.14}
  ouch:
    - {wave: square, pitch: [620, 480, 150], hold: 0.05, seconds: 0.16, volume: 0.2}
    - {wave: noise, seconds: 0.1, volume: 0.3, filter: {lowpass: [2500, 400]}}
  plummet:
    - {wave: triangle, pitch: [1200, 160], hold: 0.2, seconds: 0.2, volume: 0.22}
    - {wave: square, pitch: [600, 80], hold: 0.2, seconds: 0.2, volume: 0.04}
  knockout:
    - &beep {wave: square, pitch: 494, hold: 0.09, seconds: 0.08, volume: 0.14}
    - {<<: *beep, pitch: 466, delay: 0.2}
    - {<<: *beep, pitch: 440, delay: 0.4}
    - {<<: *beep, pitch: [415, 392, 98], delay: 0.6, hold: 0.5, seconds: 0.4, vibrato: {rate: 9, depth: 0.7}}
    - {wave: sine, pitch: [120, 40], delay: 0.6, seconds: 0.4, volume: 0.35}

  # The monsters
  groan:
    - {wave: sawtooth, pitch: [92, 118, 104, 68], attack: 0.1, hold: 0.35, seconds: 0.35, volume: 0.55, filter: {bandpass: [380, 720, 300], q: 3}, vibrato: {rate: 17, depth: 1}}
    - {wave: square, pitch: [46, 59, 52, 34], attack: 0.1, hold: 0.3, seconds: 0.3, volume: 0.16, filter: {bandpass: 1100, q: 4}}
  grunt:
    - {wave: sawtooth, pitch: [105, 135, 75], attack: 0.04, hold: 0.1, seconds: 0.18, volume: 0.45, filter: {bandpass: [450, 800, 350], q: 3}, vibrato: {rate: 30, depth: 1.5}}
    - {wave: noise, attack: 0.04, seconds: 0.2, volume: 0.1, filter: {bandpass: 900, q: 2}}
  whine:
    - {wave: sawtooth, pitch: [280, 400, 230], attack: 0.04, hold: 0.12, seconds: 0.16, volume: 0.32, filter: {bandpass: [900, 1700, 800], q: 3}, vibrato: {rate: 22, depth: 1.2}}
    - {wave: triangle, pitch: [560, 800, 460], attack: 0.04, seconds: 0.2, volume: 0.06}
  rattle:
    - {wave: noise, seconds: 0.025, volume: 0.8, filter: {bandpass: 2100, q: 5}, echo: {seconds: 0.058, repeats: 6, fade: 0.85}}
    - {wave: triangle, pitch: [1150, 800], delay: 0.02, seconds: 0.03, volume: 0.2, echo: {seconds: 0.083, repeats: 4, fade: 0.8}}
  twang:
    - {wave: sawtooth, pitch: [330, 190], seconds: 0.18, volume: 0.22, filter: {lowpass: [3000, 400]}, vibrato: {rate: 45, depth: 1}}
    - {wave: noise, attack: 0.02, seconds: 0.14, volume: 0.15, filter: {bandpass: [4000, 2000]}}
  whistle:
    - {wave: sine, pitch: 2700, attack: 0.02, hold: 0.3, seconds: 0.08, volume: 0.12, vibrato: {rate: 38, depth: 1}}
    - {wave: noise, attack: 0.02, hold: 0.3, seconds: 0.06, volume: 0.1, filter: {bandpass: 2800, q: 6}}
  roar:
    - {wave: sawtooth, pitch: [62, 96, 84, 44], attack: 0.1, hold: 0.6, seconds: 0.6, volume: 0.36, distortion: 0.4, filter: {lowpass: [400, 1400, 250], q: 3}, vibrato: {rate: 28, depth: 1.5}}
    - {wave: noise, attack: 0.15, hold: 0.4, seconds: 0.6, volume: 0.25, filter: {bandpass: [400, 1000, 250]}}
  shatter:
    - {wave: noise, seconds: 0.07, volume: 0.3, distortion: 0.4, filter: {bandpass: [1500, 500]}, echo: {seconds: 0.06, repeats: 5, fade: 0.7}}
    - {wave: square, pitch: [520, 65], seconds: 0.28, volume: 0.13, vibrato: {rate: 40, depth: 10}}

  # The school
  ratchet:
    - {wave: noise, seconds: 0.025, volume: 0.5, filter: {bandpass: 1600, q: 3}, echo: {seconds: 0.05, repeats: 3, fade: 0.9}}
    - {wave: square, pitch: [200, 90], delay: 0.2, seconds: 0.1, volume: 0.2}
  rumble:
    - {wave: noise, attack: 0.05, hold: 0.3, seconds: 0.4, volume: 0.45, filter: {lowpass: [250, 700]}}
    - {wave: square, pitch: [55, 82], hold: 0.3, seconds: 0.3, volume: 0.1, vibrato: {rate: 18, depth: 3}}
  pickup:
    - {<<: *beep, pitch: 784, hold: 0.03}
    - {<<: *beep, pitch: 988, delay: 0.07, hold: 0.03}
    - {<<: *beep, pitch: 1319, delay: 0.14, seconds: 0.3}
  power_up:
    - {wave: square, pitch: [330, 660, 494, 988, 659, 1319], hold: 0.4, seconds: 0.2, volume: 0.13}
    - {wave: triangle, pitch: [82, 330], hold: 0.4, seconds: 0.2, volume: 0.25}
  school_bell:
    - {wave: square, pitch: 1319, hold: 0.6, seconds: 0.5, volume: 0.07, vibrato: {rate: 22, depth: 0.6}}
    - {wave: sine, pitch: 3322, seconds: 0.09, volume: 0.12, echo: {seconds: 0.09, repeats: 6, fade: 0.95}}
  click:
    - {wave: square, pitch: [1800, 1200], seconds: 0.025, volume: 0.16}
    - {wave: noise, seconds: 0.012, volume: 0.25, filter: {highpass: 3500}}
  success:
    - {<<: *beep, pitch: 494}
    - {<<: *beep, pitch: 659, delay: 0.13}
    - {<<: *beep, pitch: 831, delay: 0.26}
    - {<<: *beep, pitch: 784, delay: 0.46, hold: 0.2}
    - {<<: *beep, pitch: 880, delay: 0.8}
    - {<<: *beep, pitch: 1175, delay: 0.96}
    - {<<: *beep, pitch: 1319, delay: 1.14, hold: 0.6, seconds: 0.6, vibrato: {rate: 7, depth: 0.25}}
    - {<<: *beep, pitch: 831, delay: 1.14, hold: 0.6, seconds: 0.6, volume: 0.08}
    - &root {wave: triangle, pitch: 165, hold: 0.3, seconds: 0.1, volume: 0.28}
    - {<<: *root, pitch: 131, delay: 0.46, hold: 0.24}
    - {<<: *root, pitch: 147, delay: 0.8, hold: 0.24}
    - {<<: *root, delay: 1.14, hold: 0.6, seconds: 0.6}

  # The band: a sound chip, and a drummer
  lead:
    - {wave: square, hold: 0.08, seconds: 0.14, volume: 0.16, vibrato: {rate: 7, depth: 0.12}, echo: {seconds: 0.26, repeats: 1, fade: 0.25}}
  arpeggio:
    - {wave: square, hold: 0.02, seconds: 0.1, volume: 0.07, filter: {lowpass: 3600}}
  bass:
    - {wave: triangle, hold: 0.09, seconds: 0.08, volume: 0.32}
    - {wave: sawtooth, pitch: 880, hold: 0.05, seconds: 0.09, volume: 0.07, distortion: 0.5, filter: {lowpass: 1500}}
  kick:
    - {wave: sine, pitch: [190, 55, 40], seconds: 0.24, volume: 0.5, distortion: 0.12}
    - {wave: noise, seconds: 0.02, volume: 0.15, filter: {bandpass: 3000}}
  snare:
    - {wave: noise, seconds: 0.24, volume: 0.4, filter: {bandpass: 2200, q: 0.5}}
    - {wave: triangle, pitch: [240, 150], seconds: 0.13, volume: 0.3}
  tom:
    - {wave: sine, pitch: [620, 400], seconds: 0.3, volume: 0.42}
    - {wave: noise, seconds: 0.05, volume: 0.12, filter: {lowpass: 1400}}
  hat:
    - {wave: noise, seconds: 0.04, volume: 0.1, filter: {highpass: 7500}}
  crash:
    - {wave: noise, seconds: 1.2, volume: 0.17, filter: {highpass: 4500}}

music:
  # E minor, in eighth notes.
  recess_riot:
    bpm: 172
    volume: 0.42
    order: [brawl, brawl, chorus, stairs, brawl, chorus]
    patterns:
      brawl: # Em Em C D Em Em C B
        lead: >
          E5 . E5 G5 - E5 B5 - | A5 G5 A5 - G5 E5 D5 E5 | C5 . C5 E5 - G5 E5 -  | F#5 - D5 - A5 - F#5 D5
          E5 . E5 G5 - E5 B5 - | D6 B5 A5 - B5 G5 E5 G5 | A5 - G5 E5 - C5 E5 G5 | F#5 - D#5 - B4 - - .
        arpeggio: >
          E4 B4 G4 B4 E4 B4 G4 B4 | E4 B4 G4 B4 E4 B4 G4 B4 | E4 C5 G4 C5 E4 C5 G4 C5 | D4 A4 F#4 A4 D4 A4 F#4 A4
          E4 B4 G4 B4 E4 B4 G4 B4 | E4 B4 G4 B4 E4 B4 G4 B4 | E4 C5 G4 C5 E4 C5 G4 C5 | D#4 B4 F#4 B4 D#4 B4 F#4 B4
        bass: >
          E2 E2 E3 E2 E2 E3 D3 E3 | E2 E2 E3 E2 E2 G2 A2 B2 | C3 C3 G2 C3 C3 G2 C3 C3 | D3 D3 A2 D3 D3 A2 G2 F#2
          E2 E2 E3 E2 E2 E3 D3 E3 | E2 E2 E3 E2 E2 G2 A2 B2 | C3 C3 G2 C3 C3 G2 C3 C3 | B2 B2 F#2 B2 B2 A2 G2 F#2
        kick: x . . x x . . . | x x . x . x . .
        snare: &backbeat . . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . x x x
        hat: x
        crash: &downbeat x . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
      chorus: # C D G Em Am C B B
        lead: >
          G5 - - E5 G5 - C6 - | A5 - - F#5 A5 - D6 - | B5 - A5 B5 D6 - B5 A5 | G5 - E5 - - - E5 G5
          A5 - - E5 A5 - C6 - | E6 - D6 C6 - B5 A5 G5 | F#5 - B5 - D#6 - F#6 - | D#6 B5 A5 F#5 D#5 - - .
        arpeggio: >
          C4 E4 G4 C5 G4 E4 G4 C5 | D4 F#4 A4 D5 A4 F#4 A4 D5 | D4 G4 B4 D5 B4 G4 B4 D5 | E4 G4 B4 E5 B4 G4 B4 E5
          C4 E4 A4 C5 A4 E4 A4 C5 | C4 E4 G4 C5 G4 E4 G4 C5 | D#4 F#4 B4 D#5 B4 F#4 B4 D#5 | D#4 F#4 A4 B4 A4 F#4 D#4 F#4
        bass: >
          C3 C3 C3 G2 C3 C3 G2 C3 | D3 D3 D3 A2 D3 D3 A2 D3 | G2 G2 G2 D3 G2 G2 G2 F#2 | E2 E2 E3 E2 E2 E3 E2 G2
          A2 A2 A2 E3 A2 A2 A2 B2 | C3 C3 C3 G2 C3 C3 G2 C3 | B2 B2 B2 F#2 B2 B2 F#2 B2 | B2 B2 B2 B2 A2 A2 F#2 F#2
        kick: x x . x x x . x
        snare: *backbeat
        crash: x . . . . . . . | . . . . . . . .
        hat: x
      stairs: # Em F Em B, at half time
        lead: B4 . . B4 E5 . G5 . | F5 - - C5 A4 - C5 - | B4 . . B4 E5 . G5 . | F#5 G5 A5 B5 C6 B5 A5 F#5
        bass: E2 E2 . E2 E2 . E2 E2 | F2 F2 . F2 F2 . F2 F2 | E2 E2 . E2 E2 . E2 E2 | B2 B2 B2 B2 B2 B2 B2 B2
        kick: x x . x . . x x
        snare: . . . . x . . .
        tom: . . E3 . . B2 . . | . . E3 . . B2 B2 G2

  # D minor with a flat second, over war drums.
  final_exam:
    bpm: 190
    volume: 0.42
    patterns:
      questions: # Dm Dm Eb Dm Dm Dm Bb A
        lead: >
          D5 D5 A5 D5 G#5 D5 G5 F5 | D5 D5 A5 D5 C6 - A5 -  | Eb5 Eb5 Bb5 Eb5 A5 Eb5 G5 Eb5 | F5 E5 D5 - A4 - - .
          D5 D5 A5 D5 G#5 D5 G5 F5 | D5 F5 A5 D6 C6 - A5 - | Bb5 - F5 D5 Bb5 - D6 -       | C#6 - A5 - E5 G5 F5 E5
        bass: >
          D2 D2 D3 D2 D2 D3 D2 D3 | D2 D2 D3 D2 D2 D3 C3 D3 | Eb2 Eb2 Eb3 Eb2 Eb2 Eb3 Eb2 Eb3 | D2 D2 D3 D2 D2 D3 D2 D3
          D2 D2 D3 D2 D2 D3 D2 D3 | D2 D2 D3 D2 D2 D3 C3 D3 | Bb2 Bb2 F2 Bb2 Bb2 F2 Bb2 Bb2 | A2 A2 E2 A2 A2 G2 F2 E2
        kick: x x . x x x . x
        snare: *backbeat
        crash: *downbeat
        hat: x
      answers: # Gm Dm Bb F Gm Eb A A
        lead: >
          G5 - - - Bb5 - D6 - | F6 - E6 D6 - - A5 - | Bb5 - - - D6 - F6 -  | E6 - C6 A5 - - F5 -
          G5 - Bb5 - D6 - G6 - | G6 - Eb6 - Bb5 - G5 - | A5 Bb5 A5 G5 A5 - C#6 - | E6 - C#6 - A5 G5 F5 E5
        arpeggio: >
          G4 Bb4 D5 Bb4 G4 Bb4 D5 Bb4 | F4 A4 D5 A4 F4 A4 D5 A4 | F4 Bb4 D5 Bb4 F4 Bb4 D5 Bb4 | F4 A4 C5 A4 F4 A4 C5 A4
          G4 Bb4 D5 Bb4 G4 Bb4 D5 Bb4 | G4 Bb4 Eb5 Bb4 G4 Bb4 Eb5 Bb4 | E4 A4 C#5 A4 E4 A4 C#5 A4 | E4 G4 C#5 G4 E4 G4 C#5 G4
        bass: >
          G2 G2 . G2 G2 . G2 G2 | D2 D2 . D2 D2 . D2 D2 | Bb2 Bb2 . Bb2 Bb2 . Bb2 Bb2 | F2 F2 . F2 F2 . F2 F2
          G2 G2 . G2 G2 . G2 G2 | Eb2 Eb2 . Eb2 Eb2 . Eb2 Eb2 | A2 A2 . A2 A2 . A2 A2 | A2 A2 A2 A2 A2 G2 F2 E2
        kick: x . . x . . x .
        snare: . . . . x . . .
        tom: . D3 A2 . . A2 . F2
        crash: x . . . . . . . | . . . . . . . .
