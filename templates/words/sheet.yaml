name: Name
player: Player
npc: NPC
veteran: "Veteran: no creation rules"
as of session: As of session {session}
to spend: "{count} to spend"
to assign: "To assign: {what}"
other: Other
notes: Notes
extras and notes: Extras and notes
secret: Secret
from: from {source}
including: including {source}
ladder odds: chance that {dice} rolls at least this
overridden: "* Set by hand, not by the formula."
broken rules: "Outside the rules:"
section numbers: § numbers refer to the rules booklet
blank sheet: Blank sheet
party: The party
portrait: Portrait of {name}
boxes count down: each box shows what is then left
now left: "{count} of {size} left"
now marked: "{count} of {size} marked"
now boxes: "marked: {boxes}"
slots used: "{used} of {most} slots"
starts at: starts at {level}
tile max: Max
tile now: Now
two to a leaf: two to a leaf
chosen: chosen
