sounds:
  page:
    - {wave: noise, attack: 0.04, seconds: 0.16, volume: 0.14, filter: {bandpass: [900, 2400]}}
  glint:
    - {wave: sine, pitch: 1175, seconds: 0.5, volume: 0.14}
    - {wave: sine, pitch: 1760, delay: 0.08, seconds: 0.6, volume: 0.1}
  peal:
    - {wave: sine, pitch: 294, seconds: 2, volume: 0.25, echo: {seconds: 0.6, repeats: 3, fade: 0.6}}
    - {wave: sine, pitch: 698, delay: 0.3, seconds: 1.5, volume: 0.12, echo: {seconds: 0.6, repeats: 3, fade: 0.6}}
    - {wave: noise, attack: 0.4, seconds: 3, volume: 0.2, filter: {bandpass: [400, 1400]}}
  blare:
    - {wave: sawtooth, pitch: [190, 310], hold: 0.4, seconds: 0.9, volume: 0.25, vibrato: {rate: 9, depth: 3}, filter: {bandpass: 900}}
    - {wave: noise, seconds: 0.5, volume: 0.14, filter: {bandpass: 1400}}

  # Instruments
  oud: [{wave: sawtooth, seconds: 0.9, volume: 0.14, filter: {lowpass: [2400, 400]}}]
  pad: [{wave: triangle, attack: 0.8, hold: 1, seconds: 2.6, volume: 0.06, filter: {lowpass: 900}}]
  hum: [{wave: sine, attack: 0.1, hold: 0.5, seconds: 2, volume: 0.24}]
  drum: [{wave: sine, pitch: [140, 60], seconds: 0.2, volume: 0.2}]

music:
  # D minor with a harbour's accent, over the hum of the generators.
  city:
    bpm: 84
    volume: 0.6
    order: [quay, quay, towers, quay]
    patterns:
      quay: # Dm B♭ Gm A
        oud: A4 . D5 . F5 E5 D5 . | F5 . . D5 A#4 . . . | G4 . A#4 D5 G5 . F5 . | E5 . C#5 A#4 A4 . . .
        pad: A3+D4+F4 . . . . . . . | A#3+D4+F4 . . . . . . . | A#3+D4+G4 . . . . . . . | A3+C#4+E4 . . . . . . .
        hum: D2 . . . . . A2 . | A#1 . . . . . F2 . | G2 . . . . . D2 . | A2 . . . . . E2 .
        drum: x . . x . . x .
      towers: # F C Gm A
        oud: A5 . . G5 F5 . C5 . | E5 . G5 . E5 . . . | D5 . G5 . A#5 . A5 G5 | A5 . . . E5 . . .
        pad: A3+C4+F4 . . . . . . . | G3+C4+E4 . . . . . . . | A#3+D4+G4 . . . . . . . | A3+C#4+E4 . . . . . . .
        hum: F2 . . . . . C2 . | C2 . . . . . G2 . | G2 . . . . . D2 . | A2 . . . . . E2 .
        drum: x . . x . . x .

feedback:
  entered: {sound: page}
  entered.sound: {sound: peal, vibrate: 300, flash: "#f2c46d"}
  entered.caught: &deafening {sound: blare, vibrate: 200}
  entered.encore: *deafening
  won: {sound: peal}
  turned: {sound: page}
  found: {sound: glint}
  noted: {sound: glint}
  hushed: {vibrate: 8} # Inside the field a touch is felt, and nothing is heard.
