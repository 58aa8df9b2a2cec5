variables:
  anchor: {start: 3, max: 3, name: {de: Realitäts-Anker, en: Reality Anchor}, icon: anchor}
  standing: {start: 1, max: 5, name: {de: Ruf bei den Wächtern, en: Standing with the Wardens}, icon: shield}
  trust: {start: 2, max: 4, name: {de: Zaltors Vertrauen, en: Zaltor’s trust}, icon: crown}
  helped: 0
  lured: 0
  admitted: 0
  talking: 0
  mute: 0
  promise: 0
  cellar_open: 0
  met_mirel: 0
  mended: 0
  # Wrong answers to each puzzle.
  blurs: {max: 2}
  insults: {max: 2}
  cracks: {max: 3}

items:
  slate:
    icon: slate
    name: {de: Schiefertafel, en: Slate}
    description: {de: "Eigentum der Wächter, mit Kreide.", en: "Property of the Wardens, with chalk."}
  gossip:
    icon: flask
    name: {de: Geflüster in der Flasche, en: Bottled whisper}
    description: {de: "Ein Hofskandal, bester Jahrgang.", en: "A court scandal, of the best vintage."}
  shard:
    icon: shard
    name: {de: Stabile Realitäts-Scherbe, en: Stable Reality Shard}
    description: {de: "Hält, was bricht. Ein Vermögen wert.", en: "Holds what is breaking. Worth a fortune."}
  piece:
    icon: piece
    name: {de: Bruchstück der Glyphe, en: Piece of the glyph}
    description: {de: "Darauf steht: Das Ohr kommt vor dem Atem.", en: "It says: the Ear comes before the Breath."}
  matrix:
    icon: cube
    name: {de: Kernmatrix, en: Core Matrix}
    description: {de: Ein zweiter Versuch für eine winzige Welt., en: A second try for one tiny world.}

clues:
  centre:
    name: {de: Die Mitte des Feldes, en: The field’s centre}
    description: {de: Das Feld wächst vom Uhrturm aus., en: The field is spreading from the clock tower.}
  manners:
    name: {de: Bronzene Manieren, en: Bronze manners}
    description:
      de: Antworte auf jedes Licht mit seinem Partner, auf das letzte zuerst. Partner gelten in beide Richtungen.
      en: Answer each light with its partner, the last one first. Partners work both ways.
  greetings:
    name: {de: Zwei Grüße, en: Two greetings}
    description:
      de: Auf Ring, Spitze folgte Welle, Stern. Auf Spitze, Block folgte Block, Welle.
      en: Ring, Peak was answered by Wave, Star. Peak, Block was answered by Block, Wave.
  proof:
    name: {de: Zaltors Nacht, en: Zaltor’s night}
    description:
      de: Er kaufte die Glyphe, ließ einen Lehrling damit allein und nahm ein Bruchstück mit.
      en: He bought the glyph, left an apprentice alone with it, and took a piece away.
  strokes:
    name: {de: Mirels Merksätze, en: Mirel’s lessons}
    description:
      de: Das Echo folgt sofort auf das Wort. Das Wort kommt nach dem Atem, doch nicht sofort.
      en: The Echo follows the Word at once. The Word comes after the Breath, but not at once.
  third:
    name: {de: Der dritte Merksatz, en: The third lesson}
    description: {de: Das Ohr kommt vor dem Atem., en: The Ear comes before the Breath.}

goals:
  cause: {name: {de: Finde die Ursache des Stillen Feldes, en: Find the cause of the Silent Field}, done: proof or met_mirel}
  talk: {name: {de: Verständige dich mit Zaltor, en: Find a way to talk to Zaltor}, done: talking}
  matrix: {name: {de: "Beschaffe die Kernmatrix, ohne Kampf", en: Get the Core Matrix without a fight}, done: matrix}
  truth: {name: {de: "Freiwillig: Finde den Lehrling", en: "Optional: find the apprentice"}, if: proof, done: met_mirel}
  mend: {name: {de: "Freiwillig: Repariere die Glyphe", en: "Optional: mend the glyph"}, if: met_mirel, done: mended}

signs:
  ring: {name: Ring, icon: ring}
  peak: {name: {de: Spitze, en: Peak}, icon: peak}
  block: {name: Block, icon: block}
  wave: {name: {de: Welle, en: Wave}, icon: wave}
  star: {name: {de: Stern, en: Star}, icon: star}
  well: {name: {de: Brunnen, en: Well}}
  porter: {name: {de: Träger, en: Porter}}
  lantern: {name: {de: Laterne, en: Lamp}}
  baker: {name: {de: Bäcker, en: Baker}}
  spices: {name: {de: Gewürze, en: Spices}}
  word: {name: {de: Wort, en: Word}, icon: word}
  rest: {name: {de: Stille, en: Silence}, icon: rest}
  echo: {name: Echo, icon: echo}
  ear: {name: {de: Ohr, en: Ear}, icon: ear}
  breath: {name: {de: Atem, en: Breath}, icon: breath}

icons:
  anchor: [{path: M12 7v15M8 10h8M4 15q1 7 8 7t8-7M12 7a2 2 0 1 1 .1 0}]
  shield: [{path: M12 2l8 3q0 13-8 17Q4 18 4 5zv20}]
  crown: [{path: M4 20L2 6l6 5 4-7 4 7 6-5-2 14z}]
  ring: [{path: M12 3a9 9 0 1 0 .1 0}]
  peak: [{path: M12 3l10 18H2z, fill: "#e8734a"}]
  block: [{path: M4 4h16v16H4z, fill: "#7a5cd6"}]
  wave: [{path: M2 9q5-7 10 0t10 0v7q-5 7-10 0t-10 0z, fill: "#2bb5b0"}]
  star: [{path: M12 1l3 8 8 3-8 3-3 8-3-8-8-3 8-3z, fill: "#d9a53a"}]
  word: [{path: M2 12q10-12 20 0-10 12-20 0h20}]
  rest: [{path: M4 8v8m0-4h16m0-4v8}]
  echo: [{path: M5 9q3 3 0 6m5-9q6 6 0 12m5-15q9 9 0 18}]
  ear: [{path: M6 9c0-9 16-8 11 3l-5 8q-4 3-5-2m3-8q3-5 3 2}]
  breath: [{path: M2 10h14a3 3 0 1 0-3-3M2 15h16a3 3 0 1 1-3 3}]
  slate: [{path: M3 5h18v14H3zM7 10h10M7 14h6}]
  flask: [{path: M10 2h4v7q11 9 2 13H8q-9-4 2-13z}]
  shard: [{path: M16 2l3 12-11 8-2-11zL8 22}]
  piece: [{path: M4 20L9 4q10 2 12 12z}]
  cube: [{path: M12 2l9 5v10l-9 5-9-5V7zM3 7l9 5 9-5m-9 5v10}]
