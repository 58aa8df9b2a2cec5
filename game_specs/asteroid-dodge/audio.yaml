sounds:
  zap:
    - {wave: square, pitch: [1700, 280], seconds: 0.17, volume: 0.15}
    - {wave: sawtooth, pitch: [850, 140], seconds: 0.1, volume: 0.08}
  crunch:
    - {wave: noise, pitch: [160, 30], seconds: 0.3, volume: 0.36}
    - {wave: square, pitch: [190, 50], seconds: 0.14, volume: 0.14}
  alarm:
    - {wave: square, pitch: [440, 1320], hold: 0.14, seconds: 0.04, volume: 0.12, echo: {seconds: 0.22, repeats: 2, fade: 0.9}}
  blip:
    - {wave: square, pitch: 988, seconds: 0.07, volume: 0.12}
  blast:
    - {wave: noise, pitch: [120, 12], seconds: 1.4, volume: 0.5}
  power_down:
    - {wave: square, pitch: [660, 40], delay: 0.2, hold: 0.6, seconds: 0.6, volume: 0.12, vibrato: {rate: 14, depth: 1.5}}

  lead:
    - {wave: square, hold: 0.06, seconds: 0.22, volume: 0.1, filter: {lowpass: 2600}, vibrato: {depth: 0.12}}
  bass:
    - {wave: triangle, hold: 0.08, seconds: 0.12, volume: 0.3}
  kick:
    - {wave: sine, pitch: [170, 45], seconds: 0.14, volume: 0.36}
  snare:
    - {wave: noise, pitch: 180, seconds: 0.12, volume: 0.17}
  tick:
    - {wave: noise, seconds: 0.03, volume: 0.07, filter: {highpass: 7000}}

music:
  # D minor, in eighth notes.
  orbit:
    bpm: 138
    volume: 0.55
    order: [drift, drift, storm, storm, drift, climb]
    patterns:
      drift: # Dm Dm Bb A
        lead: D5 - . A4 . D5 F5 . | E5 . D5 . A4 - . . | Bb4 - . D5 . F5 G5 . | E5 - C#5 . A4 - . .
        bass: D2 D3 D2 D3 D2 D3 D2 D3 | D2 D3 D2 D3 D2 D3 C2 C3 | Bb1 Bb2 Bb1 Bb2 Bb1 Bb2 Bb1 Bb2 | A1 A2 A1 A2 A1 A2 C#2 E2
        <<: &drums {kick: x . . . x x . ., snare: . . x ., tick: . x}
      storm: # Gm Dm Bb C
        lead: G5 - F5 D5 . Bb4 D5 G5 | A5 - F5 D5 . A4 D5 F5 | Bb5 - A5 F5 . D5 F5 . | G5 . E5 . C5 D5 E5 .
        bass: G2 G2 G3 G2 G2 G3 G2 F2 | D2 D2 D3 D2 D2 D3 D2 C2 | Bb1 Bb1 Bb2 Bb1 Bb1 Bb2 Bb1 Bb1 | C2 C2 C3 C2 C2 C3 C2 E2
        <<: *drums
      climb: # Bb C A A
        lead: Bb4 D5 F5 D5 Bb4 D5 F5 D5 | C5 E5 G5 E5 C5 E5 G5 E5 | C#5 E5 A5 E5 C#5 E5 A5 E5 | A5 . G5 . E5 . C#5 .
        bass: Bb1 . Bb2 . Bb1 . Bb2 . | C2 . C3 . C2 . C3 . | A1 . A2 . A1 . A2 . | A1 A2 A1 A2 A1 A2 A1 A2
        <<: *drums
