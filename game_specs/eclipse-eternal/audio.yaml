sounds:
  tick: [{wave: triangle, pitch: [900, 700], seconds: 0.06, volume: 0.12}]
  deny: [{wave: square, pitch: [180, 140], seconds: 0.16, volume: 0.1, filter: {lowpass: 900}}]
  chop:
    - {wave: triangle, pitch: [260, 110], seconds: 0.12, volume: 0.3}
    - {wave: noise, seconds: 0.07, volume: 0.3, filter: {bandpass: 1400}}
  clink:
    - {wave: sine, pitch: 1870, seconds: 0.16, volume: 0.12}
    - {wave: noise, seconds: 0.06, volume: 0.28, filter: {bandpass: 3200}}
  rustle: [{wave: noise, attack: 0.03, seconds: 0.18, volume: 0.25, filter: {bandpass: [2400, 4800]}}]
  pocket:
    - {wave: sine, pitch: 660, seconds: 0.1, volume: 0.13}
    - {wave: sine, pitch: 990, delay: 0.07, seconds: 0.2, volume: 0.13}
  gulp: [{wave: sine, pitch: [240, 520], seconds: 0.11, volume: 0.22, echo: {seconds: 0.14, repeats: 2, fade: 0.7}}]
  hammer:
    - {wave: triangle, pitch: [170, 70], seconds: 0.16, volume: 0.35, echo: {seconds: 0.13, repeats: 2, fade: 0.7}}
    - {wave: noise, seconds: 0.05, volume: 0.2, filter: {lowpass: 1800}, echo: {seconds: 0.13, repeats: 2, fade: 0.7}}
  crumble: [{wave: noise, seconds: 0.7, volume: 0.5, filter: {lowpass: [1400, 150]}}]
  whoosh: [{wave: noise, attack: 0.07, seconds: 0.14, volume: 0.45, filter: {bandpass: [600, 2800, 900], q: 2}}]
  thwack:
    - {wave: sine, pitch: [200, 55], seconds: 0.2, volume: 0.35, distortion: 0.2}
    - {wave: noise, seconds: 0.1, volume: 0.3, filter: {lowpass: [3000, 400]}}
  ouch:
    - {wave: sawtooth, pitch: [300, 150], seconds: 0.25, volume: 0.25, filter: {bandpass: [900, 500], q: 3}}
    - {wave: sine, pitch: [110, 40], seconds: 0.3, volume: 0.35}
  snarl: [{wave: sawtooth, pitch: [70, 115, 55], attack: 0.05, hold: 0.2, seconds: 0.4, volume: 0.2, distortion: 0.7, vibrato: {rate: 27, depth: 3}, filter: {lowpass: [500, 1400, 300], q: 4}}]
  keen: [{wave: sine, pitch: [620, 1040, 880], attack: 0.12, seconds: 0.6, volume: 0.12, vibrato: {rate: 7, depth: 0.5}, echo: {seconds: 0.2}}]
  rot: [{wave: sawtooth, pitch: [330, 80], seconds: 0.8, volume: 0.16, vibrato: {rate: 11, depth: 2}, filter: {lowpass: 1100}}]
  chime:
    - {wave: sine, pitch: 880, seconds: 0.8, volume: 0.12}
    - {wave: sine, pitch: 1109, delay: 0.1, seconds: 0.8, volume: 0.11}
    - {wave: sine, pitch: 1319, delay: 0.2, seconds: 0.9, volume: 0.1}
    - {wave: sine, pitch: 1760, delay: 0.3, seconds: 1.2, volume: 0.09}
  toll:
    - {wave: sine, pitch: 147, seconds: 1.6, volume: 0.25, echo: {seconds: 0.9, repeats: 2, fade: 0.7}}
    - {wave: triangle, pitch: 352, seconds: 1.1, volume: 0.12, echo: {seconds: 0.9, repeats: 2, fade: 0.7}}
  sear:
    - {wave: noise, attack: 0.9, seconds: 1.8, volume: 0.3, filter: {bandpass: [400, 5000]}}
    - {wave: sawtooth, pitch: [73, 78], attack: 0.6, seconds: 2, volume: 0.18, distortion: 0.4, filter: {lowpass: 700}}

  # Instruments
  celesta:
    - {wave: sine, seconds: 1.3, volume: 0.16}
    - {wave: sine, pitch: 1760, seconds: 0.3, volume: 0.025}
  harp: [{wave: triangle, seconds: 0.7, volume: 0.08, filter: {lowpass: [2400, 600]}}]
  deep: [{wave: sine, attack: 0.08, seconds: 0.9, volume: 0.2}]
  brush: [{wave: noise, attack: 0.02, seconds: 0.12, volume: 0.04, filter: {highpass: 6000}}]
  reed: [{wave: sawtooth, attack: 0.04, hold: 0.08, seconds: 0.35, volume: 0.11, vibrato: {rate: 6, depth: 0.25}, filter: {lowpass: 2200}}]
  growl: [{wave: sawtooth, attack: 0.01, seconds: 0.3, volume: 0.15, distortion: 0.2, filter: {lowpass: [900, 250]}}]
  drum:
    - {wave: sine, pitch: [130, 45], seconds: 0.4, volume: 0.32}
    - {wave: noise, seconds: 0.08, volume: 0.14, filter: {lowpass: 900}}

music:
  # A minor: Am F C G, then Dm Am F E.
  nocturne:
    bpm: 76
    order: [still, song, rise, song, rise]
    patterns:
      still: &still
        harp: A3 E4 A4 C5 E4 A4 C5 A4 | F3 C4 F4 A4 C4 F4 A4 F4 | C4 E4 G4 C5 E4 G4 C5 G4 | G3 D4 G4 B4 D4 G4 B4 G4
        deep: A2 - - - . . . . | F2 - - - . . . . | C3 - - - . . . . | G2 - - - . . . .
        brush: . . x . . . x x
      song:
        <<: *still
        celesta: E5 . . A5 B5 . C6 . | A5 . . . . . F5 G5 | E5 . . G5 C6 . B5 A5 | B5 . . . D5 . . .
      rise:
        harp: D4 F4 A4 D5 F4 A4 D5 A4 | A3 E4 A4 C5 E4 A4 C5 A4 | F3 C4 F4 A4 C4 F4 A4 F4 | E3 B3 E4 G#4 B3 E4 B4 G#4
        deep: D3 - - - . . . . | A2 - - - . . . . | F2 - - - . . . . | E2 - - - . . . .
        celesta: F5 . A5 . D6 . . C6 | E6 . . . C6 . A5 . | C6 . . A5 F5 . A5 . | G#5 . . . B5 . . .
        brush: . . x . . . x x
  # D Phrygian: Dm Eb Dm Cm, then Gm Eb Cm D.
  glare:
    bpm: 108
    volume: 0.5
    order: [heat, cry, blaze, cry, blaze]
    patterns:
      heat: &heat
        growl: D2 . D2 D3 . D2 A2 . | Eb2 . Eb2 Eb3 . Eb2 Bb2 . | D2 . D2 D3 . D2 A2 . | C2 . C2 C3 . C2 Eb2 .
        drum: x . . x . . x .
        brush: . x
      cry: &cry
        <<: *heat
        reed: A4 - - Bb4 A4 . F4 . | G4 - - . Eb4 F4 G4 . | A4 - - D5 Eb5 . D5 . | C5 - Bb4 . G4 - - .
      blaze: &blaze
        growl: G2 . G2 D3 . G2 Bb2 . | Eb2 . Eb2 Eb3 . Eb2 Bb2 . | C2 . C2 C3 . C2 G2 . | D2 . D2 D3 . D2 Eb2 .
        reed: D5 - - . Bb4 C5 D5 . | Eb5 - - . G5 . Eb5 . | C5 - Eb5 . D5 . C5 . | A4 - F#4 . Eb4 . D4 .
        drum: x . . x . . x x
        brush: . x
  # The sun's theme, driven on, with the moon's bells against it.
  twilight:
    bpm: 144
    volume: 0.5
    order: [clash, clash, answer, answer]
    patterns:
      clash: {<<: *cry, drum: x . x x . x x ., celesta: D6 . . . A5 . . . | Bb5 . . . G5 . . . | F5 . . . A5 . . . | G5 . . . C6 . . .}
      answer: {<<: *blaze, drum: x . x x . x x x, celesta: G5 . Bb5 . D6 . . . | G5 . Bb5 . Eb6 . . . | G5 . C6 . Eb6 . . . | F#5 . A5 . D6 . . .}
