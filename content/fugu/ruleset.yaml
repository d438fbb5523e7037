name: FUGU

dice:
  roll: 4dF
  advantage: keep best
  push: {Grit: Stamina}

scales:
  Ladder:
    Legendary: {level: 5, text: the best in history}
    Superb: {level: 4, text: world class}
    Great: {level: 3, text: the best in town}
    Good: {level: 2, text: a professional}
    Fair: {level: 1, text: experienced or gifted, also: Average}
    Mediocre: {level: 0, text: untrained}
    Poor: {level: -1, text: below most people}
    Terrible: {level: -2, text: inept}
    Catastrophic: {level: -3, text: not worth trying}
    Horrifying: {level: -4, text: worse than no help at all}
  Difficulty:
    Impossible: 5
    Heroic: 4
    Unlikely: 3
    Hard: 2
    Tricky: 1
    Simple: 0
    Easy: -1
    Very easy: -2
    Trivial: -3
    Already done: -4
  Distance: {Very Far: 4, Far: 2, Near: 0, Close: -2}

numbers:
  Gift dice: 2
  Fault dice: 2
  Great Hit margin: 3
  Great Hit damage: 1
  Round seconds: 3
  Bullet dodge: 2
  Outnumbered: 1
  Rest hours: 2

tables:
  Means: {Poor: Poor, Fair: Fair, Great: Great, Legendary: Legendary}

fields:
  Role:
    needed: yes
    open: yes
    choices:
      Face: deals with people
      Muscle: does the fighting
      Scout: gets into places
      Specialist: has a rare power or rare knowledge
  Class: {needed: yes, most words: 20}
  Description: paragraph
  Behaviour: {type: paragraph, optional: yes}
  Scale: {type: number, default: 1, least: 1, optional: yes, format: "×{}"}
  Speed: {type: decimal, default: 1, least: 0, optional: yes, format: "×{}"}

traits:
  Skills:
    hint: level + [[dice]]
    scale: Ladder
    default: Mediocre
    at start:
      slots: {Great: 1, Good: 3, Fair: 5}
    raise cost: max(1, level)
    raises per session: 1
    swap: adjacent
    options:
      Agility: {group: Action, text: "Dodging, climbing, running and balance"}
      Fight: {group: Action, text: "Striking and blocking, armed or not"}
      Shoot: {group: Action, text: "Bows, guns and thrown things"}
      Strength: {group: Action, text: "Lifting, breaking and taking a blow"}
      Business: {group: Social, text: "Earning, haggling and knowing a price"}
      Deception: {group: Social, text: "Lies, disguises and sleight of hand"}
      Empathy: {group: Social, text: Reading moods and motives}
      Persuasion: {group: Social, text: "Charm, argument and command"}
      Burglary: {group: Technical, text: "Locks, alarms and going unseen"}
      Craft: {group: Technical, text: Making and mending things}
      Piloting: {group: Technical, text: "Anything that is driven, sailed or flown"}
      Software: {group: Technical, text: Using and misusing computers}
      Lore: {group: Intellectual, text: "History, legend and far places"}
      Perception: {group: Intellectual, text: "Noticing things, and noticing first"}
      Science: {group: Intellectual, text: "Theory, experiment and medicine"}
      Will: {group: Intellectual, text: Nerve and staying power}

lists:
  Gifts:
    hint: "[[Gift dice]] Advantage dice when one helps"
    at start: {at most: 4}
    most words: 20
    cost: 5
  Faults:
    hint: "[[Fault dice]] Disadvantage dice when one hinders"
    at start: {at most: 4}
    most words: 20
    spare: 1
  Weapons:
    most words: 20
    spare: 1
    columns:
      Skill:
        type: trait
        needed: yes
        default: Shoot
        default needs: Range
        default by: {Range: {Close: Fight}, Damage: {Strength: Fight}}
      # A blow too weak to hurt deals 1, and is harder to land by what it falls short.
      Damage: {type: number, needed: yes, becomes: "max(1, Damage) * Scale"}
      Penalty: {type: number, aside: yes, becomes: "max(0, 1 - Damage)", format: "difficulty +{}"}
      Scale: {type: number, aside: yes, default: Scale, format: "Scale ×{}"}
      Range: text
    options:
      Unarmed: {Damage: Strength - 1, Range: Close, always: yes}
      Brass knuckles: {Damage: Strength, Range: Close}
      Dagger: {Damage: 1 + Strength, Range: Close}
      Sword: {Damage: 2 + Strength, Range: Close}
      Halberd: {Damage: 3 + Strength, Range: Near, Skill: Fight}
      Bow: {Damage: 2, Range: Far}
      Small handgun: {Damage: 2, Range: Far}
      Large handgun: {Damage: 3, Range: Far}
      Rifle: {Damage: 4, Range: Far to Very Far}
      Machine gun: {Damage: 4, Range: Far to Very Far}
  Armor:
    most words: 20
    lines: 1
    columns:
      Level: {type: number, needed: yes, becomes: Level * Scale, format: "stops {} damage"}
      Scale: {type: number, aside: yes, default: Scale, format: "Scale ×{}"}
    options:
      Leather: {Level: 1}
      Chain mail: {Level: 2}
      Light Kevlar: {Level: 2}
      Full plate: {Level: 3}
      Heavy Kevlar: {Level: 3}
  Gear:
    most words: 20
    qualities: Ladder
    columns:
      Scale: {type: number, aside: yes, format: "Scale ×{}"}

values:
  Wealth: {formula: Means(Business), scale: Ladder, for npcs: no}
  Move: {formula: 5 + Agility, times: Speed, format: "{} m/s"}

tracks:
  HP:
    boxes: 5 + Strength
    times: Scale
    full is best: yes
    states:
      Healthy: 5
      Scratched: 4
      Hurt: {left: 3, effect: a temporary Fault}
      Very Hurt: {left: 2, effect: a permanent Fault}
      Incapacitated: {left: 1, effect: roll Will to act}
      Dead: 0
  Stamina:
    boxes: 5 + Will
    text: "**[[Grit]]** Before you roll, spend 1 Stamina for each Advantage die."
    states:
      Fit: 3
      Tired: {left: 1, effect: −1 to all skills, penalty: -1}
      Out: {left: 0, effect: collapse or burnout}
  Coin: {boxes: 5 + Business, shape: round, for npcs: no}

checks:
  Take one Fault for each Gift: Gifts = Faults

advancement:
  currency: XP
  award: 1
  only when complete: yes

sheet:
  subtitle: Class
  intro: [Description, Behaviour]
  facts: [Role, Wealth, Move, Scale, Speed, XP]
  rows:
    - {left: [Skills], right: [HP, Stamina, Coin, Weapons, Armor]}
    - {left: [Gifts], right: [Faults]}
    - {left: [Gear], right: [Notes]}
    - Ladder

theme:
  accent: "#c2410c"

gm:
  order: Perception
  hooks: [Faults]

cards:
  lists: [Gifts, Faults]

book:
  subtitle: A rules-light build of Fudge
  credits: |
    This booklet is an unofficial restatement, in our own words, of the rules of FUGU, which is published at
    [fugu.lonfo.info](https://fugu.lonfo.info). FUGU is a build of Fudge, by Steffan O’Sullivan (Grey Ghost Press).
  terms: [Advantage, Disadvantage, Great Hit, Saitama Rule, margin, contest]

pregen:
  given names: [Abeni, Akira, Amaru, Anouk, Arjun, Astrid, Bashir, Caoimhe, Chidi, Dalia, Eleni, Emre, Esi, Farid,
    Giulia, Hemi, Ilya, Imani, Jun, Kalani, Katalin, Leila, Linh, Mateo, Min-jun, Naledi, Nilufar, Olek, Paloma, Priya,
    Rafael, Rin, Samira, Sione, Tadeo, Tenzin, Vesna, Wen, Yara, Zeynep]
  family names: [Achebe, Aoki, Baptiste, Bergström, Cardoso, Chaudhry, Costa, Dang, Dlamini, Dvořák, Farouk, Fonoti,
    Guzmán, Hakimi, Huang, Ivanova, Joshi, Kaplan, Keita, Kim, Lindqvist, MacLeod, Marchetti, Mwangi, Nakamura, Nasser,
    O’Dwyer, Papadakis, Quispe, Rahman, Reyes, Sandhu, Sokolov, Tesfaye, Torres, Uzun, Vandermeer, Wójcik, Xu, Yilmaz]
  role field: Role
  counts:
    Gifts: {least: 1, most: 2}
    Faults: {least: 1, most: 2}
    Weapons: 1
    Armor: {least: 0, most: 1}
    Gear: {least: 2, most: 3}
  fields:
    Description:
      - Hums when a plan is going badly, and denies it.
      - Sends most of every fee home, with a cheerful lie about the job.
      - Always takes the seat that faces the door.
      - Has retired twice, and kept both leaving presents.
      - Wears a dead friend’s coat, two sizes too large.
      - Arrives early, so as to be disappointed in comfort.
      - Cooks for everyone on the night before a job.
      - Writes down every favour, given or owed.
      - Speaks softly, and more softly when angry.
      - Grew up above a harbour bar, and misses the noise.
      - Tells a different story each time about the scar.
      - Is saving for a lighthouse that may not be for sale.
      - Apologises to doors before forcing them.
      - Has not slept in one town for a month since the fire.
      - The youngest of seven, and still eats like it.
      - Dresses for a better occasion than this one.
      - Plays chess by post with someone in prison.
      - Laughs at the wrong moment, usually the right one.
      - Came for one job, nine years ago.
      - Trusts animals, children and written contracts.
  subjects:
    Science: [Chemistry, Medicine, Geology, Physics]
  lists:
    Gifts:
      Light sleeper: Wakes ready, at the smallest wrong sound.
      Cousins everywhere: Has a bed and a rumour waiting in most towns.
      Iron stomach: Shrugs off drink, bad food and weak poison.
      Polyglot: Gets by in any language after an afternoon.
    Faults:
      In deep debt: The lender has collectors, and they travel.
      Cannot refuse a bet: Least of all a bad one.
      Old wound: The knee gives out in cold weather and on stairs.
      Soft heart: Falls for any sad story.
      Afraid of deep water: Bridges are bad enough.
      A rival: Someone from the old days turns up to spoil things.
      Keeps every promise: Even those made as a joke.
      Superstitious: Will not act against an omen.
    Weapons: [Dagger]
    Armor: [Leather]
    Gear: [A flask of bad coffee, A marked deck of cards, Half of a torn map, A first-aid tin, A dented lighter,
      A stopped pocket watch, An unopened letter, A wind-up torch]
  roles:
    Face:
      favours: [Persuasion, Empathy, Deception, Business, Perception]
      lists:
        Gifts:
          Honest face: Strangers believe the first thing they are told.
          Never forgets a name: Nor the children’s names, nor the dog’s.
          Mimic: Borrows any voice after hearing it once.
          Reads the room: Knows at once who is really in charge.
        Faults:
          Recognisable: Somebody always remembers that smile.
          Must have the last word: Even with a guard.
          Expensive tastes: Wilts without comfort.
    Face (swindler):
      favours: [Deception]
      fields:
        Class: [Seller of other people’s bridges, Riverboat card sharp, Fake medium, Heir to several fortunes]
      lists: {Gear: [Three passports, A case of wigs and spectacles]}
    Face (envoy):
      favours: [Persuasion]
      fields:
        Class: [Ambassador of a vanished country, Hostage negotiator, Defrocked preacher, Union organiser]
      lists: {Gear: [A letter of introduction, One perfect suit]}
    Face (dealer):
      favours: [Business]
      fields:
        Class: [Black-market fixer, Auctioneer with no questions, Bankrupt shipping agent, Nightclub owner]
      lists: {Weapons: [Small handgun], Gear: [A little black book, A money belt]}
    Muscle:
      favours: [Strength, Will, Agility, Fight, Perception]
      lists:
        Gifts:
          Hard stare: Ends most fights before they start.
          Feels no pain: Not until the work is done.
          Sees it coming: Spots an ambush a breath early.
          Tireless: Can march all night under a full load.
        Faults:
          Short fuse: Answers an insult before it is finished.
          Never retreats: Has to be dragged away.
          Terrible liar: Goes red, then silent.
        Armor: [Light Kevlar, Leather]
    Muscle (brawler):
      favours: [Fight, Strength]
      fields:
        Class: [Boxer who would not take the fall, Dockside bouncer, Masked wrestler, Reformed debt collector]
      lists: {Weapons: [Brass knuckles], Gear: [Hand wraps and liniment, A crowbar]}
    Muscle (shot):
      favours: [Shoot, Perception]
      fields:
        Class: [Sniper from a disbanded army, Bounty hunter, Game warden, Bodyguard who lost a client]
      lists: {Weapons: [Rifle, Large handgun], Gear: [A spotting scope, Handcuffs]}
    Muscle (blade):
      favours: [Fight, Agility]
      fields:
        Class: [Banned fencing champion, Last guard of a ruined temple, Film stunt double, Duellist for hire]
      lists: {Weapons: [Sword], Gear: [A whetstone and oil, A master’s faded sash]}
    Scout:
      favours: [Perception, Agility, Burglary, Deception]
      lists:
        Gifts:
          Soft tread: Crosses gravel without a sound.
          Head for heights: Is as easy on a ledge as on a sofa.
          Map memory: Never needs to walk a route twice.
          Forgettable: No two witnesses agree on the face.
        Faults:
          Sticky fingers: Leaves every room with something extra.
          Must look inside: A closed door is a personal question.
          Works alone: Forgets to tell the others the plan.
    Scout (thief):
      favours: [Burglary, Agility]
      fields:
        Class: [Hotel jewel thief, Locksmith gone freelance, Escape artist, Steeplejack with a sideline]
      lists: {Gear: [Lockpicks in a pen case, Silk rope and a padded hook]}
    Scout (tracker):
      favours: [Perception, Shoot, Lore]
      fields:
        Class: [Mountain guide, Poacher turned ranger, Desert caravan outrider, Tracker of missing persons]
      lists: {Weapons: [Bow, Rifle], Gear: [Field glasses, Snares and a tarpaulin]}
    Scout (driver):
      favours: [Piloting, Craft]
      fields:
        Class: [Getaway driver, Bush pilot, River smuggler, Motorcycle courier]
      lists: {Weapons: [Small handgun], Gear: [Charts of unwatched routes, A ring of ignition keys]}
    Specialist:
      favours: [Will, Perception, Science, Lore]
      lists:
        Gifts:
          Total recall: Can quote any page after one reading.
          Steady hands: Does fine work in the midst of uproar.
          Improviser: Makes do with whatever is in the drawer.
          Knows who knows: Has a colleague in every field.
        Faults:
          Lost in thought: Misses danger while a puzzle is open.
          Lectures: Explains everything, to anyone, at length.
          Short-sighted: Is helpless without spectacles.
    Specialist (scientist):
      favours: [Science]
      fields:
        Class: [Sacked chemistry teacher, Doctor of back-room medicine, Geology professor who likes explosives,
          Physics prodigy in hiding]
      lists: {Gear: [A laboratory in a suitcase, Notebooks in cipher]}
    Specialist (technician):
      favours: [Software, Craft]
      fields:
        Class: [Hacker on probation, Drone builder, Designer of bank alarms, Inventor robbed of a patent]
      lists: {Gear: [A laptop held together by stickers, A soldering kit]}
    Specialist (scholar):
      favours: [Lore, Will]
      fields:
        Class: [Keeper of a banned library, Exorcist without a licence, Reader of dead languages, Village seer]
      lists: {Gear: [A book that should have been burned, "Chalk, salt and candles"]}
