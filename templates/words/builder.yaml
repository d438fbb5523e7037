# The page on which players make characters.
builder: Make a character
builder about: Fill in a form, and send it to the GM
builder nameless: New character
builder new: New
builder new kind: "New: {kind}"
builder open: Open…
builder replace: This takes the place of the character that you are making, which you have not sent.
builder sheet: See the sheet
builder send: Send to the GM
builder back: Back
builder print: Print
builder save sheet: Save to play
builder no sheet: "The sheet shows once this is mended:"
builder ready: This character keeps every rule.
builder ready but: "This character keeps every rule, but is not finished:"
builder broken: "This breaks a rule. You can still send it, and the GM decides:"
builder faulty: "The GM cannot print this character until these are mended:"
builder how: Save the file, and send it as you would any other. The GM drops it on the editor.
builder save file: Save the file
builder share: Share…
builder starting: Loading the rules. Go ahead; your taps are kept.
builder wait: Working it out…
builder no runtime: >-
  The rules checker could not be loaded. It needs the network the first time, and a recent browser.
  What you choose is kept.
builder own runtime: I have Pyodide
builder wrong runtime: "That folder does not hold Pyodide {version}."
builder not kept: This browser does not let the page keep a draft. Save the file before you close it.
builder went wrong: That could not be done, and nothing was changed.
builder no picture: This browser cannot read that picture. Try a JPEG or a PNG.
builder not utf8: That file is not saved as UTF-8. Open it in a text editor, choose Save As, and pick UTF-8.
builder no character: That file holds no character. Open the .yaml file that this page saved, or one from the GM.
builder several: That file holds several characters. Ask the GM for a file with yours alone.
builder no script: This page needs a browser with JavaScript. If this is a preview, save the file and open it in your browser.
