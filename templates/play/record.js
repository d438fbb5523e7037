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
const isCount = value => Number.isInteger(value) && value !== 0;
const isBuilt = value => Array.isArray(value?.ticks) && value.notes instanceof Object;

// What a player has ticked and typed: the part of a record that is cleared, restored and copied.
function marksOf(source) {
  const ticks = tableOf(source?.ticks, isNameList);
  return {ticks, notes: tableOf(source?.notes, isText), counts: tableOf(source?.counts, isCount)};
}

const hasNotes = marks => Object.keys({...marks.notes, ...marks.counts}).length > 0;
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
    built: tableOf(stored.built, isBuilt),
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
  for (const [name, count] of Object.entries(marks.counts)) record.counts[name] ||= count;
}
