# The square, its echoes, the gnome and the archive.
scenes:
  bazaar:
    place: bazaar
    text:
      de: |
        Erst verschwinden deine Schritte, dann dein Atem, zuletzt dein Herzschlag.

        Zwischen den Ständen hängen **Echos**: vergangene Gespräche, zu blassem Licht gefroren. Zwei Frauen lachen seit drei Tagen über denselben Witz. Ein Heiratsantrag wartet auf Antwort.

        Nur eine Gestalt bewegt sich: ein Gnom, der dir mit beiden Armen winkt.
      en: |
        First your footsteps go, then your breath, then your heartbeat.

        **Echoes** hang between the stalls: past conversations, frozen into pale light. Two women have been laughing at the same joke for three days. A proposal is waiting for its answer.

        Only one figure moves: a gnome, waving at you with both arms.
    again:
      de: Die Echos stehen, wo sie standen. Du ertappst dich dabei, ihnen höflich auszuweichen.
      en: The echoes stand where they stood. You catch yourself stepping politely around them.
    more:
      frost:
        if: blurs = 2
        text:
          de: Wo das Mädchen fünfmal stand, liegt nur noch Raureif.
          en: Where the girl stood, there is only frost.
      carrying:
        if: piece
        text:
          de: Das Bruchstück in deiner Tasche zieht zum Uhrturm wie ein Hund an der Leine.
          en: The piece in your pocket pulls towards the clock tower like a dog on a lead.
    choices:
      stall: {label: {de: Zum Gnomischen Händler, en: To the gnomish trader}}
      echoes: {label: {de: Die Echos betrachten, en: Look at the echoes}, if: not cellar_open and blurs < 2}
      proposal: {label: {de: Beim Heiratsantrag stehen bleiben, en: Stop by the proposal}}
      tower: {label: {de: Zum Uhrturm, en: To the clock tower}, if: not cellar_open}
      cellar: {label: {de: Unter den Uhrturm, en: Under the clock tower}, if: cellar_open}
      archive: {label: {de: Zum Archiv, en: To the archive}}
      gate: {label: {de: Zu Zaltors Lager, en: To Zaltor’s warehouse}}
      edge: {label: {de: Hinaus in den Lärm, en: Out into the noise}}

  proposal:
    place: bazaar
    text:
      de: |
        Er kniet zwischen zwei Melonen, und seine Frage hängt als Girlande aus Raureif in der Luft. Sie hat gerade Atem geholt.

        Hinter dem Stand sitzt derselbe junge Mann in Fleisch und Blut, unrasiert, in eine Decke gewickelt. In den Staub hat er geschrieben:

        > Sie wartet draußen. Sie sagt, sie hat schon geantwortet und wiederholt sich nicht.

        Du erzählst ihm mit den Händen vom Morgengrauen. Er nickt und bleibt sitzen.
      en: |
        He kneels between two melons, and his question hangs in the air like a garland of frost. She has just drawn breath.

        Behind the stall he sits in the flesh, unshaven, in a blanket. In the dust he has written:

        > She’s waiting outside. She says she has already answered and won’t repeat herself.

        With your hands you tell him about the dawn. He nods, and stays where he is.
    next: bazaar

  echoes:
    place: bazaar
    picture: girl_echo
    text:
      de: |
        Ein Mädchen im Lehrlingskittel taucht fünfmal auf. Berührst du ihre Echos in der Reihenfolge, in der sie entstanden, zeigen sie vielleicht ihren Weg.

        - Am **Brunnen** stolpert sie mit einer Kiste, barhäuptig und trocken.
        - Beim **Träger** hat sie Mütze, Kiste und eine Pastete, einmal angebissen.
        - An der **Laterne** umklammert sie die Kiste, triefend nass.
        - Beim **Bäcker** trägt sie die Mütze und hat beide Hände frei.
        - Bei den **Gewürzen** niest sie: Mütze, Kiste, eine halbe Pastete.
      en: |
        A girl in an apprentice’s smock appears five times. Touch her echoes in the order they were made, and they may show you where she went.

        - At the **well** she stumbles with a crate, bareheaded and dry.
        - With the **porter** she has a cap, a crate and a pie with one bite gone.
        - Under the **lamp** she clutches the crate, dripping wet.
        - At the **baker**’s she wears the cap and has both hands free.
        - By the **spices** she sneezes: cap, crate, half a pie.
    puzzle:
      signs: [well, porter, lantern, baker, spices]
      answer: [baker, porter, spices, well, lantern]
      solved: trail
      failed: blurred
    choices:
      bazaar: &later {label: {de: Später, en: Later}}

  blurred:
    place: bazaar
    gain: blurs
    text:
      de: Das Mädchen zuckt hin und her, und eine Pastete wächst ihr aus dem Mund. So war es nicht. Die Echos verblassen; einen zweiten Irrtum überstehen sie nicht.
      en: The girl jerks to and fro, and a pie grows out of her mouth. That is not how it went. The echoes fade; they will not survive a second mistake.
    again:
      de: Die fünf Mädchen zerstäuben wie Atem im Winter. Wohin sie ging, musst du anders herausfinden.
      en: The five girls scatter like breath in winter. You will have to find her some other way.
    next: bazaar

  trail:
    place: bazaar
    picture: girl_echo
    gain: cellar_open
    text:
      de: |
        Die Bilder fließen ineinander. Sie kauft ihr Frühstück, übernimmt eine Kiste mit Zaltors Siegel, niest sich die Mütze vom Kopf, dreht sich danach um und fällt in den Brunnen. Die Kiste schlägt hart auf den Rand.

        Sie sieht hinein. Sie sieht sich um. Dann klappt sie den Deckel zu, drückt auf einen Stein am Fuß des Uhrturms und verschwindet. Den Stein gibt es wirklich.
      en: |
        The pictures flow together. She buys her breakfast, takes on a crate with Zaltor’s seal, sneezes off her cap, turns to look for it and falls into the well. The crate strikes the rim, hard.

        She looks inside. She looks around. Then she shuts the lid, presses a stone at the foot of the clock tower, and is gone. The stone is really there.
    choices:
      cellar: {label: {de: Ihr folgen, en: Follow her}}
      bazaar: *later

  tower:
    place: bazaar
    text:
      de: Die Glocke schwingt und schwingt. Unter ihr führt eine Treppe in den Keller, doch ein Riss in der Wirklichkeit läuft quer darüber. Du wirfst einen Kiesel hinein. Er kommt als Motte wieder heraus. Wer hier arbeitet, muss einen zweiten Eingang kennen.
      en: The bell swings and swings. Below it a stair leads to the cellar, across a rift in reality. You toss a pebble in. It comes out a moth. Whoever works here must know a second way in.
    choices:
      cellar: {label: {de: Den Riss schließen, en: Close the rift}, cost: {anchor: 1}, gain: cellar_open}
      bazaar: *later

  stall:
    place: stall
    text:
      de: |
        Der Gnom hat für jede Lebenslage ein Pappschild gemalt.

        > Fennik Flüsterzwirn! Geflüster in Flaschen! Echo-Kristalle!

        Er entkorkt ein Fläschchen, hält es dir ans Ohr und dreht das Schild um.

        > Alles wertlos!

        Nur eine kleine blaue Flasche zeigt er nicht her. Sie hat einen Sprung, und das Feld saugt einen dünnen silbernen Faden heraus.
      en: |
        The gnome has painted a cardboard sign for every occasion.

        > Fennik Whispertwine! Bottled whispers! Echo crystals!

        He uncorks a phial, holds it to your ear and turns the sign over.

        > All worthless!

        One small blue bottle he does not show off. It is cracked, and the field is drawing a thin silver thread out of it.
    again:
      de: Fennik poliert Kristalle, die niemand kauft, und hebt ein Schild.
      en: Fennik is polishing crystals that nobody buys. He raises a sign.
    more:
      waiting:
        if: not helped
        text:
          de: |
            > Auskunft nur für Freunde!

            Unter dem zu kurzen Tischbein klemmt eine **Stabile Realitäts-Scherbe**. Er hat deinen Blick bemerkt.

            > Unverkäuflich! Nur gegen ein Wunder!
          en: |
            > Advice for friends only!

            Wedged under the short table leg is a **Stable Reality Shard**. He has seen you looking.

            > Not for sale! Miracles only!
      friend: {if: helped, text: {de: "> Mein Lieblingskunde!", en: "> My favourite customer!"}}
      whole:
        if: helped and shard
        text:
          de: Der Tisch wackelt jetzt. Die blaue Flasche trägt er unter dem Bart, wo es warm ist.
          en: The table wobbles now. He keeps the blue bottle under his beard, where it is warm.
      airing:
        if: helped and not shard
        text:
          de: Sein Zelt hatte kein Fenster. Er hat eines hineingeschnitten, und es steht offen. Es zieht, und es ist ihm recht.
          en: His tent had no window. He has cut one, and left it open.
    choices:
      bottle: {label: {de: Auf die blaue Flasche deuten, en: Point at the blue bottle}, if: not helped}
      crystals: {label: {de: Die Echo-Kristalle ansehen, en: Look at the echo crystals}}
      advice: {label: {de: Um Rat bitten, en: Ask for advice}, if: helped}
      bazaar: &square {label: {de: Zurück zum Platz, en: Back to the square}}

  crystals:
    place: stall
    text:
      de: |
        Jeder trägt ein Etikett. *Erstes Wort eines Drachen. Applaus, kaum gebraucht. „Du hattest recht“, sehr selten.*

        Fennik gibt dir den neuesten und bedeutet dir, daraufzubeißen. Durch die Zähne spürst du den letzten Laut des Basars: eine Mädchenstimme, tief unter der Erde. Sie sagt: „Hoppla.“
      en: |
        Each has a label. *A dragon’s first word. Applause, hardly used. “You were right”, very rare.*

        Fennik hands you the newest and signals you to bite. Through your teeth you feel the bazaar’s last sound: a girl’s voice, deep underground. It says, “Oops.”
    next: stall

  bottle:
    place: stall
    text:
      de: |
        Dafür hat er kein Schild. Er schreibt es klein auf seine Handfläche.

        > Meine Frau. Sie sagt gute Nacht. Es ist die letzte.

        Trägt er sie hinaus, platzt sie an der Grenze und spricht ein einziges Mal. Bleibt sie hier, läuft sie aus. Er schafft weder das eine noch das andere.
      en: |
        He has no sign for this. He writes it small, on his palm.

        > My wife. She says good night. It’s the last one.

        If he carries it out, it will burst at the boundary and speak just once. If it stays here, it will run dry. He cannot bring himself to do either.
    choices:
      sealed: {label: {de: Den Sprung ungeschehen machen, en: Undo the crack}, cost: {anchor: 1}}
      goodnight: {label: {de: Mit ihm zur Grenze gehen, en: Walk with him to the boundary}}
      stall: *later

  sealed:
    place: stall
    gain: [helped, shard]
    text:
      de: |
        Der Anker wird warm. Das Glas erinnert sich daran, heil zu sein, und der Faden schlüpft zurück. Fennik drückt die Flasche an seinen Bart.

        Dann zieht er die Scherbe unter dem Tischbein hervor. Sie ist so wirklich, dass alles daneben gemalt aussieht.

        > Kein Umtausch!
      en: |
        The anchor grows warm. The glass remembers being whole, and the thread slips back in. Fennik presses the bottle to his beard.

        Then he pulls the shard from under the table leg. It is so real that everything beside it looks painted.

        > No refunds!
    next: advice

  goodnight:
    place: edge
    gain: [helped, standing]
    text:
      de: |
        Du gehst neben ihm her, so langsam, wie er will. An der Grenze springt das Glas.

        „Gute Nacht, du alter Esel“, sagt eine warme Stimme. „Und lass das Fenster offen.“

        Fennik putzt sich lange die Nase. „Das mit dem Fenster hatte ich vergessen“, krächzt er. Ein Wächter an der Absperrung nickt dir zu. Dann zieht der Gnom dich zurück zu seinem Stand.
      en: |
        You walk beside him, as slowly as he likes. At the boundary the glass breaks.

        “Good night, you old donkey,” says a warm voice. “And leave the window open.”

        Fennik takes a long time blowing his nose. “I’d forgotten about the window,” he croaks. A Warden at the cordon gives you a nod. Then the gnome tows you back to his stall.
    next: advice

  advice:
    place: stall
    gain: manners
    text:
      de: |
        Die Schilder fliegen nur so.

        > Die Bronzewache! Jedes Licht hat einen Partner, hin wie her! Antworte mit den Partnern, aber das letzte zuerst! Sieh ihr erst zu!

        > Oder übers Dach! Das Vieh dort kann keinem Klatsch widerstehen!

        > Und such Mirel! Lehrling! Seit drei Tagen keine Pastete gekauft!
      en: |
        The signs fairly fly.

        > The bronze guard! Every light has a partner, both ways round! Answer with the partners, but the last one first! Watch it before you try!

        > Or over the roof! The beast up there can’t resist gossip!

        > And look for Mirel! Apprentice! Hasn’t bought a pie in three days!
    choices:
      stall: {label: {de: Ein Geflüster mitnehmen, en: Take a whisper along}, if: not gossip and not lured, gain: gossip}
      bazaar: *square

  archive:
    place: archive
    text:
      de: |
        Hinter einem Teppich findest du das Versteck, in dem Zaltors Haus sich alles merkt. Das Feld hat die **Archivaufzeichnungen** verzerrt: Buchstaben kriechen über die Regale, der Dienstag liegt in Scherben am Boden, und in einem Kristall geht ein Mann immerzu rückwärts durch dieselbe Tür.
      en: |
        Behind a carpet you find the cache where Zaltor’s house remembers everything. The field has warped the **archive records**: letters crawl across the shelves, Tuesday lies in pieces on the floor, and in one crystal a man keeps walking backwards through the same door.
    again:
      de: Ein paar Buchstaben huschen vor deinen Stiefeln unter das Regal.
      en: A few letters scuttle under a shelf.
    more:
      wednesday:
        if: proof
        text:
          de: |
            Die Tage stehen noch in ihrer Reihe. Der Mittwoch ist fast leer: Da hat Zaltor den ganzen Tag nur am Fenster gestanden und zum Uhrturm gesehen.
          en: |
            Wednesday is almost empty: Zaltor stood at the window, watching the clock tower.
    choices:
      records: {label: {de: Die Aufzeichnungen entzerren, en: Steady the records}, if: not proof, cost: {anchor: 1}}
      ledger: {label: {de: Mit bloßem Auge lesen, en: Read with the naked eye}, if: not proof}
      passage: {label: {de: Zaltors Geheimgang nehmen, en: Take Zaltor’s secret passage}, if: proof}
      bazaar: *square

  ledger:
    place: archive
    text:
      de: Du fängst ein paar Wörter mit dem Hut. *Schlafmittel, wirkungslos. Ohrenwachs, wirkungslos. Eine Kiste, ohne Zoll.* Das nächste beißt dich in den Daumen und entkommt. Hier steht etwas, das Zaltor nicht gern vorgelesen bekäme.
      en: You catch a few words in your hat. *Sleeping draught, useless. Ear wax, useless. One crate, duty unpaid.* The next one bites your thumb and gets away. Zaltor would not care to hear this read out.
    next: archive

  records:
    place: archive
    gain: proof
    text:
      de: |
        Der Anker schlägt ein, und die Tage stellen sich in einer Reihe auf.

        **Montag:** Zaltor, grau vor Müdigkeit, kauft von einem Schmuggler eine Realitäts-Glyphe. Stille, für ein Schlafzimmer.

        **Dienstag:** Ein Meister wäre zu teuer. Er lässt einen Lehrling allein damit.

        **Dienstagnacht:** Er schleicht aus dem Keller des Uhrturms, ein leuchtendes Bruchstück im Ärmel, und verschwindet hinter dem dritten Regal. Es steht noch einen Spalt offen.
      en: |
        The anchor bites, and the days form an orderly line.

        **Monday:** Zaltor, grey with fatigue, buys a Reality Glyph from a smuggler. Silence, for one bedroom.

        **Tuesday:** A master would cost too much. He leaves an apprentice alone with it.

        **Tuesday night:** He creeps out of the clock tower’s cellar with a glowing piece up his sleeve, and vanishes behind the third shelf. It is still ajar.
    next: archive

  passage:
    place: archive
    text:
      de: Der Gang ist mit Samt ausgeschlagen und genau so breit wie ein wohlhabender Mann. Nach neunzig Stufen trittst du aus einem Kleiderschrank.
      en: The passage is lined with velvet and exactly as wide as a prosperous man. After ninety steps you come out of a wardrobe.
    next: study
