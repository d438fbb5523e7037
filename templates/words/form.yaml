# The form, in the editor and in the builder.
form who: Who
form values: Values
form tracks: Tracks
form for the gm: For the GM alone
form briefing: Briefing, which this player sees too
form count: How many
form unspent: "{currency} in hand at the start"
form earned: "{currency} earned since the log"
form spent: "{currency} spent since the log"
form joined: First session
form retired: Last session
form portrait: Portrait
form pick picture: Pick a picture
form rules: Rules §{number}
form undo: Undo
form redo: Redo
form fill: Fill in the rest
form as text: Edit as text
form as form: Back to the form
form line: Line {line}
form of: "{used} of {most}"
form at most: "{used} of up to {most}"
form at least: "{used} of at least {least}"
form words: "{used} of {most} words"
form slots: slots
form add: Add
form remove: Remove
form details: Details
form invent: Add your own
form add subject: "{name}: add a subject"
form add fact: Add a fact, such as Age
form add quality: Add a quality
form subject: Subject
form description: Description
form more: More levels and details
form options: Choose from the list ({count})
form more options: More of the list ({count})
form fewer options: Fold the list away
form other: Something else
form yes: "yes"
form none: —
form if allowed: Only if the GM allows
form by hand: Set by hand
form own: Starts at
form in play: "{level} in play"
form rolls: rolls {rating}
form now: Now
form left: Left
form marked: Marked
form marks: Marked now
form to choose: "Still to choose: {what}"
form to fill in: Still to fill in
form too long: "{what} is longer than {most} words"
form lacks: "{name} has no {what} yet"
form twice: "{name} is there already"
form nobody: There is no character here
form mend first: The text has a mistake; mend that first
form no such part: "{name} is not part of this form"
form unknown: "The file has {name}, which is not on this sheet"
form refused: "That was not changed: {reason}"
form failed: That did not get through. What you did is kept.
form try again: Try again
form respell: Change it to {name}
form to extras: Print it as an extra fact
form find: Find in the list
form adds: Adds to {name}
form add bonus: Add a bonus to…
