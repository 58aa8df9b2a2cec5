# The ship starts in column 12. Rows count from the top.
x-rock: &rock {kind: asteroid, x: 12, y: 10, was: 10, speed: 5, health: 1}

checks:
  score and time stand at the top:
    given: {score: 120, seconds: 12}
    expect: {text: [PUNKTE 120, "ZEIT 0:12"]}
  the arrows, A and D move one cell:
    steps:
      - key: ArrowLeft
      - wait: 0.1
      - key: KeyA
      - wait: 0.1
      - expect: {ship.x: 10}
      - key: ArrowRight
      - wait: 0.1
      - key: KeyD
    expect: {ship.x: 12}
  a held button runs to the edge, and no further:
    steps: [{hold: left, seconds: 1.3}]
    expect: {ship.x: 0}
  a laser removes itself and the asteroid, and scores 10:
    given: {things: [*rock]}
    steps: [{key: Space}, {expect: {lasers.0.x: 12}}, {wait: 0.3}]
    expect: {score: 10, lasers: [], sparks.length: 1}
  the laser has a cooldown:
    steps: [{hold: fire, seconds: 0.15}, {key: Space}]
    expect: {lasers.length: 1}
  an asteroid that hits the ship ends the game:
    given: {things: [*rock]}
    steps: [{wait: 2}]
    expect: {outcome: lost, text: EINSCHLAG!}
  one beside it does not:
    given: {things: [{<<: *rock, x: 13}]}
    steps: [{wait: 2.1}]
    expect: {outcome: playing}
  every 30 seconds they fall faster:
    given: {seconds: 29.99, things: [{<<: *rock, x: 0, y: 0}]}
    steps: [{wait: 1}]
    expect: {level: 2, things.0.y: {min: 6.2, max: 6.25}, text: Schneller!}
