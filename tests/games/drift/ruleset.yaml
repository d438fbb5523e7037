name: Drift
dice:
  roll: 2d6
  advantage: keep best
  outcomes:
    Miss: {result: 6-, text: Mark XP and brace yourself.}
    Weak hit: {result: 7-9, text: "You do it, at a cost."}
    Strong hit: {result: 10+, text: You do it.}
fields:
  Playbook:
    choices:
      Pilot:
        text: You get them there.
        gives:
          Stats: {Cool: +2, Sharp: +1, Weird: -1}
          Moves: [Born at the helm]
          Gear: [Flight jacket]
        allows: {Moves: [Daredevil, Steady hands, Old routes]}
      Fixer:
        text: You know who to ask.
        gives:
          Stats: {Hot: +2, Sharp: +1, Hard: -1}
          Moves: [A friend in every port]
        allows: {Moves: [Silver tongue, Read the room, Old routes]}
  Look: text
traits:
  Stats:
    at start: {points: 1, refunds: no, highest: 2}
    highest: 3
    raise cost: 5
    options: [Cool, Hard, Hot, Sharp, Weird]
lists:
  Basic moves:
    columns: {Roll: trait}
    options:
      Act under fire: {always: yes, Roll: Cool, text: "On a **10+** you do it. On a **7-9** you flinch, and the GM offers a hard bargain."}
      Go in hard: {always: yes, Roll: Hard, text: "On a **10+** deal harm. On a **7-9** trade harm."}
      Size up: {always: yes, Roll: Sharp, text: "On a **10+** ask three questions. On a **7-9** ask one."}
  Moves:
    style: menu
    at start: {slots: 2}
    cost: 5
    columns: {Roll: trait}
    options:
      Born at the helm: {Roll: Cool, text: "When you fly through danger, roll. On a 10+ you are clear. On a 7-9 the ship takes a scratch or you lose the way, as you choose."}
      Daredevil: {text: You have 1 armour while you rush in., adds: {Armour: 1}}
      Steady hands: {text: Take +1 Cool., adds: {Cool: 1}}
      Old routes: {Roll: Sharp, text: "When you look for a short cut, roll. On a 10+ it is open. On a 7-9 it is watched."}
      A friend in every port: {Roll: Hot, text: "When you dock, roll. On a 10+ a friend waits. On a 7-9 you owe them."}
      Silver tongue: {text: Take +1 Hot., adds: {Hot: 1}}
      Read the room: Ask one more question when you size up.
  Gear:
values:
  Armour: 0
tracks:
  Harm: {boxes: 6, fills: yes, states: {Fine: {marked: 0}, Unstable: {marked: 4, penalty: -1}}}
  Experience: {boxes: 5, fills: yes}
advancement: {currency: XP, tracks: {Experience: [Moves, Stats]}}
kinds:
  Ship:
    fields:
      Hull type:
        choices:
          Hauler: {gives: {Systems: {Hold: 2}}}
          Runner: {gives: {Systems: {Engines: 2}}}
    traits:
      Systems: {style: dots, highest: 3, at start: {slots: [1, 1]}, options: [Engines, Hold, Guns]}
    lists:
      Upgrades: {style: menu, at start: {slots: 1}, options: {Sick bay: Heal 1 more harm., False hold: Hides one cargo.}}
    tracks:
      Damage: {boxes: 4 + Hold, fills: yes}
      Debt: {counter: 3}
pregen:
  roles:
    Pilot: {favours: [Cool, Sharp]}
    Fixer: {favours: [Hot, Sharp]}
