sounds:
  tick:
    - {wave: noise, seconds: 0.02, volume: 0.3, filter: {bandpass: 3000, q: 3}}
    - {wave: sine, pitch: 1320, seconds: 0.05, volume: 0.08}
  key:
    - {wave: noise, seconds: 0.02, volume: 0.2, filter: {bandpass: 2000, q: 2}}
    - {wave: triangle, pitch: [420, 300], seconds: 0.03, volume: 0.07}
  dive:
    - {wave: noise, attack: 0.15, seconds: 0.4, volume: 0.2, filter: {bandpass: [3000, 400], q: 3}}
    - {wave: sine, pitch: [880, 440], seconds: 0.5, volume: 0.12, echo: {seconds: 0.14}}
  buzz:
    - {wave: square, pitch: 147, seconds: 0.14, volume: 0.12, filter: {lowpass: 900}, echo: {seconds: 0.11, repeats: 1, fade: 0.8}}
  glint:
    - {wave: sine, pitch: 1319, seconds: 0.4, volume: 0.14}
    - {wave: sine, pitch: 1976, delay: 0.08, seconds: 0.5, volume: 0.1}
  resolve:
    - {wave: triangle, pitch: 330, seconds: 1.8, volume: 0.16}
    - {wave: triangle, pitch: 494, delay: 0.42, seconds: 1.5, volume: 0.15}
    - {wave: triangle, pitch: 659, delay: 0.84, seconds: 1.5, volume: 0.15}
    - {wave: sine, pitch: 831, delay: 1.26, seconds: 2, volume: 0.18, echo: {seconds: 0.21}}
  sour:
    - {wave: triangle, pitch: 330, seconds: 0.8, volume: 0.16}
    - {wave: triangle, pitch: 311, delay: 0.42, seconds: 1, volume: 0.16, vibrato: {depth: 0.3}}
  rift:
    - {wave: sawtooth, pitch: [440, 110], seconds: 0.4, volume: 0.2, filter: {lowpass: 1600}, echo: {seconds: 0.2, repeats: 6, fade: 0.7}}
    - {wave: noise, seconds: 1.4, volume: 0.25, filter: {lowpass: [2400, 120]}}
  toll:
    - {wave: sine, pitch: 165, seconds: 3.5, volume: 0.25}
    - {wave: sine, pitch: 392, seconds: 2.4, volume: 0.1}

  # Instruments
  chime:
    - {wave: sine, seconds: 1.6, volume: 0.15, echo: {seconds: 0.54, repeats: 1, fade: 0.3}}
    - {wave: sine, pitch: 1760, seconds: 0.2, volume: 0.02}
  pad:
    - {wave: triangle, attack: 0.8, hold: 1, seconds: 2.6, volume: 0.06, filter: {lowpass: 900}, vibrato: {rate: 0.5, depth: 0.07}}
  bass:
    - {wave: sine, attack: 0.03, hold: 0.3, seconds: 1.8, volume: 0.24}
  tock:
    - {wave: noise, seconds: 0.03, volume: 0.16, filter: {bandpass: 1300, q: 6}}
  escapement:
    - {wave: noise, seconds: 0.02, volume: 0.1, filter: {bandpass: 3600, q: 6}}

music:
  # E minor, with a clock for a drummer. Quiet enough to think to.
  pendulum:
    bpm: 84
    volume: 0.55
    order: [wind_up, wind_up, wonder, wind_up, wonder, stillness]
    patterns:
      wind_up: # Em C G D
        chime: B4 . E5 . G5 . F#5 . | E5 . . . . . G4 A4 | B4 . D5 . G5 . D5 . | F#5 . . E5 D5 . . .
        pad: &chords G3+B3+E4 . . . . . . . | G3+C4+E4 . . . . . . . | G3+B3+D4 . . . . . . . | F#3+A3+D4 . . . . . . .
        bass: &roots E2 . . . . . B2 . | C2 . . . . . G2 . | G2 . . . . . D2 . | D2 . . . . . A2 .
        <<: &clock {tock: x . . ., escapement: . . x .}
      wonder: # Am Em C B
        chime: A5 . . G5 E5 . C5 . | B4 . . . G5 . . . | E5 . G5 . B5 . A5 G5 | F#5 . . . D#5 . . .
        pad: A3+C4+E4 . . . . . . . | G3+B3+E4 . . . . . . . | G3+C4+E4 . . . . . . . | F#3+B3+D#4 . . . . . . .
        bass: A2 . . . . . E2 . | E2 . . . . . G2 . | C2 . . . . . E2 . | B1 . . . . . F#2 .
        <<: *clock
      stillness: {pad: *chords, bass: *roots, <<: *clock}
