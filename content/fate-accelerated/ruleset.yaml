name: Fate Accelerated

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
  Fewest aspects: 1
  Most aspects: 3
  Help bonus: 1
  Contest victories: 3

fields:
  High concept: {needed: yes, hint: who you are}
  Trouble: {needed: yes, hint: what keeps complicating your life}
  Description: paragraph

traits:
  Approaches:
    style: tiles
    hint: rating + [[dice]]
    text: >-
      **Actions** overcome · create an advantage · attack · defend.
      **Outcomes** fail · tie · succeed · succeed with style, by [[Style margin]] or more.
    scale: Ladder
    default: Mediocre
    at start:
      slots: {Good: 1, Fair: 2, Average: 2}
    raise cost: 1
    highest: Superb
    swap: any
    options:
      Careful: "Slowly, and with an eye for detail"
      Clever: By thinking it through
      Flashy: So that everyone looks
      Forceful: "Head on, with all your strength"
      Quick: Before anyone else can move
      Sneaky: "Unseen, or under a false face"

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
  Stress:
    boxes: 3
    numbered: yes
    fills: yes
    shape: round
    text: Cross off one box a hit. It soaks up its number of shifts, and clears after the conflict.
  Consequences:
    hint: each soaks up its number of shifts
    text: A consequence is an aspect. If you cannot soak up all of a hit, you are **taken out**.
    lines: {Mild: 2, Moderate: 4, Severe: 6}

# These hold in play too, where empty slots are filled and stunts are gained.
checks:
  Too many stunts for the Refresh: {rule: Refresh >= Least Refresh, when: always}
  Too many aspects: {rule: Aspects <= Most aspects, when: always}
  An aspect is still to write: {rule: Aspects >= Fewest aspects, when: always, severity: note}
  A free stunt is still to choose: {rule: Stunts >= Free stunts, when: always, severity: note}

advancement:
  currency: Skill points

sheet:
  subtitle: High concept
  intro: [Description]
  facts: [Refresh, Fate points, Skill points]
  rows:
    - Approaches
    - {left: [Trouble, Aspects], right: [Stunts]}
    - {left: [Stress], right: [Consequences]}
    - {left: [Milestones], right: [Notes]}
    - Ladder

theme:
  accent: "#0b7a6b"

gm:
  order: Quick
  hooks: [Trouble, Aspects]

cards:
  lists: [Aspects, Stunts]

book:
  subtitle: Big adventures, ten minutes from now
  terms: [invoke, compel, boost, shift, overcome, create an advantage, attack, defend, challenge, contest, zone]

notice: >-
  This work is based on Fate Core System and Fate Accelerated Edition (found at http://www.faterpg.com/), products
  of Evil Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard, Jeremy Keller,
  Ryan Macklin, Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue, and licensed for our use
  under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).

pregen:
  given names: [Amara, Bo, Cass, Dario, Elke, Finn, Gita, Hugo, Ines, Juno, Kofi, Lark, Mika, Nell, Otto, Pia, Rafi,
    Suki, Teo, Uma, Vero, Wim, Xan, Zuri]
  family names: [Applegate, Brightwater, Coppersmith, Dunmore, Everly, Farthing, Gale, Hollis, Inkwell, Juniper, Kettle,
    Larkin, Marlowe, Nakamura, Osei, Pellow, Quill, Rook, Sparrow, Tanaka, Underhill, Voss]
  counts: {Aspects: {least: 2, most: 3}, Stunts: 3}
  fields:
    Trouble:
      - What does this lever do?
      - My little sister follows me everywhere
      - I promised two people the same thing
      - The headmistress has her eye on me
      - I cannot tell a lie, even a small one
      - Heir to a feud I never asked for
      - Leaps first, looks on the way down
      - Everyone thinks I am the chosen one
    Description:
      - All elbows and freckles, in boots a size too large.
      - Hums when thinking, and is nearly always humming.
      - Wears a scarf long enough to have been used as a rope.
      - Has ink on both hands and a plan for everything.
      - Small, solemn, and much louder than expected.
      - Smells faintly of smoke, and would rather not explain.
  lists:
    Aspects:
      - Pockets full of useful rubbish
      - Grandmother taught me the old songs
      - Friends first, rules second
      - Born in a thunderstorm
      - A crow that owes me a favour
      - I know every short cut in town
      - Never the same mistake twice
      - Half of a treasure map
      - Braver than I feel
      - Brought up in a travelling circus
  roles:
    Daredevil:
      favours: [Quick, Flashy, Forceful]
      fields:
        High concept:
          - Youngest pilot of the sky mail
          - Squire who borrowed the armour
          - Champion of the rooftop races
          - Lion tamer’s fearless understudy
          - Captain of a very small ship
          - Goalkeeper who saved the kingdom once
          - Dragon groom at the royal stables
          - Lifeguard of the bottomless lake
          - Youngest of seven monster hunters
          - Human cannonball on holiday
      lists:
        Stunts:
          Head for heights: +[[Stunt bonus]] to overcome when you are Quick and a long way above the ground.
          Over here!: +[[Stunt bonus]] to create an advantage when you are Flashy to draw danger from a friend.
          Running start: +[[Stunt bonus]] to attack when you are Forceful and have room to charge.
          Nick of time: Once a session, arrive in a scene just when you are needed.
    Scholar:
      favours: [Clever, Careful]
      fields:
        High concept:
          - Apprentice to a vanished wizard
          - Builder of clockwork animals
          - Junior keeper of the endless library
          - Weather witch in training
          - Detective of lost property
          - Mapmaker of places that move
          - Translator for the crows
          - Baker of enchanted bread
          - Stargazer with a home-made telescope
          - Mender of broken spells
      lists:
        Stunts:
          Footnotes: +[[Stunt bonus]] to create an advantage when you are Clever with a book to hand.
          Measure twice: +[[Stunt bonus]] to overcome when you are Careful with a machine or a trap.
          Saw that coming: +[[Stunt bonus]] to defend when you are Clever against a foe you have studied.
          Just the thing: Once a session, find the small tool you need at the bottom of your bag.
    Rascal:
      favours: [Sneaky, Quick, Clever]
      fields:
        High concept:
          - Stowaway promoted to cook
          - Pickpocket with a conscience
          - Royal heir in a poor disguise
          - Puppeteer who knows every secret
          - Ghost’s only living friend
          - Messenger who reads the letters
          - Conjuror at the floating market
          - Runaway from the finishing school
          - Fox in a borrowed human shape
          - Seller of slightly used wishes
      lists:
        Stunts:
          Who, me?: +[[Stunt bonus]] to defend when you are Sneaky and someone in charge accuses you.
          Light fingers: +[[Stunt bonus]] to overcome when you are Sneaky in a crowd.
          Under the table: +[[Stunt bonus]] to defend when you are Quick in a cluttered room.
          Back door: Once a session, leave a scene without anyone seeing how.
