feedback:
  shot: {sound: pew}
  shot.icicles: {sound: tink}
  shot.mortar: {sound: thoomp, shake: 0.1}
  impact: {sound: puff, burst: {colors: [white, ice], count: 6, size: 0.24}}
  impact.icicles: {burst: {colors: [deep_ice, ice], count: 3, size: 0.18}}
  impact.mortar: {sound: boom, shake: 0.2, burst: {colors: [gold, beak, white], count: 34, speed: 13, size: 0.5, seconds: 0.7}}
  reload: {sound: click_clack}
  reloaded: {sound: latch}
  switch: {sound: latch}

  hit: {sound: splat, burst: {colors: [white, deep_ice], count: 3, size: 0.2}}
  hit.armored: {sound: [splat, clang], burst: {colors: [gold, white], count: 4, speed: 7, size: 0.18}}
  blocked: {sound: clang, burst: {colors: gold, count: 3, speed: 8, size: 0.14, seconds: 0.3}}
  kill: {sound: quack, burst: {colors: [coat, white, coat, beak], count: 10, speed: 7, size: 0.26, gravity: 7, seconds: 0.8}}
  kill.chick: {sound: peep, burst: {colors: ["#8d93a8", white], count: 5, speed: 5, size: 0.24, gravity: 4}}
  kill.nanny: {sound: [quack, peep], burst: {colors: ["#ffe3ef", purple, gold], count: 16, speed: 8, size: 0.34}}
  kill.giant: {sound: [honk, boom], shake: 0.9, vibrate: 200, burst: {colors: [gold, red, white, coat], count: 110, speed: 22, size: 0.7, seconds: 1.6}}
  arrival.giant: {sound: honk, shake: 0.6, vibrate: 120}
  streak: {sound: sparkle}

  base_hit: {sound: ice_crack, shake: 0.4, vibrate: 60, flash: red, burst: {colors: [ice, deep_ice, white], count: 8, speed: 6, size: 0.22}}
  base_hit.giant: {sound: [ice_crack, boom], shake: 1, vibrate: 250, flash: red}
  repair: {sound: hammer, burst: {colors: [gold, white], count: 5, speed: 4, size: 0.12, seconds: 0.4}}

  wave_start: {sound: horn}
  wave_cleared: {sound: jingle, burst: {colors: [red, gold, teal, purple], count: 60, speed: 14, size: 0.2, gravity: 6, seconds: 1.8}}
  bought: {sound: register}
  refused: {sound: nope}
  button: {sound: blip}
  won: {sound: fanfare, vibrate: 150, burst: {colors: [red, gold, teal, purple], count: 40, speed: 13, size: 0.3, gravity: 4, seconds: 2}}
  lost: {sound: [collapse, sad_trombone], shake: 1, vibrate: 400}
