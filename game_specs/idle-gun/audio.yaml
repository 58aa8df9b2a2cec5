sounds:
  # One shot for each weapon. They are heard for hours, so they are short and round.
  pop:
    - {wave: noise, seconds: 0.06, volume: 0.45, filter: {bandpass: [3400, 1400]}}
    - {wave: triangle, pitch: [420, 130], seconds: 0.07, volume: 0.3}
  boom:
    - {wave: sine, pitch: [150, 38], seconds: 0.34, volume: 0.3, distortion: 0.1}
    - {wave: noise, seconds: 0.3, volume: 0.36, filter: {lowpass: [3600, 260]}}
  tack:
    - {wave: noise, seconds: 0.04, volume: 0.32, filter: {bandpass: [2400, 1700], q: 1.6}}
    - {wave: square, pitch: [260, 150], seconds: 0.04, volume: 0.08, filter: {lowpass: 1400}}
  blast:
    - {wave: noise, seconds: 0.34, volume: 0.4, filter: {lowpass: [5200, 420]}}
    - {wave: sine, pitch: [120, 50], seconds: 0.2, volume: 0.3}
    - {wave: noise, delay: 0.13, seconds: 0.04, volume: 0.2, filter: {bandpass: 1500, q: 3}, echo: {seconds: 0.07, repeats: 1, fade: 1}}
  bark:
    - {wave: sawtooth, pitch: [210, 70], seconds: 0.09, volume: 0.13, distortion: 0.3, filter: {lowpass: 1500}}
    - {wave: noise, seconds: 0.11, volume: 0.34, filter: {bandpass: [2000, 700]}}
  thunder:
    - {wave: sine, pitch: [110, 28], seconds: 0.55, volume: 0.3, distortion: 0.15}
    - {wave: noise, seconds: 0.4, volume: 0.34, filter: {lowpass: [4800, 150]}, echo: {seconds: 0.17, repeats: 2, fade: 0.25}}
    - {wave: sine, pitch: 1870, seconds: 0.25, volume: 0.02}

  knock:
    - {wave: triangle, pitch: [520, 330], delay: 0.08, seconds: 0.04, volume: 0.09}
    - {wave: sine, pitch: 2640, delay: 0.1, seconds: 0.07, volume: 0.02}
  ping:
    - {wave: sine, pitch: 1760, delay: 0.08, seconds: 0.25, volume: 0.11}
    - {wave: sine, pitch: 2637, delay: 0.08, seconds: 0.16, volume: 0.05}
  register:
    - {wave: noise, seconds: 0.05, volume: 0.4, filter: {bandpass: 1900, q: 2}}
    - {wave: sine, pitch: 2093, delay: 0.06, seconds: 0.4, volume: 0.2}
    - {wave: sine, pitch: 3136, delay: 0.11, seconds: 0.45, volume: 0.13}
    - {wave: triangle, pitch: 4700, delay: 0.14, seconds: 0.05, volume: 0.07, echo: {seconds: 0.045, repeats: 4, fade: 0.7}}
  click_clack:
    - {wave: noise, seconds: 0.025, volume: 0.6, filter: {bandpass: 3600, q: 3}}
    - {wave: noise, delay: 0.07, seconds: 0.04, volume: 0.7, filter: {bandpass: 1500, q: 3}}
    - {wave: square, pitch: [480, 260], delay: 0.07, seconds: 0.03, volume: 0.08}
  # A magazine snaps in, the slide is pulled back, and slams home.
  rack:
    - {wave: noise, delay: 0.35, seconds: 0.06, volume: 0.9, filter: {bandpass: 1700, q: 2}}
    - {wave: triangle, pitch: [300, 120], delay: 0.35, seconds: 0.08, volume: 0.4}
    - {wave: noise, delay: 0.68, attack: 0.09, seconds: 0.07, volume: 0.6, filter: {bandpass: [1400, 4200], q: 3}}
    - {wave: noise, delay: 0.92, seconds: 0.08, volume: 0.9, filter: {bandpass: 2600, q: 1.5}}
    - {wave: square, pitch: [640, 210], delay: 0.92, seconds: 0.06, volume: 0.18}
    - {wave: sine, pitch: 3100, delay: 0.93, seconds: 0.25, volume: 0.05}
  crash:
    - {wave: noise, seconds: 0.6, volume: 0.35, filter: {lowpass: [5000, 300]}}
    - {wave: triangle, pitch: [240, 90], seconds: 0.07, volume: 0.3, echo: {seconds: 0.08, repeats: 3, fade: 0.6}}
  buzzer:
    - {wave: square, pitch: 587, hold: 0.07, seconds: 0.04, volume: 0.1, filter: {lowpass: 2200}, echo: {seconds: 0.18, repeats: 1, fade: 1}}
    - {wave: square, pitch: 880, delay: 0.36, hold: 0.2, seconds: 0.1, volume: 0.1, filter: {lowpass: 2600}}
  nope:
    - {wave: triangle, pitch: 196, seconds: 0.12, volume: 0.3}
    - {wave: triangle, pitch: 147, delay: 0.1, seconds: 0.22, volume: 0.3}
  chime:
    - {wave: sine, pitch: 784, seconds: 0.6, volume: 0.16}
    - {wave: sine, pitch: 1047, delay: 0.09, seconds: 0.6, volume: 0.16}
    - {wave: sine, pitch: 1568, delay: 0.18, seconds: 0.8, volume: 0.14}
  fanfare:
    - {wave: triangle, pitch: 311, delay: 1.1, hold: 0.5, seconds: 1.4, volume: 0.18}
    - {wave: triangle, pitch: 392, delay: 1.25, hold: 0.4, seconds: 1.4, volume: 0.16}
    - {wave: triangle, pitch: 466, delay: 1.4, hold: 0.3, seconds: 1.4, volume: 0.16}
    - {wave: triangle, pitch: 587, delay: 1.55, hold: 0.2, seconds: 1.6, volume: 0.16}
    - {wave: sine, pitch: 932, delay: 1.7, seconds: 1.8, volume: 0.16, vibrato: {depth: 0.15}}

  # Instruments. The slow vibrato is a worn tape.
  keys:
    - {wave: triangle, attack: 0.015, seconds: 3.2, volume: 0.1, filter: {lowpass: 1100}, vibrato: {rate: 0.9, depth: 0.1}}
    - {wave: sine, pitch: 880, seconds: 0.7, volume: 0.03}
  vibes:
    - {wave: sine, attack: 0.01, seconds: 1.1, volume: 0.17, vibrato: {rate: 4.5, depth: 0.1}, echo: {seconds: 0.53, repeats: 1, fade: 0.25}}
    - {wave: sine, pitch: 1760, seconds: 0.12, volume: 0.025}
  bass:
    - {wave: sine, attack: 0.015, hold: 0.12, seconds: 0.6, volume: 0.27}
    - {wave: triangle, pitch: 880, seconds: 0.35, volume: 0.06, filter: {lowpass: 500}}
  kick:
    - {wave: sine, pitch: [120, 44], seconds: 0.26, volume: 0.36}
  snare:
    - {wave: noise, seconds: 0.18, volume: 0.24, filter: {bandpass: 1500, q: 0.8}}
    - {wave: triangle, pitch: [210, 150], seconds: 0.08, volume: 0.13}
  hat:
    - {wave: noise, seconds: 0.05, volume: 0.09, filter: {bandpass: 6500}}
  crackle:
    - {wave: noise, seconds: 0.008, volume: 0.08, filter: {highpass: 2500}, echo: {seconds: 0.113, repeats: 3, fade: 0.6}}

music:
  # E flat major. Three steps to the beat make it swing.
  night_shift:
    bpm: 76
    steps_per_beat: 3
    volume: 0.62
    order: [desk, window, desk, coffee, window, rest]
    patterns:
      desk: # Fm9 Bb13 Ebmaj9 Cm9
        keys: &changes >
          Ab3+C4+Eb4+G4 . . . . . . . Ab3+C4+Eb4+G4 . . . | Ab3+D4+G4 . . . . Ab3+D4+G4 . . . . . .
          G3+Bb3+D4+F4 . . . . . . . G3+Bb3+D4+F4 . . .   | G3+Bb3+D4+Eb4 . . . . G3+Bb3+D4+Eb4 . . . . . .
        vibes: >
          . . . C5 . Eb5 G5 . . . . F5 | . . . D5 . . . . C5 D5 . .
          Bb4 . . . . . . . G4 Bb4 . D5 | . . C5 . . . . . . . . .
        bass: &walk >
          F2 . . . . F2 . . . C3 . . | Bb1 . . . . Bb1 . . . F2 . E2
          Eb2 . . . . Eb2 . . . Bb2 . . | C2 . . . . C2 . . . G2 . Eb2
        kick: &kick x . . . . x . . x . . . | x . . . . . x . . . . x
        snare: &snare . . . x . .
        hat: &hat x . x
        crackle: &crackle . x . . . . . x . . x . . . . .
      window: # Abmaj7 Gm7 Fm7 G7b13
        keys: >
          G3+C4+Eb4 . . . . G3+C4+Eb4 . . . . . . | F3+Bb3+D4 . . . . F3+Bb3+D4 . . . . . .
          Eb3+Ab3+C4 . . . . Eb3+Ab3+C4 . . . . . . | F3+B3+Eb4 . . . . . F3+B3+D4 . . . . .
        vibes: >
          G5 . . . . Eb5 . . C5 Eb5 . . | F5 . . . . D5 . . Bb4 . . .
          . . C5 Eb5 . F5 Ab5 . . G5 . F5 | Eb5 . . . . . D5 . . . . .
        bass: >
          Ab2 . . . . Ab2 . . . Eb2 . . | G2 . . . . G2 . . . D2 . .
          F2 . . . . F2 . . . C2 . . | G2 . . . . G2 . . . B1 . C2
        kick: *kick
        snare: *snare
        hat: *hat
        crackle: *crackle
      coffee:
        keys: *changes
        vibes: >
          G5 . Ab5 G5 . Eb5 . . C5 . . . | . . . . . F5 G5 . Bb5 . . G5
          F5 . . . . D5 . . Bb4 . . C5 | D5 . Eb5 . . G4 . . . . . .
        bass: *walk
        kick: *kick
        snare: . . . x . . . . . x . . | . . . x . . . . x x . x
        hat: *hat
        crackle: *crackle
      rest:
        keys: *changes
        bass: *walk
        hat: . . . x . .
        crackle: *crackle
