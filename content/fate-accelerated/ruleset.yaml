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
      - Animals tell me things
      - I never leave a puzzle unsolved
      - My father’s enormous umbrella
      - Always hungry, always sharing
      - Grown-ups never notice me
  roles:
    Daredevil:
      favours: [Quick, Flashy, Forceful]
      lists:
        Stunts:
          Nick of time: Once a session, arrive in a scene just when you are needed.
          Not a scratch: Once a session, walk away from a fall or a crash unhurt.
          Follow me!: Once a session, let a friend use your roll to cross the same danger.
    Daredevil (racer):
      depends on: [Quick]
      favours: [Quick, Flashy]
      fields:
        High concept:
          - Youngest pilot of the sky mail
          - Champion of the rooftop races
          - Goalkeeper who saved the kingdom once
          - Lifeguard of the bottomless lake
          - Catcher of falling stars
      lists:
        Stunts:
          Head for heights: +[[Stunt bonus]] to overcome when you are Quick and a long way above the ground.
    Daredevil (show-off):
      depends on: [Flashy]
      favours: [Flashy, Quick]
      fields:
        High concept:
          - Lion tamer’s fearless understudy
          - Captain of a very small ship
          - Human cannonball on holiday
          - Drummer of the royal parade
          - Fire juggler with most of both eyebrows
      lists:
        Stunts:
          Over here!: +[[Stunt bonus]] to create an advantage when you are Flashy to draw danger from a friend.
    Daredevil (champion):
      depends on: [Forceful]
      favours: [Forceful, Careful]
      fields:
        High concept:
          - Squire who borrowed the armour
          - Dragon groom at the royal stables
          - Youngest of seven monster hunters
          - Smallest child of the giants
          - Blacksmith’s unbreakable apprentice
      lists:
        Stunts:
          Running start: +[[Stunt bonus]] to attack when you are Forceful and have room to charge.
    Scholar:
      favours: [Clever, Careful]
      avoids: [Forceful]
      lists:
        Stunts:
          Saw that coming: +[[Stunt bonus]] to defend when you are Clever against a foe you have studied.
          Just the thing: Once a session, find the small tool you need at the bottom of your bag.
          Wait a moment: Once a session, ask the GM what everyone has overlooked.
    Scholar (bookworm):
      depends on: [Clever]
      favours: [Clever, Careful]
      fields:
        High concept:
          - Apprentice to a vanished wizard
          - Junior keeper of the endless library
          - Weather witch in training
          - Detective of lost property
          - Translator for the crows
          - Stargazer with a home-made telescope
          - Youngest judge of the riddle court
      lists:
        Stunts:
          Footnotes: +[[Stunt bonus]] to create an advantage when you are Clever with a book to hand.
    Scholar (tinker):
      depends on: [Careful]
      favours: [Careful, Clever]
      fields:
        High concept:
          - Builder of clockwork animals
          - Mapmaker of places that move
          - Baker of enchanted bread
          - Mender of broken spells
          - Keeper of the thunder bees
          - Winder of the town’s hundred clocks
          - Doctor to retired monsters
      lists:
        Stunts:
          Measure twice: +[[Stunt bonus]] to overcome when you are Careful with a machine or a trap.
    Rascal:
      favours: [Sneaky, Quick, Clever]
      avoids: [Forceful]
      lists:
        Stunts:
          Under the table: +[[Stunt bonus]] to defend when you are Quick in a cluttered room.
          Back door: Once a session, leave a scene without anyone seeing how.
          Finders keepers: Once a session, turn out to have pocketed something from an earlier scene.
    Rascal (sneak):
      depends on: [Sneaky]
      favours: [Sneaky, Quick]
      fields:
        High concept:
          - Stowaway promoted to cook
          - Pickpocket with a conscience
          - Ghost’s only living friend
          - Messenger who reads the letters
          - Runaway from the finishing school
          - Lodger in the palace chimneys
          - Thief of other people’s nightmares
      lists:
        Stunts:
          Light fingers: +[[Stunt bonus]] to overcome when you are Sneaky in a crowd.
    Rascal (trickster):
      depends on: [Sneaky]
      favours: [Sneaky, Flashy]
      fields:
        High concept:
          - Royal heir in a poor disguise
          - Puppeteer who knows every secret
          - Conjuror at the floating market
          - Fox in a borrowed human shape
          - Seller of slightly used wishes
          - Jester sacked for being right
          - Changeling who likes it here
      lists:
        Stunts:
          Who, me?: +[[Stunt bonus]] to defend when you are Sneaky and someone in charge accuses you.
  ties:
    - I swore on a toad to be friends with {name} for ever.
    - I broke it, and {name} got the blame. I mean to own up soon.
    - I want to be just like {name}, who must never find out.
    - I was lost in the marsh for a night, and {name} kept calling until I answered.
    - I have dared {name} ninety-nine times. The hundredth has to be good.
    - I share a secret den with {name}, and we disagree about the password.
    - I turned {name} green for a week, and have been forgiven, mostly.
    - Only {name} knows what I am afraid of.
    - My gran told me to look after {name}, and Gran is always right.
    - I owe {name} one enormous favour, to be named later.
    - I can talk to {name} across a room, with eyebrows alone.
    - I came second to {name}, and I still say that the wind changed.
  secrets:
    You have an egg under your bed. Lately it hums.: It hatches today, and its mother is on her way.
    You have one wish left, and are saving it.: It works, but takes every word literally.
    You are the one who opened the gate that must stay shut.: What came through is small, lost and able to help.
    Your shadow ran away last week. The one you have is cut from felt.:
      It has taken a job with the villain, and is homesick.
    The villain is your favourite aunt.: She is doing it all to get someone back.
    You cannot really read. You have learned everything by heart.:
      That is why the enchanted writing has no hold on them.
    You are to be sent away to school tomorrow, and have told nobody.:
      The school is a front, and the letter holds a clue.
    A talking cat gives you advice, but only when you are alone.:
      The cat is the missing queen, and about half of the advice is good.
    You found a crown in the river, and it fits.: The river folk are coming to ask for a judgement.
    You float a little when you are happy, so you keep stones in your pockets.:
      Their real family lives in the clouds, and is looking.
    You traded your middle name for a bag of sweets.: Whoever holds it can give them one order.
    You have seen today in a dream, up to the part with the bell.:
      The dream was sent by someone who is trapped inside the bell.
  starting points:
    Where you are:
      - At the floating market, just as it comes untied.
      - In detention, at the top of the tallest tower in the school.
      - On the back of the whale that carries the post.
      - Under the table at the royal birthday feast.
      - At the edge of a forest that was not there yesterday.
      - In the lost property office, where everything lost in the world ends up.
    What you want:
      - To get the moon back before anyone looks up.
      - To return a baby dragon to its mother, without meeting its mother.
      - To wake the grown-ups, who have all been asleep since Tuesday.
      - To win the great race, and with it the deeds of your street.
      - To find the last day of summer, which somebody has stolen.
      - To free a friend who has been turned into a teapot.
    What is about to go wrong:
      - The map has taken offence, and begun to lie.
      - Everything that {name} says is about to come true, for one hour.
      - The Inspector of Children has arrived, with a net.
      - You are all shrinking, very slowly.
      - Somebody small has followed {name} from home, and has just pulled a lever.
      - Your worst rivals need rescuing, and only you have noticed.
