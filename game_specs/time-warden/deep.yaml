nodes:
  berlin:
    address: Berlin_Wall.1989
    label: 1989
    icon: wall
    at: [0.1, 0.28]
    depth: deep
    after: [penicillin, eratosthenes]
    trust: 40
    name: {de: "Sofort, unverzüglich", en: "Immediately, without delay"}
    story:
      de: >-
        9. November 1989, Bornholmer Straße. Nach einer verpatzten Pressekonferenz wächst die Menge Stunde um
        Stunde, bis der Offizier den Schlagbaum öffnet. Hier aber gehen die Leute wieder heim, und die Nacht hört
        nicht auf.
      en: >-
        9 November 1989, Bornholmer Straße. After a bungled press conference the crowd grows hour by hour, until
        the officer opens the barrier. But here people drift home again, and the night never ends.
    goal:
      de: >-
        Jede Stunde verdoppelt sich die Menge, bis sie die Grenze der Wache erreicht. Der Schlagbaum öffnet, wenn
        das geschehen ist und kein Befehl kam; sonst bleibt er zu.
      en: >-
        Each hour the crowd doubles, until it reaches the guard’s limit. The barrier opens if that has happened
        and no order has come; otherwise it stays shut.
    lesson:
      de: Zwei Fehler können einander verdecken. ! heißt „nicht“.
      en: Two faults can cover for each other. ! means “not”.
    source: |
      triggerEvent("press_conference");
      <anomaly type="endless-loop">
        while (crowd < guard.limit) {
          triggerEvent("crowd_waits");
          crowd = crowd / 2;
        }
      </anomaly>
      <anomaly type="false-logic">
        if (crowd > guard.limit && guard.hasOrders) {
          triggerEvent("barrier_opens");
        } else {
          triggerEvent("barrier_stays");
        }
      </anomaly>
      on ("barrier_opens") {
        if (guard.hasOrders) { triggerEvent("tanks_roll"); }
        else { triggerEvent("wall_falls"); }
      }
    anomalies:
      endless-loop: |
        while (crowd < guard.limit) {
          triggerEvent("crowd_waits");
          crowd = crowd * 2;
        }
      false-logic: |
        if (crowd >= guard.limit && !guard.hasOrders) {
          triggerEvent("barrier_opens");
        } else {
          triggerEvent("barrier_stays");
        }
    events:
      press_conference: {de: "„Das tritt nach meiner Kenntnis … sofort.“", en: "“As far as I know … immediately.”"}
      crowd_waits:
        de: "Eine Stunde lang ruft die Menge: „Tor auf!“"
        en: "For an hour the crowd chants: “Open the gate!”"
      barrier_opens: {de: Der Schlagbaum geht hoch, en: The barrier goes up}
      barrier_stays: {de: Der Schlagbaum bleibt unten, en: The barrier stays down}
      wall_falls: {de: Berlin tanzt auf der Mauer, en: Berlin dances on the Wall}
      tanks_roll: {de: "Gegen den Befehl: Panzer rollen", en: "Against orders: tanks roll"}
    cases:
      history:
        name: {de: So war es, en: As it was}
        world: {crowd: 2500, guard.limit: 20000, guard.hasOrders: false}
        timeline: [press_conference, crowd_waits, crowd_waits, crowd_waits, barrier_opens, wall_falls]
        ends: {crowd: 20000}
      orders:
        name: {de: Ein Befehl kommt, en: An order comes}
        world: {crowd: 6000, guard.limit: 20000, guard.hasOrders: true}
        timeline: [press_conference, crowd_waits, crowd_waits, barrier_stays]
        ends: {crowd: 24000}
      rush:
        name: {de: Alle auf einmal, en: Everyone at once}
        world: {crowd: 30000, guard.limit: 20000, guard.hasOrders: false}
        timeline: [press_conference, barrier_opens, wall_falls]
        ends: {crowd: 30000}
    hints:
      idea:
        de: Eine Menge, die sich halbiert, erreicht die Grenze nie. Im zweiten Patch stecken zwei Fehler.
        en: A crowd that halves never reaches the limit. The second patch holds two mistakes.
      step:
        de: Genau die Grenze zu erreichen genügt, also >=. Und vor guard.hasOrders fehlt ein !.
        en: Reaching the limit exactly is enough, so >=. And guard.hasOrders lacks a ! in front.

  lovelace:
    address: First_Program.1843
    label: 1843
    icon: gear
    at: [0.5, 0.5]
    depth: deep
    after: berlin
    trust: 60
    name: {de: Anmerkung G, en: Note G}
    story:
      de: >-
        London, 1843. Ada Lovelace schreibt das erste Programm, für eine Maschine, die nie gebaut wird. Von ihm
        stammt jedes andere ab, auch dein Compiler. Jemand hat dafür gesorgt, dass sie es bei ihm abschreibt. Das
        ist der Kern der Sphäre.
      en: >-
        London, 1843. Ada Lovelace writes the first program, for a machine that is never built. Every other
        descends from it, your compiler too. Someone has arranged for her to copy it from there. This is the core
        of the sphere.
    goal:
      de: >-
        sum ist 1 + 2 + … + cards, und mean ist sum geteilt durch cards. Aus dem Programm folgt der Compiler, aus
        dem Compiler folgst du.
      en: >-
        sum is 1 + 2 + … + cards, and mean is sum divided by cards. The program leads to the compiler, and the
        compiler leads to you.
    lesson:
      de: Alles zusammen. Auch im echten Druck von 1843 waren Zähler und Nenner vertauscht.
      en: Everything at once. In the real printing of 1843, too, a fraction stood upside down.
    source: |
      <anomaly type="lost-moment">
        sum = 0;
        n = 1;
        while (n < cards) {
          n = n + 1;
          sum = sum + n;
        }
      </anomaly>
      <anomaly type="inverted-ratio">
        mean = cards / sum;
      </anomaly>
      <anomaly type="causal-cycle">
        on ("program_written") { triggerEvent("compiler_built"); }
        on ("compiler_built") { triggerEvent("program_written"); }
      </anomaly>
      triggerEvent("engine_designed");
      if (mean * 2 == cards + 1) { triggerEvent("program_written"); }
      else { triggerEvent("notes_shelved"); }
    anomalies:
      lost-moment: |
        sum = 0;
        n = 0;
        while (n < cards) {
          n = n + 1;
          sum = sum + n;
        }
      inverted-ratio:
        hidden: true
        patch: |
          mean = sum / cards;
      causal-cycle: |
        on ("program_written") { triggerEvent("compiler_built"); }
        on ("compiler_built") { triggerEvent("warden_wakes"); }
    events:
      engine_designed: {de: Babbage entwirft die Analytische Maschine, en: Babbage designs the Analytical Engine}
      program_written: {de: Lovelace schreibt das erste Programm, en: Lovelace writes the first program}
      compiler_built: {de: "Jahrhunderte später: der Chrono-Compiler", en: "Centuries later: the Chrono-Compiler"}
      warden_wakes: {de: Ein Time Warden öffnet den ersten Knoten, en: A Time Warden opens their first node}
      notes_shelved:
        de: Die Rechnung geht nicht auf; das Heft verstaubt
        en: The sums do not work out; the notes gather dust
    cases:
      four:
        name: {de: Vier Lochkarten, en: Four punched cards}
        world: {cards: 4}
        timeline: [engine_designed, program_written, compiler_built, warden_wakes]
        ends: {sum: 10, mean: 2.5}
      seven:
        name: {de: Sieben Lochkarten, en: Seven punched cards}
        world: {cards: 7}
        timeline: [engine_designed, program_written, compiler_built, warden_wakes]
        ends: {sum: 28, mean: 4}
      ten:
        name: {de: Zehn Lochkarten, en: Ten punched cards}
        world: {cards: 10}
        timeline: [engine_designed, program_written, compiler_built, warden_wakes]
        ends: {sum: 55, mean: 5.5}
    hints:
      idea:
        de: In der Summe fehlt die 1. Und die Kette der Ursachen muss bei warden_wakes enden.
        en: The sum lacks its 1. And the chain of causes must end at warden_wakes.
      step:
        de: Beginne mit n = 0. Die dritte, versteckte Anomalie teilt verkehrt herum.
        en: Start with n = 0. The third, hidden anomaly divides the wrong way round.
