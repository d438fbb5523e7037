name: Lamplight
dice: {roll: d6, test: highest, outcomes: {Bad: 1, At a cost: 4, Success: 6}}
theme: {accent: "#17485a"}
fields: {Concept: text, Heritage: text, Crew: text, Vice: text}
traits:
  Actions:
    style: dots
    highest: 4
    group headings: yes
    options:
      Hunt: {group: Insight}
      Study: {group: Insight}
      Survey: {group: Insight}
      Tinker: {group: Insight}
      Finesse: {group: Prowess}
      Prowl: {group: Prowess}
      Skirmish: {group: Prowess}
      Wreck: {group: Prowess}
      Attune: {group: Resolve}
      Command: {group: Resolve}
      Consort: {group: Resolve}
      Sway: {group: Resolve}
values:
  Insight: {formula: "min(1, Hunt) + min(1, Study) + min(1, Survey) + min(1, Tinker)", roll: yes}
  Prowess: {formula: "min(1, Finesse) + min(1, Prowl) + min(1, Skirmish) + min(1, Wreck)", roll: yes}
  Resolve: {formula: "min(1, Attune) + min(1, Command) + min(1, Consort) + min(1, Sway)", roll: yes}
lists:
  Special abilities:
    style: menu
    hint: choose 1 at the start
    options:
      Hold the door: While you block a way through, resist harm with +1d, and nobody passes until you fall.
      Old wounds: Ignore the penalty of level 1 harm. Your healing clock starts with one segment filled.
      Known face: When you Command people who have heard of you, take better effect.
      Pack mule: Each of your loads is 2 higher.
      Last one out: When you cover a retreat, the crew takes 1 less heat.
  Items:
    style: grid
    boxes: Weight
    columns: {Weight: {type: number, default: 1}}
    options:
      Fine boat hook: {}
      Blade: {always: yes}
      Pistol: {always: yes}
      Heavy weapon: {always: yes, weight: 2}
      Armor: {always: yes, weight: 2}
      Climbing gear: {always: yes, weight: 2}
      Lantern: {always: yes}
      Papers: {always: yes}
  Friends and rivals: {}
  Trauma:
    style: grid
    hint: at the fourth, retire
    options: [Cold, Haunted, Obsessed, Paranoid, Reckless, Soft, Unstable, Vicious]
  Clocks:
    style: clocks
    boxes: Segments
    spare: 1
    columns: {Segments: {type: number, default: 6}}
    options:
      Healing: {always: yes, segments: 4}
tracks:
  Insight XP: {boxes: 6, fills: yes}
  Prowess XP: {boxes: 6, fills: yes}
  Resolve XP: {boxes: 6, fills: yes}
  Playbook XP: {boxes: 8, fills: yes, text: Mark one when you meet trouble by standing in its way.}
  Stress: {boxes: 9, fills: yes, hint: "when full, take a trauma"}
  Coin: {boxes: 4, fills: yes, shape: round}
  Stash: {boxes: 20, fills: yes}
  Load:
    style: grid
    shape: round
    hint: choose before each score
    stages: {Light: "3", Normal: "5", Heavy: "6"}
  Harm:
    style: grid
    lines:
      Severe: {worth: 3, effect: need help}
      Moderate: {worth: 2, count: 2, effect: −1d}
      Lesser: {worth: 1, count: 2, effect: less effect}
sheet:
  page: landscape
  subtitle: Concept
  headings:
    Insight: {title: "Insight {Insight}", track: Insight XP}
    Prowess: {title: "Prowess {Prowess}", track: Prowess XP}
    Resolve: {title: "Resolve {Resolve}", track: Resolve XP}
    Insight XP: XP
    Prowess XP: XP
    Resolve XP: XP
    Playbook XP: {track: Playbook XP}
    Items: ""
    Coin: ""
    Stash: ""
  groups:
    Coin and stash: [{left: [Coin], right: [Stash], widths: [2, 5]}]
    Load: [Load, Items]
  rows:
    - left: [Actions, Coin and stash]
      middle: [Special abilities, Playbook XP, Load, Friends and rivals]
      right: [Stress, Trauma, Harm, Clocks, Notes]
      widths: [30, 37, 33]
