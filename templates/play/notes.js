// Typing: a text field, called a pad, on every blank and ruled space.

// By the key under which each is saved.
const pads = new Map();
// A track's written lines, each with its `key`, its `firstKey` among namesakes and its `row`.
const writtenLines = [];
const notesSection = one("section.notes") ?? addNotesSection();

function addNotesSection() {
  const heading = make("h3", {}, word("notes"));
  return sheet.appendChild(make("div", {className: "notes"}, heading));
}

function addPad(place, wantedKey, label) {
  const key = freeKey(pads, wantedKey);
  // With autocomplete, the browser would put back old text after Back and Forward.
  const field = make("textarea", {rows: 1, autocomplete: "off", dir: "auto"});
  field.setAttribute("aria-label", label);
  if (place.matches(".default, .slot")) {
    field.placeholder = place.textContent.trim();
    place.textContent = "";
  }
  const written = one(".written", place);
  written?.remove();
  const isBlank = !place.matches(".ruled");
  const pad = {field, label, isBlank, builtText: written?.textContent ?? "", shownText: ""};
  field.addEventListener("input", () => saveNote(key, pad.shownText, field.value));
  place.append(make("span", {className: "pad"}, field));
  if (place.matches(".ruled")) place.append(make("span", {className: "spare-lines"}));
  pads.set(key, pad);
  return key;
}

function saveNote(key, shownText, typedText) {
  change(record => {
    const storedText = record.notes[key];
    // Another tab wrote here, and this one has not shown it yet.
    if (storedText && storedText !== shownText && storedText !== typedText) {
      addNote(record, `${key}/${word("other tab")}`, storedText);
    }
    record.notes[key] = typedText;
  });
}

const blankLabel = place => decodeURIComponent(place.id.slice("blank:".length));

// Further lines of one name are labelled "Mild 2", "Mild 3", and saved as Mild/2, Mild/3.
function addWrittenLines(table) {
  let name = null;
  let namesakes = 0;
  all("[id^='blank:']", table).forEach((place, index) => {
    const label = blankLabel(place);
    if (label !== `${name} ${namesakes + 1}`) {
      name = label;
      namesakes = 0;
    }
    namesakes++;
    const firstKey = `${sectionName(place)}/${name}`;
    writtenLines.push({key: addPad(place, firstKey, label), firstKey, row: index + 1});
  });
}

function addRuledSpace() {
  return notesSection.appendChild(make("div", {className: "ruled"}));
}

function showNotes(record) {
  // What was written in a space that the sheet no longer has moves to the notes.
  for (const key of Object.keys(marksOf(record).notes)) {
    if (pads.has(key)) continue;
    notesSection.append(make("h3", {}, keyText(key)));
    addPad(addRuledSpace(), key, keyText(key));
  }
  for (const [key, pad] of pads) {
    pad.shownText = record.notes[key] ?? "";
    pad.field.parentNode.dataset.text = pad.shownText;
    // Writing the same text would move the cursor.
    if (pad.field.value !== pad.shownText) pad.field.value = pad.shownText;
  }
}

if (!one(".ruled", notesSection)) addRuledSpace();
for (const place of all(".ruled")) {
  addPad(place, sectionName(place) || "Notes", sectionName(place) || word("notes"));
}
for (const table of all(".line-table")) addWrittenLines(table);
for (const place of all("[id^='blank:']")) {
  if (place.closest(".line-table")) continue;
  const label = blankLabel(place);
  addPad(place, `${sectionName(place)}/${label}`, keyText(label));
}
views.push(showNotes);
