// Ticks and notes. docs/on-screen.md describes the saved record, which later releases must open.
const VERSION = 1;
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const rules = JSON.parse(one("#rules").textContent), sheet = one(".sheet") ?? document.body;
const word = (key, part) => rules.words[key].replace(/\{\w+\}/g, () => part);
const sectionOf = element => element.closest("[data-section]")?.dataset.section ?? "";
const table = entries => Object.assign(Object.create(null), entries);
const empty = () => ({ticks: table(), notes: table()});
let saved = empty(), undone, locked = false;

function read(key) {
  try {
    const record = JSON.parse(localStorage.getItem(key));
    if (record.version > VERSION) return {...empty(), newer: true};
    const only = (part, test) => table(Object.fromEntries(Object.entries(part).filter(([, value]) => test(value))));
    return {...record, ticks: only(record.ticks, Array.isArray), notes: only(record.notes, text => text?.trim)};
  } catch {
    return empty();
  }
}
const holds = record => Object.keys({...record.ticks, ...record.notes}).length > 0;

function warn(key) {
  one("#saving p").textContent = word(key);
  if (!one(".warning")) sheet.before(make("p", {className: "warning"}, word(key)));
}

function save(before) {
  undone = before;
  one("#undo").hidden = !undone;
  one("#offers").replaceChildren();
  if (locked) return;
  const record = {version: VERSION, title: document.title, ticks: saved.ticks, notes: saved.notes};
  try {
    if (holds(saved)) localStorage.setItem(rules.key, JSON.stringify(record));
    else localStorage.removeItem(rules.key);
  } catch {
    warn("not saved");
  }
}

const tracks = all("[data-section]").filter(section => one(".box input", section)).map(section => {
  const name = sectionOf(section), boxes = all(".box input", section), full = one(".runs", section)?.dataset;
  const track = {name, boxes, full, countdown: rules.countdowns.includes(name), badge: make("p", {className: "state"})};
  track.badge.setAttribute("role", "status");
  one("h2", section)?.after(track.badge);
  section.addEventListener("change", ({target}) => {
    if (boxes.includes(target)) tick(track, boxes.indexOf(target) + target.checked);
  });
  return track;
});
const ticked = track => track.boxes.filter(box => box.checked);
const left = track => track.boxes.length - ticked(track).length;

function tick(track, count) {
  if (track.countdown) track.boxes.forEach((box, index) => box.checked = index < count);
  saved.ticks[track.name] = ticked(track).map(box => box.name);
  if (!ticked(track).length) delete saved.ticks[track.name];
  save();
  showStates();
}

function showStates() {
  for (const track of tracks) {
    const marks = ticked(track).map(box => box.dataset), now = marks.at(-1) ?? track.full;
    const text = [now?.state, track.countdown && marks.length && word("left", left(track))].filter(Boolean).join(" · ");
    if (track.badge.textContent !== text) track.badge.textContent = text;
    track.badge.classList.toggle("worse", marks.length > 0 && now.state !== track.full?.state);
    track.worst = marks.reduce((worst, mark) => +mark.penalty < +worst.penalty ? mark : worst, now);
  }
  sheet.dispatchEvent(new Event("states"));
}

const pads = new Map();
function addPad(place, name, label) {
  let key = name;
  for (let number = 2; pads.has(key); number++) key = `${name}/${number}`;
  const field = make("textarea", {rows: 1}), pad = make("span", {className: "pad"}, field);
  field.setAttribute("aria-label", label);
  if (place.matches(".default, .slot")) [field.placeholder, place.textContent] = [place.textContent.trim(), ""];
  field.oninput = () => {
    saved.notes[key] = pad.dataset.text = field.value;
    if (!field.value) delete saved.notes[key];
    save();
  };
  pads.set(key, field);
  place.append(pad);
}

const notes = one("section.notes") ?? sheet;
const ruled = () => notes.appendChild(make("div", {className: "ruled"}));
if (notes === sheet || !one(".ruled", notes)) ruled();
for (const place of all(".ruled")) addPad(place, sectionOf(place) || "Notes", sectionOf(place) || word("notes"));
for (const place of all("[id^='blank:']")) {
  const label = decodeURIComponent(place.id.slice("blank:".length));
  addPad(place, `${sectionOf(place)}/${label}`, label);
}

function show(record) {
  saved = record;
  for (const {name, boxes} of tracks) for (const box of boxes) box.checked = !!saved.ticks[name]?.includes(box.name);
  // What was written in a space that the sheet no longer has moves to the notes.
  for (const key of Object.keys(saved.notes).filter(key => !pads.has(key))) {
    const label = key.split("/").filter(Boolean).join(" · ");
    notes.append(make("h3", {}, label));
    addPad(ruled(), key, label);
  }
  for (const [key, field] of pads) field.value = field.parentNode.dataset.text = saved.notes[key] ?? "";
  showStates();
}

function replace(record) {
  const before = undone || (holds(saved) && saved);
  show(record);
  save(before);
}
one("#reset-ticks").onclick = () => replace({ticks: table(), notes: table(saved.notes)});
one("#reset-all").onclick = () => replace(empty());
one("#undo").onclick = () => {
  show(undone);
  save();
  one("#reset-all").focus();
};

function load() {
  show(read(rules.key));
  locked = saved.newer;
  if (locked) warn("newer");
}
load();
addEventListener("storage", event => (event.key ?? rules.key) === rules.key && load());
addEventListener("pageshow", event => event.persisted && load());
try {
  // A renamed character, file or campaign has a key that differs in one part. Only the player knows if it is theirs.
  const near = key => key.split(":").filter((part, index) => part === rules.key.split(":")[index]).length === 3;
  for (const record of Object.keys(localStorage).filter(near).map(read).filter(holds).slice(0, 5)) {
    const offer = make("button", {onclick: () => replace(record)}, word("copy", record.title));
    if (!holds(saved) && !locked) one("#offers").append(offer);
  }
} catch {
  warn("not saved");
}
one("#saving").hidden = false;
for (const part of ["name", "game"]) {
  document.documentElement.style.setProperty(`--${part}`, `"${CSS.escape(sheet.dataset[part] ?? "")}"`);
}
