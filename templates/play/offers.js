// Offers what other sheets have saved. Only the player knows whether a renamed sheet is theirs.

const DECLINED = "no";
const [ownPrefix, ...ownParts] = rules.key.split(":");

// A short text that changes whenever the marks do.
function fingerprint(marks) {
  const {counts, ...others} = marksOf(marks);
  // Without counts, it is what earlier releases have saved in `answered`.
  const filled = Object.keys(counts).length ? {...others, counts} : others;
  let hash = 0;
  for (const letter of JSON.stringify(filled)) {
    hash = (Math.imul(hash, 31) + letter.codePointAt(0)) | 0;
  }
  return String(hash);
}

// Renaming a character, its file or the campaign changes one part of the key.
function otherSheets() {
  const found = [];
  for (const key of Object.keys(store ?? {}).sort()) {
    const [prefix, ...parts] = key.split(":");
    if (prefix !== ownPrefix || key === rules.key || key.endsWith(":cleared")) continue;
    const record = readRecord(key);
    const changedParts = ownParts.filter((part, index) => part !== parts[index]).length;
    if (hasMarks(record) && !isNewer(record)) {
      found.push({key, title: record.title ?? "", record, likely: changedParts === 1});
    }
  }
  return found;
}

function awaitsAnswer(other, record) {
  const answer = record.answered[other.key];
  return other.likely && answer !== DECLINED && answer !== fingerprint(other.record);
}

function copyFrom(key) {
  const source = readRecord(key);
  for (const upgrade of upgrades) upgrade(source);
  takeNewerState(source);
  const answer = fingerprint(readRecord(key));
  change(record => {
    addMarks(record, source);
    record.answered[key] = answer;
  });
}

function declineOffers() {
  const keys = all("#offers [data-key]").map(button => button.dataset.key);
  change(record => {
    for (const key of keys) record.answered[key] = DECLINED;
  });
}

function showCopyButtons(container, others) {
  container.hidden = others.length === 0;
  const list = one(".copies", container);
  // Replacing a button under a finger would swallow the tap.
  const keys = others.map(other => other.key).join();
  if (list.dataset.keys === keys) return;
  list.dataset.keys = keys;
  list.replaceChildren(...others.map(({key, title}) => {
    const button = make("button", {type: "button"}, word("copy", title));
    button.dataset.key = key;
    button.addEventListener("click", () => copyFrom(key));
    return button;
  }));
}

function showOffers(record) {
  const others = otherSheets();
  const offered = others.filter(other => awaitsAnswer(other, record));
  showCopyButtons(one("#offers"), offered);
  showCopyButtons(one("#others"), others.filter(other => !offered.includes(other)));
}

one("#decline").addEventListener("click", declineOffers);
views.push(showOffers);
