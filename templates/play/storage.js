// Keeps the record in localStorage, and the page in step with it.
//
// The page is never saved as a whole, since it may be out of date. A change is a function that
// edits one part of the record, and it is applied to whatever is stored at that moment.

// A sheet of an earlier release drops the fields that it does not know, so they have a copy.
const CLEARED_KEY = `${rules.key}:cleared`;
// Functions that bring a record from an earlier build into line with this sheet.
const upgrades = [];
// Functions that show a record, called after every change.
const views = [];
// Changes that the browser has not taken yet. They are tried again with the next one.
let unsavedChanges = [];
// Changes that another tab may yet overwrite, if it saves before it has heard of them.
let justSaved = [];
const JUST_SAVED_MILLISECONDS = 3000;
// The record counts the changes that it holds from each of the last few tabs to write it.
const TABS_COUNTED = 5;
const thisTab = `tab ${Math.random().toString(36).slice(2)}`;
let changeCount = 0;
// localStorage, or null if the browser forbids it.
let store = null;

function openStore() {
  // Under file://, Chromium gives a page that asks for its store too early an empty one, and
  // discards all that is written to it. Reading the cookies waits until the browser is ready.
  if (location.protocol === "file:") void document.cookie;
  return localStorage;
}

function readRecord(key) {
  const record = parseRecord(store?.getItem(key) ?? null);
  if (Object.keys(record.built).length || !record.version) return record;
  const {built, counts} = parseRecord(store.getItem(`${key}:cleared`));
  return {...record, built, counts: Object.assign(counts, record.counts)};
}

const isNewer = record => record.version > VERSION;
const isRecent = made => Date.now() - made.time < JUST_SAVED_MILLISECONDS;

function currentRecord() {
  const stored = readRecord(rules.key);
  const record = isNewer(stored) ? parseRecord(null) : stored;
  if (!record.cleared.length) record.cleared = readRecord(CLEARED_KEY).cleared;
  for (const upgrade of upgrades) upgrade(record);
  for (const {edit} of unsavedChanges) edit(record);
  return record;
}

function copyNewerFields({cleared, built, counts}) {
  const hasNow = Object.keys(built).some(name => built[name].stamp && name !== rules.currency);
  store.removeItem(CLEARED_KEY);
  if (cleared.length || Object.keys(counts).length || hasNow) {
    store.setItem(CLEARED_KEY, JSON.stringify({cleared, built, counts}));
  }
}

function writeRecord(record) {
  if (!store || isNewer(readRecord(rules.key))) return;
  const otherTabs = Object.entries(record.tabs ?? {}).filter(([tab]) => tab !== thisTab);
  const tabs = Object.fromEntries([...otherTabs, [thisTab, changeCount]].slice(-TABS_COUNTED));
  const saved = {...record, ...marksOf(record), version: VERSION, title: document.title, tabs};
  try {
    store.setItem(rules.key, JSON.stringify(saved));
    justSaved = [...justSaved, ...unsavedChanges].filter(isRecent);
    unsavedChanges = [];
    copyNewerFields(saved);
  } catch {
    // The store is full. The changes stay unsaved, and the page says so.
  }
}

function change(edit) {
  redoOverwrittenChanges();
  unsavedChanges.push({edit, number: ++changeCount, time: Date.now()});
  writeRecord(currentRecord());
  showRecord();
}

function redoOverwrittenChanges() {
  const {tabs} = readRecord(rules.key);
  if (!tabs) return;
  const held = tabs[thisTab] ?? 0;
  const overwritten = justSaved.filter(made => made.number > held && isRecent(made));
  if (!overwritten.length) return;
  justSaved = justSaved.filter(made => !overwritten.includes(made));
  unsavedChanges.unshift(...overwritten);
  writeRecord(currentRecord());
}

function showRecord() {
  const record = currentRecord();
  for (const show of views) show(record);
}

// Why changes are not being saved, or "" if they are.
function savingProblem() {
  if (isNewer(readRecord(rules.key))) return word("newer");
  if (!store || unsavedChanges.length) return word("not saved");
  return "";
}

function startStorage() {
  try {
    store = openStore();
  } catch {
    // The browser forbids it. The sheet works until it is closed.
  }
  showRecord();
  addEventListener("storage", redoOverwrittenChanges);
  // A tab that was asleep, or in the history, is not told of other tabs' changes.
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, showRecord);
  document.addEventListener("visibilitychange", showRecord);
  addEventListener("beforeunload", event => {
    if (unsavedChanges.length) writeRecord(currentRecord());
    if (unsavedChanges.length) event.preventDefault();
  });
}
