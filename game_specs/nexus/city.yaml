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
      en: The boundary trembles like air above an oven. It is one cobblestone closer.
    more:
      glass:
        if: helped and not shard
        text:
          de: Im Rinnstein glitzert blaues Glas. Der Wächter an der Absperrung kehrt sorgfältig darum herum.
          en: Blue glass glitters in the gutter. A Warden sweeps carefully around it.
      tiring:
        if: met_mirel
        text:
          de: |
            Das Feld wächst in kleinen Rucken. Jetzt weißt du, warum: Jedes Mal zittern Mirel die Arme.
          en: |
            The field grows in little jerks. Now you know why: Mirel’s arms are shaking.
    choices:
      boundary: {label: {de: Die Grenze untersuchen, en: Study the boundary}}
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
        Ships come here through the sky, out of the dimension bubble that a forgotten people laid around the city. Adventurers stack crates. A family of refugees carries the last rain of their world ashore in a bucket.

        A woman in the coat of the **Wardens of the Nexus** looks as if she has not sat down for three days.
    again:
      de: Möwen, Kräne, Flüche in vierzig Sprachen. Du hattest vergessen, wie schön Lärm ist.
      en: Gulls, cranes, curses in forty languages. You had forgotten how lovely noise is.
    more:
      newsless:
        if: lured
        text:
          de: Die Leute sehen immer wieder zu Zaltors Dach hinauf. Seit dort Ruhe ist, weiß niemand mehr, wer mit wem.
          en: Since Zaltor’s roof went quiet, nobody knows who is seeing whom.
    choices:
      warden: {label: {de: Die Wächterin ansprechen, en: Speak to the Warden}}
      refugees: {label: {de: Zu der Familie mit dem Eimer, en: Join the family with the bucket}}
      generator: {label: {de: Dem Summen folgen, en: Follow the hum}}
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
    more:
      trusted:
        if: standing >= 2
        text:
          de: Sie senkt die Stimme. „Man hört Gutes über dich. Also, unter uns, so ein Feld kommt von einer Glyphe, und wer die flickt, muss sie festhalten. Heb dir einen Anker auf. Der Letzte, der es mit bloßen Händen tat, schreibt seither Zettel.“
          en: She lowers her voice. “I hear good things about you. Between us, such fields come from a glyph, and whoever mends one has to hold it still. Save one use of that anchor. The last man to do it barehanded has been writing notes ever since.”
      child:
        if: met_mirel
        text:
          de: Du erzählst von Mirel. „Ein Kind? Da unten?“ Senn sieht lange zum Himmel. „Ich kann meine Uhr verlegen. Einmal. Beeil dich.“
          en: You tell her about Mirel. “A child? Down there?” Senn studies the sky. “I can mislay my watch. Once. Hurry.”
      socks: {if: standing = 0, text: {de: Ihr Blick wandert zu deinen Socken., en: Her gaze drifts to your socks.}}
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
    picture: littlesea
    text:
      de: |
        Du erzählst von **Kleinmeer**, deiner ersten Grabung: eine Insel, vierzig Menschen, ein Leuchtturm, der die Welt zusammenhielt. Eines Abends schlief das Mädchen ein, das ihn anzünden sollte. Du hast ihr Tagebuch gefunden. Der letzte Eintrag lautet: *Nur fünf Minuten.*

        Die Kernmatrix kann die Geschichte einer einzigen, winzigen Realität neu schreiben. Du willst nur, dass jemand an ihre Tür klopft.

        Senn schweigt lange. „Morgengrauen“, sagt sie dann, etwas leiser.
      en: |
        You tell her about **Littlesea**, your first dig: one island, forty people, and a lighthouse that held the world together. One evening the girl who was to light it fell asleep. You found her diary. The last entry reads: *Just five minutes.*

        The Core Matrix can rewrite the history of a single, tiny reality. All you want is for someone to knock on her door.

        Senn is quiet. “Dawn,” she says at last, more softly.
    next: warden

  refugees:
    place: harbour
    text:
      de: |
        Die Großmutter lässt dich in den Eimer sehen. Darin regnet es, ganz leise, von unten nach oben.

        „Bei uns hat es auch so angefangen“, sagt sie. „Erst die Vögel, dann die Glocken. Jeder wusste ein bisschen, und keiner wollte schuld sein. Also haben wir gewartet.“ Sie rückt den Deckel zurecht. „Man hat uns ein Zimmer im Basar versprochen. Über dem Bäcker. Meinst du, das wird noch was?“

        Du hast Dutzende solcher Welten vermessen. Noch nie hat dich eine etwas gefragt.
      en: |
        The grandmother lets you look into the bucket. It is raining in there, very softly, from the bottom up.

        “That’s how it began with us,” she says. “First the birds, then the bells. Everyone knew a little, and no one wanted to be to blame. So we waited.” She straightens the lid. “We’ve been promised a room in the bazaar. Over the baker’s. Will that come to anything?”

        You have surveyed dozens of such worlds. None has ever asked you a question.
    again:
      de: Die Großmutter hat den Eimer auf dem Schoß. „Und?“, fragt sie. „Das Zimmer?“
      en: “Well?” asks the grandmother. “The room?”
    choices:
      harbour: {label: {de: „Ich kümmere mich darum.“, en: “I’ll see to it.”}, to: promised, gain: promise}
      silence: {label: {de: Nichts versprechen, en: Promise nothing}, to: unpromised}

  promised:
    place: harbour
    text:
      de: |
        „Das hat bei uns nie jemand gesagt.“ Sie sieht dich lange an. Dann taucht sie einen Finger in den Eimer und tupft dir einen Tropfen auf die Stirn. Er läuft nach oben.

        „So. Jetzt weiß der Regen, wer du bist. Ein Fenster wäre schön, wenn es keine Umstände macht.“
      en: |
        “Nobody ever said that at home.” She dips a finger in the bucket and dabs a drop on your forehead. It runs upwards.

        “There. Now the rain knows who you are. A window would be nice, if it’s no trouble.”
    again:
      de: „Einmal genügt“, sagt sie. „Nun geh schon.“
      en: “Once is enough,” she says. “Off you go.”
    next: harbour

  unpromised:
    place: harbour
    text:
      de: „Auch gut“, sagt sie. „Dann muss ich dir nichts verzeihen.“ Sie setzt sich neben den Eimer und wartet. Sie hat Übung darin.
      en: “Just as well,” she says. “Then I’ll have nothing to forgive.” She sits and waits. She has had practice.
    next: harbour

  generator:
    place: harbour
    text:
      de: |
        Unter der Kaimauer dreht sich ein Ring aus schwarzem Stein, älter als jede Sprache, die du lesen kannst. Niemand weiß, wie man die Generatoren wartet. Man staubt sie ab und hofft.

        Die Pilze ringsum leben vom Summen und leuchten in seinem Takt. Auf der Seite zum Basar sind sie schon grau. In den Sockel haben die Erbauer ein Bild geritzt: eine Gestalt mit sehr großen Ohren und sehr kleinem Mund. Deine Zunft hält sie für einen Gott. Du hältst sie für einen Ratschlag.
      en: |
        Under the quay turns a ring of black stone, older than any language you can read. Nobody knows how to service the generators. People dust them, and hope.

        Fungi feed on the hum, and glow in time with it. Towards the bazaar they are already grey. The builders scratched a picture into the base: a figure with very large ears and a very small mouth. Your profession takes it for a god. You take it for advice.
    next: harbour

  ferry:
    place: harbour
    text:
      de: |
        „Willkommen an Bord von TARIF-9!“, jubelt die Plattform. „Ziele im Basar entfallen, da ich dort meine Durchsagen nicht höre. Schade! Zaltors Dach ragt übrigens aus dem Feld heraus. Das Tier darauf hat mich einen fliegenden Teller genannt. Es folgt jedem Gerücht, egal wohin. Darf ich dich stattdessen für immer von hier fortbringen?“
      en: |
        “Welcome aboard TARIFF-9!” the platform cheers. “Stops in the bazaar are cancelled, as I cannot hear my announcements there. What a pity! Zaltor’s roof sticks out of the field, by the way. The animal on it called me a flying saucer. It will follow a rumour anywhere. May I take you away from here for ever instead?”
    choices:
      harbour: {label: {de: „Noch nicht.“, en: “Not yet.”}}
      gangway: {label: {de: Einsteigen, en: Step aboard}}

  gangway:
    place: harbour
    text:
      de: „Eine ausgezeichnete Wahl! Ich muss dich darauf hinweisen, dass 94 Prozent meiner Fahrgäste sie bereuen. Die übrigen sind Gepäck. Möchtest du dein Lebenswerk wirklich aufgeben?“
      en: “An excellent choice! I am obliged to tell you that 94 per cent of my passengers regret it. The rest are luggage. Really abandon your life’s work?”
    choices:
      harbour: {label: {de: Wieder aussteigen, en: Step off again}}
      departure: {label: {de: Die Suche aufgeben, en: Give up the search}}

  departure:
    place: harbour
    text:
      de: Im Morgengrauen siehst du von oben, wie die Wächter den Basar aus der Stadt lösen. Er treibt davon wie eine Seifenblase. In ein paar Jahren wird ihn jemand ausgraben, und du weißt schon, wen man fragen wird.
      en: At dawn you watch the Wardens cut the bazaar loose. It drifts away like a soap bubble. One day someone will dig it up, and you already know whom they will ask.
    ending: {name: {de: Die letzte Fähre, en: The last ferry}, lost: true}
