# The study, and the endings that leave the glyph broken.
scenes:
  study:
    place: study
    text:
      de: |
        **Zaltor** sitzt im Morgenmantel zwischen Türmen ungültiger Verträge. Er hat vier Arme und unter jedem seiner drei Augen einen dunklen Ring. Als er dich sieht, hält er eine lange, gewiss glänzende Rede, bis es ihm wieder einfällt.

        Hinter ihm schwebt in einer Schleife aus verbogenem Raum ein Würfel, klein wie eine Walnuss. Neun Jahre, und du könntest ihn fast berühren.
      en: |
        **Zaltor** sits in his dressing gown among towers of void contracts. He has four arms, and a dark ring under each of his three eyes. On seeing you he delivers a long and doubtless brilliant speech, until he remembers.

        Behind him, in a loop of bent space, floats a cube as small as a walnut. Nine years, and you could almost touch it.
    again:
      de: Zaltor stützt den Kopf in zwei Hände und trommelt mit den anderen. Hinter ihm dreht sich die Kernmatrix.
      en: Zaltor props his head on two hands and drums with the others. Behind him the Core Matrix turns.
    more:
      wary:
        if: trust < 2
        text:
          de: Vor ihm liegt jetzt ein kleines schwarzes Buch. Dein Name steht darin.
          en: He has a small black book now. Your name is in it.
      grateful:
        if: trust > 2
        text:
          de: Er schiebt dir den guten Sessel hin, in dem sonst nur Gläubiger sitzen.
          en: He offers you the good chair, the one for creditors.
    choices:
      chalk: {label: {de: Auf die Tafel schreiben, en: Write on the slate}, if: slate and not talking}
      voice: {label: {de: Eine Blase aus Klang öffnen, en: Open a bubble of sound}, if: not talking, cost: {anchor: 1}}
      mime: {label: {de: Es mit Gesten versuchen, en: Try gestures}, if: not talking}
      parley: {label: {de: Verhandeln, en: Negotiate}, if: talking}
      vault: {label: {de: Die Raumschleife ansehen, en: Look at the loop of space}, if: not piece}
      bazaar: {label: {de: Hinunter zum Platz, en: Down to the square}}

  mime:
    place: study
    text:
      de: Du stellst eine untergegangene Inselwelt dar, so gut es geht. Zaltor sieht aufmerksam zu und zeigt dir dann den Weg zum Abort. Seine Tinte ist in der Stille geronnen. Die Wächter am Hafen hätten sicher etwas zum Schreiben.
      en: You act out a lost island world as best you can. Zaltor watches closely, then shows you the way to the privy. His ink has curdled in the silence. The Wardens would have something to write on.
    next: study

  chalk:
    place: study
    gain: talking
    text:
      de: |
        Du schreibst *Kernmatrix*. Er reißt dir die Tafel aus der Hand wie ein Verdurstender den Becher.

        > Endlich! Wir, Zaltor, Fürst der Sieben Märkte, Herr der

        Die Tafel ist voll. Er starrt sie an, wischt sie mit dem Ärmel leer und schreibt kleiner.

        > Setzt Euch.
      en: |
        You write *Core Matrix*. He snatches the slate as a parched man would a cup.

        > At last! We, Zaltor, Prince of the Seven Markets, Lord of the

        The slate is full. He wipes it with his sleeve and writes smaller.

        > Do sit.
    next: parley

  voice:
    place: study
    gain: talking
    text:
      de: |
        Du rammst den Anker in den Schreibtisch. Eine Blase wölbt sich auf, gerade groß genug für zwei Köpfe.

        „… ruiniert“, sagt Zaltor und erschrickt. „Oh. Oh, das sind Wir. Was für eine schöne Stimme Wir haben.“ Aus allen drei Augen laufen ihm Tränen. „Setzt Euch.“
      en: |
        You ram the anchor into the desk. A bubble swells, just big enough for two heads.

        “…ruined,” says Zaltor, and starts. “Oh. Oh, that is Us. What a beautiful voice We have.” Tears run from all three eyes. “Do sit.”
    next: parley

  parley:
    place: study
    text:
      de: |
        > Die Kernmatrix, natürlich. Wir haben sie nie benutzt. Man darf nur einen Fehler ungeschehen machen, und Wir konnten Uns nie entscheiden. Was bietet Ihr? Mit dem Feld haben Wir übrigens nichts zu tun.

        Danach hattest du nicht gefragt. Eine seiner Hände liegt fest auf einer Schublade, aus der Licht sickert.
      en: |
        > The Core Matrix, of course. We have never used it. One may undo only one mistake, and We could never choose. What do you offer? The field is nothing to do with Us, by the way.

        You had not asked. One of his hands lies firmly on a drawer that is leaking light.
    again: {de: "> Nun? Wir hören. Bildlich gesprochen.", en: "> Well? We are listening. So to speak."}
    choices:
      confession: {label: {de: "Anbieten, die Glyphe zu reparieren", en: Offer to mend the glyph}, to: denial, if: met_mirel and not piece}
      drawer: {label: {de: Nach der Schublade fragen, en: Ask about the drawer}, if: not met_mirel}
      regrets: {label: {de: Nach seinen Fehlern fragen, en: Ask about his mistakes}}
      price: {label: {de: Nach dem Preis fragen, en: Ask his price}, if: not piece}
      threat: {label: {de: Das Archiv erwähnen, en: Mention the archive}, if: proof and not piece}
      study: {label: {de: Aufstehen, en: Get up}}

  regrets:
    place: study
    text:
      de: |
        Er hat eine Liste. Sie rollt vom Tisch und zur Tür hinaus.

        > Nummer eins: Wir begannen mit einem Bauchladen und einem Bruder. Eines von beiden haben Wir verkauft. Seither können Wir Stille nicht ertragen, und Lärm auch nicht.

        Der letzte Eintrag ist drei Tage alt und durchgestrichen, bis das Papier riss.

        > Wisst Ihr, was seltsam ist? Nie lässt Uns jemand etwas von selbst zugeben. Alle drohen immer gleich.
      en: |
        He has a list. It rolls off the desk and out of the door.

        > Number one: We started out with a pedlar’s tray and a brother. We sold one of them. Since then We cannot bear silence, nor noise either.

        The last entry is three days old, and crossed out until the paper tore.

        > Do you know what is odd? Nobody has ever simply let Us own up. They always go straight to the threats.
    next: parley

  drawer:
    place: study
    text:
      de: |
        > Welche Schublade?

        Eine zweite Hand legt sich auf die erste. Sein mittleres Auge aber wandert zum Fenster, zum Uhrturm.

        > Ihr habt nicht zufällig ein Mädchen gesehen? Etwa so groß, voller Krümel? Nein. Vergesst es.
      en: |
        > What drawer?

        A second hand joins the first. But his middle eye wanders to the window, and the clock tower.

        > You have not happened to see a girl? About so high, covered in crumbs? No. Forget it.
    next: parley

  price:
    place: study
    text:
      de: |
        > Gold nützt Uns nichts. Wir brauchen etwas, womit man anderswo neu anfängt. Eine Stabile Realitäts-Scherbe. Oder Euren Anker, samt Lizenz.

        Er würde abreisen, du hättest, was du wolltest. Und der Basar bliebe, wie er ist, bis zum Morgengrauen.
      en: |
        > Gold is no use to Us. We need a fresh start elsewhere. A Stable Reality Shard. Or your anchor, licence and all.

        He would leave, and you would have what you came for. And the bazaar would stay as it is, until dawn.
    more:
      gnome:
        if: not helped
        text:
          de: |
            > Der Gnom hat eine. Wir boten ihm ein Schloss dafür, aber er wollte nur wissen, ob Wir Glas flicken können.
          en: |
            > The gnome has one. We offered him a castle for it, but he only wanted to know if We could mend glass.
    choices:
      barter: {label: {de: Die Scherbe eintauschen, en: Trade the shard}, cost: {shard: 1}}
      sacrifice: {label: {de: Den Anker hergeben, en: Give up the anchor}}
      parley: &not_so {label: {de: Nicht so, en: Not like this}}

  threat:
    place: study
    text:
      de: Du brauchst nur zwei Wörter, *Dienstagnacht* und *Schmuggler*. Zaltor wird grau. Er sieht nicht aus wie ein Fürst, sondern wie jemand, der nur einmal schlafen wollte. Ein drittes Wort, *Senn*, und er gibt dir alles.
      en: You need only two words, *Tuesday* and *smuggler*. Zaltor turns grey. He looks less like a prince than like someone who only wanted one night’s sleep. A third word, *Senn*, and he will give you anything.
    choices:
      blackmail: {label: {de: Ihn erpressen, en: Blackmail him}}
      parley: *not_so

  vault:
    place: study
    text:
      de: Wer in die Schleife greift, fasst sich selbst an den Hinterkopf. Gute Arbeit, aber nur eine kleine Verzerrung. Zaltor hat das Gesicht in den Händen vergraben, und die Alarmglocke kann läuten, so viel sie will.
      en: Reach into the loop, and you tap yourself on the back of the head. Good work, but only a small distortion. Zaltor has buried his face in his hands, and the alarm bell can ring all it likes.
    choices:
      theft: {label: {de: Die Kernmatrix stehlen, en: Steal the Core Matrix}, cost: {anchor: 1}}
      study: *not_so

  # There is no way back from here, so that only the end of the story has states for each degree of trust.
  denial:
    place: study
    text:
      de: |
        > Welche Glyphe? Wir besitzen keine Glyphe. Besäßen Wir eine, so wäre sie verzollt. Und wäre sie zerbrochen, so hätten Wir zwölf Zeugen dafür, dass Wir schliefen.

        Er hat seit Jahren nicht geschlafen, und ihr wisst es beide. Das Licht aus der Schublade fällt ihm mitten ins Gesicht, und alle drei Augen warten darauf, dass du hinsiehst.
      en: |
        > What glyph? We own no glyph. If We did, the duty would be paid. And if it were broken, We would have twelve witnesses that We were asleep.

        He has not slept for years. The drawer lights up his face, and all three eyes are waiting for you to look.
    again:
      de: "> Wo waren Wir? Richtig, bei einer Glyphe, die es nicht gibt. Überlegt Euch gut, was Ihr als Nächstes sagt."
      en: "> Where were We? Ah yes, a glyph that does not exist. Go on. Carefully."
    choices:
      affront: {label: {de: Auf die Schublade deuten, en: Point at the drawer}}
      plight: {label: {de: Von Mirel erzählen, en: Tell him about Mirel}}
      secrecy: {label: {de: "Versprechen, dass es niemand erfährt", en: Promise that nobody will know}}

  secrecy:
    place: study
    lose: trust
    text:
      de: |
        > Das sagte der Schmuggler auch. Seither schickt er Rechnungen. Wer Uns sein Schweigen schenkt, will es Uns später verkaufen, und Schweigen haben Wir wirklich genug.
      en: |
        > So said the smuggler. He still sends bills. Whoever gives Us his silence means to sell it to Us later, and We have silence enough.
    next: denial

  plight:
    place: study
    text:
      de: |
        Du erzählst ihm von Mirel, die seit drei Tagen seine Glyphe hält. Von der Kreide zwischen ihren Zehen. Davon, dass es ihr leidtut. Von ihm sagst du kein Wort.

        > Sie lebt? Sie sitzt noch dort unten? Und ihr tut es leid? Aber es war doch gar nicht das Kind, das

        Weiter kommt er nicht. Der Satz hängt zwischen euch wie ein Fuß über einer dunklen Treppe. Im Fenster wird der Himmel schon grau.
      en: |
        You tell him about Mirel, who has been holding his glyph for three days. About the chalk between her toes. That she is sorry.

        > She is alive? She is still down there? And she is sorry? But it was not the child who

        He gets no further. The sentence hangs between you like a foot over a dark stair. Outside, the sky is turning grey.
    choices:
      affront: {label: {de: Den Satz für ihn beenden, en: Finish the sentence for him}}
      confession: {label: {de: Nichts sagen, en: Say nothing}}
      hurry: {label: {de: Ihn an das Morgengrauen erinnern, en: Remind him of the dawn}, to: affront}

  affront:
    place: study
    lose: trust
    text:
      de: |
        Du hast recht, und das nimmt er dir übel. Er zieht den Gürtel stramm und ist wieder ganz Fürst, und du siehst, wie sich in ihm eine Tür schließt.

        > Man drängt Uns nicht. Wir waren im Begriff, etwas zu erwähnen. Nun ist es Uns entfallen.
      en: |
        You are right, and he holds it against you. He tightens his belt and is every inch the prince again.

        > We will not be pushed. We were about to mention something. Now it has slipped Our mind.
    again:
      de: Er schlägt ein kleines schwarzes Buch auf und macht hinter deinem Namen noch einen Strich.
      en: In a small black book he makes another mark against your name.
    next: denial

  confession:
    place: study
    gain: [piece, third, trust]
    text:
      de: |
        Du wartest. Das hast du in toten Welten gelernt. Endlich sinken alle vier Hände, und er öffnet die Schublade.

        > Wir kauften das Monster gegen Diebe und die Glyphe gegen das Monster. Als sie brach, nahmen Wir das Stück mit Unserem Siegel an Uns. Wir dachten, das Kind sei fortgelaufen. Nein. Wir hofften es.

        > Bringt es in Ordnung, und die Matrix ist Euer. Der Hauptfrau sagen Wir es selbst. Irgendwann. Wenn man Uns lässt.

        Auf dem Bruchstück steht: **Das Ohr kommt vor dem Atem.**
      en: |
        You wait. Dead worlds have taught you how. At last all four hands sink, and he opens the drawer.

        > We bought the monster against thieves, and the glyph against the monster. When it broke, We took the piece that bore Our seal. We thought the child had run away. No. We hoped so.

        > Put it right, and the Matrix is yours. We shall tell the Captain Ourselves. Some day. If We are allowed to.

        On the piece is written: **The Ear comes before the Breath.**
    next: bazaar

  barter:
    place: harbour
    gain: matrix
    text:
      de: |
        Am Kai spricht Zaltor den Vertrag laut aus, zweimal, weil es so gut tut. „Ein sauberes Geschäft. Wir werden Euch empfehlen.“

        In Kleinmeer klopft es an eine Tür, und ein Mädchen fährt aus dem Schlaf. Vierzig Menschen leben. Im Morgengrauen treibt der Basar davon, und du versuchst, nicht nachzuzählen, wer noch darin war.
      en: |
        On the quay Zaltor speaks the contract aloud, twice, because it feels so good. “A clean deal. We shall recommend you.”

        In Littlesea there is a knock at a door, and a girl starts from her sleep. Forty people live. At dawn the bazaar drifts away, and you try not to count who was still in it.
    more: &broken
      broken:
        if: promise
        text:
          de: Ein Tropfen läuft dir die Stirn hinauf. Am Kai wartet eine alte Frau auf ein Zimmer, das es nicht mehr gibt.
          en: A drop runs up your forehead. On the quay an old woman is still waiting for her room.
    ending: {name: {de: Ein sauberes Geschäft, en: A clean deal}, points: 40}

  sacrifice:
    place: harbour
    picture: littlesea
    gain: matrix
    change: {anchor: -3}
    text:
      de: |
        Ohne den Anker hängt dein Gürtel schief. Du wirst nie wieder eine tote Welt betreten.

        Also nimmst du eine lebendige. Du klopfst selbst an die Tür in Kleinmeer, und weil kein Weg zurückführt, bleibst du. Abends hilfst du mit der Lampe. Manchmal treibt fern am Himmel ein stummer Basar vorbei.
      en: |
        Without the anchor your belt hangs crooked. You will never set foot in a dead world again.

        So you take a living one. You knock on the door in Littlesea yourself, and as there is no way back, you stay. In the evenings you help with the lamp. Sometimes, far off in the sky, a silent bazaar drifts by.
    more: *broken
    ending: {name: {de: Der einundvierzigste Bewohner, en: The forty-first islander}, points: 30}

  blackmail:
    place: harbour
    gain: matrix
    change: {standing: -1, trust: -4}
    text:
      de: |
        Er bringt sie dir selbst zur Fähre. „Wir vergessen nichts“, sagt er. „Wir führen Buch.“

        Kleinmeer leuchtet wieder. Doch der Basar ist fort, und Zaltors Misstrauen reist dir voraus: In sieben Märkten verkauft dir niemand auch nur eine Schaufel.
      en: |
        He brings it to the ferry himself. “We forget nothing,” he says. “We keep books.”

        Littlesea shines again. But the bazaar is gone, and Zaltor’s mistrust travels ahead of you: in seven markets nobody will sell you so much as a spade.
    more: *broken
    ending: {name: {de: Schweigegeld, en: Hush money}, points: 20}

  theft:
    place: edge
    gain: matrix
    change: {standing: -5, trust: -4}
    text:
      de: |
        Die Schleife löst sich wie ein Schnürsenkel. Es ist der leiseste Diebstahl in der Geschichte von Nexus.

        Du rettest Kleinmeer noch in derselben Nacht. Aber im Basar hängt nun ein neues Echo: du, mit ausgestreckter Hand. Zaltor lässt es abzeichnen, bevor das Viertel fällt, und die Wächter hängen es in jeden Hafen.
      en: |
        The loop comes undone like a shoelace. It is the quietest theft in the history of Nexus.

        You save Littlesea that very night. But a new echo hangs in the bazaar now: you, with your hand stretched out. Zaltor has it copied before the district falls, and the Wardens post it in every harbour.
    more: *broken
    ending: {name: {de: Der leiseste Dieb, en: The quietest thief}, points: 10}
