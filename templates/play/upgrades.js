// Finds the place on this sheet for what an earlier build saved under another key.

const keysOnTheSheet = new Set(pads.keys());

// A key with each of its parts as the ruleset's `rename` now has it.
function renamedKey(key) {
  const newNames = new Map(Object.entries(rules.renamed));
  const renamed = part => newNames.get(part.normalize("NFKC").toLowerCase()) ?? part;
  return key.split("/").map(renamed).join("/");
}

function moveTicks(record) {
  for (const [name, boxNames] of Object.entries(record.ticks)) {
    const track = tracks.get(name) ?? tracks.get(renamedKey(name));
    if (!track) continue;
    const isHere = boxName => track.boxes.some(box => box.name === boxName);
    const moved = boxNames.map(boxName => isHere(boxName) ? boxName : renamedKey(boxName));
    delete record.ticks[name];
    addTicks(record, track.name, moved);
  }
}

// Earlier releases saved a written line by its row: "Consequences/Moderate 2".
function freeLineFor(record, key) {
  const [, firstKey, row] = key.match(/^(.*) (\d+)$/) ?? [];
  if (!firstKey) return undefined;
  const names = [firstKey, renamedKey(firstKey)];
  const namesakes = writtenLines.filter(line => names.includes(line.firstKey));
  const free = namesakes.filter(line => !record.notes[line.key]);
  return free.find(line => line.row === Number(row)) ?? free[0];
}

function moveNotes(record) {
  const byNumber = (a, b) => a.localeCompare(b, "en", {numeric: true});
  for (const key of Object.keys(record.notes).sort(byNumber)) {
    // A note that this page shows among the notes stays there while the player edits it.
    if (pads.has(key)) continue;
    const newKey = freeLineFor(record, key)?.key ?? renamedKey(key);
    if (!keysOnTheSheet.has(newKey) || record.notes[newKey]) continue;
    record.notes[newKey] = record.notes[key];
    delete record.notes[key];
  }
}

function moveCountsAndBuilt(record) {
  for (const table of [record.counts, record.built]) {
    for (const name of Object.keys(table)) {
      if (sections.has(name) || !sections.has(renamedKey(name))) continue;
      table[renamedKey(name)] ??= table[name];
      delete table[name];
    }
  }
}

upgrades.push(moveTicks, moveNotes, moveCountsAndBuilt);
