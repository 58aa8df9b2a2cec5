# Pixel art: each character of `pixels` is one of its `colors`.

textures:
  grass:
    colors: {g: "#6cc644", h: "#5fb83c", i: "#7dd452"}
    pixels: |
      ggghgggg
      ggghgiig
      ghhggigi
      ggggihig
      iggggghi
      hiiggihg
      hghggggg
      giihiggg
  dirt:
    colors: {d: "#96643c", e: "#80522f", f: "#ab7a4c", s: "#8d8781"}
    pixels: |
      fddsedee
      fdeedddd
      sdddefde
      efedddfd
      dedffedd
      dedfdfed
      ddddddsf
      fddddded
  turf:
    colors: {g: "#6cc644", h: "#54a836", d: "#96643c", e: "#80522f", f: "#ab7a4c"}
    pixels: |
      gggggggg
      ghgghggh
      hehhehhe
      edeedede
      ddeddeed
      dddddfed
      ffeefdde
      dddddded
  stone:
    colors: {s: "#9a9ca3", t: "#adafb5", u: "#74767f"}
    pixels: |
      ttsutttu
      sssussss
      sssuussu
      uutttuuu
      tussstts
      sussusss
      suuuussu
      uttsuuut
  planks:
    colors: {w: "#cf9a58", x: "#c08a4a", y: "#8f6232"}
    pixels: |
      wwxwwwyw
      yyyyyyyy
      wywwxwww
      xywwwwxw
      yyyyyyyy
      wwwxwyww
      xwwwwywx
      yyyyyyyy
  bricks:
    colors: {b: "#d2b482", c: "#c4a474", m: "#e9dcc0"}
    pixels: |
      bbbmbcbb
      cbbmbbbc
      bbcmbbbb
      mmmmmmmm
      bcbbbbbm
      bbbbcbbm
      cbbbbbcm
      mmmmmmmm
  shingles:
    colors: {r: "#4d7f96", s: "#6299b0", t: "#345a70"}
    pixels: |
      ssstssst
      rrrtrrrt
      rrrtrrrt
      tttttttt
      stssstss
      rtrrrtrr
      rtrrrtrr
      tttttttt
  crate:
    colors: {w: "#d6a35c", y: "#8f6232"}
    pixels: |
      yyyyyyyy
      yywwwwyy
      ywywwywy
      ywwyywwy
      ywwyywwy
      ywywwywy
      yywwwwyy
      yyyyyyyy
  books:
    colors: {w: wood, k: "#3a2616", r: "#d8433b", b: "#3e7ad6", g: "#54b04a", y: gold}
    pixels: |
      wwwwwwww
      wrkbkygw
      wrgbrygw
      wwwwwwww
      wkyrkbkw
      wbyrgbrw
      wbyrgbrw
      wwwwwwww
  leaves:
    colors: {g: leaf, h: "#3a9530", i: "#6fcc4c"}
    pixels: |
      gggghghi
      ghgghhhg
      ghhgihgh
      gggggghg
      ghgggggh
      ghhiiiig
      hhghghgg
      gihighhg
  fence:
    colors: {w: white, x: "#d8dce4", g: "#3a8a34"}
    pixels: |
      gwggggwg
      wwwggwww
      wwxggwwx
      wwxxxwwx
      wwxggwwx
      wwxggwwx
      wwxxxwwx
      wwxggwwx
  bark:
    colors: {w: "#7d5430", x: "#624023"}
    pixels: |
      wxww
      wxwx
      wwwx
      xwww
  plaster:
    colors: {p: "#d6ecf4", q: "#cbe4f0"}
    pixels: |
      ppqq
      pppp
      qppp
      pqqq
  panelling:
    colors: {g: "#f0c860", h: "#dcb048", w: "#f8f3e2"}
    pixels: |
      wwwwwwww
      hhhhhhhh
      ggghgggh
      ggghgggh
      ggghgggh
      ggghgggh
      ggghgggh
      hhhhhhhh
  window:
    colors: {w: white, b: "#7fc4f0", c: "#c9ecff"}
    pixels: |
      wwwwwwww
      wbbcbbbw
      wbcbbbbw
      wcbbbcbw
      wbbbcbbw
      wbbbbbbw
      wbbbbbbw
      wwwwwwww
  locker:
    colors: {b: "#4f8fe0", d: "#2f5ea6", w: iron}
    pixels: |
      bbbbbbbd
      bdddddbd
      bbbbbbbd
      bdddddbd
      bbbbbbbd
      bbbbbwbd
      bbbbbbbd
      bbbbbbbd
  sums:
    colors: {_: "#2b5c48", w: white}
    pixels: |
      ____________
      _w_______w__
      ww___w__ww__
      _w__www__w__
      _w___w___w__
      ____________
      ____________
      _www___www__
      ________ww__
      _www_____w__
      _______www__
      ____________
  doodle:
    colors: {_: "#2b5c48", r: "#ff8d80"}
    pixels: |
      ____________
      ____rrr_____
      ____r_r_____
      ____rrr_____
      _____r______
      __rrrrrrr___
      _____r______
      _____r______
      ____r_r_____
      ___r___r____
      __r_____r___
      ____________
  metal:
    colors: {i: iron, j: "#a4adba", k: "#7d8694"}
    pixels: |
      kkkkkkkk
      kiiiiiik
      kikiikik
      kiijjiik
      kiijjiik
      kikiikik
      kiiiiiik
      kkkkkkkk
  warning:
    colors: {y: gold, k: black}
    pixels: |
      yykkyykk
      ykkyykky
      kkyykkyy
      kyykkyyk
  chest:
    colors: {w: "#b97a34", x: "#a3682a", k: "#4a2e14"}
    pixels: |
      kkkkkkkk
      kwwxwwwk
      kxwwwxwk
      kwwwwwwk
      kwxwwxwk
      kkkkkkkk
  obsidian:
    colors: {o: "#2c2144", p: "#3e2d63", q: "#5b3d94"}
    pixels: |
      pooooopo
      ppoooopq
      qooooqpo
      opooppoo
      qpoppoqp
      ooopppqo
      opqpoopo
      oopqppoo
  swirl:
    colors: {m: magic, n: "#8c36e6", l: "#e6b8ff"}
    pixels: |
      nnnnnnnn
      nmmmmmmn
      nmllllmn
      nmlnnlmn
      nmlnmlmn
      nmlnmmmn
      nmlnnnnn
      nmllllll
  earth:
    colors: {b: "#3d8fe6", g: leaf}
    pixels: |
      bbggbbbb
      bgggbbgb
      bggbbggg
      bbgbbbgg
      bbbbbbgb
      bbggbbbb
  rot:
    colors: {g: rot, h: "#4f9240", i: "#79ba5c"}
    pixels: |
      ghgghg
      gihhgh
      ghggig
      ggigih
      ghghgh
      gihgih
  zombie_face:
    colors: {g: rot, h: "#356a2c", k: black, r: "#ff4a3a", w: bone}
    pixels: |
      hhhhhhhh
      hghhgggh
      gkkggkkg
      gwrggrwg
      gggggggg
      ggghhggg
      gkwkkwkg
      gkkkkkkg
  child_face:
    colors: {g: rot, h: "#356a2c", k: black, w: white}
    pixels: |
      hhhhhhhh
      gggggggg
      gwwggwwg
      gwkggkwg
      gwkggkwg
      gggggggg
      ggkkwkgg
      gggkkggg
  uniform:
    colors: {b: "#3558b8", c: "#2c4a9e"}
    pixels: |
      cccbbb
      bbcbbb
      bbbbbb
      cbbbbb
      bbbbbb
      bbcbbb
  blazer:
    colors: {b: "#3558b8", w: white, r: "#e23b34", g: rot, y: gold}
    pixels: |
      bbwrrwbb
      bbwrrwbb
      bbbrrbyb
      bbbrrbbb
      bbbrrbbb
      bbbbbbbb
      bgbbbbgb
      ggbbgbgg
  trousers:
    colors: {t: "#5a4a78", u: "#4b3d66", k: black}
    pixels: |
      tttu
      tutt
      tttt
      uttu
      tttt
      kkkk
  cloth:
    colors: {w: white, x: "#dcdcdc"}
    pixels: |
      xwwxwx
      wwwwwx
      xxwwxx
      wwwxwx
      xwwwxw
      wwwxwx
  bone:
    colors: {w: bone, x: "#d3cdb8"}
    pixels: |
      wwwwww
      wwxwww
      wwwwww
      wwwwww
      xwwwww
      xwwwxw
  skull:
    colors: {w: bone, x: "#c2bba4", k: black, r: "#ff4a3a"}
    pixels: |
      wwwwwwww
      wwwwwwxw
      wkkwwkkw
      wkrwwrkw
      wwwkkwww
      xwwwwwwx
      xkwkwkwx
      xwkwkwkx
  ribs:
    colors: {w: bone, k: "#3a3740"}
    pixels: |
      wwwwwwww
      kkkwwkkk
      wwwwwwww
      kkkwwkkk
      wwwwwwww
      kkkwwkkk
      kkkwwkkk
      kwwwwwwk
  vest:
    colors: {o: fire, w: "#f4f4a8", k: slate}
    pixels: |
      kookkook
      kookkook
      oookkooo
      wwwkkwww
      oookkooo
      wwwkkwww
      oookkooo
      kkkkkkkk
  tracksuit:
    colors: {p: "#f08a1c", w: white}
    pixels: |
      ppwppwpp
      ppwppwpp
  jersey:
    colors: {p: "#f08a1c", w: white, k: black, i: iron}
    pixels: |
      pkppppkp
      ppkppkpp
      pppiippp
      pppiippp
      pppppppp
      wwwwwwww
      pppppppp
      wwwwwwww
  coach_face:
    colors: {g: rot, k: black, w: white, m: "#4a2e14"}
    pixels: |
      gggggggg
      kkggggkk
      gkkggkkg
      gwkggkwg
      gggggggg
      gmmmmmmg
      gmwwwwmg
      gmkkkkmg
  teacher_face:
    colors: {w: bone, k: black, p: "#e0409a", c: "#8ff0ff"}
    pixels: |
      wwwwwwww
      pwwwwwwp
      pppppppp
      pckppkcp
      pppwwppp
      wwwkkwww
      wppppppw
      wwkwkwkw
  principal_face:
    colors: {o: "#3e2d63", p: "#5b3d94", f: "#ffb020", r: "#ff5a1e", w: white}
    pixels: |
      opoooopo
      wwooooww
      owwoowwo
      offooffo
      ooopoooo
      owwwwwwo
      wrfrfrfw
      oorrrroo
  suit:
    colors: {s: "#4a5068", w: white, r: "#e23b34", y: gold}
    pixels: |
      sswrrwss
      sswrrwss
      ssswrsys
      sssrrsss
      sssrrsss
      ssssssss
      sssyssss
      ssssssss
