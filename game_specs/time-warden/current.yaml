nodes:
  rosetta:
    address: Rosetta_Stone.1822
    label: 1822
    icon: stone
    at: [0.73, 0.96]
    depth: current
    after: magellan
    trust: 30
    name: {de: Der Stein von Rosette, en: The Rosetta Stone}
    story:
      de: >-
        Paris, 1822. Champollion ruft „Ich hab’s!“ und fällt in Ohnmacht. In dieser Zeitlinie tut das allerdings
        jeder, der den Stein gesehen hat oder Koptisch kann. Europa ertrinkt in falschen Übersetzungen.
      en: >-
        Paris, 1822. Champollion shouts “I’ve got it!” and faints. In this timeline, though, so does everyone who
        has seen the stone or knows Coptic. Europe is drowning in false translations.
    goal:
      de: Nur wer eine Abschrift hat und Koptisch kann, entziffert. Alle anderen rätseln weiter.
      en: Only someone who has a copy and knows Coptic deciphers it. Everyone else keeps guessing.
    lesson:
      de: "&& verlangt beides, || genügt eines. else sagt, was sonst geschieht."
      en: "&& needs both, and || is content with one. else says what happens otherwise."
    source: |
      on ("deciphered") {
        if (scholar.hasCopy && scholar.knowsCoptic) { triggerEvent("egypt_speaks"); }
        else { triggerEvent("nonsense_printed"); }
      }
      <anomaly type="false-logic">
        if (scholar.hasCopy || scholar.knowsCoptic) {
          triggerEvent("deciphered");
        }
      </anomaly>
    anomalies:
      false-logic: |
        if (scholar.hasCopy && scholar.knowsCoptic) {
          triggerEvent("deciphered");
        } else {
          triggerEvent("keeps_guessing");
        }
    events:
      deciphered: {de: "„Ich hab’s!“", en: "“I’ve got it!”"}
      keeps_guessing: {de: Das Rätseln geht weiter, en: The guessing goes on}
      egypt_speaks: {de: Dreitausend Jahre Ägypten werden lesbar, en: Three thousand years of Egypt can be read}
      nonsense_printed: {de: Der Stein gilt fortan als Suppenrezept, en: The stone is taken for a soup recipe}
    cases:
      history:
        name: {de: Champollion, en: Champollion}
        world: {scholar.hasCopy: true, scholar.knowsCoptic: true}
        timeline: [deciphered, egypt_speaks]
      collector:
        name: {de: Ein Sammler, en: A collector}
        world: {scholar.hasCopy: true, scholar.knowsCoptic: false}
        timeline: [keeps_guessing]
      monk:
        name: {de: Ein Mönch, en: A monk}
        world: {scholar.hasCopy: false, scholar.knowsCoptic: true}
        timeline: [keeps_guessing]
      tourist:
        name: {de: Ein Tourist, en: A tourist}
        world: {scholar.hasCopy: false, scholar.knowsCoptic: false}
        timeline: [keeps_guessing]
    hints:
      idea:
        de: "Zwei Dinge fehlen: das richtige Bindewort und ein Zweig für alle anderen."
        en: "Two things are missing: the right connective, and a branch for everyone else."
      step:
        de: Mach aus || ein &&, und löse in einem else das Ereignis keeps_guessing aus.
        en: Turn || into &&, and trigger keeps_guessing in an else.

  calendar:
    address: Gregorian_Calendar.1582
    label: 1582
    icon: calendar
    at: [0.27, 0.96]
    depth: current
    after: rosetta
    trust: 30
    name: {de: Zehn verlorene Tage, en: Ten lost days}
    story:
      de: >-
        Rom, 1582. Auf den 4. Oktober folgt der 15., damit der Frühling wieder im März beginnt. Doch die neue
        Schaltregel ist nur halb angekommen, und Weihnachten wandert weiter in Richtung Sommer.
      en: >-
        Rome, 1582. The 4th of October is followed by the 15th, so that spring starts in March again. But only
        half of the new leap rule has arrived, and Christmas keeps drifting towards summer.
    goal:
      de: Schaltjahr ist jedes vierte Jahr. Volle Jahrhunderte sind es nur, wenn sie durch 400 teilbar sind.
      en: Every fourth year is a leap year. Whole centuries only are if they divide by 400.
    lesson:
      de: "% ist der Rest beim Teilen: year % 4 == 0 heißt „durch 4 teilbar“."
      en: "% is the remainder: year % 4 == 0 means “divides by 4”."
    source: |
      <anomaly type="missing-case">
        leap = year % 4 == 0;
        if (year % 100 == 0) {
          leap = true;
        }
      </anomaly>
      if (leap) { triggerEvent("february_29"); }
      else { triggerEvent("march_1"); }
      if (leap && year == 1700) { triggerEvent("seasons_late"); }
      if (!leap && year == 1600) { triggerEvent("seasons_early"); }
    anomalies:
      missing-case: |
        leap = year % 4 == 0;
        if (year % 100 == 0) {
          leap = year % 400 == 0;
        }
    events:
      february_29: {de: Es gibt einen 29. Februar, en: There is a 29 February}
      march_1: {de: Auf den 28. Februar folgt der März, en: "28 February is followed by March"}
      seasons_late: {de: Weihnachten rückt dem Sommer näher, en: Christmas creeps towards summer}
      seasons_early: {de: Ostern rutscht in den Winter, en: Easter slips into winter}
    cases:
      y1584:
        name: {de: "1584", en: "1584"}
        world: {year: 1584}
        timeline: [february_29]
      y1590:
        name: {de: "1590", en: "1590"}
        world: {year: 1590}
        timeline: [march_1]
      y1600:
        name: {de: "1600", en: "1600"}
        world: {year: 1600}
        timeline: [february_29]
      y1700:
        name: {de: "1700", en: "1700"}
        world: {year: 1700}
        timeline: [march_1]
      y1800:
        name: {de: "1800", en: "1800"}
        world: {year: 1800}
        timeline: [march_1]
      y2000:
        name: {de: "2000", en: "2000"}
        world: {year: 2000}
        timeline: [february_29]
    hints:
      idea:
        de: Die erste Zeile stimmt. Im if ist true zu großzügig.
        en: The first line is right. Inside the if, true is too generous.
      step:
        de: Ersetze true durch die Frage, ob year durch 400 teilbar ist.
        en: Replace true with the question whether year divides by 400.

  penicillin:
    address: Penicillin.1928
    label: 1928
    icon: dish
    at: [0.02, 0.68]
    depth: current
    after: calendar
    trust: 30
    name: {de: Schimmel in London, en: Mould in London}
    story:
      de: >-
        September 1928. Alexander Fleming kommt aus dem Urlaub und findet Schimmel in einer Schale. Das Problem:
        Der Schimmel wächst hier, weil Fleming ihn bemerkt, und Fleming bemerkt ihn, weil er wächst.
      en: >-
        September 1928. Alexander Fleming comes back from holiday and finds mould in a dish. The trouble is that
        here the mould grows because Fleming notices it, and Fleming notices it because it grows.
    goal:
      de: Sieht Fleming einen bakterienfreien Rand, entdeckt er das Penicillin. Sonst spült er die Schale.
      en: If Fleming sees a ring free of bacteria, he discovers penicillin. Otherwise he washes the dish.
    lesson:
      de: on läuft, sobald sein Ereignis geschieht. Keine Wirkung darf ihre eigene Ursache sein.
      en: on runs as soon as its event happens. No effect may be its own cause.
    source: |
      on ("mould_grows") { triggerEvent("fleming_looks"); }
      <anomaly type="causal-cycle">
        on ("fleming_looks") {
          if (dish.clearRing > 0) {
            triggerEvent("mould_grows");
          } else {
            triggerEvent("dish_washed");
          }
        }
      </anomaly>
      on ("discovery") {
        if (dish.clearRing > 0) { triggerEvent("lives_saved"); }
        else { triggerEvent("useless_cure"); }
      }
      triggerEvent("mould_grows");
    anomalies:
      causal-cycle: |
        on ("fleming_looks") {
          if (dish.clearRing > 0) {
            triggerEvent("discovery");
          } else {
            triggerEvent("dish_washed");
          }
        }
    events:
      mould_grows: {de: Schimmel wächst in der Schale, en: Mould grows in the dish}
      fleming_looks: {de: Fleming sieht genauer hin, en: Fleming takes a closer look}
      discovery: {de: "„Das ist ja komisch.“", en: "“That’s funny.”"}
      dish_washed: {de: Die Schale wird gespült, en: The dish is washed}
      lives_saved: {de: Penicillin rettet Millionen, en: Penicillin saves millions}
      useless_cure: {de: Apotheken verkaufen Brotschimmel, en: Chemists sell bread mould}
    cases:
      history:
        name: {de: Ein klarer Rand, en: A clear ring}
        world: {dish.clearRing: 12}
        timeline: [mould_grows, fleming_looks, discovery, lives_saved]
      common:
        name: {de: Gewöhnlicher Schimmel, en: Common mould}
        world: {dish.clearRing: 0}
        timeline: [mould_grows, fleming_looks, dish_washed]
      faint:
        name: {de: Ein feiner Rand, en: A faint ring}
        world: {dish.clearRing: 1}
        timeline: [mould_grows, fleming_looks, discovery, lives_saved]
    hints:
      idea:
        de: Folge den Ereignissen mit dem Finger. Wo kommst du wieder am Anfang an?
        en: Follow the events with your finger. Where do you get back to the start?
      step:
        de: Auf den klaren Rand muss discovery folgen, nicht mould_grows.
        en: A clear ring must lead to discovery, not to mould_grows.

  eratosthenes:
    address: Size_of_the_Earth.240BC
    label: "−240"
    icon: sun
    at: [0.2, 0.58]
    depth: current
    after: calendar
    trust: 30
    name: {de: Der Schatten von Alexandria, en: The shadow at Alexandria}
    story:
      de: >-
        Um 240 v. Chr. misst Eratosthenes mit einem Stab und seinem Schatten die ganze Erde. Hier kommt heraus,
        dass sie in einen Vorgarten passt. Und der Compiler meldet ein Rauschen, das er nicht orten kann.
      en: >-
        Around 240 BC, Eratosthenes measures the whole Earth with a stick and its shadow. Here it turns out to fit
        in a front garden. And the compiler reports a noise that it cannot place.
    goal:
      de: >-
        Die Strecke ist Tage mal Stadien pro Tag. Sie passt so oft um die Erde, wie der Schattenwinkel in 360 Grad
        passt.
      en: >-
        The distance is days times stadia a day. It fits round the Earth as often as the shadow’s angle fits into
        360 degrees.
    lesson:
      de: Variablen tragen Werte weiter, und Fehler ebenso. Nicht jede Anomalie ist sichtbar.
      en: Variables carry values on, and mistakes too. Not every anomaly is visible.
    source: |
      triggerEvent("caravan_arrives");
      <anomaly type="value-drift">
        distance = caravan.days + caravan.stadia;
      </anomaly>
      triggerEvent("shadow_measured");
      <anomaly type="inverted-ratio">
        earth = distance * shadow.angle / 360;
      </anomaly>
      if (earth < 200000) { triggerEvent("tiny_earth"); }
      else if (earth > 300000) { triggerEvent("nobody_sails"); }
      else { triggerEvent("earth_measured"); }
    anomalies:
      value-drift:
        hidden: true
        patch: |
          distance = caravan.days * caravan.stadia;
      inverted-ratio: |
        earth = distance * 360 / shadow.angle;
    events:
      caravan_arrives: {de: Die Karawane aus dem Süden trifft ein, en: The caravan from the south arrives}
      shadow_measured: {de: Mittags wird der Schatten gemessen, en: The shadow is measured at noon}
      earth_measured: {de: "Die Erde ist vermessen, fast genau", en: "The Earth is measured, very nearly right"}
      tiny_earth:
        de: Man bricht zu Fuß nach Indien auf, zum Mittagessen
        en: People set out for India on foot, for lunch
      nobody_sails: {de: Die Welt ist zu groß; niemand sticht in See, en: The world is too large; nobody sets sail}
    cases:
      history:
        name: {de: Aus Syene, en: From Syene}
        world: {caravan.days: 50, caravan.stadia: 100, shadow.angle: 7.2}
        timeline: [caravan_arrives, shadow_measured, earth_measured]
        ends: {distance: 5000, earth: 250000}
      thebes:
        name: {de: Aus Theben, en: From Thebes}
        world: {caravan.days: 35, caravan.stadia: 120, shadow.angle: 6}
        timeline: [caravan_arrives, shadow_measured, earth_measured]
        ends: {distance: 4200, earth: 252000}
    hints:
      idea:
        de: Je kleiner der Winkel, desto größer die Erde. Er gehört also hinter das /.
        en: The smaller the angle, the larger the Earth. So it belongs after the /.
      step:
        de: >-
          Nach einem Fehlversuch zeigt sich die zweite Anomalie. Die hellen Knöpfe fügen ihren Patch ein; dort
          muss aus + ein * werden.
        en: >-
          After a failed run the second anomaly shows. The bright buttons add its patch, in which + must become *.
