# The HTML sheet: its dice, and what it says about saved ticks and notes.
play dice: Dice
play prompt: Tap a name or a number on the sheet to roll it.
play roll: Roll {what}
play advantage: Advantage
play disadvantage: Disadvantage
play modifier: Modifier
play opposed: Opposed, {dice}
play more: "{what}: one more"
play fewer: "{what}: one fewer"
play paid with: paid with {track}
play dropped: not counted
play left: "{count} left"
play saved: Ticks and notes are saved in this browser.
play not saved: This browser is not saving your ticks and notes. They last until you close the page.
play newer: Your ticks and notes were saved by a newer sheet. Open that one; changes here are not saved.
play reset ticks: Clear ticks
play reset all: Clear ticks and notes
play undo: Undo
play copy: Copy ticks and notes from {sheet}
play no script: The dice and saved ticks need JavaScript. To have them, open this file in a web browser.
play offer: Was this sheet renamed? This browser has ticks and notes under another name.
play decline: No, thanks
play others: Other sheets saved in this browser
play confirm reset: Clear all ticks and notes? Undo brings them back.
play kept ticks: "Also kept, for boxes that are no longer here: {ticks}"
play other tab: From another tab
play damaged: Recovered from a damaged record
play options: Dice options
play earlier: Earlier rolls
play key: D
play keys: "{letter} jumps to these options, and Esc back."
play before: Before the last update
play hand back: Hand back to the GM
play earned and spent: A point was both earned and spent, and the GM will log it so.
play slip: That was a slip
play hand back how: Send these lines or the file, and your next sheet starts from them.
play copy lines: Copy the lines
play save file: Save as a file
