# Shows a log of play. The skills are those he started with; the sheet shows where the sessions have taken him.
game: fugu
name: Tobiah Wren
role: Specialist
class: Night-shift telephone engineer who takes calls from the dead
description: The first one wanted the speaking clock. Now they ring at all hours, and he is too polite to hang up.

skills:
  Craft (Telephones): Great
  Empathy: Good
  Software: Good
  Will: Good
  Burglary: Fair
  Lore: Fair
  Perception: Fair
  Piloting: Fair
  Science (Acoustics): Fair

gifts:
  - Long distance: Given a name and a landline, he can ring anyone who has died.
faults:
  - On call: Nearby telephones ring for him, usually while he is hiding.

gear:
  - Lineman’s handset: {quality: Superb}
  - Borrowed ladder

secret: For a month, one of the callers has had his own voice.

unspent: 2                      # XP in hand before the first session below
sessions:
  - title: The Porto job
    date: 7 March
    raise: [Lore]               # the cost is worked out and checked
    lose: {gear: [Borrowed ladder]}
  - title: Overdue returns
    date: 14 March
    earned: 2                   # the GM gave more than the usual award
    gain:                       # what the story brings is free
      faults:
        - Owes a ghost a favour: Mrs Almeida wants her will found.
  - title: Reversed charges
    date: 28 March
    buy:                        # with no cost of its own, it would take the ruleset's
      gifts:
        - Perfect ear: {text: Knows any voice that he has heard once., cost: 3}
