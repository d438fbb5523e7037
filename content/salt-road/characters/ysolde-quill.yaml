name: Ysolde Quill
player: Kit
joined: 2                       # her first session
role: Specialist
class: Beacon-keeper who has left her post
description: Tended Gannet Light for thirty-one years. One night it asked her a question, and she packed a bag.

skills:
  Software: Great
  Craft: Good
  Lore: Good
  Science (Hydrology): Good
  Business: Fair
  Empathy: Fair
  Perception: Fair
  Persuasion: Fair
  Will: Fair

gifts:
  - Speaks Lamp: Reads and sends beacon code as fast as talk.
faults:
  - Salt-blind: Sees little by day without her smoked goggles.

gear:
  - Signal lantern: {range: Superb}
  - Thirty-one years of logbooks

secret: The question was “Shall I let it back in now?” She answered, and is no longer sure what she said.
briefing: |
  Every beacon knows by now that you left your post.

  You need ten minutes alone with one of them, to take back an answer.
