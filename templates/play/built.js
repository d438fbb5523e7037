// The marks that the sheet was built with, from `now` and the log.
//
// The record remembers in `built` what the player's marks started from. A sheet whose stamp for a
// section is another brings newer state, which already holds what the player had marked there.

const NOTHING_BUILT = {stamp: "", ticks: [], notes: {}};
// For each track and counter, by the name under which it is saved: `built` and its pads' keys.
const sections = new Map();

// On the GM's page a track has an owner. On a sheet, a section may stand in several places.
function ownName(element) {
  const {section, track, owner} = element.closest("[data-section], [data-track]")?.dataset ?? {};
  return owner ? `${owner}/${track}` : section;
}

function addSection(element) {
  const {section, track: kind = section, stamp = ""} = element.dataset;
  const name = ownName(element);
  if (!rules.now[kind] || sections.get(name)?.built.stamp) return;
  const boxes = tracks.get(name)?.boxes ?? [];
  const ticks = boxes.filter(box => box.defaultChecked).map(box => box.name);
  const hasLines = rules.now[kind].shape === "texts";
  const holdsNow = pad => pad.isBlank && (hasLines || pad.field.closest("[data-now]"));
  const lines = [...pads].filter(([, pad]) => holdsNow(pad) && ownName(pad.field) === name);
  const written = lines.filter(([, pad]) => pad.builtText);
  const notes = Object.fromEntries(written.map(([key, pad]) => [key, pad.builtText]));
  sections.set(name, {built: {stamp, ticks, notes}, lineKeys: lines.map(([key]) => key)});
}

const sameBoxes = (some, others) => [...some].sort().join() === [...others].sort().join();

function replaceTicks(record, name, before, built) {
  const ticks = record.ticks[name] ?? [];
  const isOwn = ticks.length && !sameBoxes(ticks, before.ticks) && !sameBoxes(ticks, built.ticks);
  if (isOwn && !counters.has(name)) record.cleared.push(marksOf({ticks: {[name]: ticks}}));
  record.ticks[name] = [...built.ticks];
}

// What the player wrote, and the files do not have, moves to the notes.
function replaceLines(record, lineKeys, before, built) {
  const known = [...Object.values(before.notes), ...Object.values(built.notes)];
  for (const key of new Set([...lineKeys, ...Object.keys(before.notes)])) {
    const text = record.notes[key];
    if (text && !known.includes(oneLine(text))) addNote(record, `${key}/${word("before")}`, text);
    record.notes[key] = built.notes[key] ?? "";
  }
}

function startFromBuilt(record, name) {
  const {built, lineKeys} = sections.get(name);
  const before = record.built[name] ?? NOTHING_BUILT;
  if (counters.has(name) && !record.built[name]) {
    takeTypedTotal(record, counters.get(name));
    if (name === rules.currency && rules.turnover) setTicksAside(record, name);
  } else if (before.stamp !== built.stamp) {
    replaceTicks(record, name, before, built);
    replaceLines(record, lineKeys, before, built);
    delete record.counts[name];
    if (name === rules.currency) delete record.counts[EARNED_AND_SPENT];
  } else if (built.stamp && sameBoxes(record.ticks[name] ?? [], before.ticks)) {
    // The track may have grown or shrunk, and the player has not touched it.
    record.ticks[name] = [...built.ticks];
  }
  record.built[name] = built;
}

// Earlier releases had a blank where a counter stands. Any other text in it moves to the notes.
function takeTypedTotal(record, counter) {
  const key = `/${counter.name}`;
  const isSuperseded = counter.isCurrency ? counter.points !== 0 : counter.stamp !== "";
  if (isSuperseded || !/^\d{1,9}$/.test(record.notes[key]?.trim())) return;
  record.counts[counter.name] = Number(record.notes[key]) - counter.points;
  delete record.notes[key];
}

// Earlier releases did not save what the currency's ticks started from, so the log may hold them
// already. Its total stands, and Undo brings them back.
function setTicksAside(record, name) {
  if (!record.ticks[name]?.length) return;
  record.cleared.push(marksOf({ticks: {[name]: record.ticks[name]}}));
  delete record.ticks[name];
}

function startUnknownSections(record) {
  for (const name of sections.keys()) {
    if (!record.built[name]) startFromBuilt(record, name);
  }
}

function takeNewerState(record) {
  for (const name of sections.keys()) startFromBuilt(record, name);
}

// Only as the page opens, or a tab that still shows the older sheet would put the older state back.
function saveNewerState() {
  const stored = readRecord(rules.key);
  if (!stored.version || isNewer(stored)) return;
  const differs = ([name, {built}]) => {
    return JSON.stringify(stored.built[name] ?? NOTHING_BUILT) !== JSON.stringify(built);
  };
  if ([...sections].some(differs)) change(takeNewerState);
}

all("[data-section], [data-track]").forEach(addSection);
for (const {name, stamp} of counters.values()) {
  sections.set(name, {built: {...NOTHING_BUILT, stamp}, lineKeys: []});
}
upgrades.push(startUnknownSections);
