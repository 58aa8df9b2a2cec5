feedback:
  button: {sound: click}
  swing: {sound: whoosh}
  swing.cleave: {sound: heavy_whoosh}
  hit: {sound: [impact, grunt], vibrate: 10, shake: 0.1, burst: {colors: [blood, blood, fur, rune], count: 12, speed: 7}}
  hit.cleave: {sound: [crunch, howl], vibrate: 10, shake: 0.35, burst: {colors: [blood, blood, fur, rune], count: 26, speed: 10, size: 0.2}}
  dash: {sound: skid, burst: {colors: [fur, rune], count: 14, speed: 3, gravity: 0, seconds: 0.45}}
  dodged: {sound: shimmer}
  hurt: {sound: wound, vibrate: 50, shake: 0.6, flash: blood, burst: {colors: blood, count: 20, speed: 6}}

  footfall: {sound: thud, shake: 0.14, burst: {colors: snow, count: 10, speed: 6, size: 0.2, gravity: 4}}
  phase_start: {sound: great_roar, shake: 0.9, burst: {colors: [fur, ice], count: 70, speed: 24, size: 0.22, gravity: 2, seconds: 1.2}}
  windup: {sound: roar}
  windup.spell: {sound: [roar, incantation], burst: {colors: blood, count: 24, speed: 4, gravity: -3, seconds: 1.3, size: 0.22}}
  attack: {sound: [heavy_whoosh, thud], shake: 0.45, burst: {colors: [fur, snow], count: 7, speed: 8, size: 0.25}}
  attack.spell: {sound: explosion, shake: 0.8, burst: {colors: [blood, blood, fur], count: 12, speed: 11, size: 0.28, seconds: 0.9}}
  attack.quake: {sound: [explosion, shatter], shake: 0.9, burst: {colors: [ice, fur], count: 8, speed: 9, size: 0.25}}
  attack.charge: {sound: stampede, shake: 0.9, burst: {colors: [fur, snow], count: 12, speed: 9, size: 0.32, seconds: 0.9}}
  attack.icefall: {sound: shatter, shake: 0.35, burst: {colors: [ice, fur], count: 5, speed: 8, size: 0.22}}

  kill: {sound: death_roar, shake: 1, flash: fur}
  dissolve: {sound: shimmer, burst: {colors: [fur, fur, ice, gold], count: 16, speed: 5, size: 0.36, gravity: -4, seconds: 1.7}}
  drop: {sound: [thud, bell], shake: 0.3, burst: {colors: [gold, eye], count: 30, speed: 7, gravity: 2, seconds: 1}}
  loot: {sound: [click, bell], burst: {colors: [gold, eye, fur], count: 80, speed: 10, size: 0.2, gravity: 7, seconds: 1.6}}
  won: {sound: triumph, burst: {colors: [gold, eye], count: 14, speed: 3, size: 0.12, gravity: 1, seconds: 1.6}}
  lost: {sound: knell}
