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
    Catastrophic: {level: -3, text: hopeless}
    Horrifying: {level: -4, text: hopeless}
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
  Rest hours: 2

tables:
  Means: {Poor: Poor, Fair: Fair, Great: Great, Legendary: Legendary}

fields:
  Role:
    needed: yes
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
  Weapons:
    most words: 20
    columns:
      Skill:
        type: trait
        default: Shoot
        default by: {Range: {Close: Fight}}
      # A blow too weak to hurt deals 1, and is harder to land by what it falls short.
      Damage: {type: number, needed: yes, becomes: "max(1, Damage) * Scale"}
      Penalty: {type: number, aside: yes, becomes: "max(0, 1 - Damage)", format: "{} harder"}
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
  Wealth: {formula: Means(Business), scale: Ladder}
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
  Coin: {boxes: 5 + Business, shape: round}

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
