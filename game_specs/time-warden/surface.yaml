nodes:
  byzantium:
    address: Fall_of_Byzantium.1453
    label: 1453
    icon: tower
    at: [0.27, 0.04]
    depth: surface
    prepared: false
    name: {de: Der Fall von Byzanz, en: The fall of Byzantium}
    story:
      de: >-
        Januar 1453. Der Genuese Giustiniani sollte mit 700 Mann nach Konstantinopel segeln. Seinetwegen hält die
        Stadt 53 Tage, lang genug, um ihre Bücher zu retten. Doch in dieser Zeitlinie kommt Hilfe nur, wenn
        niemand sie braucht.
      en: >-
        January 1453. The Genoese captain Giustiniani should be sailing for Constantinople with 700 men. Thanks to
        him the city holds for 53 days, long enough to save its books. But in this timeline, help only comes when
        nobody needs it.
    goal:
      de: >-
        Verstärkung kommt genau dann, wenn die Osmanen mehr als anderthalbmal so stark sind wie die Verteidiger.
      en: >-
        Reinforcements arrive exactly when the Ottomans are more than one and a half times as strong as the
        defenders.
    lesson:
      de: if prüft eine Bedingung. > heißt „größer als“, < heißt „kleiner als“.
      en: if tests a condition. > means “greater than”, and < means “less than”.
    source: |
      triggerEvent("siege_begins");
      <anomaly type="temporal-paradox">
        if (ottomanForces.size < byzantineDefenders.size * 1.5) {
          triggerEvent("reinforcements_arrive");
        }
      </anomaly>
      if (ottomanForces.size <= byzantineDefenders.size * 1.5) {
        triggerEvent("sultan_withdraws");
        if (happened("reinforcements_arrive")) { triggerEvent("genoa_ruined"); }
      } else if (happened("reinforcements_arrive")) {
        triggerEvent("walls_hold");
        triggerEvent("books_saved");
      } else {
        triggerEvent("city_overrun");
        triggerEvent("books_burn");
      }
    anomalies:
      temporal-paradox: |
        if (ottomanForces.size > byzantineDefenders.size * 1.5) {
          triggerEvent("reinforcements_arrive");
        }
    events:
      reinforcements_arrive: {de: Giustiniani landet mit 700 Mann, en: Giustiniani lands with 700 men}
      siege_begins: {de: Das Heer des Sultans rückt an, en: The Sultan’s army draws near}
      walls_hold: {de: Die Mauern halten 53 Tage; dann fällt die Stadt, en: The walls hold for 53 days; then the city falls}
      books_saved: {de: Gelehrte bringen ihre Bücher nach Italien, en: Scholars carry their books to Italy}
      city_overrun: {de: Die Stadt fällt über Nacht, en: The city falls overnight}
      books_burn:
        de: Die Bücher brennen; die Renaissance fällt aus
        en: The books burn; the Renaissance is called off
      sultan_withdraws: {de: Der Sultan zieht wieder ab, en: The Sultan withdraws}
      genoa_ruined: {de: Genua geht an einer nutzlosen Flotte pleite, en: Genoa goes broke on a useless fleet}
    cases:
      history:
        name: {de: So war es, en: As it was}
        world: {ottomanForces.size: 80000, byzantineDefenders.size: 7000}
        timeline: [siege_begins, reinforcements_arrive, walls_hold, books_saved]
      vanguard:
        name: {de: Nur die Vorhut, en: Only the vanguard}
        world: {ottomanForces.size: 9000, byzantineDefenders.size: 7000}
        timeline: [siege_begins, sultan_withdraws]
      plague:
        name: {de: Pest in der Stadt, en: Plague in the city}
        world: {ottomanForces.size: 9000, byzantineDefenders.size: 5000}
        timeline: [siege_begins, reinforcements_arrive, walls_hold, books_saved]
      edge:
        name: {de: "Genau 1,5-mal", en: Exactly 1.5 times}
        world: {ottomanForces.size: 10500, byzantineDefenders.size: 7000}
        timeline: [siege_begins, sultan_withdraws]
    hints:
      idea:
        de: Baue das Skript mit den hellen Knöpfen auf. Dann stimmt im Patch nur ein einziges Zeichen nicht.
        en: Build the script with the bright buttons. Then just one sign in the patch is wrong.
      step: {de: Tippe das < an und ersetze es durch >., en: Tap the < and replace it with >.}

  gutenberg:
    address: Gutenberg_Bible.1455
    label: 1455
    icon: book
    at: [0.73, 0.04]
    depth: surface
    after: byzantium
    name: {de: Gutenbergs Bibel, en: Gutenberg’s Bible}
    story:
      de: >-
        Mainz, 1455. Die Presse läuft, die Farbe glänzt, und jedem einzelnen Buch fehlt die letzte Seite. Niemand
        erfährt, wie es ausgeht. Die Käufer kehren zu den Mönchen zurück.
      en: >-
        Mainz, 1455. The press is running, the ink gleams, and every single book lacks its last page. Nobody
        learns how it ends. The buyers go back to the monks.
    goal:
      de: Jede Seite wird genau einmal gedruckt, auch die letzte.
      en: Every page is printed exactly once, the last one too.
    lesson:
      de: while wiederholt, solange die Bedingung gilt. <= heißt „kleiner oder gleich“.
      en: while repeats as long as its condition holds. <= means “less than or equal”.
    source: |
      printed = 0;
      on ("page_printed") { printed += 1; }
      <anomaly type="lost-moment">
        page = 1;
        while (page < book.pages) {
          triggerEvent("page_printed");
          page = page + 1;
        }
      </anomaly>
      if (printed == book.pages) { triggerEvent("books_spread"); }
      if (printed < book.pages) { triggerEvent("buyers_leave"); }
      if (printed > book.pages) { triggerEvent("paper_runs_out"); }
    anomalies:
      lost-moment: |
        page = 1;
        while (page <= book.pages) {
          triggerEvent("page_printed");
          page = page + 1;
        }
    events:
      page_printed: {de: Eine Seite wird gedruckt, en: A page is printed}
      books_spread: {de: Europa lernt lesen, en: Europe learns to read}
      buyers_leave: {de: Die Käufer wollen ihr Geld zurück, en: The buyers want their money back}
      paper_runs_out:
        de: Leere Seiten fressen das Papier; Gutenberg ist bankrott
        en: Blank pages eat the paper; Gutenberg is bankrupt
    cases:
      booklet:
        name: {de: Drei Seiten, en: Three pages}
        world: {book.pages: 3}
        timeline: [page_printed, page_printed, page_printed, books_spread]
      leaflet:
        name: {de: Ein Ablassbrief, en: One indulgence}
        world: {book.pages: 1}
        timeline: [page_printed, books_spread]
      psalms:
        name: {de: Vier Psalmen, en: Four psalms}
        world: {book.pages: 4}
        timeline: [page_printed, page_printed, page_printed, page_printed, books_spread]
    hints:
      idea:
        de: "Zähle mit: Bei drei Seiten ist page erst 1, dann 2, dann 3. Gilt 3 < 3?"
        en: "Count along: with three pages, page is 1, then 2, then 3. Is 3 < 3 true?"
      step:
        de: Die Schleife muss auch laufen, wenn page gleich book.pages ist.
        en: The loop must also run when page equals book.pages.

  apollo:
    address: Moon_Landing.1969
    label: 1969
    icon: moon
    at: [0.96, 0.3]
    depth: surface
    after: gutenberg
    name: {de: Ein kleiner Schritt, en: One small step}
    story:
      de: >-
        20. Juli 1969. Sechshundert Millionen Menschen sehen zu, wie Neil Armstrong die Luke öffnet. Leider fliegt
        die Fähre noch.
      en: >-
        20 July 1969. Six hundred million people watch Neil Armstrong open the hatch. Unfortunately, the lander is
        still in flight.
    goal:
      de: Erst landen, dann aussteigen. Liegen Felsen im Weg, wird vorher von Hand geflogen.
      en: Land first, then get out. If there are boulders ahead, fly by hand before that.
    lesson:
      de: Ein Programm läuft von oben nach unten. Die Reihenfolge ist Teil der Bedeutung.
      en: A program runs from top to bottom. Order is part of the meaning.
    source: |
      on ("eagle_lands") {
        if (site.boulders && !happened("fly_by_hand")) { triggerEvent("leg_breaks"); }
      }
      on ("hatch_opens") {
        if (happened("eagle_lands")) { triggerEvent("small_step"); }
        else { triggerEvent("very_long_step"); }
      }
      <anomaly type="reversed-order">
        if (site.boulders) {
          triggerEvent("fly_by_hand");
        }
        triggerEvent("hatch_opens");
        triggerEvent("eagle_lands");
      </anomaly>
    anomalies:
      reversed-order: |
        if (site.boulders) {
          triggerEvent("fly_by_hand");
        }
        triggerEvent("eagle_lands");
        triggerEvent("hatch_opens");
    events:
      eagle_lands: {de: Der Adler ist gelandet, en: The Eagle has landed}
      hatch_opens: {de: Die Luke geht auf, en: The hatch opens}
      fly_by_hand: {de: Armstrong steuert von Hand über die Felsen, en: Armstrong steers over the boulders by hand}
      small_step: {de: Ein kleiner Schritt für einen Menschen, en: One small step for a man}
      very_long_step: {de: "Ein sehr, sehr großer Schritt nach unten", en: "One very, very long step down"}
      leg_breaks: {de: Ein Landebein knickt am Felsen ab, en: A landing leg snaps on a boulder}
    cases:
      history:
        name: {de: Felsen voraus, en: Boulders ahead}
        world: {site.boulders: true}
        timeline: [fly_by_hand, eagle_lands, hatch_opens, small_step]
      plain:
        name: {de: Freie Ebene, en: Open plain}
        world: {site.boulders: false}
        timeline: [eagle_lands, hatch_opens, small_step]
    hints:
      idea:
        de: Es fehlt nichts. Zwei Zeilen stehen nur verkehrt herum.
        en: Nothing is missing. Two lines are just the wrong way round.
      step:
        de: Ersetze die beiden Namen in Anführungszeichen durch den jeweils anderen.
        en: Replace each of the last two names in quotes with the other.

  magellan:
    address: Around_the_World.1522
    label: 1522
    icon: ship
    at: [0.96, 0.7]
    depth: surface
    after: apollo
    name: {de: Einmal um die Welt, en: Around the world}
    story:
      de: >-
        Die Victoria, das letzte von Magellans fünf Schiffen, segelt seit fünfhundert Jahren und kommt keine Meile
        voran. Vorsicht: Wer diese Schleife unverändert simuliert, beschädigt die Sphäre.
      en: >-
        The Victoria, last of Magellan’s five ships, has been sailing for five hundred years and has not gained a
        mile. Careful: simulating this loop unchanged damages the sphere.
    goal:
      de: Mit jedem Jahr auf See wächst sailed um ship.speed, bis die Route geschafft ist.
      en: With each year at sea, sailed grows by ship.speed, until the route is done.
    lesson:
      de: Eine Schleife endet nur, wenn sich in ihr etwas ändert.
      en: A loop only ends if something inside it changes.
    source: |
      sailed = 0;
      <anomaly type="endless-loop">
        while (sailed < route.length) {
          triggerEvent("year_at_sea");
          sailed = sailed;
        }
      </anomaly>
      if (sailed >= route.length) { triggerEvent("home_in_spain"); }
      else { triggerEvent("lost_at_sea"); }
    anomalies:
      endless-loop: |
        while (sailed < route.length) {
          triggerEvent("year_at_sea");
          sailed = sailed + ship.speed;
        }
    events:
      year_at_sea: {de: Ein Jahr auf See, en: A year at sea}
      home_in_spain: {de: "18 Mann kehren heim, von der anderen Seite", en: "18 men come home, from the other side"}
      lost_at_sea: {de: Die Karten behalten ihre Drachen, en: The maps keep their dragons}
    cases:
      history:
        name: {de: So war es, en: As it was}
        world: {route.length: 60, ship.speed: 20}
        timeline: [year_at_sea, year_at_sea, year_at_sea, home_in_spain]
        ends: {sailed: 60}
      wind:
        name: {de: Guter Wind, en: Fair wind}
        world: {route.length: 60, ship.speed: 35}
        timeline: [year_at_sea, year_at_sea, home_in_spain]
        ends: {sailed: 70}
      calm:
        name: {de: Flaute, en: Becalmed}
        world: {route.length: 60, ship.speed: 15}
        timeline: [year_at_sea, year_at_sea, year_at_sea, year_at_sea, home_in_spain]
        ends: {sailed: 60}
    hints:
      idea:
        de: sailed = sailed ändert gar nichts. Was müsste dazukommen?
        en: sailed = sailed changes nothing at all. What should be added?
      step:
        de: Setze die Schreibmarke vor das Semikolon und füge + und ship.speed ein.
        en: Put the caret before the semicolon, and add + and ship.speed.
