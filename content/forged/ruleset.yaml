name: Forged in the Dark

dice:
  roll: d6
  test: highest
  advantage: add one
  hint: highest die of the pool
  text: >-
    **Push:** [[Push cost]] stress for +1d or more effect. **Assist:** [[Assist cost]] stress gives a friend +1d.
    **Resist:** 6 stress, less your highest die.
  outcomes:
    Bad: 1
    Partial: 4
    Success: 6
    Critical: {natural: 6 6}
  special rolls:
    Resistance:
      used by: [Insight, Prowess, Resolve]
      outcomes:
        Take 5 stress: 1
        Take 4 stress: 2
        Take 3 stress: 3
        Take 2 stress: 4
        Take 1 stress: 5
        No stress: 6
        Clear 1 stress: {natural: 6 6}

numbers:
  Push cost: 2
  Assist cost: 1
  Last trauma: 4
  Usual top: 3
  Free activities: 2
  Tier price: 8

fields:
  Playbook:
    needed: yes
    choices:
      Bulwark:
        text: stands between the crew and whatever is coming
        gives:
          Actions: {Skirmish: 2, Command: 1}
          Calling: "You met trouble by standing in its way."
          Items: [Fine cudgel, Fine shield, Door wedges, Loud whistle]
        allows:
          Special abilities: [Hold the door, Old wounds, Known face, Last one out, Whatever is handy, Carry you home,
                              Borrowed trick, Master class]
          Items: [Fine cudgel, Fine shield, Door wedges, Loud whistle]
      Magpie:
        text: gets in, gets it, and was never there
        gives:
          Actions: {Prowl: 2, Finesse: 1}
          Calling: "You slipped past trouble, or picked its pocket."
          Items: [Fine picks, Fine slippers, Silk line, Hand mirror]
        allows:
          Special abilities: [Already pocketed, Another way out, Part of the wall, Counted the steps, Soft landing, A good copy,
                              Borrowed trick, Master class]
          Items: [Fine picks, Fine slippers, Silk line, Hand mirror]
      Mummer:
        text: is whoever the room was hoping to meet
        gives:
          Actions: {Sway: 2, Consort: 1}
          Calling: "You talked trouble round, or gave it the wrong idea."
          Items: [Fine outfit, Fine signet, Costumes, Calling cards]
        allows:
          Special abilities: [We have met, Second self, Name the price, All eyes on me, Stage whisper, Kind word,
                              Borrowed trick, Master class]
          Items: [Fine outfit, Fine signet, Costumes, Calling cards]
      Wright:
        text: knows how things work, and how they stop
        gives:
          Actions: {Tinker: 2, Study: 1}
          Calling: "You built, broke or puzzled your way out of trouble."
          Items: [Fine tools, Fine lenses, Smoke pots, Notebook]
        allows:
          Special abilities: [Prototype, Load-bearing, On a timer, Bonesetter, Maker’s mark, Night oil,
                              Borrowed trick, Master class]
          Items: [Fine tools, Fine lenses, Smoke pots, Notebook]
  Concept: text
  Heritage: text
  Background: text
  Crew: text
  Vice:
    open: yes
    choices:
      Faith: a shrine, a creed or a voice that asks things of you
      Gambling: one more hand, with money that is not quite yours
      Luxury: the best of everything, where people can see it
      Obligation: people who need you, and always will
      Pleasure: good company, a full table and a late morning
      Stupor: whatever makes the hours go missing
      Weird: something that the others would rather not hear about
  Calling: paragraph

traits:
  Actions:
    style: dots
    group headings: yes
    at start: {points: 4, called: dots, lowest: 0, highest: 2}
    highest: 4
    raise cost: 6
    options:
      Hunt: {group: Insight, text: "Follow a trail, lie in wait, shoot from afar"}
      Study: {group: Insight, text: "Pore over a text, a thing or a face"}
      Survey: {group: Insight, text: "Take in a place, and see what is about to happen"}
      Tinker: {group: Insight, text: "Build, mend or defeat a device"}
      Finesse: {group: Prowess, text: "Pick a pocket, steer at speed, fence with style"}
      Prowl: {group: Prowess, text: "Sneak, climb, leap and strike from hiding"}
      Skirmish: {group: Prowess, text: "Fight at arm’s length, and hold your ground"}
      Wreck: {group: Prowess, text: "Smash, burn or blow up what is in the way"}
      Attune: {group: Resolve, text: "Reach for whatever is uncanny in your world"}
      Command: {group: Resolve, text: "Be obeyed, out of respect or fear"}
      Consort: {group: Resolve, text: "Spend time with people, and call on those you know"}
      Sway: {group: Resolve, text: "Change a mind by charm, reason or lies"}

lists:
  Special abilities:
    style: menu
    hint: one at the start
    at start: {slots: 1}
    times: 1
    cost: 8
    options:
      Hold the door: While you block a way through, resist with +1d. Nobody passes until you fall.
      Old wounds: Lesser harm never costs you effect. You have had worse, and can say where.
      Known face: Say what these people have heard about you, and take more effect to [[Command]] them.
      Last one out: If you cover the retreat and face what follows, the crew takes 1 less heat.
      Whatever is handy: Anything that you can lift is a fine weapon for one roll. Then it breaks.
      Carry you home: Carrying a friend never slows you, and they may act in spite of severe harm.

      Already pocketed: Take 1 stress to have one small thing from anyone you touched in this scene.
      Another way out: Once in a score, name an exit that nobody guards. The GM says where it leads.
      Part of the wall: While you keep still in poor light, only someone who knows of you can find you.
      Counted the steps: In a place that you have watched for a day, your first flashback costs no stress.
      Soft landing: A fall harms you two levels less, and makes no sound.
      A good copy: Leave a fake in place of what you took. Nobody notices until after the next score.

      We have met: Once in a score, a stranger half remembers you. Say from where; they will not admit doubt.
      Second self: You keep another name, with rooms and debts. Burn it to clear 3 heat; a project makes a new one.
      Name the price: After a minute’s talk, ask what would buy this person. The GM answers truly.
      All eyes on me: While you make a scene, friends who work unseen have a better position.
      Stage whisper: You can assist anyone who can see or hear you, and you never share the consequences.
      Kind word: Once in a downtime, hear out a friend. They clear 2 stress, and tell you something true.

      Prototype: Once in a score, spend 1 load on just the device that you need. The GM names its flaw.
      Load-bearing: Ask what holds a building or a machine together. Acting on the answer has more effect.
      On a timer: When you rig something, name any later moment. That is when it goes off.
      Bonesetter: You are a healer, and roll [[Tinker]] for it. In a score, 1 stress lifts one harm’s penalty for a scene.
      Maker’s mark: Handle a made thing to learn who made it, and one thing that they got wrong.
      Night oil: Take 2 stress for one more downtime activity, which must be a project.

      Borrowed trick: {text: An ability from another playbook., specify: required}
      Master class: {text: "With the crew’s Mastery, a fourth dot.", free: yes}
  Items:
    style: grid
    boxes: Weight
    for npcs: no
    columns: {Weight: {type: number, default: 1}}
    options:
      Fine cudgel: {}
      Fine shield: {Weight: 2}
      Door wedges: {}
      Loud whistle: {Weight: 0}
      Fine picks: {Weight: 0}
      Fine slippers: {}
      Silk line: {}
      Hand mirror: {}
      Fine outfit: {}
      Fine signet: {}
      Costumes: {Weight: 2}
      Calling cards: {Weight: 0}
      Fine tools: {}
      Fine lenses: {}
      Smoke pots: {}
      Notebook: {Weight: 0}
      Blade: {always: yes}
      Bow or gun: {always: yes}
      Big weapon: {always: yes, Weight: 2}
      Armor: {always: yes, Weight: 2}
      Climbing kit: {always: yes, Weight: 2}
      Wrecking kit: {always: yes, Weight: 2}
      Burglar’s kit: {always: yes}
      Disguise: {always: yes}
      Papers: {always: yes}
      Lamp: {always: yes}
      Oddments: {always: yes}
  Friends and rivals: {lines: 2}
  Trauma:
    style: grid
    hint: retire when you have [[Last trauma]]
    at start: {at most: 0}
    times: 1
    options: [Cold, Haunted, Obsessed, Paranoid, Reckless, Soft, Unstable, Vicious]
  Clocks:
    style: clocks
    boxes: Segments
    lines: 3
    for npcs: no
    columns: {Segments: {type: number, default: 6}}
    options:
      Healing: {always: yes, Segments: 4}

values:
  Insight: {formula: "count(Insight: 1 or more)", roll: yes, for npcs: no, hint: resists being fooled or outwitted}
  Prowess: {formula: "count(Prowess: 1 or more)", roll: yes, for npcs: no, hint: resists wounds and exhaustion}
  Resolve: {formula: "count(Resolve: 1 or more)", roll: yes, for npcs: no, hint: resists fear and pressure}

tracks:
  Stress: {boxes: 9, fills: yes, hint: "when full, take a trauma", for npcs: no}
  Load:
    style: grid
    shape: round
    hint: choose before each score
    for npcs: no
    stages: {Light: "3", Normal: "5", Heavy: "6"}
  Coin: {boxes: 4, fills: yes, shape: round, for npcs: no}
  Harm:
    style: grid
    for npcs: no
    lines:
      Severe: {worth: 3, effect: need help}
      Moderate: {worth: 2, count: 2, effect: −1d}
      Lesser: {worth: 1, count: 2, effect: less effect}
  Stash: {counter: 0, for npcs: no}
  Insight XP: {boxes: 6, fills: yes, for npcs: no}
  Prowess XP: {boxes: 6, fills: yes, for npcs: no}
  Resolve XP: {boxes: 6, fills: yes, for npcs: no}
  Playbook XP: {boxes: 8, fills: yes, for npcs: no}

checks:
  A fourth dot needs the crew’s Mastery:
    rule: highest(Actions) <= Usual top or Master class
    when: always
    fix: "once the crew has it, type “gain: {special abilities: [Master class]}” in a session"
  After the last trauma, it is time to retire:
    rule: Trauma < Last trauma
    when: always
    severity: note
    fix: "add “retired:” with the number of the last session"

advancement:
  currency: Spare XP
  tracks:
    Insight XP: [Insight]
    Prowess XP: [Prowess]
    Resolve XP: [Resolve]
    Playbook XP: [Special abilities]

sheet:
  page: landscape
  subtitle: "{Playbook} · {Concept}"
  facts: [Heritage, Background, Crew, Vice, Stash, Spare XP]
  headings:
    Insight: {title: "Insight {Insight}", track: Insight XP}
    Prowess: {title: "Prowess {Prowess}", track: Prowess XP}
    Resolve: {title: "Resolve {Resolve}", track: Resolve XP}
    Calling: {track: Playbook XP}
    Insight XP: XP
    Prowess XP: XP
    Resolve XP: XP
    Playbook XP: Playbook XP
    Items: ""
    Coin: {track: Coin}
  groups:
    Load: [Load, Items]
  rows:
    - left: [Actions, The roll, Coin]
      middle: [Special abilities, Calling, Load]
      right: [Stress, Trauma, Harm, Clocks, Friends and rivals, Notes]
      widths: [28, 40, 32]

kinds:
  Crew:
    text: what the characters build together
    uses: [Coin]
    fields:
      Crew type:
        needed: yes
        choices:
          Salvagers:
            text: fetch what was sunk, sealed or written off, whoever still claims it
            gives:
              Upgrades: [Transport, Workshop]
              Trade: "You brought back something that was given up for lost."
            allows:
              Crew abilities: [Finders keepers, Roped together, Old maps, Nothing wasted, Condemned, One more trip,
                               Borrowed method]
              Claims: [Breaker’s yard, Auction room, Records clerk, Forgotten tunnel, Turf]
          Fixers:
            text: make other people’s problems go away, and remember every one
            gives:
              Upgrades: [Hidden lair, Resolve training]
              Trade: "You made a problem vanish, or called in a debt."
            allows:
              Crew abilities: [The little book, Never happened, Both sides, On retainer, Someone inside, Cooling off,
                               Borrowed method]
              Claims: [Back table, Tame notary, Gossip sheet, Quiet house, Turf]
      Concept: text
      Reputation: text
      Lair: text
      Hunting grounds: text
      Trade: paragraph
    traits:
      Standing:
        style: dots
        at start: {lowest: 0, highest: 0}
        highest: 4
        raise cost: Rep
        options:
          Tier: The crew’s wealth and reach
    lists:
      Crew abilities:
        style: menu
        hint: one at the start
        at start: {slots: 1}
        times: 1
        cost: 10
        options:
          Finders keepers: Take 2 less heat from a score if nobody had touched the prize for a year.
          Roped together: Leading the others on a climb, a dive or a dig costs you 1 stress at most.
          Old maps: Take +1d to engage if your way in is older than the people who guard it.
          Nothing wasted: After any score, even a failed one, name some scrap. It is 2 segments on a project.
          Condemned: Once in a score, say which floor, wall or stair is about to give. You know when.
          One more trip: When you could get clear, go back in from a desperate position for 2 more coin.

          The little book: Each client owes you a favour. Cross one out to acquire an asset with no activity.
          Never happened: Reducing heat clears 1 more, and you may do it for others at a price.
          Both sides: If two factions pay you for one score, take 2 more coin and start a clock on their finding out.
          On retainer: Choose a friendly faction. It pays 1 coin in each downtime, and may call at any hour.
          Someone inside: Once in a score, a servant or a clerk turns out to be yours. They will do one safe thing.
          Cooling off: Spend 2 rep to put off an entanglement until after the next score.

          Borrowed method: {text: From another crew type., specify: required}
      Upgrades:
        style: menu
        hint: two more at the start
        at start: {slots: 2}
        times: 1
        cost: 5
        options:
          Insight training: Train it for 2 XP.
          Prowess training: Train it for 2 XP.
          Resolve training: Train it for 2 XP.
          Playbook training: Train it for 2 XP.
          Hidden lair: No enemy knows the address.
          Secure lair: Bars, bells and a nasty surprise.
          Quarters: Everyone sleeps safe at home.
          Workshop: Tools and books for projects.
          Transport: A vehicle, and its shed.
          Vault: {text: A safe place, adds: {Coin: 4}}
          Deep vault: {text: A safer one, adds: {Coin: 8}, needs: Vault}
          Quality: {text: One kind of item is a tier better., specify: required}
          Cohort: {text: Counts as two, specify: required, cost: 10, adds: {Upgrades: -1}}
          Mastery: {text: Counts as four, cost: 20, adds: {Upgrades: -3}}
      Claims:
        style: menu
        hint: each is won in a score
        at start: {at most: 0}
        times: 1
        options:
          Breaker’s yard: Sell a haul for 1 more coin.
          Auction room: Take 1 more rep for a famous find.
          Records clerk: +1d to learn who owned a thing.
          Forgotten tunnel: +1d to engage by stealth.
          Back table: Clients pay 1 more coin.
          Tame notary: Your papers are fine items.
          Gossip sheet: +1d to reduce heat.
          Quiet house: +1d to recover, and a bed for a fugitive.
          Turf: {text: "Each piece, up to six, shortens [[Rep]] by 1.", times: 6}
      Contacts: {lines: 2}
      Factions:
        hint: from −3, war, to +3, allies
        lines: 4
        columns: {Status: {type: number, format: "+{}"}}
      Clocks:
        style: clocks
        boxes: Segments
        lines: 3
        columns: {Segments: {type: number, default: 6}}
    tracks:
      Rep: {boxes: 12 - Turf, fills: yes, hint: "when full, develop"}
      Hold:
        style: grid
        shape: round
        hint: a new crew’s is strong
        stages: [Weak, Strong]
      Heat: {boxes: 9, fills: yes, hint: "when full, +1 wanted level"}
      Wanted level: {boxes: 4, fills: yes}
      Coin: {hint: a new crew has 2}
      Crew XP: {boxes: 10, fills: yes}
    advancement:
      currency: Spare XP
      tracks:
        Crew XP: [Crew abilities, Upgrades]
        Rep: {pays for: [Standing], apart: yes}
    sheet:
      page: landscape
      subtitle: "{Crew type} · {Concept}"
      facts: [Reputation, Lair, Hunting grounds, Spare XP]
      headings:
        Trade: {track: Crew XP}
      rows:
        - left: [Standing, Hold, Rep, Heat, Wanted level, Coin, Clocks, Notes]
          middle: [Crew abilities, Trade, Claims, Contacts]
          right: [Upgrades, Factions]
          widths: [35, 34, 31]
    gm:
      facts: [Hold, Rep, Heat, Wanted level, Coin]
      hooks: [Reputation, Lair, Contacts, Factions]
    pregen:
      given names: [The Wet, The Late, The Honest, The Tuesday, The Low, The Quiet, The Copper, The Borrowed]
      family names: [Herons, Cousins, Lanterns, Spoons, Bells, Mourners, Ladders, Foxes]
      counts: {Contacts: 1, Factions: 0, Claims: 0, Clocks: 0}
      avoids: [Borrowed method, Quality, Cohort, Mastery]
      fields:
        Reputation: [Daring, Discreet, Ruthless, Reliable, Hungry, Odd]
        Lair: [A dry cistern, A shut theatre, A bell loft, A laundry’s attic]
        Hunting grounds: [The old market, The quays, Chapel Row, The tanneries]
      lists:
        Contacts:
          Widow Achterberg: an insurer
          Pim: a clerk of the court
          Captain Dray: a carter who asks nothing
      roles:
        Salvagers:
          fields: {Concept: [Nothing is lost for good, First in after the fire]}
        Fixers:
          fields: {Concept: [Consider it forgotten, Friends to all and dear at the price]}

  Faction:
    text: a power that the crew must reckon with
    npc: yes
    fields:
      Concept: text
      Tier: {type: number, default: 0, least: 0, most: 6}
      Hold: {choices: [Weak, Strong], default: Strong}
      Goal: paragraph
    lists:
      People: {}
      Assets: {}
      Clocks:
        style: clocks
        boxes: Segments
        columns: {Segments: {type: number, default: 6}}
    sheet:
      subtitle: Concept

pregen:
  given names: [Anselm, Bettany, Casimir, Delphine, Emeka, Fenna, Gaspar, Hesper, Idris, Junia, Kasimira, Lorcan, Mireille,
                Nuno, Orsolya, Pasco, Quilla, Rasheed, Sunniva, Tancred, Ulla, Vesna, Wystan, Yevgenia, Zoltan]
  family names: [Ashgrove, Bellwether, Crake, Dunmore, Eskildsen, Farthing, Gault, Halloran, Imbrie, Jessop, Kovary, Lomax,
                 Mbeki, Nightingale, Oyelaran, Pell, Rooke, Sarkis, Tarrant, Voss]
  counts: {Friends and rivals: 2, Trauma: 0, Clocks: 0, Items: 0}
  avoids: [Borrowed trick, Master class]
  fields:
    Heritage: [River folk, Hill farmers, Old money, Islanders, Refugees, Born in the city]
    Background: [The docks, The army, The law, A temple, A great house, The streets, A college, A shop]
  lists:
    Friends and rivals:
      Marrow: a ferryman
      Sergeant Ilk: of the night watch
      Mother Quince: a fence
      Doctor Sabe: struck off
      Little Tam: a lookout
      Madame Oriel: a landlady
      Corvin: a debt collector
      Ysolde Finch: a reporter
  roles:
    Bulwark:
      favours: [Wreck]
      fields:
        Concept: [Prizefighter who would not take the fall, Bodyguard with nobody left to guard, Deserter who still polishes the boots]
    Magpie:
      favours: [Finesse]
      fields:
        Concept: [Chimney sweep who took notes, Acrobat whose circus left without them, Servant dismissed for the one thing they did not steal]
    Mummer:
      favours: [Consort]
      fields:
        Concept: [Understudy to the whole upper class, Fortune teller who was right once, Heir to three different fortunes]
    Wright:
      favours: [Study]
      fields:
        Concept: [Locksmith who kept the spare keys, Engineer blamed for the bridge, Apothecary with no eyebrows]

theme:
  accent: "#17485a"

gm:
  facts: [Insight, Prowess, Resolve, Stress, Harm, Coin, Stash]
  hooks: [Vice, Trauma, Friends and rivals]

cards:
  facts: [Insight, Prowess, Resolve]
  lists: [Special abilities, Trauma]

book:
  subtitle: One crew, long odds, and a world of your own
  terms: [position, effect, consequence, attribute, push, assist, bargain, flashback, score, engagement roll,
          fortune roll, downtime, entanglement]
  credits: |
    This booklet retells the core rules in our own words, shortens them, and leaves out rituals, crafting and prison.
    The playbooks and crew types are ours, and the entanglements are reworked. It is unofficial, and not endorsed by One Seven Design.

notice: >-
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design,
  developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported
  license (http://creativecommons.org/licenses/by/3.0/).
