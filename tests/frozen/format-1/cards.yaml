# Mau-Mau with 32 cards. Change anything, save, and look again.
kit: cards
title: Mau-Mau
tagline: {de: Werde als Erstes alle Karten los., en: Be the first to shed all your cards.}
languages: [de, en]

theme: {background: "#0e4a35", ink: "#0a2119", accent: "#f6cf6b", good: "#8fe3b4"}
palette: {red: "#cf2434", black: "#1b1e26"}

# For your own logo, add `logo: my-logo.svg` to the theme.
brand:
  mark: MM
  subtitle: {de: Der Klassiker, en: The classic}
  muted: "#b5d3c4"
  cards: paper
  card_back: "#8c1f2e"

suits:
  clubs: {name: {de: Kreuz, en: Clubs}, color: black, icon: club}
  spades: {name: {de: Pik, en: Spades}, color: black, icon: spade}
  hearts: {name: {de: Herz, en: Hearts}, color: red, icon: heart}
  diamonds: {name: {de: Karo, en: Diamonds}, color: red, icon: diamond}

# Each suit has one of each. The effects are skip, reverse, again and choose_suit.
ranks:
  7: {penalty: 2}
  8: {effect: skip}
  9: 1
  10: 1
  jack: {face: {de: B, en: J}, name: {de: Bube, en: Jack}, plays: always, effect: choose_suit}
  queen: {face: {de: D, en: Q}, name: {de: Dame, en: Queen}}
  king: {face: K, name: {de: König, en: King}}
  ace: {face: A, name: {de: Ass, en: Ace}}

rules:
  hand: 5
  stacking: true # A 7 answers a 7, and the penalty adds up.
  free_draw: true # You may keep a playable card and draw.

# One to five, in their order of play.
opponents:
  fox: {name: {de: Fuchs, en: Fox}, colors: ["#e8802a", "#b23a1c"], prefers: action, seconds: 0.9}
  owl: {name: {de: Eule, en: Owl}, colors: ["#7d78dd", "#3d3a94"], chooses: longest, seconds: 1.3}

help:
  de: |
    Wer zuerst keine Karte mehr hat, gewinnt. Lege **dieselbe Farbe** oder **denselben Wert**, oder zieh eine Karte.

    - **7:** Wer als Nächstes dran ist, zieht zwei Karten oder legt selbst eine 7.
    - **8:** Wer als Nächstes dran wäre, setzt aus.
    - **Bube:** Passt auf alles. Du wünschst dir eine Farbe.
  en: |
    The first empty hand wins. Play **the same suit** or **the same rank**, or draw a card.

    - **7:** The next player draws two cards, or plays a 7 too.
    - **8:** The next player misses a turn.
    - **Jack:** Plays on anything. You name the suit.

# SVG paths on a 24×24 grid.
x-pip: &pip {solid: true, outline: false}
icons:
  heart: [{<<: *pip, path: M12 22C7 16 2 13 2 8a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 5-5 8-10 14z}]
  diamond: [{<<: *pip, path: M12 1q4 6 9 11-5 5-9 11-4-6-9-11 5-5 9-11z}]
  spade: [{<<: *pip, path: M12 1c4 5 10 8 10 13a4.7 4.7 0 0 1-9 2q.3 5 3 7H8q2.7-2 3-7a4.7 4.7 0 0 1-9-2C2 9 8 6 12 1z}]
  club: [{<<: *pip, path: M8.3 9.6a5 5 0 1 1 7.4 0 5 5 0 1 1-2.7 6.4q.3 5 3 7H8q2.7-2 3-7a5 5 0 1 1-2.7-6.4z}]

sounds:
  slap:
    - {wave: noise, seconds: 0.07, volume: 0.5, filter: {bandpass: [2200, 900]}}
    - {wave: sine, pitch: [170, 80], seconds: 0.09, volume: 0.35}
  slide:
    - {wave: noise, attack: 0.05, seconds: 0.12, volume: 0.3, filter: {bandpass: [1500, 4500]}}
  riffle:
    - {wave: noise, seconds: 0.04, volume: 0.35, filter: {bandpass: 2800}, echo: {seconds: 0.05, repeats: 6, fade: 0.85}}
  sting:
    - {wave: triangle, pitch: 392, seconds: 0.14}
    - {wave: triangle, pitch: 277, seconds: 0.3, delay: 0.11}
  chime:
    - {wave: sine, pitch: 988, seconds: 0.35, volume: 0.14, delay: 0.15}
    - {wave: sine, pitch: 1480, seconds: 0.25, volume: 0.07, delay: 0.22}
  thud:
    - {wave: triangle, pitch: [150, 110], seconds: 0.14}
  fanfare:
    - {wave: triangle, pitch: 523, seconds: 0.9, volume: 0.2}
    - {wave: triangle, pitch: 659, seconds: 0.8, volume: 0.2, delay: 0.13}
    - {wave: triangle, pitch: 784, seconds: 0.8, volume: 0.2, delay: 0.26}
    - {wave: triangle, pitch: 1047, seconds: 1.1, volume: 0.2, delay: 0.39}
  sigh:
    - {wave: triangle, pitch: [330, 311, 208], hold: 0.3, seconds: 0.8, vibrato: {depth: 0.3}}

feedback:
  played: {sound: slap}
  played.7: {sound: [slap, sting]}
  drew: {sound: slide}
  penalty: {sound: riffle}
  reshuffled: {sound: riffle}
  your_turn: {sound: chime}
  refused: {sound: thud}
  won: {sound: fanfare}
  lost: {sound: sigh}

# `spielwerk verify` plays these. Seat 0 is yours.
x-table: &table {discards: [hearts/9], suit: hearts, turn: 0, penalty: 0}
checks:
  a 7 answers a 7, and the penalty adds up:
    given: {<<: *table, discards: [hearts/7], penalty: 2, hands: {0: [clubs/7, clubs/9], 1: [hearts/10]}}
    steps: [{tap: "play:clubs/7"}, {expect: {penalty: 4}}, {wait: 1}]
    expect: {hands.1.length: 5, turn: 2}
  an 8 skips:
    given: {<<: *table, hands: {0: [hearts/8, clubs/9]}}
    steps: [{tap: "play:hearts/8"}]
    expect: {turn: 2}
  the jack picks the suit:
    language: en
    given: {<<: *table, hands: {0: [clubs/jack, clubs/9]}}
    steps: [{tap: "play:clubs/jack"}, {tap: "choose:spades"}]
    expect: {text: "Current suit: Spades"}
