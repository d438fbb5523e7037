# The rules, as data. The sheet, the cards and the booklet all read this file.
# Change anything, and `sheetgen check` says what else has to follow.
name: Mygame

dice: 2d6                       # any dice like 4dF, 3d6 or d20

numbers:                        # the text quotes these by name
  Target: 8

fields:                         # a line of text each
  Concept: {needed: yes}
  Description: paragraph

traits:                         # things with a level
  Abilities:
    hint: level + [[dice]]
    at start: {points: 5, lowest: 0, highest: 3}
    raise cost: 2 * level
    options:
      Might: Lifting and fighting
      Grace: Dodging and sneaking
      Wits: Noticing and knowing
      Heart: Daring and persuading

lists:                          # things that a character has
  Talents:
    at start: {slots: 1}
    cost: 4
    options:
      Tough: {text: You can take two more blows., adds: {Health: 2}}
      Quick: You act first in any fight.
      Well read: You know a little about anything.
  Gear:

values:                         # numbers that are worked out
  Defence: 6 + Grace

tracks:                         # boxes to tick
  Health: 5 + Might

advancement: {currency: XP, award: 1}

sheet: {subtitle: Concept}      # the rest finds its own place

pregen:                         # what `sheetgen pregen` draws from
  fields:
    Concept: [Wandering tinker, Runaway heir, Retired guard, Hedge doctor]
  lists:
    Gear: [A coil of rope, A lantern, A map with a hole in it, A good knife]

theme:
  accent: "#1f4e79"             # the colour of headings and boxes
