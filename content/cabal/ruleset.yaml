name: FUDGE Cabal

dice:
  roll: 4dF
  opposed: 2dF

scales:
  Ladder:
    Legendary: {level: 4, text: reached only by advancement}
    Superb: 3
    Great: 2
    Good: 1
    Fair: 0
    Mediocre: -1
    Poor: -2
    Terrible: -3

numbers:
  Days of rest: 7
  Days with treatment: 3
  Healthy saves: 7
  Shortest rest: 4
  Shortest treatment: 2
  Attribute factor: 3
  Least award: 1
  Greatest award: 3
  Small edge: 1
  Great edge: 2

tables:
  Step cost: {Poor: 1, Mediocre: 1, Fair: 1, Good: 2, Great: 4, Superb: 8, Legendary: 16}
  Levels treated: {Terrible: 0, Good: 1, Great: 2, Superb: 3}

fields:
  Concept:
  Description: paragraph

traits:
  Attributes:
    style: tiles
    scale: Ladder
    default: Fair
    at start: {points: 2, called: steps, lowest: Poor, highest: Superb}
    raise cost: Attribute factor * Step cost(level)
    options:
      Strength: Muscle and endurance
      Agility: "Speed, balance and steady hands"
      Will: "Stubbornness, charisma, and resisting the uncanny"
      Intelligence: Reasoning and memory
  Skills:
    hint: "level + [[dice]] · opposed: [[opposed dice]] each"
    scale: Ladder
    default: Poor
    at start:
      points: 15
      costs: {Terrible: -1, Poor: 0, Mediocre: 1, Fair: 2, Good: 3, Great: 4, Superb: 5}
      at most: {Superb: 1}
    raise cost: Step cost(level)
    options:
      Athletics: "Running, climbing, swimming and throwing"
      Deception: "Lies, disguise and forgery"
      Detective: "Searching, questioning and deduction"
      Driving: "Handling vehicles, and knowing them"
      Guns: {default: Terrible, skips: Poor, text: Shooting and keeping firearms}
      Info: {default: Terrible, skips: Poor, specify: required, bundle: 2, text: Knowing one subject}
      Intimidation: "Threats, spoken or not"
      Intrusion: "Locks, alarms and going unseen"
      Leadership: Getting people to follow
      Martial Arts: {default: Terrible, skips: Poor, text: Fighting unarmed}
      Medicine: {default: Terrible, skips: Poor, text: "First aid, diagnosis and surgery"}
      Profession:
        default: Terrible
        skips: Poor
        specify: required
        covers: {Doctor: Medicine, Detective: Detective}
        text: "One trade, with the Info on its subject"
      Science: {default: Terrible, skips: Poor, text: Theory and laboratory work}
      Seduction: Charm and its uses
      Technology: "Computers, electronics and machines"
      Weaponry: {default: Terrible, skips: Poor, text: Fighting with melee weapons}

lists:
  Gifts:
    at start: {slots: 2}
    times: 1
    cost: 6
    least cost: 6
    options:
      Absolute Direction: You always know your bearing, and the way back.
      Ambidextrous: Either hand is as good. You can do two things at once, a little worse.
      Animal Empathy: Animals are friendly to you.
      Contacts: {specify: required, text: People in this field will usually help you.}
      Danger Sense: You feel danger coming, and are seldom surprised.
      Healthy: >-
        You heal [[Healthy saves]] days sooner, but in no less than [[Shortest rest]] days,
        or [[Shortest treatment]] with treatment.
      Keen Hearing: You hear far whispers, and a little past the human range.
      Lucid Dreaming: You control your own dreams, to no evident use.
      Lucky: Adds one to your Fudge Points each session, never for advancement.
      Night Vision: You see well in dim light, though not in total darkness, nor fine detail far off.
      Quick Reflexes: You react much faster than most.
      Reputation: {specify: required, text: "You are known in this field, and usually well."}
      Single-minded: +1 on extended tasks.
      Wealth: {times: 2, text: "You are well off; taken twice, rich."}
      Code of Honor: {free: yes, text: "It helps against outside influence, and hinders acting against it."}
  Gear:

tracks:
  Wounds:
    hint: only the worst penalty counts
    kinds: [Subdual, Lethal]
    columns title: Days to heal
    columns:
      Rest: max(Shortest rest, Days of rest * level - Healthy saves * Healthy)
      Treated: max(Shortest treatment, Days with treatment * level - Healthy saves * Healthy)
    stages:
      Just a Scratch: {effect: more may add up to Hurt, instead: 5–10 minutes}
      Hurt: {effect: −1 to affected rolls, penalty: -1, level: 1}
      Very Hurt: {effect: −2 to affected rolls, penalty: -2, level: 2}
      Incapacitated: {effect: can only crawl or gasp, level: 3}
      Near Death: {effect: unconscious; dies within the hour without help, instead: GM’s call}
      Dead:
  Luck:
    boxes: Lucky
    shape: round
    hint: once a session
    blank hint: for the [[Lucky]] Gift
    text: Spend it like your Fudge Points, but never on advancement.

advancement:
  currency: Fudge Points
  text: >-
    Spend one to **shift a roll** by a level, to **ease your wounds** by a level or two,
    or to ask the GM for a **coincidence**.

sheet:
  subtitle: Concept
  intro: [Description]
  facts: [Fudge Points]
  rows:
    - Attributes
    - {left: [Skills], right: [Wounds, Fudge Points, Luck]}
    - {left: [Gifts], right: [Gear, Notes]}
    - Ladder

theme:
  accent: "#6b1d2b"
  fonts: {display: Spectral}

gm:
  hooks: [Gifts]

cards:
  lists: [Gifts, Gear]

book:
  subtitle: Ordinary people, hermetic conspiracies
  blurb: |
    The trains run, the rent is due, and everything has a sensible explanation. **Almost everything.**
    A roleplaying game about people who have noticed one thing too many.
  credits: |
    This booklet is an unofficial restatement, in our own words, of FUDGE Cabal, a build of Fudge that “bryant”
    posted in 2001 at [bryant.dreamwidth.org](https://bryant.dreamwidth.org), after *GURPS Cabal* by Steve Jackson
    Games. Fudge is by Steffan O’Sullivan (Grey Ghost Press).
  terms: [story element, opposed roll, damage roll]

pregen:
  given names: [Adaora, Agnieszka, Alejandro, Amir, Anneke, Benedikt, Camille, Chiara, Darius, Deepa, Eamon, Efua,
    Elias, Fatima, Goran, Haruto, Ingrid, Isaac, Jia, Kwame, Lucía, Mahnaz, Marek, Miriam, Moana, Nikos, Noor, Oluwaseun,
    Renata, Rohan, Sanna, Shirin, Soo-ah, Tamar, Thandi, Thiago, Tuan, Valentin, Winona, Yasmin]
  family names: [Abdi, Adler, Amankwah, Arslan, Begay, Bianchi, Blackwood, Chowdhury, Delacroix, Duarte, El-Masri,
    Fujimoto, Georgiou, Halloran, Hosseini, Iyer, Jovanović, Kariuki, Khoury, Kozak, Lam, Lindgren, Medina, Moreau,
    Ndlovu, Ngata, Oyelaran, Pereira, Pham, Rosenthal, Salazar, Seo, Szabó, Takeda, Toivonen, Usman, Van Dijk, Volkov,
    Whitlock, Zhang]
  essentials: [Detective, Medicine, Driving, Deception, Athletics, Technology]
  counts:
    Gear: {least: 2, most: 3}
  fields:
    Description:
      - Has dreamed of the same green door since childhood.
      - Believes in nothing that cannot be itemised.
      - Keeps getting a stranger’s post, all of it blank.
      - Lost eleven hours last March, and tells no one.
      - Notices the same number everywhere, and has begun a list.
      - Inherited a house with one more window than rooms allow.
      - Dry, punctual, and lately afraid of mirrors.
      - Still pays the phone bill of a sister who vanished.
      - Makes jokes when frightened, and is very funny these days.
      - Appears in a photograph taken forty years too early.
      - Gave up smoking, and now takes pens apart.
      - Was declared dead once, by clerical error.
      - Goes to every funeral that a certain grey car goes to.
      - Newly divorced, with too many free evenings.
      - Owns a cat that will not enter the study.
      - Has a birthmark that an old bookseller wept to see.
      - Reads the last page first, in all things.
      - Won a scholarship from a trust that does not exist.
      - Polite to everyone, and takes notes afterwards.
      - Woke up one day able to read Latin.
  subjects:
    Info: [Pro sports, Urban legends, Old films, Secret societies, Fine wine, Local politics, Tarot, Railways]
    Contacts: [the press, taxi drivers, city hall]
    Reputation: [local history, charity work]
  lists:
    Gifts:
      Lucky:
      Healthy:
      Lucid Dreaming:
      Animal Empathy:
      Absolute Direction:
      Ambidextrous:
      Reputation:
      Code of Honor: Never leave a friend behind.
    Gear: [A cracked phone, A key with no known lock, A grandmother’s amulet, An elderly estate car, A heavy torch,
      A coin from no country, A packed overnight bag, A hip flask]
  roles:
    Scholar:
      depends on: [Info]
      favours: [Intelligence, Will, Info, Detective, Science]
      avoids: [Strength, Guns, Martial Arts, Weaponry]
      fields:
        Concept: [Archivist who found an extra shelf, Historian of a war that nobody recalls,
          Translator of a book that keeps changing, Astronomer with one star too many,
          Archaeologist ordered to fill in the trench,
          Antiquarian outbid by the same glove, Cartographer with a spare island]
      subjects:
        Profession: [Archivist, Historian, Translator, Astronomer, Archaeologist, Antiquarian, Cartographer]
        Info: [Alchemy, Dead languages, Rare books, Heresies]
        Reputation: [academia]
      lists:
        Gifts: [Single-minded, Reputation, Lucid Dreaming]
        Gear: [A reader’s ticket to a closed collection, Index cards in a shoebox, A magnifying glass]
    Investigator:
      depends on: [Detective]
      favours: [Intelligence, Detective, Deception, Intrusion, Intimidation]
      fields:
        Concept: [Detective taken off the case, Journalist whose source never existed,
          Insurance adjuster with three identical fires, Photographer with a stranger in every frame,
          Auditor of a firm older than money,
          Customs officer told to wave it through, Genealogist at a looping family tree]
      subjects:
        Profession: [Detective, Journalist, Insurance adjuster, Photographer, Auditor, Customs officer, Genealogist]
        Info: [Cold cases, Organised crime, Public records]
        Contacts: [the police]
      lists:
        Gifts: [Contacts, Keen Hearing, Danger Sense]
        Gear: [A camera with a long lens, A pocket recorder, A file that should have been shredded]
    Healer:
      depends on: [Medicine]
      favours: [Intelligence, Will, Medicine, Leadership, Science]
      avoids: [Guns, Weaponry, Intrusion]
      fields:
        Concept: [Doctor whose patient has no pulse and no complaints, Paramedic called to one address nightly,
          Pathologist short of a body, Nurse on a ward where all dream alike, Pharmacist with a very old prescription,
          Psychiatrist whose patients agree, Vet who knows those are not dog bites]
      subjects:
        Profession: [Doctor, Paramedic, Pathologist, Nurse, Pharmacist, Psychiatrist, Vet]
        Info: [Poisons, Folk remedies]
        Contacts: [hospitals]
      covers: {Nurse: Medicine, Paramedic: Medicine, Pathologist: Medicine, Psychiatrist: Medicine}
      lists:
        Gifts: [Healthy, Contacts, Single-minded]
        Gear: [A well-stocked medical bag, A hospital pass, An unlabelled blood sample]
    Protector:
      favours: [Strength, Agility, Athletics, Intimidation, Leadership]
      subjects: {Info: [Military history, Survival]}
      lists:
        Gifts: [Quick Reflexes, Danger Sense, Night Vision]
    Protector (guard):
      depends on: [Guns]
      favours: [Guns, Martial Arts, Intimidation]
      fields:
        Concept: [Soldier who alone came back, Bodyguard to a client who never ages, Security guard for an empty vault,
          Prison officer with one inmate too many]
      subjects: {Profession: [Soldier, Bodyguard, Security guard, Prison officer]}
      lists: {Gear: [A licensed pistol, A stab vest, A pair of radios]}
    Protector (rescuer):
      depends on: [Athletics]
      favours: [Athletics, Driving, Medicine]
      avoids: [Guns]
      fields:
        Concept: [Firefighter who saw a face in the blaze, Park ranger with a trail to keep closed,
          Salvage diver who heard bells, Mountain guide who brought down an extra climber]
      subjects: {Profession: [Firefighter, Park ranger, Salvage diver, Mountain guide]}
      lists: {Gear: [Fifty metres of rope, A pry bar, A pair of radios]}
    Charmer:
      depends on: [Deception]
      favours: [Will, Intelligence, Deception, Seduction, Leadership]
      avoids: [Science, Medicine, Weaponry]
      fields:
        Concept: [Stage magician whose trick really worked, Art dealer who sold the wrong portrait,
          Lawyer for a three-hundred-year-old will, Actor hired to play a living man,
          Radio host with a caller from tomorrow,
          Fortune teller who has started being right, Lobbyist for unnamed interests]
      subjects:
        Profession: [Stage magician, Art dealer, Lawyer, Actor, Radio host, Fortune teller, Lobbyist]
        Info: [High society, Confidence tricks]
        Contacts: [old money]
      lists:
        Gifts: [Wealth, Contacts, Lucky]
        Gear: [An invitation meant for someone else, Evening clothes, Business cards in four names]
    Operator:
      favours: [Agility, Intelligence, Intrusion, Technology, Athletics]
      subjects: {Info: [City tunnels, Ciphers]}
      lists:
        Gifts: [Ambidextrous, Absolute Direction, Night Vision]
    Operator (technician):
      depends on: [Technology]
      favours: [Intelligence, Technology, Intrusion]
      fields:
        Concept: [Locksmith who opened it anyway, Programmer whose code answers back,
          Electrician tracing a cable to nowhere, Clockmaker asked for a thirteenth hour]
      subjects: {Profession: [Locksmith, Programmer, Electrician, Clockmaker]}
      lists: {Gear: [A roll of fine tools, A radio scanner]}
    Operator (driver):
      depends on: [Driving]
      favours: [Driving]
      fields:
        Concept: [Courier who looked in the parcel, Taxi driver who knows a street off the map,
          Pilot who landed before take-off, Undertaker whose passenger gave directions]
      subjects: {Profession: [Courier, Taxi driver, Pilot, Undertaker]}
      lists: {Gear: [An unmarked van, A street atlas with pages glued shut]}
  ties:
    - I saw it too, and {name} is the only one who believed me.
    - For a year I have dreamed of {name}, since long before we met.
    - I found the number of {name} in my dead father’s wallet.
    - When I rang at four one morning, {name} came without asking why.
    - I was at school with {name}. Neither of us can remember the third year.
    - I lied to the police for {name}, and still do not know what about.
    - I gave blood for {name} once, and have known ever since when something is wrong.
    - I think that {name} is imagining it all. I come along to be sure.
    - I rent the flat that {name} left in such a hurry.
    - I was the last to see someone whom {name} is still looking for.
    - I have left a sealed envelope with {name}, to be opened if I start to seem happy.
    - I was meant to be on that train, and {name} made me miss it.
    - I keep being sent flowers that are meant for {name}.
    - I have agreed a password with {name}, in case one of us comes back different.
  secrets:
    A kind old gentleman has paid your rent for years, and asks only for a monthly chat.:
      He is a recruiter for a lodge, and the chats are an examination.
    You signed something in a hospital corridor, and the patient recovered.:
      The term was seven years, and ends this week.
    Your reflection is a fraction slow.: Someone is using it to watch, and can be watched in turn.
    You have the missing page. You do not know why you took it.: It is a list of members, and a parent’s name is on it.
    You sometimes wake with soil under your nails.:
      The digging is nearly done. It is behind the place where tonight’s trail ends.
    You were invited to join them, and you have not said no.:
      Silence counts as consent. Their servants will obey one order.
    Somebody dead leaves you messages, mostly about the weather.: Each forecast is a warning, in a simple code.
    You made up your first strange story, for the attention.:
      Every word of it has since come true, and they want to know how.
    You know the tune that the strangers hum. It was your lullaby.: It opens their doors.
    You have not needed sleep since the spring.: Another person is sleeping in their place, and cannot be woken.
    You once hit something with your car, and it thanked you.:
      It owes one favour, and is impatient to be rid of the debt.
    You have found your own obituary, dated next Sunday.: It was placed by a friend, to make the hunters give up.
  starting points:
    Where you are:
      - At the reading of the will of someone whom none of you knew.
      - In a motorway café at three in the morning. Each of you was told to come alone.
      - On the last underground train, which has stopped at a station that closed in 1938.
      - At a country-house auction, on the evening of the private view.
      - In the basement of the city library, after closing time.
      - At a seaside hotel out of season, where a dining club has taken every other room.
      - In a jury room. The other jurors went to lunch yesterday.
    What you want:
      - To find a friend who rang each of you last night, and said only “It is not a metaphor.”
      - To get a certain book before the people who are coming for it at midnight.
      - To learn who has been keeping files on you all since before you were born.
      - To give back a small brass box. It keeps returning to your pockets.
      - To keep a nine-year-old safe until her aunt arrives at dawn.
      - To recover the same missing Tuesday, which all of you have lost.
      - To have your names struck from a guest list.
    What is about to go wrong:
      - Two rival lodges each believe that you work for the other.
      - Somebody who looks exactly like {name} got here first, and has been making promises.
      - The police are on their way, about a death that has not happened yet.
      - The one person who could explain has begun to forget, a year with every hour.
      - Every door here will soon open on to the same room.
      - Your helpful guide was buried in 1974, and is about to find that out.
      - They have taken {name} for their long-awaited master, and have prepared a ceremony.
