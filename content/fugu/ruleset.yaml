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
  blurb: |
    Say what you do. Roll. Was that **good enough**?
    A whole roleplaying game for any setting, with one kind of roll, and characters who are ready to play before the tea is cold.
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
  setting: Present day
  essentials: [Perception, Persuasion, Fight, Burglary, Piloting, Craft, Lore, Science]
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
      A stopped pocket watch, An unopened letter, A wind-up torch, A phone with one number in it, A locker key]
  ties:
    - I took the blame for {name} once, and neither of us has mentioned it since.
    - When I had nothing, {name} gave me a bed and asked no questions.
    - I owe {name} money. The sum grows each time the story is told.
    - I promised a dying friend to keep {name} alive.
    - On our last job I ran, and {name} stayed. It will not happen twice.
    - I have never beaten {name} at anything, and I am keeping count.
    - I trust {name} with my life, but not with my lunch.
    - I was once hired to catch {name}, and liked the quarry better than the client.
    - Only {name} can tell when I am lying.
    - I shared a cell with {name} for nine days. We still finish each other’s complaints.
    - I talked {name} into this, so whatever happens is my fault.
    - I loved the same person as {name}, and we were both left on the same day.
    - I learned my best trick by watching {name}, who has not noticed.
    - My family thinks that {name} is my respectable employer.
    - I carried {name} for two miles once, and bring it up weekly.
    - I hold half of something valuable, and {name} has the other half.
  secrets:
    Somebody pays you for news of the others. So far you have sent only trifles.:
      The buyer is the client, who means to pay nobody.
    Your name belonged to someone who died beside you.: That person lived, and wants it back.
    You kept one small thing from the last job, and told nobody.: It is the only part that the owner cares about.
    This is your last job. You have bought a house, far away.: The seller never owned it.
    You have met the opposition’s leader, and were offered a place.:
      The offer is sincere, and will be made again in front of the others.
    Your hands have begun to shake. You hide it well.: It is a slow poison, and the opposition has the cure.
    The job that ruined your friends went wrong because you overslept.: It was no accident. Someone drugged the cup.
    You have a child who thinks that you are dead.: The child is grown, and works for the other side.
    You have already spent your share.: The lender will come to collect at the worst moment.
    You have been to this place before, and left by a way that is on no plan.:
      That way is still open, and is now watched.
    You swore to a parent that you would never kill, and have only pretended to.:
      One of those spared is here, and is grateful.
    You carry a full pardon, with room for just one name.: It is real, and lapses in three days.
    You are here to get one person out, whatever becomes of the job.: That person does not want to leave.
    Your great reputation rests on something that another person did.: The one who did it is guarding the prize.
  starting points:
    Where you are:
      - In the kitchen of a grand hotel, in borrowed uniforms, on the night of a minister’s wedding.
      - On the overnight ferry, with six hours to go and a gale getting up.
      - In a mountain town whose only road was closed by snow this morning.
      - At the funeral of the person who taught you all the trade. The coffin is too light.
      - In a van outside the free port, where the rich store what they cannot declare.
      - On a sleeper train, two stops from the border.
      - In a casino that closes for good at dawn.
      - In a river city on the first night of carnival, with the water rising.
    What you want:
      - The ledger that shows who ruined each of you. Its keeper is close by, and leaves tomorrow.
      - To get a frightened witness away from the people who are guarding her.
      - To put back something that you stole, before anyone finds that it is gone.
      - Your pay for the last job. The client is here under another name.
      - To swap a famous jewel for a copy, so that the copy can be stolen by someone else.
      - To buy back an old friend, with a ransom that is short by half.
      - Five minutes alone with a man who is never alone.
      - To stop a sale. What is being sold is a list, and your names are on it.
    What is about to go wrong:
      - Another crew has the same plan, and started ten minutes ago.
      - Your inside contact has just been promoted, and is having second thoughts.
      - The head of the guards knows {name} by sight, and is walking this way.
      - Everything has been moved forward to tonight.
      - Somebody has been killed, and was carrying a note in the handwriting of {name}.
      - A child has overheard the plan, and wants to help.
      - The lights are about to go out, and it is not your doing.
      - The person who hired you has been arrested, and is a talker.
  roles:
    Face:
      avoids: [Strength, Craft, Science]
      counts: {Armor: 0, Weapons: {least: 0, most: 1}}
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
      depends on: [Deception]
      favours: [Deception]
      fields:
        Class: [Seller of other people’s bridges, Riverboat card sharp, Fake medium, Heir to several fortunes]
      lists: {Gear: [Three passports, A case of wigs and spectacles]}
    Face (envoy):
      depends on: [Persuasion]
      favours: [Persuasion]
      fields:
        Class: [Ambassador of a vanished country, Hostage negotiator, Defrocked preacher, Union organiser]
      lists: {Gear: [A letter of introduction, One perfect suit]}
    Face (dealer):
      depends on: [Business]
      favours: [Business]
      fields:
        Class: [Black-market fixer, Auctioneer with no questions, Bankrupt shipping agent, Nightclub owner]
      lists: {Weapons: [Small handgun], Gear: [A little black book, A money belt]}
    Muscle:
      avoids: [Software, Science, Business]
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
    Muscle (brawler):
      depends on: [Fight]
      favours: [Fight, Strength]
      fields:
        Class: [Boxer who would not take the fall, Dockside bouncer, Masked wrestler, Reformed debt collector]
      lists: {Weapons: [Brass knuckles], Gear: [Hand wraps and liniment, A crowbar]}
    Muscle (shot):
      depends on: [Shoot]
      counts: {Armor: 1}
      favours: [Shoot, Perception]
      fields:
        Class: [Sniper from a disbanded army, Bounty hunter, Game warden, Bodyguard who lost a client]
      lists: {Weapons: [Rifle, Large handgun], Armor: [Light Kevlar], Gear: [A spotting scope, Handcuffs]}
    Muscle (athlete):
      depends on: [Agility]
      favours: [Agility, Fight]
      fields:
        Class: [Judo champion banned for life, Film stunt double, Circus knife thrower, Rodeo clown with no fear left]
      lists: {Gear: [Knee pads and strapping tape, A medal that will not pawn]}
    Scout:
      avoids: [Business, Science]
      favours: [Perception, Agility, Deception]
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
      depends on: [Burglary]
      favours: [Burglary, Agility, Perception]
      fields:
        Class: [Hotel jewel thief, Locksmith gone freelance, Escape artist, Steeplejack with a sideline]
      lists: {Gear: [Lockpicks in a pen case, Silk rope and a padded hook]}
    Scout (tracker):
      depends on: [Perception]
      avoids: [Software]
      favours: [Perception, Shoot, Agility, Will]
      fields:
        Class: [Mountain guide, Poacher turned ranger, Desert caravan outrider, Tracker of missing persons]
      lists: {Weapons: [Rifle], Gear: [Field glasses, Snares and a tarpaulin]}
    Scout (driver):
      depends on: [Piloting]
      favours: [Piloting, Craft, Perception]
      fields:
        Class: [Getaway driver, Bush pilot, River smuggler, Motorcycle courier]
      lists: {Weapons: [Small handgun], Gear: [Charts of unwatched routes, A ring of ignition keys]}
    Specialist:
      avoids: [Fight, Strength, Shoot]
      counts: {Armor: 0, Weapons: 0}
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
      depends on: [Science]
      favours: [Science]
      fields:
        Class: [Sacked chemistry teacher, Doctor of back-room medicine, Geology professor who likes explosives,
          Physics prodigy in hiding]
      lists: {Gear: [A laboratory in a suitcase, Notebooks in cipher]}
    Specialist (technician):
      depends on: [Software]
      favours: [Software, Craft]
      fields:
        Class: [Hacker on probation, Drone builder, Designer of bank alarms, Programmer robbed of a patent]
      lists: {Gear: [A laptop held together by stickers, A soldering kit]}
    Specialist (scholar):
      depends on: [Lore]
      favours: [Lore, Will, Empathy]
      fields:
        Class: [Keeper of a banned library, Expert who passed a fake, Reader of dead languages,
          Historian of lost treasure]
      lists: {Gear: [A book that should have been burned, Cotton gloves and an eyeglass]}
  settings:
    Fantasy:
      given names: [Aldith, Anwen, Bertran, Brisa, Cael, Corvin, Dessa, Edric, Eskil, Fenna, Garrick, Hesper, Idris,
        Ilse, Jorun, Kestrel, Lio, Maren, Nerys, Odo, Perrin, Quenna, Rook, Sabeth, Tam, Tirzah, Ulric, Vanna, Wystan, Ysolde]
      family names: [Ashdown, Blackbriar, Coldwell, Dray, Emberly, Fallow, Greaves, Harrow, Ironside, Kettleby,
        Larkspur,
        Marsh, Nettle, Oakes, Pike, Quarrel, Redfern, Saltmarsh, Thorne, Underbough, Vetch, Winterborn]
      avoids: [Software]
      essentials: [Perception, Persuasion, Fight, Burglary, Craft, Lore, Science]
      subjects: {Science: [Alchemy, Herbs, Surgery, Stars]}
      lists:
        Gear: [A tinderbox, A skin of sour wine, Loaded dice, Half of a torn map, A saint’s finger bone,
          A letter under a black seal, A horn lantern, A key as long as a forearm, A cloak that was once fine]
      starting points:
        Where you are:
          - At the last inn before the pass, with snow falling and every room taken.
          - In the duke’s kitchens, on the night of his fourth wedding.
          - On a pilgrims’ barge, a day from the shrine.
          - In a city under siege, on the eve of the surrender.
          - At the great autumn fair, where no blade may be drawn until the bell rings.
          - In a monastery that the tide cuts off twice a day.
      roles:
        Face (swindler):
          fields: {Class: [Seller of false relics, Pretender to a small throne, Fairground prophet,
            Alchemist who never made gold]}
          lists: {Gear: [Three signet rings, A chest of costumes]}
        Face (envoy):
          fields: {Class: [Herald of a fallen house, Ransom broker, Unfrocked friar, Minstrel banished for one verse]}
          lists: {Gear: [A letter of safe conduct, One set of court clothes]}
        Face (dealer):
          fields: {Class: [Spice merchant without a ship, Moneylender to kings, Fence to the thieves’ guild,
            Horse trader]}
          lists: {Weapons: [Dagger], Gear: [Scales and two sets of weights, A book of debts]}
        Muscle (brawler):
          fields: {Class: [Fairground wrestler, Galley rower who broke the chain, Village smith turned outlaw,
            Tavern peacekeeper]}
          lists: {Gear: [An iron bar, A broken shackle]}
        Muscle (shot):
          fields: {Class: [Archer of a beaten army, Outlaw of the king’s forest, Wolf hunter,
            Winner of the silver arrow]}
          lists: {Weapons: [Bow], Armor: [Leather], Gear: [Spare strings in wax, A hunting horn]}
        Muscle (blade):
          depends on: [Fight]
          favours: [Fight, Agility]
          counts: {Armor: 1}
          fields: {Class: [Duellist for hire, Last guard of a ruined temple, Knight who pawned the horse,
            Captain of a company of one]}
          lists: {Weapons: [Sword], Armor: [Chain mail, Leather], Gear: [A whetstone and oil, A faded banner]}
        Scout (thief):
          fields: {Class: [Cutpurse with guild papers, Tomb robber, Locksmith’s runaway apprentice, Bell-tower climber]}
          lists: {Gear: [Picks in a hollow heel, Silk rope and a padded hook]}
        Scout (tracker):
          fields: {Class: [Guide to the high passes, Poacher turned forester, Caravan outrider, Thief-taker]}
          lists: {Weapons: [Bow], Gear: [Snares and an oiled cloak, An old hound]}
        Scout (driver):
          fields: {Class: [River smuggler, Coachman to a highway gang, Pilot of the reefs,
            Charioteer barred from the games]}
          lists: {Weapons: [Dagger], Gear: [Charts of unwatched ways, Rope and a pot of tar]}
        Specialist (scientist):
          fields: {Class: [Master of alchemy without eyebrows, Barber who prefers surgery, Hedge doctor wise in herbs,
            Reader of the stars who told the truth]}
          lists: {Gear: [A case of stoppered jars, Notebooks in cipher]}
        Specialist (artificer):
          depends on: [Craft]
          favours: [Craft, Burglary]
          fields: {Class: [Builder of siege engines, Maker of the king’s traps, Clockmaker called a witch,
            Mason who knows the hidden doors]}
          lists: {Gear: [A roll of fine tools, A brass bird that nearly flies]}
        Specialist (scholar):
          fields: {Class: [Keeper of a banned library, Exorcist without a licence, Reader of dead tongues,
            Village seer]}
          lists: {Gear: [A book that should have been burned, "Chalk, salt and candles"]}
