sounds:
  # Strings are pairs of slightly detuned saws, as a section is never quite in tune.
  violins:
    - &bow {wave: sawtooth, pitch: 438.5, attack: 0.1, hold: 0.12, seconds: 0.55, volume: 0.075, vibrato: {rate: 5.5, depth: 0.14}, filter: {lowpass: 2900}}
    - {<<: *bow, pitch: 441.5, vibrato: {rate: 6.3, depth: 0.12}}
  violas:
    - &swell {wave: sawtooth, pitch: 438, attack: 0.45, seconds: 0.8, volume: 0.03, filter: {lowpass: 1300}}
    - {<<: *swell, pitch: 442}
  cellos:
    - &spiccato {wave: sawtooth, pitch: 439, attack: 0.015, hold: 0.06, seconds: 0.26, volume: 0.09, filter: {lowpass: [1900, 500]}}
    - {<<: *spiccato, pitch: 441.5}
  basses:
    - {wave: sawtooth, attack: 0.08, hold: 0.1, seconds: 0.5, volume: 0.13, filter: {lowpass: 380}}
    - {wave: sine, attack: 0.08, hold: 0.1, seconds: 0.5, volume: 0.08}
  horns:
    - {wave: sawtooth, attack: 0.07, hold: 0.12, seconds: 0.4, volume: 0.13, filter: {lowpass: [500, 1500, 700]}}
    - {wave: triangle, pitch: 220, attack: 0.07, hold: 0.12, seconds: 0.4, volume: 0.08}
  taiko:
    - {wave: sine, pitch: [115, 48, 42], seconds: 0.8, volume: 0.32, distortion: 0.04}
    - {wave: noise, seconds: 0.2, volume: 0.3, filter: {lowpass: [900, 150]}}
  toms:
    - {wave: sine, pitch: [190, 105], seconds: 0.25, volume: 0.18}
    - {wave: noise, seconds: 0.09, volume: 0.16, filter: {bandpass: 900}}
  gong:
    - {wave: noise, attack: 0.03, seconds: 3, volume: 0.12, filter: {bandpass: [3200, 900]}}
    - {wave: triangle, pitch: 147, seconds: 3, volume: 0.06, vibrato: {rate: 3, depth: 0.2}}
  # Each lasts into the next, so that the wind never drops.
  gale:
    - {wave: noise, attack: 2, hold: 2, seconds: 6, volume: 0.3, filter: {lowpass: [350, 800, 300]}}
  wail:
    - {wave: noise, attack: 2.2, hold: 1.8, seconds: 5, volume: 0.9, filter: {bandpass: [380, 820, 640, 980, 420], q: 16}}
  whistle:
    - {wave: noise, attack: 1.8, hold: 1.2, seconds: 4, volume: 0.55, filter: {bandpass: [900, 1500, 1100, 700], q: 22}}

music:
  # D minor. A march over a cello ostinato, then a lament that climbs to the dominant.
  dread:
    bpm: 104
    volume: 0.55
    order: [march, theme, lament, theme, turn]
    patterns:
      march: &march
        cellos: D3 D3 A2 D3 D3 A2 F3 E3 | D3 D3 Bb2 D3 D3 Bb2 F3 D3 | D3 D3 G2 D3 D3 G2 Bb2 D3 | C#3 C#3 A2 C#3 E3 C#3 A2 C#3
        basses: D2 - - - - - D2 - | Bb1 - - - - - Bb1 - | G1 - - - - - G1 - | A1 - - - - - A1 -
        violas: F3+A3 - - - - - - . | F3+Bb3 - - - - - - . | G3+Bb3 - - - - - - . | E3+A3 - - - - - - .
        taiko: x . . x . . x . | x . . x . . . .
        toms: . . . . x . . . | . . . . x . x x
      theme:
        <<: *march
        violins: A4 - - - D5 - E5 F5 | F5 - - - D5 - - . | G5 - F5 - D5 - Bb4 - | C#5 - - - E5 - - .
      lament: &lament
        cellos: G2 D3 G3 D3 G2 D3 Bb2 D3 | F2 D3 F3 D3 F2 D3 A2 D3 | Eb3 Bb2 G3 Bb2 Eb3 Bb2 G2 Bb2 | A2 E3 G3 E3 A2 E3 C#3 E3
        basses: G1 - - - - - G1 - | F2 - - - - - F2 - | Eb2 - - - - - Eb2 - | A1 - - - - - A1 -
        violas: G3+Bb3 - - - - - - . | F3+A3 - - - - - - . | G3+Bb3 - - - - - - . | E3+A3 - - - - - - .
        violins: Bb5 - - - A5 - G5 - | A5 - - - F5 - D5 - | G5 - - - Bb5 - G5 Eb5 | E5 - - - A5 - - .
        taiko: x . . . . . x .
        toms: . . . . . . . . | . . . . x . x x
      turn:
        <<: *lament
        violins: D5 - - - G5 - - . | F5 - - - A5 - - . | Bb5 - - - G5 - - . | A5 - G5 - E5 - C#5 -
        horns: G3 - - - Bb3 - - . | A3 - - - D4 - - . | Eb4 - - - Bb3 - - . | C#4 - - - A3 - - .
        taiko: x . . x . . x .

  # The same key, faster, with the flat second snapping at the tonic.
  wrath:
    bpm: 138
    volume: 0.55
    order: [hunt, hunt, stand, stand]
    patterns:
      hunt:
        cellos: D3 D3 Eb3 D3 D3 A2 D3 Eb3 | D3 D3 Eb3 D3 F3 Eb3 D3 C3 | Bb2 Bb2 F3 Bb2 Bb2 D3 F3 D3 | A2 A2 E3 A2 G3 E3 C#3 A2
        basses: D2 - . D2 - . D2 - | D2 - . D2 - . C2 - | Bb1 - . Bb1 - . Bb1 - | A1 - . A1 - . A1 -
        horns: D4 - - - A3 - D4 - | Eb4 - - - D4 - - . | F4 - - - D4 - Bb3 - | C#4 - - - A3 - - .
        violins: A5 . A5 . Bb5 A5 . D5
        taiko: x . . x . . x .
        toms: . x x . x x . x
        gong: x . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .
      stand:
        cellos: G2 G2 D3 G2 G2 Bb2 D3 Bb2 | Bb2 Bb2 F3 Bb2 Bb2 D3 F3 D3 | C3 C3 G3 C3 C3 E3 G3 E3 | A2 A2 E3 A2 G3 E3 C#3 A2
        basses: G1 - . G1 - . G1 - | Bb1 - . Bb1 - . Bb1 - | C2 - . C2 - . C2 - | A1 - . A1 - . A1 -
        violas: G3+D4 - - - - - - . | F3+D4 - - - - - - . | G3+E4 - - - - - - . | A3+E4 - - - - - - .
        violins: G5 - - - D5 - G5 A5 | Bb5 - - - F5 - Bb5 - | C6 - - - G5 - E5 G5 | A5 - - - C#6 - - .
        taiko: x . . x x . x .
        toms: . x x . . x . x

  wind:
    bpm: 60
    steps_per_beat: 1
    volume: 0.95
    patterns:
      gusts:
        gale: x . .
        wail: . x . . . . . . x . . . . . x . . . . . .
        whistle: . . . . . x . . . . . . . . . . . x . . .
