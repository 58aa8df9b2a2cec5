# The bronze guard at the gate, and the monster on the roof.
scenes:
  gate:
    place: gate
    text:
      de: |
        Was du für einen Pfeiler gehalten hast, wendet den Kopf. Die **Wache aus lebendiger Bronze** ist vier Meter hoch, und Grünspan wächst ihr wie Moos auf den Schultern. Sie hat nie eine Stimme gebraucht. Vermutlich hat sie als Einzige nichts bemerkt.

        Sie legt eine Hand auf die Brust, wo fünf Lampen glimmen, und öffnet die andere zu dir hin: *Bitte.*
      en: |
        What you took for a pillar turns its head. The **guard of living bronze** is four metres tall, and verdigris grows on its shoulders like moss. It has never needed a voice. It may have noticed nothing.

        It lays one hand on its chest, where five lamps glimmer, and opens the other towards you: *After you.*
    again:
      de: Die Wache hat sich nicht gerührt, aber ihre Lampen folgen dir.
      en: The guard has not stirred, but its lamps follow you.
    more:
      offended:
        if: insults = 2
        text: {de: Sie hält die Arme verschränkt. Dieses Tor bleibt zu., en: Its arms are folded. This gate stays shut.}
      friend:
        if: admitted
        text:
          de: Eine davon zwinkert dir zu, als wärt ihr seit Jahren Freunde.
          en: One of them winks like an old friend.
      notice:
        if: trust < 2
        text:
          de: |
            Am Tor hängt ein Zettel mit deinem Gesicht. Darunter steht: *Nur gegen Vorkasse.*
          en: "On the gate hangs your picture: *Cash in advance.*"
    choices:
      couriers: {label: {de: Den Boten zusehen, en: Watch the couriers}, if: not admitted and insults < 2}
      lights: {label: {de: Vor die Wache treten, en: Step up to the guard}, if: not admitted and insults < 2}
      study: {label: {de: Durch das Tor gehen, en: Go through the gate}, if: admitted}
      roof: {label: {de: An den Pilzen aufs Dach klettern, en: Climb the fungi to the roof}}
      bazaar: {label: {de: Zurück zum Platz, en: Back to the square}}

  couriers:
    place: gate
    gain: greetings
    text:
      de: Zwei Boten bringen Mahnungen. Jeder antwortet mit der Signallaterne, die am Tor hängt, und wird eingelassen.
      en: Two couriers bring unpaid bills. Each answers with the signal lantern by the gate, and is let in.
    more:
      first: {text: {de: "Die Wache zeigt:", en: "The guard shows:"}, signs: [ring, peak]}
      reply: {text: {de: "Der erste Bote antwortet:", en: "The first courier answers:"}, signs: [wave, star]}
      second: {text: {de: "Die Wache zeigt:", en: "The guard shows:"}, signs: [peak, block]}
      retort: {text: {de: "Der zweite Bote antwortet:", en: "The second courier answers:"}, signs: [block, wave]}
    next: gate

  lights:
    place: gate
    text:
      de: "Du nimmst die Signallaterne. Fremde bekommen die lange Frage. Die Wache beugt sich herab und zeigt:"
      en: "You take the signal lantern. Strangers get the long question. The guard bends down and shows:"
    more:
      question: {text: "", signs: [star, peak, block, wave]}
      notes:
        if: greetings
        text:
          de: "*Auf Ring, Spitze folgte Welle, Stern. Auf Spitze, Block folgte Block, Welle.*"
          en: "*Ring, Peak was answered by Wave, Star. Peak, Block was answered by Block, Wave.*"
    puzzle: {signs: [ring, peak, block, wave, star], answer: [peak, block, wave, ring], solved: bow, failed: insult}
    choices:
      gate: {label: {de: Später, en: Later}}

  insult:
    place: gate
    gain: insults
    text:
      de: "Die Wache richtet sich sehr langsam auf. Offenbar hast du etwas über ihre Gussform gesagt. Sie hebt einen Finger: *Noch ein Versuch.* Vielleicht kennt jemand im Basar ihre Manieren."
      en: "The guard straightens up very slowly. It seems you have said something about its mould. It raises a finger: *One more try.* Perhaps someone in the bazaar knows its manners."
    again:
      de: Alle fünf Lampen erlöschen. Mit zwei Fingern nimmt sie dir die Laterne ab und hängt sie sehr hoch auf.
      en: All five lamps go out. With two fingers it takes the lantern, and hangs it up very high.
    next: gate

  bow:
    place: gate
    gain: [admitted, standing]
    lose: insults
    text:
      de: |
        Gold läuft über ihre Brust wie ein Sonnenaufgang. Sie verneigt sich, dass dir das Pflaster unter den Sohlen bebt.

        Dann zögert sie. Sie deutet zu Zaltors Fenster hinauf, legt die Wange auf die gefalteten Hände und schüttelt den Kopf. *Er schläft nicht.* Sie streicht behutsam über die Luft. *Sei freundlich.*
      en: |
        Gold spreads across its chest like a sunrise. It bows, and the cobbles shake.

        Then it hesitates. It points up at Zaltor’s window, rests its cheek on its folded hands and shakes its head. *He does not sleep.* It gently strokes the air. *Be kind.*
    next: study

  roof:
    place: roof
    text:
      de: |
        Am First stößt dein Kopf aus dem Feld, und der Lärm trifft dich wie ein Brett.

        „UND DANN HAT SIE GESAGT, ABER DAS HAST DU NICHT VON MIR …“

        Das **Klatsch-Maul-Monster** besteht aus einem Mund und dem Nötigsten, um ihn zu tragen. Es hockt auf der Dachluke und meldet jeden Eindringling der ganzen Stadt. Hier und da schwappt die Stille über die Ziegel.
      en: |
        At the ridge your head breaks out of the field, and the noise hits you like a plank.

        “AND THEN SHE SAID, BUT YOU DIDN’T HEAR IT FROM ME…”

        The **Gossip-Maw Monster** consists of a mouth and the bare minimum needed to carry it. It squats on the skylight and reports every intruder to the whole city. Here and there the silence laps over the tiles.
    again:
      de: Unter dir liegt der Basar wie unter Glas.
      en: Below you the bazaar lies as if under glass.
    more:
      loud: {if: not lured, text: {de: "„… MIT EINEM OKTOPUS! IN IHREM ALTER!“", en: “…WITH AN OCTOPUS! AT HER AGE!”}}
      quiet: {if: lured, text: {de: Aus der Regenrinne ragen zwei zufriedene Füße., en: Two contented feet stick out of the gutter.}}
    choices:
      caught: {label: {de: Zur Luke schleichen, en: Sneak to the skylight}, if: not lured}
      encore: {label: {de: Ihm das Geflüster anbieten, en: Offer it the whisper}, if: gossip}
      lure: {label: {de: Das Geflüster als Köder auslegen, en: Use the whisper as bait}, to: bait, if: gossip}
      study: {label: {de: Durch die Luke steigen, en: Climb through the skylight}, if: lured}
      gate: {label: {de: Hinunterklettern, en: Climb down}}

  bait:
    place: roof
    text:
      de: |
        Es wird der Flasche folgen, und dann wird es schreien. Die Frage ist nur, wo. Du wartest, bis es Atem holt, und siehst dich auf dem Dach um.

        Die **Wetterfahne** quietscht im Wind. In der **Regenrinne** reißt eine Krähe den Schnabel auf, immer wieder, und sieht beleidigt aus. Noch tiefer, im **Taubenschlag**, gurrt jemand im Schlaf.
      en: |
        It will follow the bottle, and then it will scream. But where? It draws breath, and you look around.

        The **weathervane** squeaks in the wind. In the **gutter** a crow opens its beak, again and again, and looks offended. Lower still, in the **dovecote**, someone coos in their sleep.
    choices:
      vane: {label: {de: Zur Wetterfahne, en: To the weathervane}, to: encore}
      lure: {label: {de: Zur Regenrinne, en: To the gutter}, lose: gossip}
      dovecote: {label: {de: Zum Taubenschlag, en: To the dovecote}, to: encore}
      roof: {label: {de: Später, en: Later}}

  caught:
    place: roof
    lose: standing
    text:
      de: „EIN ARCHÄOLOGE! AUF DEM DACH! MIT LÖCHERN IN DEN SOCKEN!“ Ziegel platzen. Im Hafen drehen sich Köpfe, auch der von Hauptfrau Senn. Du rutschst in die Stille zurück, bis deine Zähne aufhören zu klingeln. Hier unten wäre das Vieh völlig harmlos.
      en: “AN ARCHAEOLOGIST! ON THE ROOF! WITH HOLES IN BOTH SOCKS!” Tiles burst. Heads turn in the harbour, Captain Senn’s among them. You slide back into the silence until your teeth stop ringing. Down here the beast would be perfectly harmless.
    next: roof

  encore:
    place: roof
    lose: [gossip, standing]
    text:
      de: Es schlürft die Flasche leer und erbebt vor Glück. „DIE HERZOGIN? MIT BEIDEN ZWILLINGEN? DAS HAB ICH VON DEM ARCHÄOLOGEN HIER!“ Es ist jetzt lauter als vorher. Hoffentlich hat Fennik noch eine.
      en: It slurps the bottle dry and quivers with joy. “THE DUCHESS? WITH BOTH TWINS? I HAD IT FROM THIS ARCHAEOLOGIST HERE!” It is now louder than before. You hope Fennik has another.
    next: roof

  lure:
    place: roof
    gain: lured
    text:
      de: |
        Du lockerst den Korken. *Weißt du schon, was die Herzogin …*, wispert die Flasche und kullert davon.

        „WAS? WAS HAT DIE HERZO“

        Kopfüber hängt das Monster im Feld. Es sieht dich, es brüllt Alarm, dass sein Zäpfchen flattert, und nichts geschieht. Verblüfft klappt es den Mund zu. Dann schläft es ein, zum ersten Mal in seinem Leben.
      en: |
        You loosen the cork. *Have you heard what the duchess…* whispers the bottle, and trundles away.

        “WHAT? WHAT DID THE DUCH”

        The monster hangs head first in the field. It sees you, it bellows the alarm until its tonsils flap, and nothing happens. Astonished, it shuts its mouth. Then it falls asleep, for the first time in its life.
    next: study
