// The saved record, as plain data. docs/on-screen.md describes it, and later releases must open it.

const VERSION = 1;

// A track may be called "constructor", so these tables inherit nothing.
function tableOf(source, isValid) {
  const table = Object.create(null);
  for (const [key, value] of Object.entries(source ?? {})) {
    if (isValid(value)) table[key] = value;
  }
  return table;
}

const isText = value => typeof value === "string" && value !== "";
const isNameList = value => Array.isArray(value) && value.length > 0 && value.every(isText);

// What a player has ticked and typed: the part of a record that is cleared, restored and copied.
function marksOf(source) {
  return {ticks: tableOf(source?.ticks, isNameList), notes: tableOf(source?.notes, isText)};
}

const hasNotes = marks => Object.keys(marks.notes).length > 0;
const hasMarks = marks => hasNotes(marks) || Object.keys(marks.ticks).length > 0;

// Takes what is sound from a stored text. If it is not JSON, the player gets it as a note.
function parseRecord(text) {
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    stored = {notes: {[word("damaged")]: text}};
  }
  if (!(stored instanceof Object)) stored = {};
  return {
    ...stored,
    ...marksOf(stored),
    cleared: Array.isArray(stored.cleared) ? stored.cleared.map(marksOf) : [],
    answered: tableOf(stored.answered, isText),
  };
}

function addTicks(record, track, boxNames) {
  record.ticks[track] = [...new Set([...record.ticks[track] ?? [], ...boxNames])];
}

// Where there is text already, both are kept.
function addNote(record, key, text) {
  const present = record.notes[key];
  if (!present) {
    record.notes[key] = text;
  } else if (!`\n${present}\n`.includes(`\n${text}\n`)) {
    record.notes[key] = `${text}\n${present}`;
  }
}

function addMarks(record, marks) {
  for (const [track, boxNames] of Object.entries(marks.ticks)) addTicks(record, track, boxNames);
  for (const [key, text] of Object.entries(marks.notes)) addNote(record, key, text);
}
