# Layers on a 160×120 grid, from back to front. Parts stand on their own origin.
palette:
  night: "#120d2b"
  stone: "#1d1740"
  dusk: "#3b2a6b"
  haze: "#6a4a92"
  rose: "#d9688f"
  gold: "#f2c46d"
  teal: "#7fe8d8"
  sea: "#1f6f80"
  bronze: "#b9793c"
  rust: "#5a3324"
  skin: "#e2a57c"

pictures:
  # Parts
  spire:
    - {path: M-7 0v-38l2-9 1 7v-12l4-24 4 24v12l1-7 2 9v14l6 8V0z}
    - {path: M0-46v4m-3 8v4m6-4v4m-3 9v5, line: 1.2, color: gold, opacity: 0.8}
  fungus:
    - {glow: teal, at: [[0, -17, 20]], opacity: 0.6}
    - {path: M-3 0q3-8 1-16h4q-1 8 2 16z, color: [teal, stone]}
    - {path: M-12-15q2-10 12-10t12 10q-12 3-24 0, color: [teal, sea]}
    - {path: M-6-19h0m5-3h0m6 3h0, line: 1.8, color: "#fff"}
  platform:
    - {glow: teal, at: [[0, 6, 9]]}
    - {path: M-14 0h6v-4l3-3 3 3v4h3v-9l1-4 1 4v9h11L5 5H-5z, color: stone}
    - {path: M-10 1h20, line: 0.7, color: teal}
  lamp:
    - {glow: gold, at: [[0, 0, 10]]}
    - {path: M0-3q5 3 0 6-5-3 0-6, color: gold}
  person:
    - {path: M-6 0l2-17q1-3 3-3a3 3 0 1 1 3 0q3 1 3 5l5-3 1 2-6 5L6 0z}
  tent:
    - {path: M-15 0v-20h30V0z, color: [night, dusk]}
    - {picture: lamp, at: [[0, -12, 0.8]]}
    - {path: M-19-19l7-10h24l7 10q-4 4-8 0-4 4-7 0-4 4-8 0-3 4-7 0-4 4-8 0M-16 0v-6h32v6z}
    - {path: M-7-29l-4 10h7l1-10m6 0l1 10h7l-4-10, color: gold, opacity: 0.6}
  flask:
    - {glow: teal, at: [[0, -4, 8]], opacity: 0.5}
    - {path: M-1-11h2v4q6 5 1 7h-4q-5-2 1-7z}
  shelf:
    - {path: M0 1h48, line: 2, color: rust}
    - {picture: flask, color: teal, at: [[5, 0], [31, 0, 0.7]]}
    - {picture: flask, color: rose, at: [[14, 0, 0.8], [41, 0, 1.1]]}
    - {picture: flask, color: gold, at: [[23, 0, 1.2]]}
  books:
    - {path: M0 1h44, line: 2, color: rust}
    - {path: M3-2v-9m12 9v-11m11 11l-3-9m17 9v-8, line: 3, color: rose, opacity: 0.6}
    - {path: M7-2v-11m4 11v-7m20 7v-10m4 10v-11, line: 3, color: sea}
  arch:
    - {path: M-20 0v-56q0-20 20-32 20 12 20 32V0z}
  eye:
    - {path: M0 0h0, line: 5, color: "#fff"}
    - {path: M0 .5h0, line: 2.4, color: night}
  sky:
    - {path: M0 0h160v120H0z, color: [night, dusk, rose, gold]}
    - {path: M9 9h0m21 12h0m17-14h0m22 9h0m-50 20h0, line: 0.7, color: "#fff", at: [[0, 0], [160, 4, -1], [50, -3]]}
    - {glow: rose, at: [[112, 24, 24]]}
    - {path: M112 24h0, line: 17, color: gold}
    - {path: M97 29q16 0 30-10M-5 50Q80-30 165 50, line: 0.5, color: teal, opacity: 0.6}
    - {picture: spire, color: haze, at: [[8, 92, 0.7], [28, 92, -0.8], [47, 92, 0.6], [66, 92, 0.8], [98, 92, -0.7], [120, 92, 0.6], [150, 92, 0.8]]}
    - {picture: platform, at: [[52, 32, 0.8], [134, 46, -0.5]]}
  ground:
    - {path: M0 90h160v30H0z, color: [dusk, night]}
    - {path: M20 96h9m5 3h12m-30 5h14m8 5h16m0-14h8m0 9h13, line: 0.6, color: haze, at: [[0, 0], [160, 1, -1]]}
  room:
    - {path: M0 0h160v120H0z, color: [night, dusk, stone]}
    - {picture: arch, color: stone, at: [[22, 92], [138, 92]]}
    - {picture: ground}

  # Places
  edge:
    - {picture: sky}
    - {picture: ground}
    - {picture: spire, color: dusk, at: [[80, 91, 0.9]]}
    - {picture: tent, color: sea, at: [[60, 92, 0.6], [100, 92, 0.6], [80, 94, 0.5]]}
    - {path: M30 94a50 56 0 0 1 100 0q-50 8-100 0, color: [teal, sea], opacity: 0.4}
    - {path: M30 94a50 56 0 0 1 100 0M42 70q6-18 22-24, line: 0.6, color: teal}
    - {picture: spire, color: stone, at: [[10, 110, 1.5], [148, 110, -1.4]]}
    - {picture: fungus, at: [[26, 108, 1.1], [39, 110, 0.5], [132, 110, 1.4]]}
    - {glow: teal, at: [[78, 96, 22]]}
    - {path: M72 108l1-8-4 1 3-14 3-3v-2l-5-1 4-1q3-6 6 0l4 1-5 1v2l4 2 5-4v2l-5 6 2 11-4-1v8h-2l-1-7-2 7z, color: night}
    - {path: M73 87l7 9h-7z, color: rust}
    - {picture: lamp, at: [[88, 85, 0.6]]}
  harbour:
    - {picture: sky}
    - {path: M0 86h160v34H0z, color: [rose, sea, night]}
    - {path: M100 90h24m-20 4h14m-70-3h20, line: 0.6, color: gold}
    - {path: M58 66q22 6 46-3l-9 13H66zM80 66V30h1v36, color: stone}
    - {path: M82 32q20 14 14 29l-14 2zM78 38q-14 12-14 24l14 1z, color: [gold, rose]}
    - {picture: lamp, at: [[102, 62, 0.6], [72, 72, 0.4], [86, 72, 0.4]]}
    - {path: M0 100h84v4h-6v16h-3v-16H50v16H0z, color: night}
    - {picture: spire, color: stone, at: [[12, 102, 1.3]]}
    - {picture: person, color: night, at: [[44, 100, 0.7], [52, 100, 0.45], [70, 100, -0.75]]}
    - {picture: fungus, at: [[28, 102, 0.9], [146, 122, 1.6]]}
  bazaar:
    - {picture: sky}
    - {picture: ground}
    - {picture: spire, color: dusk, at: [[80, 92, 1.2]]}
    - {path: M80 46h0, line: 9, color: gold}
    - {path: M80 43v3l2 2M0 30q40 34 74 26m12 0q34 8 74-26, line: 0.6, color: night}
    - {picture: lamp, at: [[24, 48], [50, 59, 0.7], [110, 59, 0.7], [136, 48]]}
    - {picture: tent, color: sea, at: [[54, 93, 0.7], [140, 104, 1.3]]}
    - {picture: tent, color: rose, at: [[106, 93, 0.7], [20, 104, 1.3]]}
  hush:
    - {path: M0 0h160v120H0z, color: sea, opacity: 0.45}
    - {glow: teal, at: [[54, 92, 20], [108, 94, 20]]}
    - {picture: person, color: teal, opacity: 0.55, at: [[46, 106], [64, 105, -1], [100, 108, 1.1], [116, 104, -0.8]]}
  festival:
    - {glow: gold, at: [[80, 70, 70]]}
    - {picture: person, color: night, at: [[46, 106], [64, 105, -1], [84, 100, 0.6], [100, 108, 1.1]]}
  girl_echo:
    - {picture: person, color: "#fff", opacity: 0.6, at: [[74, 96, 0.5], [78, 101, 0.7], [84, 110, 1.1]]}
  senn:
    - {path: M106 66q-5 16 1 22h18q6-6 1-22z, color: ["#fff", haze]}
    - {path: M96 120l5-32 9-7 6 4 6-4 9 7 7 32z, color: [sea, night]}
    - {path: M108 66h16q1 16-8 17t-8-17, color: [rust, bronze]}
    - {path: M103 68l4-3q9-20 18 0l4 3z, color: stone}
    - {picture: eye, at: [[112, 72, 0.5], [119, 72, 0.5]]}
    - {path: M110 70.5h4m3 0l4-1m-6 4l-1 2h2m-2 3q2 1 4-1, line: 0.7, color: rust}
    - {path: M107 66h18M100 89l7-3m18 0l7 3m-16-2v26m7-19v3, line: 1.6, color: gold}
  stall:
    - {picture: room}
    - {picture: shelf, at: [[10, 44], [150, 44, -1], [58, 68, -1], [102, 68]]}
    - {glow: gold, at: [[80, 60, 46]]}
    - {path: M58 96q2-26 22-26t22 26z, color: sea}
    - {path: M66 54l-7-2 8 11q13 14 26 0l8-11-7 2-4-6H70z, color: skin}
    - {path: M67 62q13 8 26 0 2 18-13 30-15-12-13-30, color: ["#fff", haze]}
    - {path: M64 56q8-30 30-32-6 8 2 32-16-6-32 0, color: [rose, rust]}
    - {picture: eye, at: [[74, 59, 0.8], [86, 59, 0.8]]}
    - {path: M80 64h0, line: 6, color: rose}
    - {path: M10 88h140v32H10z, color: [bronze, rust, night]}
    - {path: M98 72l24 3-2 15-24-3z, color: gold}
    - {path: M102 78l15 2m-15 3l10 1, line: 1.2, color: rust}
    - {picture: flask, color: "#59f", at: [[52, 88, 1.3]]}
    - {path: M52 73q-6-8 0-14t-2-16, line: 0.5, color: "#fff"}
  archive:
    - {picture: room}
    - {picture: books, at: [[4, 36], [48, 56, -1], [4, 76], [156, 36, -1], [112, 56], [156, 76, -1]]}
    - {glow: teal, at: [[80, 56, 48]]}
    - {path: M66 104l6-16h16l6 16z, color: [haze, night]}
    - {path: M80 26l15 28-15 30-15-30z, color: ["#fff", teal, sea]}
    - {picture: person, color: sea, at: [[78, 68], [83, 68, 0.7]], opacity: 0.6}
    - {path: M50 66c-20 18 80 4 62-16M56 42c10-14 60-8 44 6, line: 0.5, color: teal}
    - {path: M0 0l8-2 2 9-8 2z, color: gold, at: [[50, 34], [108, 64, -1], [104, 24, 0.7], [56, 74, -0.7]]}
  gate:
    - {picture: room}
    - {picture: arch, color: haze, at: [[80, 92, 1.1]]}
    - {picture: arch, color: night, at: [[80, 92]]}
    - {glow: gold, at: [[80, 54, 50]], opacity: 0.6}
    - {path: M0 40h16q14-2 14 12l5 30-2 10-8-3 1-9-7-22-6 20 5 32H4L0 84z, color: [gold, bronze, rust], at: [[79.9, 0], [80.1, 0, -1]]}
    - {path: M72 41l-1-16 7-5 2-8 2 8 7 5-1 16z, color: [gold, bronze]}
    - {path: M0 42h9l8 13m1 3l11-5M0 76h12m13-6l7-2M4 94h10M2 29h5, line: 1.2, color: rust, at: [[80, 0], [80, 0, -1]]}
    - {path: M3 31h3m12 11q7 0 9 6, line: 2, color: teal, at: [[80, 0], [80, 0, -1]]}
    - {path: M80 58h0, line: 24, color: rust}
    - {picture: lamp, at: [[80, 51, 0.8], [73, 56, 0.8], [87, 56, 0.8], [76, 64, 0.8], [84, 64, 0.8], [34, 60]]}
    - {picture: fungus, at: [[138, 100, 1.3], [148, 62, 0.8], [18, 102]]}
  roof:
    - {picture: sky}
    - {path: M0 120V96l44-16h72l44 16v24z, color: [dusk, night]}
    - {path: M26 88h108M8 96h144M60 80l-8 24m48-24l8 24, line: 0.6, color: haze}
    - {path: M68 82h24l4 10H64z, color: gold}
    - {path: M0 104q80-14 160 0v16H0z, color: [teal, night], opacity: 0.5}
  monster:
    - {path: M68 80l-4 8h-6m34-8l4 8h6M68 40l-5-10m29 10l5-10, line: 3, color: rose}
    - {path: M52 62q0-28 28-28t28 28q0 22-28 22T52 62, color: [rose, dusk]}
    - {path: M58 54q22-14 44 0 0 25-22 25T58 54, color: night}
    - {path: M60 53l4 7 3-9 5 7 3-9 5 8 5-8 3 9 5-7 3 9 4-7q-20-13-40 0, color: "#fff"}
    - {path: M70 76q8-16 20-3 4 14-6 14-6 0-6-9z, color: "#f46"}
    - {picture: eye, at: [[62, 28, 1.8], [98, 28, 1.5]]}
    - {path: M34 48q6 12 0 24m7-30q9 18 0 36, line: 1, color: gold, at: [[80, 0], [80, 0, -1]]}
  study:
    - {picture: room}
    - {picture: arch, color: sea, at: [[74, 88, 0.9]]}
    - {picture: books, at: [[0, 44], [0, 64]]}
    - {glow: gold, at: [[122, 44, 24], [74, 60, 40]]}
    - {path: M122 37l6 3v8l-6 3-6-3v-8z, color: ["#fff", gold]}
    - {path: M122 44c-26-26-26 26 0 0s26 26 0 0, line: 0.6, color: teal}
    - {path: M0 58q20 0 24 32H0z, color: [rose, dusk], at: [[73.9, 0], [74.1, 0, -1]]}
    - {path: M14 66l14 6-14-18m2 24l10 9H14, line: 5, color: rose, at: [[74, 0], [74, 0, -1]]}
    - {path: M74 50h0, line: 23, color: "#79b"}
    - {path: M13 53h0m0 33h0, line: 6, color: "#79b", at: [[74, 0], [74, 0, -1]]}
    - {path: M62 42l-2-14 8 6 6-10 6 10 8-6-2 14q-12-5-24 0M66 62l8 22 8-22-8 6z, color: [gold, bronze]}
    - {picture: eye, at: [[68, 50, 0.8], [80, 50, 0.8], [74, 45, 0.8]]}
    - {path: M66 53q2 2 4 0m8 0q2 2 4 0M67 59q7-6 14 0, line: 1, color: dusk}
    - {path: M24 89h104v31H24z, color: [bronze, rust, night]}
    - {path: M30 87h12m-13-3h12m-10-3h12m-13-3h11m68 9h12m-11-3h12M92 99h18, line: 2, color: gold}
  vault:
    - {picture: room}
    - {glow: teal, at: [[88, 54, 64], [88, 54, 30]]}
    - {path: M88 54l14-24a28 28 0 1 0 13 18z, color: [haze, stone]}
    - {path: M99 35a22 22 0 1 0 10 14M92 47a8 8 0 1 0 4 6M84 37v5h5M71 50l5 2-5 4m6 9l4 4m0-4l-4 4m16 1v-5l5 3m3-12h5, line: 1, color: teal}
    - {path: M34 102l10-5 3-22q5-5 9 0l13-7 1 3-13 10 3 21z, color: [rose, night]}
    - {path: M52 67h0m18 2h0, line: 4, color: skin}
    - {path: M52 67h0, line: 10, color: skin}
    - {path: M57 64q-8-7-12 2l-4 10q10-3 10-10z, color: rust}
    - {path: M66 100h14m4 0h8m-22 4h18, line: 0.6, color: "#fff"}
  cellar:
    - {picture: vault}
    - {path: M88 54l-6 8 3 6-5 13m8-27l46-34m-46 34l30-40m-30 40l56-18, line: 0.7, color: "#fff", opacity: 0.7}
  fitted:
    - {picture: vault}
    - {path: M88 54l14-24a28 28 0 0 1 13 18z, color: haze}
    - {path: M99 35a22 22 0 0 1 10 14M92 47a8 8 0 0 1 4 6, line: 1, color: teal}
  littlesea:
    - {path: M0 0h160v120H0z, color: [night, sea, night]}
    - {path: M80 40L0 18v40zl80-22v40z, color: gold, opacity: 0.3}
    - {path: M74 84l3-40h6l3 40z, color: ["#fff", haze]}
    - {path: M36 96q20-16 44-15t44 15q-44 6-88 0M74 45h12v-2H74zm1-9l5-6 5 6zM56 88v-8l4-4 4 4v8m30 0v-7l5-4 5 4v7, color: stone}
    - {picture: lamp, at: [[80, 40, 1.4], [60, 82, 0.4], [99, 83, 0.4]]}
    - {path: M68 102h24m-19 4h14m-10 4h6, line: 0.6, color: gold}
