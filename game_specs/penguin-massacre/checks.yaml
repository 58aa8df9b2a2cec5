# A queue entry sends one enemy: its kind, the seconds until it comes, and its lane from -1 to 1.
x-straggler: &straggler {kind: walker, after: 500, lane: 1}

checks:
  the top bar shows wave, igloo, fish and score:
    given: {money: 17, score: 420}
    expect: {text: [Welle 1/10, Iglu, "17", "420"]}

  the game speaks English:
    language: en
    expect: {text: [Wave 1/10, Igloo]}

  a tap on the field fires one shot:
    steps: [{tap: [0.3, 0.5]}, {expect: {shots.length: 1, shots.0.aim.x: {max: -3}}}, {wait: 1}]
    expect: {weapon.ammo: 7}

  holding keeps firing:
    steps: [{hold: [0.5, 0.5], seconds: 1.4}]
    expect: {weapon.ammo: 3}

  an empty magazine reloads by itself:
    given: {weapon: {ammo: 1}}
    steps: [{tap: [0.5, 0.4]}, {wait: 0.5}, {expect: {weapon.ammo: 0}}, {wait: 1}]
    expect: {weapon.ammo: 8}

  the round button reloads, and that takes time:
    given: {weapon: {ammo: 3}}
    steps: [{tap: reload}, {tap: [0.5, 0.4]}, {wait: 0.8}, {expect: {weapon.ammo: 3}}, {wait: 0.5}]
    expect: {weapon.ammo: 8}

  the keyboard shoots and reloads:
    steps: [{key: Space}, {expect: {weapon.ammo: 7}}, {key: KeyR}, {wait: 1.2}]
    expect: {weapon.ammo: 8}

  a tap beside a penguin means that penguin, and a kill pays fish:
    given: {queue: [{kind: walker, after: 0, lane: 0}, *straggler]}
    steps: [{wait: 6}, {hold: [0.535, 0.42], seconds: 1}]
    expect: {kills: 1, money: 2, score: 10}

  a flyer is shot out of the air:
    given: {queue: [{kind: flyer, after: 0, lane: 0}, *straggler]}
    steps: [{wait: 6}, {expect: {enemies.0.y: {min: 2}}}, {hold: [0.51, 0.36], seconds: 1}]
    expect: {kills: 1}

  armour takes its share of a hit:
    given: {queue: [{kind: armored, after: 0, lane: 0}]}
    steps: [{wait: 8}, {tap: [0.5, 0.4]}, {wait: 1}]
    expect: {enemies.0.health: 52}

  the icons switch between owned weapons:
    given: {stowed: {mortar: 3}}
    steps: [{tap: "weapon:mortar"}]
    expect: {weapon.name: mortar, stowed.snowball: 8}

  a penguin at the igloo takes its health:
    given: {queue: [{kind: walker, after: 0, lane: 0}]}
    steps: [{wait: 12}, {expect: {base.health: 100}}, {wait: 1.5}]
    expect: {base.health: 96}

  the game is lost at no health:
    given: {base: {health: 4}}
    steps: [{wait: 15}]
    expect: {outcome: lost, text: Das Iglu ist hin!}

  the shop opens between waves:
    given: {queue: []}
    steps: [{wait: 2.5}]
    expect: {stage: shop, money: 15, text: [Feuerrate, Schaden, Ingenieur-Pinguin]}

  fish buys upgrades and weapons:
    given: {stage: shop, money: 140}
    steps: [{tap: "buy:fire_rate"}, {tap: "buy:damage"}, {tap: "buy:icicles"}, {tap: "buy:mortar"}]
    expect: {money: 5, upgrades.fire_rate: 1, upgrades.damage: 1, weapon.name: icicles}

  the engineer repairs the igloo over time:
    given: {stage: shop, money: 55, base: {health: 50}}
    steps: [{tap: "buy:engineer"}, {tap: next}, {wait: 10}]
    expect: {base.health: {min: 54.9, max: 55.1}}

  the last wave brings a hundred at once and a giant:
    given: {stage: shop, cleared: 9}
    steps: [{tap: next}, {wait: 9.5}]
    expect: {enemies.length: {min: 100}, enemies.168.kind: giant}

  surviving the last wave wins:
    given: {cleared: 9, queue: []}
    steps: [{wait: 2.5}]
    expect: {outcome: won, text: Das Iglu steht!}
