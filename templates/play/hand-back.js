// Hands the sheet's state back to the GM, as the YAML that load/handed_back.py reads.

const PLAIN_TEXT = /^[\p{L}\p{N}][\p{L}\p{N} ()'’.-]*$/u;

function yamlText(text) {
  if (PLAIN_TEXT.test(text) && !/^null$/i.test(text)) return text;
  // YAML takes no raw control characters, even between quotes.
  const escaped = letter => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\x7f-\x9f\ufeff\ufffe\uffff]/g, escaped);
}

// What stands after a section's name under `now`, and whether it is as on a fresh sheet.
function nowOf(record, name, {shape, names}) {
  if (shape === "count") {
    return {text: totalOf(record, counters.get(name)), isFresh: !record.counts[name]};
  }
  if (shape === "texts") {
    const pairs = [];
    for (const key of sections.get(name).lineKeys) {
      const text = oneLine(record.notes[key] ?? "");
      if (text) pairs.push(`${yamlText(pads.get(key).label)}: ${yamlText(text)}`);
    }
    return {text: `{${pairs.join(", ")}}`, isFresh: pairs.length === 0};
  }
  const [blank] = sections.get(name).lineKeys;
  if (blank) {
    // In place of boxes, the number is typed beside its maximum.
    const text = oneLine(record.notes[blank] ?? "");
    return {text: text ? yamlText(text) : "[]", isFresh: !text};
  }
  const track = tracks.get(name) ?? {boxes: []};
  const keys = tickedBoxes(track).map(box => box.name.slice(name.length + 1));
  const typed = keys.map(key => yamlText(names[key] ?? key));
  const texts = {left: boxesLeft(track), marked: keys.length, list: `[${typed.join(", ")}]`};
  return {text: texts[shape], isFresh: keys.length === 0};
}

// These lines take the place of the last that were handed back, so they count from the log.
function currencyLines(record, currency) {
  const gain = totalOf(record, currency) - currency.points + rules.unlogged.gain;
  const earned = earnedOf(record, currency) + rules.unlogged.earned;
  const lines = [];
  if (earned) lines.push(`earned: ${earned}`);
  if (earned > gain) lines.push(`spent: ${earned - gain}`);
  return lines;
}

function stateLines(record) {
  const lines = [];
  for (const [name, form] of Object.entries(rules.now)) {
    if (!sections.has(name)) continue;
    const {text, isFresh} = nowOf(record, name, form);
    // An earlier session's marks would hold, unless this says that they are gone.
    if (!isFresh || sections.get(name).built.stamp) lines.push(`  ${yamlText(name)}: ${text}`);
  }
  lines.unshift(lines.length ? "now:" : "now: {}");
  const currency = counters.get(rules.currency);
  if (currency) lines.push(...currencyLines(record, currency));
  return `${lines.join("\n")}\n`;
}

function showHandBack(record) {
  const lines = stateLines(record);
  setText(one("#hand-back pre"), lines);
  one("#slip").hidden = !record.counts[EARNED_AND_SPENT];
  const file = `for: ${yamlText(rules.character)}\n${lines}`;
  one("#hand-back a").href = `data:application/yaml;charset=utf-8,${encodeURIComponent(file)}`;
}

async function copyLines() {
  const lines = one("#hand-back pre");
  // Where the browser refuses its clipboard, the player copies the selection.
  getSelection().selectAllChildren(lines);
  await navigator.clipboard?.writeText(lines.textContent).catch(() => {});
}

one("#hand-back button").addEventListener("click", copyLines);
// A slip may be noticed long after it was put right.
one("#slip button").addEventListener("click", () => change(record => {
  record.counts[EARNED_AND_SPENT] = Math.max(0, (record.counts[EARNED_AND_SPENT] ?? 0) - 1);
}));
views.push(showHandBack);
// On a phone, the lines would open behind the dice tray.
one("#hand-back").addEventListener("toggle", ({target}) => {
  if (target.open) target.scrollIntoView();
});
