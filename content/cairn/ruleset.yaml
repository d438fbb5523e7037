# Cairn, first edition, by Yochai Gal. This folder is under CC BY-SA 4.0: see LICENSE.txt.
name: Cairn
notice: Adapted from Cairn by Yochai Gal, cairnrpg.com. CC BY-SA 4.0, creativecommons.org/licenses/by-sa/4.0

dice:
  roll: d20
  test: under
  outcomes: {Failure: {natural: 20}, Success: {natural: 1}}

numbers:
  Pack slots: 10
  Most armor: 3

fields:
  Background: text
  Age: {type: number, least: 1}
  Description: paragraph

traits:
  Abilities:
    style: max and now
    hint: to save, roll a d20 at or under
    default: 10
    at start: {lowest: 3, highest: 18}
    options:
      STR: Strength. Hauling, holding on, and living through wounds and poison.
      DEX: Dexterity. Being quick, quiet or sure of foot.
      WIL: Willpower. Keeping your nerve, swaying others, and mastering a spell.

lists:
  Inventory:
    hint: with all of them full, HP is 0
    capacity: "Pack slots + sum(Inventory: Carries)"
    size: Slots
    boxes: Uses
    columns:
      Damage: {type: dice, format: "{}"}
      Armor: {type: number, format: "armor {}"}
      Armor bonus: {type: number, format: "armor +{}"}
      Carries: {type: number, format: "+{} slots"}
      Slots: {type: number, default: 1}
      Bulk: {format: "{}", default by: {Slots: {2: bulky}}}
      Uses: number
      Price: {type: number, hidden: yes}
    options:
      - weapons.csv
      - armor.csv
      - gear.csv
      - transport.csv
      - spellbooks.csv
      - relics.csv
      - Helmet and shield: {Armor bonus: 2, Slots: 2, Bulk: one slot each}
      - Fatigue: clears with a safe night’s rest
      - Spellbook: {specify: required}
      - Scroll: {specify: required, Slots: 0, Uses: 1}
  Attacks:
    style: inline
    lines: 0
    columns: {Damage: {type: dice, format: "{}"}}
    options:
      Unarmed: {Damage: d4, always: yes}
      Impaired: {Damage: d4, always: yes}
      Enhanced: {Damage: d12, always: yes}
      Two weapons: {Damage: d6 or d6}
  Scars: {}

values:
  Armor:
    formula: "highest(Inventory: Armor) + sum(Inventory: Armor bonus)"
    most: Most armor
  Slots used: {formula: "sum(Inventory: Slots)", hidden: yes}
  Slots free: {formula: "Pack slots + sum(Inventory: Carries) - Slots used", hidden: yes}

tracks:
  HP:
    boxes: 3
    own: yes
    style: max and now
    empty when: Slots free < 1
  Gold: {counter: 0, own: yes}
  Deprived: {boxes: 1, fills: yes, for npcs: no}

checks:
  Too much armor: {rule: Armor <= Most armor, when: always, fix: leave it to the inventory}
  A full inventory leaves 0 HP:
    rule: Slots free > 0
    when: always
    severity: note
    fix: put something down to get it back

sheet:
  page: half
  subtitle: "{Background}, {Age}"
  intro: [Description]
  facts: [Armor, Gold, Deprived]
  groups:
    Abilities: [{tiles: [Abilities, HP]}]
    Inventory: [Inventory, Attacks]
  headings:
    Attacks: ""
  rows:
    - Abilities
    - Inventory
    - {left: [Scars], right: [Notes], widths: [1, 1]}

kinds:
  Monster:
    text: A creature of the Wood, or anyone else whom the Warden plays.
    npc: yes
    public: yes
    uses: [Abilities]
    tracks: {HP: {boxes: 3, own: yes, style: max and now}}
    fields: {Habit: text}
    values: {Armor: {formula: 0, own: yes, most: Most armor}}
    lists:
      Attacks:
        columns: {Damage: {type: dice, format: "{}"}}
      Ways: {}
    sheet:
      page: half
      subtitle: Habit
      facts: [Armor]
      groups:
        Abilities: [{tiles: [Abilities, HP]}]
      rows: [Abilities, Attacks, Ways, Notes]
  Hireling:
    text: Somebody who carries, guides or fights for pay.
    npc: yes
    public: yes
    uses: [Background, Description, Abilities, Inventory, Armor, Slots used, Slots free, HP]
    fields:
      Wage: {type: number, default: 1, least: 0, format: "{} gp a day"}
    sheet:
      page: half
      subtitle: Background
      intro: [Description]
      facts: [Armor, Wage]
      groups:
        Abilities: [{tiles: [Abilities, HP]}]
      rows: [Abilities, Inventory, Notes]
    pregen:
      given names: ["[[Folk: Given name]]"]
      family names: ["[[Folk: Family name]]"]
      fields:
        Description: ["[[Looks: Build]], with [[Looks: Face]]. [[Nature: Virtue]], but [[Nature: Vice]]."]
      rolls:
        Abilities: 3d6
        HP: d6
        Wage: d3
        Background: "Folk: Background"
        Inventory: [Light weapons]

theme:
  accent: "#2d4f2b"
  fonts: {display: Spectral}
  cover: art/cover.svg

book:
  subtitle: Ten slots, one torch, and a long way home
  credits: |
    *Cairn* is by Yochai Gal, and is published at [cairnrpg.com](https://cairnrpg.com). This booklet is an
    unofficial restatement of its first edition. The rules and prices are his. The wording, pictures, monsters, spells,
    relics and the entries of most tables are new, as are the boxes on a torch and the procedure for journeys.
  terms: [save, Warden, critical damage, bulky, blast, morale, detachment]

cards:
  lists: [Inventory, Scars]
  decks:
    Relics: {pictures: art/relics}
    Spellbooks: {}
gm: {hooks: [Description, Scars]}

tables:
  Folk:
    columns: [Given name, Family name, Background]
    rows:
      - [Aldith, Ashlock, Bee-keeper]
      - [Anwen, Barrowby, Bell-ringer]
      - [Bram, Coldwell, Bonesetter]
      - [Cadoc, Dray, Charcoal burner]
      - [Corentin, Eelbrook, Deserter]
      - [Dunna, Furze, Drover]
      - [Edda, Gault, Eel catcher]
      - [Fenn, Hatherley, Ferry hand]
      - [Garrow, Inchmoor, Forger]
      - [Hawise, Kettle, Hedge priest]
      - [Idony, Larkin, Midwife]
      - [Jory, Mossop, Mole catcher]
      - [Kenver, Nettlefold, Pedlar]
      - [Linnet, Oakshott, Poacher]
      - [Maud, Pyle, Puppeteer]
      - [Nye, Quarrie, Scrivener]
      - [Osk, Rushlight, Tanner]
      - [Perrin, Sloe, Tax collector]
      - [Sunniva, Tarn, Tinker]
      - [Tamsin, Withy, Well digger]
  Looks:
    columns: [Build, Skin, Hair, Face]
    rows:
      - [Bandy, ashen, burr-filled, a bent nose]
      - [Barrel-chested, chapped, cropped, a chipped tooth]
      - [Broad, freckled, fox-red, a heavy brow]
      - [Gangling, ink-stained, knotted, a lopsided grin]
      - [Hunched, leathery, oiled, a notched ear]
      - [Plump, nettle-stung, singed, apple cheeks]
      - [Raw-boned, ruddy, snow-white, hooded eyes]
      - [Slight, smoke-cured, thinning, jug ears]
      - [Very tall, sunburnt, tonsured, odd eyes]
      - [Wiry, wrinkled, waist-long, no eyebrows]
  Manner:
    columns: [Clothes, Speech]
    rows:
      - [a bishop’s boots, answers in proverbs]
      - [a dead man’s coat, barely whispers]
      - [a horse blanket, hums between words]
      - [a straw cape, laughs too soon]
      - [faded motley, mutters]
      - [mourning black, never says “I”]
      - [mouse-eaten furs, speaks slowly]
      - [nothing but patches, swears by turnips]
      - [three shirts, talks to animals]
      - [wedding clothes, uses long words]
  Nature:
    columns: [Virtue, Vice, Repute, Misfortune]
    rows:
      - [Cheerful, boastful, a famous pie, burnt out of home]
      - [Fair-minded, envious, bad luck, cheated of a farm]
      - [Forgiving, gluttonous, cheap work, declared dead]
      - [Frank, light-fingered, coming back alone, deep in debt]
      - [Gentle, nosy, fair dealing, flooded out]
      - [Loyal, quarrelsome, finding water, jilted twice]
      - [Open-handed, reckless, losing bets, left as a changeling]
      - [Patient, stingy, one good song, outlawed in error]
      - [Steady, stubborn, tall tales, promised to a witch]
      - [Tireless, sulky, wrestling a bear, sole heir to a feud]

  Starting armor:
    die: d20
    rows: {1-3: "-", 4-14: Brigandine, 15-19: Chainmail, 20: Plate}
  Helmet or shield:
    die: d20
    rows: {1-13: "-", 14-16: Helmet, 17-19: Shield, 20: Helmet and shield}
  Starting weapon:
    die: d20
    rows: {1-5: Light weapons, 6-14: Hand weapons, 15-19: Missile weapons, 20: Great weapons}
  Light weapons: [Cudgel, Dagger, Staff]
  Hand weapons: [Axe, Mace, Sword]
  Missile weapons: [Bow, Crossbow, Sling]
  Great weapons: [Battleaxe, Halberd, War hammer]
  Expedition gear: [Bear grease, Bedroll, Caltrops, Chain, Eel trap, Fire oil, Grappling hook, Holy water, Ladder,
    Lantern and oil, Lockpicks, Net, Oilskin bag, Pole, Rope, Rowan stake, Smoke pot, Spiked boots, Spyglass, Tent]
  Tools: [Auger, Awl and thread, Bellows, Birdlime, Bucket, Chalk, Chisel, Crowbar, Fishing rod, Hammer, Iron wedges,
    Ladle, Metal file, Pick, Plumb line, Pulley, Saw, Scales, Shears, Shovel]
  Trinkets: [Baby’s shoe, Bag of teeth, Brass thimble, Corn doll, Cowbell, Dried toad, Duck call, False beard,
    Glass eye, Hag stone, Half a map, Jar of honey, Key to nothing, Loaded dice, Love letter, Mirror, Red yarn,
    Saint’s finger, Tin crown, Wax seal]
  Bonus item:
    die: d20
    rows: {1-3: Tools, 4-5: Trinkets, 6-13: Expedition gear, 14-15: Starting armor, 16-17: Starting weapon,
      18-20: Spellbooks}
  Spellbooks: spellbooks.csv
  Relics: relics.csv

  Scars by damage:
    by: Damage
    columns: [Scar, What comes of it]
    rows:
      1: [Marked, "It shows for life, on your (d6) neck, hands, eye, chest, legs or ear. Try d6 for HP."]
      2: [Shaken, "The world swims. Say what steadies you, and try d6 for HP."]
      3: [Floored, "Until you have lain still for some hours, you count as Deprived. Then your max HP grows by d6."]
      4: [Cracked, "A bone goes: (d6) shin, thigh, wrist, shoulder, rib or skull. When it has knit, try 2d6 for HP."]
      5: [Festering, "The cut turns foul. When the fever breaks, try 2d6 for HP."]
      6: [Addled, "You wake a little changed. Try 3d6 for one of the three abilities, picked by lot."]
      7: [Lamed, "You hobble until you have had skilled care and long rest. Then try 3d6 for DEX."]
      8: [Deaf, "Only a wonder will restore your ears. Pass a WIL save, and your max WIL grows by d4."]
      9: [Unmoored, "A door opens in your mind, and will not shut. Try 3d6 for WIL."]
      10: [Maimed, "You lose a limb of the Warden’s choosing, or its use. Pass a WIL save, and your max WIL grows by d6."]
      11: [Dying, "You lie helpless and Deprived, with an hour to live. If you are saved, 2d6 is your max HP, for better or worse."]
      12: [Fey, "Death has learnt your name. Fail your next critical damage save, and it takes you; pass, and try 3d6 for HP."]
  Reactions:
    die: 2d6
    columns: [Mood, What it does]
    rows:
      2: [Hostile, It attacks or goes for help.]
      3-5: [Wary, It keeps a tree between you.]
      6-8: [Curious, It wants to know what you carry.]
      9-11: [Kind, It shares a warning or a meal.]
      12: [Helpful, It goes out of its way for you.]
  Die of fate:
    die: d6
    tray: yes
    rows: {1-3: Against you, 4-6: In your favor}
  Omens:
    - A hare sits up and bows
    - The stream runs uphill
    - Your bread is full of moss
    - An axe sounds, then stops
    - Moths settle on one of you
    - The fire leans north
    - One footprint too many
    - An owl calls your name
    - Frost in the shape of a door
    - Every nest has a coin in it
    - The echo answers first
    - A fresh cairn, still warm
  Meetings:
    die: 2d6
    rows:
      2: The Antlered Reeve
      3: Old Mother Mire
      4: A hollow knight
      5: A ford widow
      6: 2d4 tithe crows
      7: d6 toll-takers
      8: d4 hedge hounds
      9: d6 wicklings
      10: A hive bear
      11: A borrowed man
      12: The walking orchard
  Places:
    - A mill that grinds at night
    - A chapel full of bees
    - A bridge with no river
    - A barrow, newly aired
    - A village up on stilts
    - A gallows in blossom
    - A well with a staircase
    - A giant’s lost boot
    - An inn one day behind
    - A tower on its side
    - A market of scarecrows
    - A ship among the pines
  Treasures:
    columns: [Treasure, Gold]
    rows:
      - [A chapel bell that rings when it is lied to, 300]
      - [A tapestry of the Wood with one tree too few, 250]
      - [A wheel of cheese laid down for a coronation, 80]
      - [A swan in silver with the egg still inside, 400]
      - [An amber block that holds a tiny rider, 200]
      - [A cask of the last wine from a drowned valley, 120]

pregen:
  given names: ["[[Folk: Given name]]"]
  family names: ["[[Folk: Family name]]"]
  counts: {Scars: 0, Attacks: 0}
  fields:
    Description:
      - >-
        [[Looks: Build]] and [[Looks: Skin]], with [[Looks: Hair]] hair and [[Looks: Face]].
        Wears [[Manner: Clothes]], and [[Manner: Speech]]. [[Nature: Virtue]], but [[Nature: Vice]].
        Known for [[Nature: Repute]]; [[Nature: Misfortune]].
  rolls:
    Abilities: 3d6
    HP: d6
    Age: 2d20 + 10
    Gold: 3d6
    Background: "Folk: Background"
    Inventory: [Starting weapon, Starting armor, Helmet or shield, Rations, Torch, Expedition gear,
      Tools, Trinkets, Bonus item]
