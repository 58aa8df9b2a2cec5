kit: defense
title: Tiny
languages: [en, de]
hero: {model: block}
base: {name: Fort, icon: dot, model: block, health: 8}
currency: {name: coins, icon: dot}
field: {depth: 12}
enemies:
  grunt: {name: Grunt, model: block, health: 10, speed: 2}
waves:
  one: {grunt: 2}
  two: {grunt: 3}
wave_seconds: 1
weapons:
  gun: {name: Gun, icon: dot, projectile: block, damage: 10, rate: 4, magazine: 8, reload: 1}
upgrades:
  power: {name: Power, icon: dot, price: 1, damage: 0.5}
models:
  block: [{shape: box, at: [0, 0.5, 0], color: "#808080"}]
icons:
  dot: [{path: M4 4h16v16H4z, fill: "#fff"}]
sounds:
  beep: [{wave: sine}]
music:
  loop: {bpm: 240, patterns: {a: {beep: C4 E4 G4 .}}}
feedback:
  shot: {sound: beep}
  base_hit: {vibrate: 60, shake: 1, flash: "#f00"}
