name: Fate Core

dice: 4dF

scales:
  Ladder:
    Legendary: 8
    Epic: 7
    Fantastic: 6
    Superb: 5
    Great: 4
    Good: 3
    Fair: 2
    Average: 1
    Mediocre: 0
    Poor: -1
    Terrible: -2

numbers:
  Starting Refresh: 3
  Least Refresh: 1
  Free stunts: 3
  Invoke bonus: 2
  Stunt bonus: 2
  Style margin: 3
  Other aspects: 3
  Help bonus: 1
  Contest victories: 3
  Full defence: 2
  Self-treatment: 2
  Extreme shifts: 8

tables:
  Stress boxes: {Mediocre: 2, Average: 3, Good: 4}
  Extra consequences: {Mediocre: 0, Superb: 1}

fields:
  High concept: {needed: yes, hint: who you are}
  Trouble: {needed: yes, hint: what keeps complicating your life}
  Description: paragraph

traits:
  Skills:
    style: pyramid
    hint: rating + [[dice]]
    text: >-
      **Actions** overcome · create an advantage · attack · defend.
      **Outcomes** fail · tie · succeed · succeed with style, by [[Style margin]] or more.
    scale: Ladder
    default: Mediocre
    at start:
      slots: {Great: 1, Good: 2, Fair: 3, Average: 4}
    raise cost: 1
    swap: any
    stacked: yes
    options:
      Athletics: "Running, climbing, leaping and dodging"
      Burglary: "Locks, pockets and alarms"
      Contacts: "Knowing people, and hearing things"
      Crafts: "Building, mending and wrecking devices"
      Deceive: "Lies, feints and disguises"
      Drive: Handling vehicles and mounts
      Empathy: Reading moods and motives
      Fight: "Close combat, armed or not"
      Investigate: Digging out facts with care
      Lore: Schooling and book learning
      Notice: Spotting things at a glance
      Physique: Strength and endurance
      Provoke: "Stirring up fear, anger or shame"
      Rapport: Winning trust and goodwill
      Resources: "Money, and what it buys"
      Shoot: Hitting from a distance
      Stealth: Going unseen and unheard
      Will: Nerve and concentration

lists:
  Aspects:
    text: >-
      **Invoke** one: pay a fate point for +[[Invoke bonus]] or a reroll.
      **Compel**: let one cause trouble, and earn a fate point.
    lines: 3
  Stunts:
    hint: "[[Free stunts]] are free; each further one costs 1 Refresh"
    lines: 3
  Milestones:
    text: "**Minor** one swap or rewrite. **Significant** also a skill point. **Major** also a point of Refresh."
    lines: 0
    at start: {at most: 0}
    options:
      Major milestone: {adds: {Refresh: 1}}

values:
  Refresh:
    formula: Starting Refresh - max(0, Stunts - Free stunts)
    for npcs: no

tracks:
  Fate points: {counter: Refresh, for npcs: no}
  Physical Stress: {boxes: Stress boxes(Physique), numbered: yes, fills: yes, hint: from Physique}
  Mental Stress: {boxes: Stress boxes(Will), numbered: yes, fills: yes, hint: from Will}
  Consequences:
    hint: each soaks up its number of shifts
    text: A consequence is an aspect. If you cannot soak up all of a hit, you are **taken out**.
    lines:
      Mild: 2
      Mild, physical: {worth: 2, count: Extra consequences(Physique)}
      Mild, mental: {worth: 2, count: Extra consequences(Will)}
      Moderate: 4
      Severe: 6

# These hold in play too, where empty slots are filled and stunts are gained.
checks:
  Too many stunts for the Refresh: {rule: Refresh >= Least Refresh, when: always}
  Too many aspects: {rule: Aspects <= Other aspects, when: always}
  An aspect is still to write: {rule: Aspects >= Other aspects, when: always, severity: note}
  A free stunt is still to choose: {rule: Stunts >= Free stunts, when: always, severity: note}

advancement:
  currency: Skill points

sheet:
  subtitle: High concept
  intro: [Description]
  facts: [Refresh, Fate points, Skill points]
  rows:
    - Skills
    - {left: [Trouble, Aspects], right: [Stunts]}
    - {left: [Physical Stress, Mental Stress], right: [Consequences]}
    - {left: [Milestones], right: [Notes]}
    - Ladder

theme:
  accent: "#1c4e80"
  fonts: {display: Spectral}

gm:
  order: Notice
  hooks: [Trouble, Aspects]

cards:
  lists: [Aspects, Stunts]

book:
  subtitle: Capable people, complicated lives
  terms: [invoke, compel, boost, shift, overcome, create an advantage, attack, defend, challenge, contest, zone]

notice: >-
  This work is based on Fate Core System and Fate Accelerated Edition (found at http://www.faterpg.com/), products
  of Evil Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard, Jeremy Keller,
  Ryan Macklin, Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue, and licensed for our use
  under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).

pregen:
  given names: [Ada, Bram, Chiara, Dmitri, Esi, Farid, Greta, Hiro, Imani, Jonas, Kaveh, Lucía, Mateo, Noor, Odile,
    Pavel, Rosa, Sunil, Thandi, Ulla, Viktor, Wren, Yara, Zoltán]
  family names: [Abara, Bellweather, Castellanos, Drummond, Eskildsen, Fontaine, Gallo, Haddad, Ishikawa, Jovanović,
    Kowalczyk, Lindqvist, Mbeki, Novak, Oyelaran, Pryce, Quesada, Rahimi, Sandoval, Tennant, Varga, Whitlock]
  setting: Gaslight
  essentials: [Notice, Fight, Rapport, Investigate, Stealth, Lore, Drive, Contacts]
  counts: {Aspects: 3, Stunts: 3}
  fields:
    Trouble:
      - I owe the wrong people a great deal
      - My brother needs bailing out again
      - Never met a dare I could refuse
      - The face on last year’s wanted posters
      - I have to have the last word
      - A soft touch for a sad story
      - My old partner knows what I did
      - Too proud to ask for help
      - Engaged to two people, both of them armed
      - A locked door is a personal insult
      - The inspector has made me a hobby
      - One more drink and I will tell you everything
    Description:
      - Wears one good coat in all weathers, and mends it every night.
      - Speaks softly, and remembers exactly what everyone said.
      - Always first to arrive, and sits facing the door.
      - Laughs easily, sleeps badly and tips too much.
      - Carries a bundle of letters that were never posted.
      - Has lived in nine cities, and is homesick for all of them.
      - Feeds every stray, and claims to dislike them.
      - Has a broken nose and beautiful handwriting.
      - Counts the stairs of every house, just in case.
      - Looks half asleep until the moment that it matters.
  lists:
    Aspects:
      - Nobody gets left behind
      - Raised on the river barges
      - My word is the one thing I own
      - A friend in every kitchen
      - I have seen this go wrong before
      - My mother’s pocket watch
      - Calm until the very last moment
      - Thrown out of the best schools
      - There is always another way in
      - Sole survivor of the night train
      - Luck is something you rehearse
      - I never forget a kindness
      - Good manners cost nothing, and open doors
      - Somebody has to read the small print
      - I work best with a knife at my back
      - The city talks to me at night
      - Never start what you cannot finish
      - I was poor once, and did not care for it
  roles:
    Bruiser:
      favours: [Physique, Athletics, Will]
      avoids: [Lore, Resources]
      lists:
        Stunts:
          Shoulder first: +[[Stunt bonus]] to overcome with Physique when something has to be broken down.
          Loom: Use Physique in place of Provoke to frighten someone within arm’s reach.
          Still standing: Once a session, ignore a consequence for one scene.
    Bruiser (fighter):
      depends on: [Fight]
      favours: [Fight, Physique]
      fields:
        High concept:
          - Prizefighter past the last bell
          - Bodyguard with nobody left to guard
          - Duellist hired for lost causes
          - Monk excused from the vow of peace
      lists:
        Stunts:
          Doorway: +[[Stunt bonus]] to defend with Fight while you stand between a friend and harm.
          Heavy hands: +[[Stunt bonus]] to create an advantage with Fight when you knock someone off balance.
    Bruiser (giant):
      depends on: [Physique]
      favours: [Physique, Fight, Provoke]
      fields:
        High concept:
          - Dock foreman who settles things personally
          - Strong act of a bankrupt circus
          - Firefighter who went back in
          - Stoker who reads philosophy
      lists:
        Stunts:
          Hold the roof up: +[[Stunt bonus]] to overcome with Physique when somebody’s life hangs on it.
    Bruiser (shot):
      depends on: [Shoot]
      favours: [Shoot, Notice]
      fields:
        High concept:
          - Sergeant of a disbanded army
          - Last marshal of a railway town
          - Music-hall trick shot
          - Gamekeeper come to town for revenge
      lists:
        Stunts:
          Warning shot: Use Shoot in place of Provoke to make someone think again.
    Talker:
      favours: [Rapport, Empathy, Contacts]
      avoids: [Physique, Crafts]
      lists:
        Stunts:
          Old friends: Once a session, declare that a minor character remembers you fondly.
          Good listener: +[[Stunt bonus]] to create an advantage with Empathy over a shared meal.
          On the list: +[[Stunt bonus]] to overcome with Rapport when a doorkeeper stands in your way.
    Talker (charmer):
      depends on: [Rapport]
      favours: [Rapport, Empathy]
      fields:
        High concept:
          - Ambassador of a country that no longer exists
          - Matchmaker to feuding houses
          - Barrister for the obviously guilty
          - Union delegate with a long memory
      lists:
        Stunts:
          Hear me out: +[[Stunt bonus]] to create an advantage with Rapport before a hostile crowd.
    Talker (liar):
      depends on: [Deceive]
      favours: [Deceive, Empathy]
      fields:
        High concept:
          - Card sharp gone nearly straight
          - Preacher with a borrowed pulpit
          - Interpreter who improves on the original
          - Medium who has never met a ghost
      lists:
        Stunts:
          Straight face: +[[Stunt bonus]] to defend with Deceive when someone tries to read you.
    Talker (fixer):
      depends on: [Contacts]
      favours: [Contacts, Resources]
      fields:
        High concept:
          - Gossip columnist to the powerful
          - Impresario between disasters
          - Black sheep of a banking house
          - Pawnbroker to the aristocracy
      lists:
        Stunts:
          A word in an ear: Once a session, have a stranger expect you and think well of you.
    Prowler:
      favours: [Notice, Stealth, Athletics]
      avoids: [Resources, Provoke]
      lists:
        Stunts:
          One of the crowd: +[[Stunt bonus]] to defend with Stealth on a busy street.
          Gutters and drainpipes: +[[Stunt bonus]] to overcome with Athletics on the outside of a building.
          Something is off: +[[Stunt bonus]] to defend with Notice against an ambush.
    Prowler (thief):
      depends on: [Burglary]
      favours: [Burglary, Stealth]
      fields:
        High concept:
          - Locksmith by day and by night
          - Museum guard turned museum thief
          - Bailiff who always finds the door
          - Escape artist between engagements
      lists:
        Stunts:
          Cased it yesterday: Once a session, declare that a door or window was left unlocked.
    Prowler (shadow):
      depends on: [Stealth]
      favours: [Stealth, Notice, Deceive]
      fields:
        High concept:
          - Spy whose ministry forgot to write
          - Chimney sweep who hears everything
          - Guide to the tunnels under the city
          - Servant whom nobody remembers hiring
      lists:
        Stunts:
          There all along: Once a session, turn out to be hidden in a scene that you were not in.
    Prowler (driver):
      depends on: [Drive]
      favours: [Drive, Notice, Crafts]
      fields:
        High concept:
          - Cab driver who asks no questions
          - River smuggler of banned books
          - Balloonist with creditors below
          - Jockey warned off every course
      lists:
        Stunts:
          Back streets: +[[Stunt bonus]] to overcome with Drive when you are the one being chased.
    Thinker:
      favours: [Lore, Will, Investigate]
      avoids: [Fight, Physique]
      lists:
        Stunts:
          Rational explanation: Use Lore in place of Will to defend against fear.
          Quiet, please: +[[Stunt bonus]] to overcome with Will to keep working amid danger.
          As I expected: Once a session, name one small thing that you prepared for just this.
    Thinker (scholar):
      depends on: [Lore]
      favours: [Lore, Investigate]
      fields:
        High concept:
          - Archivist of forbidden things
          - Surgeon struck off for being right
          - Astronomer who saw it first
          - Professor on permanent leave
      lists:
        Stunts:
          I read a paper on this: Once a session, use Lore in place of any other skill for one roll.
    Thinker (sleuth):
      depends on: [Investigate]
      favours: [Investigate, Notice]
      fields:
        High concept:
          - Coroner who argues with the evidence
          - Reporter with one story left
          - Codebreaker bored by the peace
          - Inspector retired against all advice
      lists:
        Stunts:
          Dust and footprints: +[[Stunt bonus]] to create an advantage with Investigate in an undisturbed room.
    Thinker (maker):
      depends on: [Crafts]
      favours: [Crafts, Lore]
      fields:
        High concept:
          - Inventor one patent from ruin
          - Engraver of better banknotes than the bank’s
          - Firework maker with eight fingers
          - Engineer of the bridge that did not fall
      lists:
        Stunts:
          Wire and string: +[[Stunt bonus]] to overcome with Crafts when the repair only has to last the scene.
  ties:
    - I pulled {name} out of a fire, and went back for the wrong suitcase.
    - I gave evidence against {name} once. I was mistaken, and am still making up for it.
    - Nobody but {name} came to see me in prison.
    - I would follow {name} anywhere, if only to say that I told you so.
    - I ran a business with {name} for eleven glorious days.
    - I wrote the love letters that {name} signed.
    - When my nerve went, {name} covered for me and never told a soul.
    - I have been rivals with {name} for so long that I would be lost alone.
    - I buried a friend with {name}, and we swore the same oath.
    - I cannot keep a secret from {name}, so I try not to be asked.
    - I won something precious from {name} at cards, and am looking for a way to lose it back.
    - I was sent to ruin {name}, and changed sides over dinner.
  secrets:
    You are the heir to a name that everyone here has cause to hate.:
      The family has found out where, and needs a signature.
    You let the enemy go last time, on purpose.: The enemy took it for love, and may be right.
    The letter that brought everyone together was forged by you.:
      Its supposed author has heard of it, and is delighted to play along.
    You have been given a year to live, eleven months ago.: The doctor was paid to say so.
    Someone holds your written confession, and sends small requests.:
      The next request is to lose, at the moment when it matters.
    Your famous deed was an accident.: A witness knows that it was braver than the legend.
    You write a popular serial about your friends, under another name.:
      The opposition reads it for their methods, and believes every word.
    You are hiding a fugitive in your rooms.: The fugitive has what everyone is looking for.
    You were one of them once, and still know the signs.:
      The signs were changed. The old ones now mean “I have come to surrender.”
    You have promised the prize to somebody else.: So has the patron, to the same person.
    You saw who did it, and it was someone you love.: It was done to protect them from something worse.
    You are married. It was for a passport, and long ago.: The spouse now leads the other side, and has kept the ring.
  starting points:
    Where you are:
      - In a box at the opera, during the interval, with the doors locked from outside.
      - On the maiden voyage of the largest airship ever built.
      - At the Great Exhibition, on the night before it opens.
      - In a cellar by the docks, on the ninth day of the strike.
      - At a masked ball in the embassy of a country that will be at war by morning.
      - On the night mail, stopped on a viaduct in fog.
    What you want:
      - To clear a friend who is to be sentenced at noon tomorrow.
      - To get an inventor away from her patron before she finishes the machine.
      - To steal a treaty, change one word, and put it back.
      - To make the most respected person present confess in public.
      - To find out which of three guests ordered your mentor’s death.
      - To deliver a sealed case to somebody whom you know only by a password.
    What is about to go wrong:
      - There is a bomb, and the person who set it has just asked you for help.
      - Your disguises belong to people who are expected to fight a duel.
      - An old flame of {name} is in charge of the guards.
      - Your only ally has sold you, and is already sorry.
      - Tomorrow’s news has been written, and it names {name} as the culprit.
      - A crowd is gathering outside, and someone is telling it lies.
  settings:
    Starfaring:
      fields:
        Trouble: [I owe the Company eleven more years, My clone has a criminal record, Never met a dare I could refuse,
          Wanted in three systems, I have to have the last word, My implant has opinions,
          Everyone I knew grew old while I slept, I cannot ignore a distress call]
      lists:
        Aspects: [Nobody gets left behind, Raised on an ore hauler, My word is the one thing I own,
          A friend in every port,
          I have seen this go wrong before, A jar of soil from home, Calm until the air runs low,
          Thrown out of the Academy, There is always another hatch, Sole survivor of Relay Nine, Check the seals twice,
          I never forget a kindness, The ship likes me best, Planets make me nervous, Somebody has to read the manual]
      starting points:
        Where you are:
          - Docked at a station that has just declared independence.
          - On a luxury liner, an hour before the jump.
          - In a mining town under the ice, with the lift out of order.
          - Aboard a colony ship that has arrived two centuries late.
          - In quarantine, at the galaxy’s dullest customs post.
          - At a peace conference on a moon that both sides have mined.
      roles:
        Bruiser (fighter):
          fields:
            High concept: [Boarding marine without a fleet, Free-fall boxing champion, Bodyguard to a deposed empress]
        Bruiser (giant):
          fields:
            High concept: [Miner from a heavy world, Cargo hand more steel than not, War machine with a discharge paper]
        Bruiser (shot):
          fields:
            High concept: [Gunner from the losing side, Marshal of forty empty moons, Bounty hunter with scruples]
        Talker (charmer):
          fields:
            High concept: [Envoy of a world that is gone, First-contact officer on probation, Captain by popular vote]
        Talker (liar):
          fields:
            High concept: [Seller of unvisited planets, Spy with one face too many, Admiral of an imaginary navy]
        Talker (fixer):
          fields:
            High concept: [Broker of salvage and gossip, Disowned heir to a shipping line,
              Owner of the last bar before the dark]
        Prowler (thief):
          fields:
            High concept: [Airlock artist, Repossessor of starships, Looter of alien tombs]
        Prowler (shadow):
          fields:
            High concept: [Stowaway of nine years’ standing, Child of the ventilation shafts, Scout listed as lost]
        Prowler (driver):
          fields:
            High concept: [Blockade runner, Tug pilot with a racer’s heart, Test pilot who kept the prototype]
        Thinker (scholar):
          fields:
            High concept: [Doctor to six species, Reader of dead civilisations, Physicist who broke something large]
        Thinker (sleuth):
          fields:
            High concept: [Crash investigator who would not sign, Reporter ahead of the censors,
              Auditor of thinking machines]
        Thinker (maker):
          fields:
            High concept: [Engineer married to the engine, Builder of unlicensed robots, Scrapyard genius]
