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
    Description:
      - Wears one good coat in all weathers, and mends it every night.
      - Speaks softly, and remembers exactly what everyone said.
      - Always first to arrive, and sits facing the door.
      - Laughs easily, sleeps badly and tips too much.
      - Carries a bundle of letters that were never posted.
      - Has lived in nine cities, and is homesick for all of them.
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
  roles:
    Bruiser:
      favours: [Fight, Physique, Athletics, Provoke, Shoot]
      fields:
        High concept:
          - Prizefighter past the last bell
          - Bodyguard with nobody left to guard
          - Sergeant of a disbanded army
          - Dock foreman who settles things personally
          - Duellist hired for lost causes
          - Strongwoman of a bankrupt circus
          - Firefighter who went back in
          - Last marshal of a railway town
          - Bouncer with a philosophy degree
          - Monk excused from the vow of peace
      lists:
        Stunts:
          Doorway: +[[Stunt bonus]] to defend with Fight while you stand between a friend and harm.
          Heavy hands: +[[Stunt bonus]] to create an advantage with Fight when you knock someone off balance.
          Shoulder first: +[[Stunt bonus]] to overcome with Physique when something has to be broken down.
          Loom: Use Physique in place of Provoke to frighten someone within arm’s reach.
    Talker:
      favours: [Rapport, Deceive, Empathy, Contacts, Resources]
      fields:
        High concept:
          - Ambassador of a country that no longer exists
          - Card sharp gone nearly straight
          - Gossip columnist to the powerful
          - Barrister for the obviously guilty
          - Matchmaker to feuding houses
          - Preacher with a borrowed pulpit
          - Impresario between disasters
          - Interpreter who improves on the original
          - Union delegate with a long memory
          - Heir who gave the money back
      lists:
        Stunts:
          Old friends: Once a session, declare that a minor character remembers you fondly.
          Straight face: +[[Stunt bonus]] to defend with Deceive when someone tries to read you.
          Good listener: +[[Stunt bonus]] to create an advantage with Empathy over a shared meal.
          On the list: +[[Stunt bonus]] to overcome with Rapport when a doorkeeper stands in your way.
    Prowler:
      favours: [Stealth, Burglary, Notice, Athletics, Drive]
      fields:
        High concept:
          - Locksmith by day and by night
          - Rooftop courier who asks no questions
          - Smuggler of banned books
          - Getaway driver sworn off the work
          - Poacher on the royal payroll
          - Spy whose agency forgot to call
          - Chimney sweep who hears everything
          - Museum guard turned museum thief
          - Guide to the tunnels under the city
          - Bailiff who always finds the door
      lists:
        Stunts:
          One of the crowd: +[[Stunt bonus]] to defend with Stealth on a busy street.
          Cased it yesterday: Once a session, declare that a door or window was left unlocked.
          Gutters and drainpipes: +[[Stunt bonus]] to overcome with Athletics on the outside of a building.
          Back streets: +[[Stunt bonus]] to overcome with Drive when you are the one being chased.
    Thinker:
      favours: [Lore, Investigate, Crafts, Will, Notice]
      fields:
        High concept:
          - Coroner who argues with the evidence
          - Inventor one patent from ruin
          - Archivist of forbidden things
          - Surgeon struck off for being right
          - Astronomer who saw it first
          - Forger of maps that come true
          - Professor on permanent leave
          - Reporter with one story left
          - Codebreaker bored by the peace
          - Apothecary to the night trade
      lists:
        Stunts:
          I read a paper on this: Once a session, use Lore in place of any other skill for one roll.
          Dust and footprints: +[[Stunt bonus]] to create an advantage with Investigate in an undisturbed room.
          Wire and string: +[[Stunt bonus]] to overcome with Crafts when the repair only has to last the scene.
          Rational explanation: Use Lore in place of Will to defend against fear.
