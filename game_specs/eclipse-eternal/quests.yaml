quests:
  gather:
    name: {de: Erwachen, en: Waking}
    hint: {de: "Folge dem Pfeil, **fälle** Bäume und **brich** einen Fels.", en: "Follow the arrow, **fell** trees and **mine** a boulder."}
    gain: {wood: 4, stone: 2}
  arm:
    name: {de: Nicht wehrlos, en: Not defenceless}
    hint: {de: "Öffne das **Handwerk** und baue einen Speer.", en: "Open **crafting** and make a spear."}
    gain: {spear: 1}
  shelter:
    name: {de: Vor dem Morgen, en: Before dawn}
    hint:
      de: Webe **Tuch** aus Flachs, baue ein **Zelt** und wähle es unten aus.
      en: Weave **cloth** from flax, make a **tent** and pick it from the hotbar.
    gain: {fibre: 4}
    build: {tent: 1}
  light:
    name: {de: Augen im Dunkeln, en: Eyes in the dark}
    hint: {de: "Stelle eine **Fackel** auf. Pirscher meiden ihr Licht.", en: "Place a **torch**. Stalkers shun its light."}
    build: {torch: 1}
  drink:
    name: {de: Klares Wasser, en: Clear water}
    hint: {de: "**Trinke** am See, aber nur im Mondlicht.", en: "**Drink** at the lake, but only by moonlight."}
    drink: true
  sow:
    name: {de: Mondsaat, en: Sown by moonlight}
    hint: {de: "Pflücke Beeren und lege ein **Beerenbeet** an.", en: "Pick berries and plant a **berry bed**."}
    gain: {berries: 2}
    build: {berry_bed: 1}
  fragment:
    name: {de: Splitter des Morgens, en: A shard of morning}
    hint: {de: "Besiege bei Tag einen **Unhold**. Weiche dem roten Kreis aus.", en: "Defeat a **fiend** by day. Step out of the red circle."}
    gain: {fragments_of_dawn: 1}
  mine:
    name: {de: Mondstein, en: Moonstone}
    hint: {de: "Baue eine **Spitzhacke** und brich **nachts** Mondstein.", en: "Make a **pickaxe** and mine moonstone **at night**."}
    gain: {pickaxe: 1, moonstone: 2}
  ward:
    name: {de: Sicherer Boden, en: Safe ground}
    hint: {de: "Läutere im Mondlicht einen **Mondsteinblock** und setze ihn.", en: "Purify a **moonstone block** by moonlight and place it."}
    build: {moonstone_block: 1}
  beacon:
    name: {de: Das erste Feuer, en: The first fire}
    hint: {de: "Fünf Fragmente ergeben ein **Leuchtfeuer** für deine Basis.", en: "Five fragments make a **solar beacon** for your base."}
    build: {solar_beacon: 1}
  ruins:
    name: {de: Was die Alten ließen, en: What the old ones left}
    hint: {de: "Öffne die **Schreine** in den Ruinen.", en: "Open the **reliquaries** in the ruins."}
    gain: {silver: 3}
  blade:
    name: {de: Die Mondklinge, en: The moonblade}
    hint: {de: "Jage Pirscher für ihre **Essenz** und schmiede die Klinge.", en: "Hunt stalkers for their **essence** and forge the blade."}
    gain: {moonblade: 1}
  sanctuary:
    name: {de: Vier Feuer, en: Four fires}
    hint: {de: "Vier Leuchtfeuer schützen deine Basis **für immer**.", en: "Four beacons protect your base **for ever**."}
    build: {solar_beacon: 4}
    milestone: true
  last_twilight:
    name: {de: Die letzte Dämmerung, en: The Last Twilight}
    hint:
      de: Rüste dich und rufe an einem Leuchtfeuer die **Finsternis**. Vor ihrem Herrn schützt keine Zone.
      en: Arm yourself and call the **eclipse** at a beacon. No zone keeps its master out.
    summons: {phase: eclipse, at: solar_beacon, verb: {de: Finsternis rufen, en: Call the eclipse}}
    defeat: {sun_eater: 1}
    brings: morning
