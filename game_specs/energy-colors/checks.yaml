# A card is suit/rank. Seat 0 is yours, 1 is Alex's and 2 is Mina's. An opponent thinks for 1.1 seconds.
x-table: &table {discards: [green/5], suit: green, turn: 0, turns: 0, penalty: 0}
x-spare: &spare [purple/1, purple/2]

checks:
  the table shows its words:
    given: *table
    expect:
      text:
        - SE
        - Energy Colors
        - "Siemens Energy × #edu4energy"
        - Runde 1
        - Karten im Stapel 86
        - Alex 7 Karten
        - Mina 7 Karten
        - NACHZIEHSTAPEL
        - Dein Zug
        - "Aktuelle Farbe: Grün"
        - ABLAGESTAPEL
        - "SIEMENS ENERGY 5 #edu4energy"
        - Deine Hand 7
        - Regeln
        - Neues Spiel
        - Karte ziehen

  108 cards make three hands of seven and a pile, and you begin:
    seed: 1
    expect: {hands.0.length: 7, hands.1.length: 7, hands.2.length: 7, discards.length: 1, pile.length: 86, turn: 0}

  an opening +2 takes effect:
    seed: 12
    steps: [{expect: {discards.0: pink/draw2, penalty: 2, text: Du musst 2 Karten ziehen.}}, {tap: draw}]
    expect: {hands.0.length: 9, turn: 1}

  an opening skip takes effect:
    seed: 10
    expect: {discards.0: pink/skip, turn: 1, text: [Alex denkt nach…, Du setzt aus.]}

  an opening reverse does nothing with three players:
    seed: 8
    expect: {discards.0: blue/reverse, turn: 0, direction: 1}

  a card plays on the current colour:
    given: {<<: *table, hands: {0: [green/2, pink/7]}}
    steps: [{tap: "play:green/2"}]
    expect: {discards.1: green/2, hands.0: [pink/7], text: [Alex denkt nach…, Deine Hand 1]}

  a card plays on the same number, and sets the colour:
    given: {<<: *table, hands: {0: [pink/5, pink/7]}}
    steps: [{tap: "play:pink/5"}]
    expect: {suit: pink, text: "Aktuelle Farbe: Rosa"}

  a card plays on the same symbol:
    given: {<<: *table, discards: [green/skip], hands: {0: [blue/skip, pink/7]}}
    steps: [{tap: "play:blue/skip"}]
    expect: {discards.1: blue/skip}

  an illegal card stays in the hand:
    given: {<<: *table, hands: {0: [green/2, pink/7]}}
    steps: [{tap: "play:pink/7"}]
    expect: {hands.0.length: 2, turn: 0, text: Diese Karte ist hier nicht spielbar.}

  no card plays out of turn:
    given: {<<: *table, turn: 1, hands: {0: [green/2, pink/7]}}
    steps: [{tap: "play:green/2"}]
    expect: {hands.0.length: 2, discards.length: 1}

  a star always plays, and only sets the colour:
    given: {<<: *table, hands: {0: [wild, green/2]}}
    steps:
      - tap: "play:wild"
      - expect:
          text: [Wähle eine Farbe, Die gewählte Farbe gilt für den nächsten Zug., Lila Hellblau Grün Rosa]
          turn: 0
      - tap: "choose:blue"
    expect: {suit: blue, turn: 1, penalty: 0, text: "Aktuelle Farbe: Hellblau"}

  +4 does not play while a coloured card does:
    given: {<<: *table, hands: {0: [draw4, pink/5]}}
    steps: [{tap: "play:draw4"}]
    expect: {hands.0.length: 2, text: Diese Karte ist hier nicht spielbar.}

  +4 picks the colour, and the next player draws four and loses the turn:
    given: {<<: *table, hands: {0: [draw4, wild, pink/7]}}
    steps: [{tap: "play:draw4"}, {tap: "choose:pink"}, {wait: 1.2}]
    expect: {suit: pink, hands.1.length: 11, turn: 2, penalty: 0, text: Alex zieht Karten.}

  skip passes over the next player:
    given: {<<: *table, hands: {0: [green/skip, pink/7]}}
    steps: [{tap: "play:green/skip"}]
    expect: {turn: 2, text: Mina denkt nach…}

  reverse turns the direction:
    given: {<<: *table, hands: {0: [green/reverse, pink/7], 2: [green/1, green/1]}}
    steps: [{tap: "play:green/reverse"}, {expect: {turn: 2}}, {wait: 1.2}]
    expect: {turn: 1}

  +2 costs exactly one player two cards and one turn:
    given: {<<: *table, turn: 1, hands: {1: [green/draw2, pink/7], 2: [blue/draw2, green/1]}}
    steps: [{wait: 1.2}, {expect: {text: Alex spielt +2.}}, {wait: 1.1}]
    expect: {hands.2.length: 4, turn: 0, penalty: 0, text: [Mina zieht Karten., Dein Zug]}

  a penalty cannot be answered, and is drawn whole:
    given: {<<: *table, discards: [green/draw2], penalty: 2, hands: {0: [pink/draw2, green/1]}}
    steps: [{tap: "play:pink/draw2"}, {expect: {hands.0.length: 2}}, {tap: draw}]
    expect: {hands.0.length: 4, turn: 1, text: 2 Karten gezogen.}

  a drawn card that does not play passes the turn:
    given: {<<: *table, pile: [pink/1, pink/2], hands: {0: *spare}}
    steps: [{tap: draw}]
    expect: {hands.0.2: pink/2, turn: 1, text: [Karte gezogen., Karten im Stapel 1]}

  the pile draws too, and a drawn card that plays may be played at once:
    given: {<<: *table, pile: [green/9], hands: {0: *spare}}
    steps: [{tap: pile}, {expect: {turn: 0, text: Passen}}, {tap: "play:green/9"}]
    expect: {discards.1: green/9, turn: 1}

  after drawing you may pass, but not draw again:
    given: {<<: *table, pile: [green/8, green/9], hands: {0: *spare}}
    steps: [{tap: draw}, {tap: pile}, {tap: pass}]
    expect: {hands.0.length: 3, turn: 1}

  you cannot draw while you hold a playable card:
    given: {<<: *table, hands: {0: [green/2, pink/7]}}
    steps: [{tap: draw}]
    expect: {hands.0.length: 2, turn: 0, text: Du hast eine spielbare Karte.}

  an opponent waits, and prefers a number card:
    given: {<<: *table, turn: 1, hands: {1: [wild, green/skip, pink/5, green/draw2]}}
    steps: [{wait: 0.9}, {expect: {discards.length: 1}}, {wait: 0.3}]
    expect: {discards.1: pink/5, text: Alex 3 Karten}

  without a number an opponent plays a black card, and picks a colour:
    given: {<<: *table, turn: 1, hands: {1: [wild, pink/7]}}
    steps: [{wait: 1.2}]
    expect: {discards.1: wild, turn: 2, stage: play}

  an opponent's draw ends its turn:
    given: {<<: *table, turn: 1, pile: [green/9], hands: {1: *spare}}
    steps: [{wait: 1.2}]
    expect: {hands.1.2: green/9, turn: 2}

  the round rises after three turns, lost ones included:
    given: {<<: *table, hands: {0: [green/skip, pink/7], 2: [green/1, green/1]}}
    steps: [{tap: "play:green/skip"}, {expect: {text: Runde 1}}, {wait: 1.2}]
    expect: {text: Runde 2}

  an empty pile is refilled from the discards but the top one:
    given: {<<: *table, pile: [], discards: [pink/1, pink/2, pink/3, green/5], hands: {0: [blue/7]}}
    steps: [{tap: draw}]
    expect: {discards: [green/5], pile.length: 2, hands.0.length: 2}

  with nothing left to draw the turn passes:
    given: {<<: *table, pile: [], hands: {0: *spare}}
    steps: [{tap: draw}]
    expect: {hands.0.length: 2, turn: 1}

  your empty hand wins:
    given: {<<: *table, hands: {0: [green/2]}}
    steps: [{tap: "play:green/2"}, {tap: draw}, {tap: pile}]
    expect: {outcome: won, hands.0: [], text: [Spiel beendet, Du hast gewonnen!]}

  an opponent's empty hand ends the game:
    given: {<<: *table, turn: 1, hands: {0: [green/1], 1: [green/2]}}
    steps: [{wait: 1.2}, {tap: "play:green/1"}]
    expect: {outcome: lost, hands.0.length: 1, text: [Spiel beendet, Alex hat gewonnen.]}

  a new game resets everything, and leaves no opponent's move behind:
    given: {<<: *table, turn: 1, turns: 10, round: 4, hands: {0: [green/1]}}
    steps: [{wait: 1}, {tap: new_game}, {wait: 0.5}]
    expect: {hands.0.length: 7, discards.length: 1, pile.length: 86, round: 1}

  the rules open and close:
    given: {<<: *table, hands: {0: [green/2, pink/7]}}
    steps: [{tap: help}, {expect: {text: [Wer zuerst, Schließen]}}, {tap: back}, {tap: "play:green/2"}]
    expect: {turn: 1}
