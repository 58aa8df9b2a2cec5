# Outside the field: its edge, and the harbour.
scenes:
  edge:
    place: edge
    text:
      de: |
        Hinter dir lärmt **Nexus**: Händler aus tausend Realitäten feilschen unter gotischen Türmen, Plattformen surren durch Wälder aus leuchtenden Pilzen. Die Luft riecht nach Ozon und Zimt, und im Pflaster summen die Realitätsgeneratoren.

        Einen Schritt vor dir hört das alles auf. Im **Flüsternden Basar** rutscht ein Krug von einem Karren und zerspringt ohne einen Laut.

        Du bist Dimensionsarchäologe und suchst seit neun Jahren die **Kernmatrix**. Zuletzt sah man sie bei Merchant-Prince **Zaltor**. Und der wohnt mitten in diesem **Stillen Feld**.
      en: |
        Behind you roars **Nexus**: traders from a thousand realities haggle under gothic towers, and platforms whirr through forests of glowing fungi. The air smells of ozone and cinnamon, and the reality generators hum in the cobbles.

        One step ahead, all of that stops. In the **Whispering Bazaar** a jug slides off a cart and shatters without a sound.

        You are a dimensional archaeologist, and for nine years you have sought the **Core Matrix**. It was last seen with Merchant-Prince **Zaltor**. And he lives at the heart of this **Silent Field**.
    again:
      de: Die Grenze zittert wie Luft über einem Ofen. Sie ist schon wieder einen Pflasterstein näher gekommen.
      en: The boundary trembles like air above an oven. It has come one cobblestone closer again.
    choices:
      boundary: {label: {de: Die Grenze untersuchen, en: Study the boundary}, if: not centre}
      harbour: {label: {de: Zum Hafen hinuntergehen, en: Walk down to the harbour}}
      bazaar: {label: {de: In die Stille treten, en: Step into the silence}}

  boundary:
    place: edge
    gain: centre
    text:
      de: |
        Du streckst die Hand hindurch und schnippst. Nichts. Du hast in toten Welten gegraben, und selbst dort knirschte der Sand.

        Die Grenze ist sauber gekrümmt, also schreitest du sie ab und rechnest. Ihre Mitte ist gar nicht Zaltors Haus, sondern der **Uhrturm** daneben.

        An deinem Gürtel zuckt der **Realitäts-Anker**. Er kann eine kleine Verzerrung festhalten oder aufheben, genau dreimal. Diese hier ist nicht klein.
      en: |
        You put a hand through and snap your fingers. Nothing. You have dug in dead worlds, and even there the sand crunched.

        The boundary has a clean curve, so you pace it out and do the sums. Its centre is not Zaltor’s house at all, but the **clock tower** next door.

        At your belt the **Reality Anchor** twitches. It can steady or undo a small distortion, exactly three times. This one is not small.
    next: edge

  harbour:
    place: harbour
    text:
      de: |
        Die Schiffe kommen hier nicht über das Meer, sondern durch den Himmel. Dort wölbt sich die Dimensionsblase, die ein vergessenes Volk um die Stadt gelegt hat. Abenteurer stapeln Kisten. Eine Flüchtlingsfamilie trägt den letzten Regen ihrer Welt in einem Eimer an Land.

        Am Kai steht eine Frau im Mantel der **Wächter des Nexus** und sieht aus, als hätte sie seit drei Tagen nicht gesessen.
      en: |
        Ships come here not by sea but through the sky. Up there curves the dimension bubble that a forgotten people laid around the city. Adventurers stack crates. A family of refugees carries the last rain of their world ashore in a bucket.

        On the quay stands a woman in the coat of the **Wardens of the Nexus**, who looks as if she has not sat down for three days.
    again:
      de: Möwen, Kräne, Flüche in vierzig Sprachen. Du hattest vergessen, wie schön Lärm ist.
      en: Gulls, cranes, curses in forty languages. You had forgotten how lovely noise is.
    choices:
      warden: {label: {de: Die Wächterin ansprechen, en: Speak to the Warden}}
      ferry: {label: {de: Zur schwebenden Fähre gehen, en: Go to the floating ferry}}
      edge: {label: {de: Zurück zum Basar, en: Back to the bazaar}}

  warden:
    place: harbour
    picture: senn
    gain: slate
    text:
      de: |
        „Hauptfrau Senn. Kurz, bitte.“ Sie mustert deinen Anker. „Das Feld wächst. Erreicht es die Generatoren, verstummen sie, und die Blase platzt. Also schneiden wir das Viertel im Morgengrauen aus der Stadt. Mit allem, was dann noch drin ist.“

        Sie drückt dir eine Tafel in die Hand. „Du gehst ja doch hinein. Schreib leserlich.“
      en: |
        “Captain Senn. Briefly, please.” She eyes your anchor. “The field is growing. If it reaches the generators they fall silent, and the bubble bursts. So at dawn we cut the district out of the city. With whatever is still in it.”

        She presses a slate into your hand. “You’re going in anyway. Write legibly.”
    again:
      de: „Noch da“, stellt Senn fest. „Gut. Was noch?“
      en: “Still here,” Senn observes. “Good. What else?”
    choices:
      rumours: {label: {de: Nach Zaltor fragen, en: Ask about Zaltor}}
      littlesea: {label: {de: "Erzählen, wozu du die Kernmatrix brauchst", en: Tell her why you need the Core Matrix}}
      harbour: {label: {de: Dich verabschieden, en: Take your leave}}

  rumours:
    place: harbour
    picture: senn
    text:
      de: |
        „Reich. Eitel. Schläft schlecht. In Nexus gilt ein Vertrag nur, wenn er laut gesprochen wird, also verliert er stündlich ein Vermögen. Trotzdem hat er uns nicht gerufen.“ Sie lässt das wirken. „Wer bestohlen wird, ruft uns. Wer sich schämt, nicht. Sein Archiv wüsste mehr. Ich darf da nicht hinein. Dir kann ich es leider nicht verbieten.“
      en: |
        “Rich. Vain. Sleeps badly. In Nexus a contract only binds if it is spoken aloud, so he is losing a fortune by the hour. And still he hasn’t called us.” She lets that sink in. “People who are robbed call us. People who are ashamed don’t. His archive would know more. I’m not allowed in. Sadly I can’t forbid you.”
    next: warden

  littlesea:
    place: harbour
    picture: senn
    text:
      de: |
        Du erzählst von **Kleinmeer**, deiner ersten Grabung: eine Insel, vierzig Menschen, ein Leuchtturm, der die Welt zusammenhielt. Eines Abends schlief das Mädchen ein, das ihn anzünden sollte. Du hast ihr Tagebuch gefunden. Der letzte Eintrag lautet: *Nur fünf Minuten.*

        Die Kernmatrix kann die Geschichte einer einzigen, winzigen Realität neu schreiben. Du willst nur, dass jemand an ihre Tür klopft.

        Senn schweigt lange. „Morgengrauen“, sagt sie dann, etwas leiser.
      en: |
        You tell her about **Littlesea**, your first dig: one island, forty people, and a lighthouse that held the world together. One evening the girl who was to light it fell asleep. You found her diary. The last entry reads: *Just five minutes.*

        The Core Matrix can rewrite the history of a single, tiny reality. All you want is for someone to knock on her door.

        Senn is quiet for a long time. “Dawn,” she says then, a little more softly.
    next: warden

  ferry:
    place: harbour
    text:
      de: |
        „Willkommen an Bord von TARIF-9!“, jubelt die Plattform. „Ziele im Basar entfallen, da ich dort meine Durchsagen nicht höre. Schade! Zaltors Dach ragt übrigens aus dem Feld heraus. Das Tier darauf hat mich einen fliegenden Teller genannt. Es folgt jedem Gerücht, egal wohin. Darf ich dich stattdessen für immer von hier fortbringen?“
      en: |
        “Welcome aboard TARIFF-9!” the platform cheers. “Stops in the bazaar are cancelled, as I cannot hear my announcements there. What a pity! Zaltor’s roof sticks out of the field, by the way. The animal on it called me a flying saucer. It will follow a rumour anywhere. May I take you away from here for ever instead?”
    choices:
      harbour: {label: {de: „Noch nicht.“, en: “Not yet.”}}
      departure: {label: {de: Die Suche aufgeben, en: Give up the search}, if: talking or insults or blurs or anchor = 0}

  departure:
    place: harbour
    text:
      de: Im Morgengrauen siehst du von oben, wie die Wächter den Basar aus der Stadt lösen. Er treibt davon wie eine Seifenblase. In ein paar Jahren wird ihn jemand ausgraben, und du weißt schon, wen man fragen wird.
      en: At dawn you watch from above as the Wardens cut the bazaar loose. It drifts away like a soap bubble. In a few years someone will excavate it, and you already know whom they will ask.
    ending: {name: {de: Die letzte Fähre, en: The last ferry}, lost: true}
