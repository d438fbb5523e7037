players pack: For the players
gm pack: For the GM
gm only: GM only
gm warning: These pages hold secrets. Keep this folder to yourself.
characters: Characters
at the table: At the table
open pdf: PDF
open html: Web page
large print: Large print
all sheets: Every sheet in one file
pack character cards: Character cards
pack cards: Quick-reference cards
pack reference: Reference sheet
pack rules: Rules booklet
pack booklet: Rules booklet, to fold and staple
handout: Handout
handout to give: "Handout: {name}"
handout with secrets: "Handout, with your notes: {name}"
npcs: NPCs
advancement: Advancement
part of: "{first}–{last} of {all}"
order of action: Order of action
gaps are: Nobody is above the default in
best is marked: The best in each row is marked.
gap: gap
hooks and secrets: Hooks and secrets
session: Session
balance: In hand
at the start: At the start
can afford: Can afford next
costs: "For {cost}"
no sessions: No sessions are logged.
