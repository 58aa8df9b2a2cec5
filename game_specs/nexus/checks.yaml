checks:
  the story opens at the edge of the bazaar, with three uses of the anchor:
    expect: {scene: edge, facts.anchor: 3, text: [Flüsternden Basar, Kernmatrix, Dimensionsarchäologe]}
  a place remembers a visit:
    steps: [{tap: "choose:boundary"}, {tap: next}]
    expect: {text: einen Pflasterstein näher}
  the anchor reads the archive, and the journal notes it:
    given: {scene: archive}
    steps: [{tap: "choose:records"}, {tap: "page:journal"}]
    expect: {facts.anchor: 2, text: Zaltors Nacht}
  a spent anchor does nothing:
    given: {scene: archive, facts: {anchor: 0}}
    steps: [{tap: "choose:records"}]
    expect: {scene: archive, facts.proof: 0}
  the gnome gives clues once he is helped:
    given: {scene: stall}
    steps: [{tap: "choose:bottle"}, {tap: "choose:goodnight"}, {tap: next}]
    expect: {facts.manners: 1, facts.anchor: 3}
  the guard admits who answers its lights:
    given: {scene: lights}
    steps: [{tap: "pick:peak"}, {tap: "pick:block"}, {tap: "pick:wave"}, {tap: "pick:ring"}, {tap: answer}]
    expect: {facts.admitted: 1, facts.standing: 2}
  the field silences the monster:
    given: {scene: roof, facts: {gossip: 1}}
    steps: [{tap: "choose:lure"}, {tap: "choose:lure"}, {tap: next}]
    expect: {scene: study, facts.gossip: 0}
  bait where the field does not reach only feeds the monster:
    given: {scene: bait, facts: {gossip: 1}}
    steps: [{tap: "choose:dovecote"}]
    expect: {facts.lured: 0, facts.gossip: 0, facts.standing: 0}
  the journal notes the third lesson:
    given: {scene: plight}
    steps: [{tap: "choose:confession"}, {tap: "page:journal"}]
    expect: {text: Das Ohr kommt vor dem Atem.}
  the shard buys the matrix:
    given: {scene: price, facts: {shard: 1}}
    steps: [{tap: "choose:barter"}, {tap: finish}]
    expect: {facts.matrix: 1, outcome: won}
  the map leads back to a known place:
    steps: [{key: Digit2}, {key: Digit5}, {tap: "choose:bazaar"}, {tap: "page:map"}, {tap: "travel:harbour"}]
    expect: {scene: harbour, page: story}
