# The apprentice, the glyph, and the endings that follow from touching it.
scenes:
  cellar:
    place: cellar
    gain: met_mirel
    change: {blurs: -2} # A count that no longer matters would only multiply the states to explore.
    text:
      de: |
        Hier ist die Stille so dicht, dass du hindurchwaten musst. In ihrer Mitte schwebt eine **Realitäts-Glyphe**, groß wie ein Wagenrad. Ein Stück fehlt, und aus der Lücke quillt das Feld.

        Davor kniet ein Mädchen und presst beide Hände gegen den Riss. Der Boden ist mit Kreide vollgeschrieben, so weit ihr Fuß reicht.

        > Ich heiße Mirel. Wenn ich loslasse, wächst es schneller. Es tut mir leid. Hast du was zu essen?
      en: |
        Here the silence is so thick that you have to wade. At its centre floats a **Reality Glyph** as big as a cartwheel. One piece is missing, and the field wells from the gap.

        A girl kneels before it, pressing both hands to the crack. The floor is covered in chalk as far as her foot can reach.

        > I’m Mirel. If I let go it grows faster. I’m sorry. Have you got anything to eat?
    again:
      de: Mirel hält noch immer die Glyphe fest. Ihre Arme zittern.
      en: Mirel is still holding on to the glyph. Her arms are shaking.
    more:
      hope:
        if: piece
        text:
          de: |
            Dann sieht sie das Leuchten in deiner Tasche.

            > Hat er sehr geschimpft?

            Du schüttelst den Kopf. Sie weint, ohne loszulassen.
          en: |
            Then she sees the light in your pocket.

            > Was he very cross?

            You shake your head. She cries without letting go.
    choices:
      mirel: {label: {de: "Fragen, was geschehen ist", en: Ask what happened}}
      biscuit: {label: {de: In deinen Taschen suchen, en: Search your pockets}}
      lesson: {label: {de: "Fragen, wie man sie repariert", en: Ask how to mend it}}
      fitting: {label: {de: Das Bruchstück einsetzen, en: Fit the missing piece}, if: piece}
      bazaar: {label: {de: Hinauf zum Platz, en: Up to the square}}

  mirel:
    place: cellar
    text:
      de: |
        Sie schreibt mit der Kreide zwischen den Zehen, inzwischen ziemlich gut.

        > Die Kiste ist mir runtergefallen. Nur ein ganz kleiner Sprung. Ich hätte es sagen müssen, aber es war mein erster Auftrag. Ich wollte bloß nachsehen, ob sie noch geht.

        Sie wischt mit der Ferse.

        > Sie geht noch.

        Du denkst an ein anderes Mädchen und an fünf Minuten.
      en: |
        She writes with the chalk between her toes, rather well by now.

        > I dropped the crate. Only a tiny crack. I should have said, but it was my first job. I just wanted to see if it still worked.

        She wipes with her heel.

        > It still works.

        You think of another girl, and of five minutes.
    next: cellar

  biscuit:
    place: cellar
    text:
      de: |
        Du hast noch einen Zwieback von der letzten Grabung. Er hat schon eine Welt überlebt. Sie isst ihn dir aus der Hand wie ein Pony und gibt sich Mühe, nicht auf die Glyphe zu krümeln.

        > Der ist scheußlich. Hast du noch einen?
      en: |
        You find a biscuit that has outlived a world. She eats from your hand like a pony.

        > That was horrible. Have you got another?
    again:
      de: Du findest nur noch ein paar Krümel. Sie nimmt auch die.
      en: You find a few crumbs. She takes those too.
    next: cellar

  lesson:
    place: cellar
    gain: strokes
    text:
      de: |
        > Fünf Zeichen nachziehen, jedes einmal. Das Echo folgt sofort auf das Wort. Das Wort kommt nach dem Atem, doch nicht sofort. Der dritte Merksatz steht auf dem Stück, das fehlt. Der Knall hat mich umgeworfen, und als ich aufwachte, war es weg. Es roch nach teurem Morgenmantel.

        > Und etwas muss den Riss halten, während du zeichnest. Ein Anker oder eine Scherbe. Sonst eine Hand, und das kostet die Stimme.
      en: |
        > Trace five signs, each one once. The Echo follows the Word at once. The Word comes after the Breath, but not at once. The third lesson is on the missing piece. The blast knocked me out, and when I woke it was gone. There was a smell of expensive dressing gown.

        > And something has to hold the crack while you draw. An anchor or a shard. Or else a hand, and that costs its owner’s voice.
    next: cellar

  fitting:
    place: cellar
    picture: fitted
    gain: [strokes, third]
    text:
      de: Das Stück passt. Sofort bäumt sich die Glyphe auf und will es wieder ausspucken. Etwas muss sie halten, und danach gibt es kein Zurück. Mirel würde es tun, aber sie kann kaum noch knien. Sie deutet mit dem Kinn auf deine Hand und dann auf deine Kehle.
      en: The piece fits. At once the glyph bucks and tries to spit it out. Something must hold it, and then there is no going back. Mirel would, but she can hardly kneel. She points her chin at your hand, and then at your throat.
    choices:
      by_anchor: {label: {de: Sie verankern, en: Anchor it}, to: glyph, cost: {anchor: 1}}
      by_shard: {label: {de: Sie mit der Scherbe verkeilen, en: Wedge it with the shard}, to: glyph, cost: {shard: 1}}
      by_hand: {label: {de: Sie selbst halten und deine Stimme geben, en: "Hold it yourself, and give your voice"}, to: glyph, gain: mute}
      cellar: {label: {de: Noch nicht, en: Not yet}}

  glyph:
    place: cellar
    picture: fitted
    text:
      de: Die Glyphe steht still. Fünf Zeichen warten auf deinen Finger, jedes einmal.
      en: The glyph stands still. Five signs are waiting for your finger, each of them once.
    more:
      lessons:
        text:
          de: "> Das Echo folgt sofort auf das Wort. Das Wort kommt nach dem Atem, doch nicht sofort. Das Ohr kommt vor dem Atem."
          en: "> The Echo follows the Word at once. The Word comes after the Breath, but not at once. The Ear comes before the Breath."
    puzzle: {signs: [word, rest, echo, ear, breath], answer: [ear, breath, rest, word, echo], solved: sound, failed: crack}

  crack:
    place: cellar
    picture: fitted
    gain: cracks
    text:
      de: Das Licht stockt, und ein neuer Riss fährt durch den Stein. Mirel kneift die Augen zu.
      en: The light falters, and a new crack shoots through the stone. Mirel screws her eyes shut.
    more:
      last: {if: cracks = 2, text: {de: Noch einen hält die Glyphe nicht aus., en: The glyph will not take another.}}
    choices:
      glyph: {label: {de: Noch einmal, en: Try again}, if: cracks < 3}
      shattered: {label: {de: Mirel packen und rennen, en: Grab Mirel and run}, if: cracks = 3}

  shattered:
    place: edge
    text:
      de: Ihr stürzt über die Grenze, Fennik unter dem Arm, Zaltor im Morgenmantel hinterher. Senn wartet nicht bis zum Morgen. Ein Schnitt aus Licht, und der Basar ist fort, mit ihm die Kernmatrix. „Alle draußen“, sagt sie. „Das zählt.“ Du versuchst, es zu glauben.
      en: You tumble over the boundary with Fennik under one arm and Zaltor behind you in his dressing gown. Senn does not wait for morning. One cut of light, and the bazaar is gone, and the Core Matrix with it. “Everyone out,” she says. “That counts.” You try to believe it.
    ending: {name: {de: Das große Schweigen, en: The great hush}, lost: true}

  sound:
    place: bazaar
    gain: [mended, standing, shard]
    lose: piece
    text:
      de: |
        Zuhören. Atmen. Innehalten. Sprechen. Und dann kommt die Antwort.

        Drei Tage Lärm kehren auf einmal zurück. Die Glocke schlägt vierhundertmal, ein Krug zerspringt, zwei Frauen lachen endlich zu Ende, und quer über den Platz ruft jemand: **„Ja!“**

        Von der Glyphe bleibt ein Splitter, kühl und vollkommen wirklich. Mirel schiebt ihn dir in die Tasche. Ihr Magen knurrt, und es ist das Schönste, was du je gehört hast.
      en: |
        Listen. Breathe. Pause. Speak. And then the answer comes.

        Three days of noise return at once. The bell strikes four hundred, a jug shatters, two women finish laughing at last, and right across the square someone shouts: **“Yes!”**

        Of the glyph one splinter remains, cool and perfectly real. Mirel slips it into your pocket. Her stomach growls, and it is the loveliest thing you have ever heard.
    more:
      paid:
        if: mute
        text:
          de: Du willst es ihr sagen, aber deine Stimme ist im Stein geblieben. Von nun an wirst du schreiben.
          en: You try to tell her so, but your voice has stayed in the stone. From now on you will write.
    next: hearing

  hearing:
    place: bazaar
    picture: senn
    text:
      de: |
        Senn kommt über den Platz, das Protokoll schon in der Hand. „Gute Arbeit. Jetzt brauche ich einen Namen.“

        Mirel tritt einen halben Schritt vor. Zaltor betrachtet seine Pantoffeln. Alle sehen dich an.
      en: |
        Senn crosses the square, her report already in hand. “Good work. Now I need a name.”

        Mirel takes half a step forward. Zaltor studies his slippers. Everyone looks at you.
    more:
      unproven:
        if: not proof
        text:
          de: Gäbe ihm jemand den Beweis in die Hand, würde er vielleicht selbst reden. Aber der liegt noch verzerrt im Archiv.
          en: With the proof in his hand he might own up. But it is still in the archive.
      voiceless:
        if: mute
        text:
          de: Du weißt, welche vier Worte er jetzt bräuchte. Sie sind mit deiner Stimme im Stein geblieben.
          en: You know the four words he needs. They are in the stone, with your voice.
      wary:
        if: trust < 2
        text:
          de: Du hast ihn zu oft gedrängt. Aus deiner Hand nimmt er nichts mehr, nicht einmal eine Gelegenheit.
          en: You have pushed him too often. He will take nothing from you, not even a chance.
    choices:
      dawn: {label: {de: "Zaltor die Aufzeichnung geben: „Ihr habt das Wort.“", en: "Hand Zaltor the record: “The floor is yours.”"}, needs: proof and trust >= 2 and not mute}
      denounced: {label: {de: Auf Zaltor zeigen, en: Point at Zaltor}}
      covered: {label: {de: Mit den Schultern zucken, en: Shrug}}

  dawn:
    place: bazaar
    gain: matrix
    change: {standing: 2, trust: 4}
    picture: littlesea
    text:
      de: |
        Er hält den einzigen Beweis in Händen. Er könnte ihn fallen lassen. Du hörst zu, atmest und hältst inne.

        „Ich war es“, sagt Zaltor. Nicht *Wir*. „Das Kind hat drei Tage lang meine Stadt festgehalten. Ich zahle den Schaden und ihre Lehre.“ Laut gesprochen, also gültig. Er legt dir die Kernmatrix in die Hand. „Diesen Fehler habe ich lieber selbst behoben. Ich bleibe in Eurer Schuld.“
      en: |
        He is holding the only proof. He could drop it. You listen, you breathe, you pause.

        “I did it,” says Zaltor. Not *We*. “This child held my city together for three days. I will pay for the damage, and for her schooling.” Spoken aloud, and therefore binding. He lays the Core Matrix in your hand. “That was one mistake I preferred to mend myself. I remain in your debt.”
    more:
      secret:
        if: standing >= 4
        text:
          de: Senn steckt dir den Schlüssel zum Archiv der Wächter zu. „Die Erbauer der Blase. Regal eins. Nicht weitersagen.“
          en: Senn slips you the key to the Wardens’ archive. “The builders of the bubble. Shelf one. Don’t pass it on.”
      kept: &kept
        if: promise
        text:
          de: Über dem Bäcker stellt jemand einen Eimer ans Fenster.
          en: Over the baker’s, someone sets a bucket in the window.
      upgrade:
        text:
          de: Die Scherbe passt genau in deinen Anker. Auf der nächsten Grabung wird er viermal halten.
          en: The shard fits your anchor exactly. On the next dig it will hold four times.
      lamp:
        text:
          de: Und in Kleinmeer klopft es an eine Tür. Ein Mädchen reibt sich die Augen, steigt die Treppe hinauf und macht Licht.
          en: And in Littlesea there is a knock at a door. A girl rubs her eyes, climbs the stairs and lights the lamp.
    ending: {name: {de: Das letzte Wort, en: The last word}, points: 100}

  denounced:
    place: harbour
    gain: matrix
    change: {standing: 2, trust: -4}
    text:
      de: |
        Die Wächter versiegeln das Lager. Mirel kommt mit einer Verwarnung davon. „Ein Beweisstück ist verschwunden“, sagt Senn und schiebt dir etwas Walnussgroßes über den Tisch. „Ärgerlich.“

        Kleinmeer leuchtet, der Basar flüstert wieder. Nur Zaltor schickt dir jedes Jahr eine Karte. Sie ist leer, und du weißt genau, was er meint.
      en: |
        The Wardens seal the warehouse. Mirel gets off with a warning. “A piece of evidence has gone missing,” says Senn, sliding something walnut-sized across the table. “Annoying.”

        Littlesea shines, and the bazaar whispers again. Only Zaltor sends you a card each year. It is blank, and you know exactly what he means.
    more: {kept: *kept}
    ending: {name: {de: Recht und Ordnung, en: Law and order}, points: 70}

  covered:
    place: harbour
    gain: matrix
    change: {standing: -2, trust: 4}
    text:
      de: |
        „Materialermüdung“, schreibt Senn und sieht dich an, bis es wehtut. Sie wird dich nie wieder um etwas bitten.

        Zaltor überreicht dir die Kernmatrix auf einem Kissen und schwört ewige Dankbarkeit. Kleinmeer leuchtet. Mirel fängt bei Fennik an, und unter der Theke steht eine Flasche mit der Wahrheit, gut verkorkt.
      en: |
        “Wear and tear,” writes Senn, and looks at you until it hurts. She will never ask you for anything again.

        Zaltor presents the Core Matrix on a cushion and swears eternal gratitude. Littlesea shines. Mirel goes to work for Fennik, and under the counter stands a bottle with the truth in it, tightly corked.
    more: {kept: *kept}
    ending: {name: {de: Gut verkorkt, en: Tightly corked}, points: 60}
