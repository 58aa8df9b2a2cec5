# A diver under falling flotsam. Try it with `spielwerk play NAME --terminal` too.
kit: dodge
title: {en: Deep Diver, de: Tieftaucher}
tagline: {en: Catch pearls and mind the anchors., de: Fang Perlen und hüte dich vor Ankern.}
languages: [en, de]
help:
  en: Harpoon what sinks, or swim aside. Catch **$** for points, **+** for a life and **=** for a quick harpoon.
  de: Harpuniere, was sinkt, oder weich aus. Fang **$** für Punkte, **+** für ein Leben und **=** für Schnellfeuer.

theme: {background: "#04152e", ink: "#000", text: "#8fd8ff", accent: "#ffe28a", good: "#7dffb2", danger: "#ff8080"}
text:
  lost: {en: Sunk!, de: Abgesoffen!}

field: {columns: 17, rows: 16, dust: "°", sparks: "*:."}
ship: {glyph: A, color: "#ffe28a", speed: 12, lives: 3}
laser: {glyph: "^", speed: 20, rate: 1.6}
pace: {seconds: 20, speed: 0.15}

# A glyph has one character for each cell. `rate` is how many come a second.
things:
  jellyfish: {glyph: "&", color: "#ff9de2", rate: 1.6, speed: [3, 5], aimed: 0.15}
  anchor:
    glyph: '\T/'
    hint: {en: Anchors take three hits., de: Anker brauchen drei Treffer.}
    after: 10
    rate: 0.35
    speed: 6
    aimed: 0.6
    health: 3
    points: 50
  pearl: {glyph: $, color: "#ffffff", rate: 0.3, speed: 4, gives: {points: 100}}
  air: {glyph: +, color: "#7dffb2", after: 20, rate: 0.04, speed: 5, gives: {lives: 1, shield: 3}}
  reel: {glyph: "=", color: "#ffe28a", after: 15, rate: 0.06, speed: 5, gives: {rapid: 8}}

sounds:
  swish: [{wave: noise, seconds: 0.15, filter: {bandpass: [700, 2400]}}]
  plop: [{wave: sine, pitch: [240, 700], seconds: 0.12}]
  clank: [{wave: square, pitch: 180, seconds: 0.15, volume: 0.15, filter: {lowpass: 900}}]
  ding: [{wave: sine, pitch: 1319, seconds: 0.4, volume: 0.2}, {wave: sine, pitch: 1976, delay: 0.08, seconds: 0.4, volume: 0.15}]
feedback:
  shot: {sound: swish}
  hit: {sound: clank}
  kill: {sound: plop}
  caught: {sound: ding}
  hurt: {sound: clank, shake: 0.8, flash: "#ff8080", vibrate: 80}

checks:
  a pearl is worth 100:
    given: {things: [{kind: pearl, x: 8, y: 13, was: 13, speed: 4, health: 1}]}
    steps: [{wait: 1}]
    expect: {score: 100, ship.lives: 3}
