// Tracks of boxes: ticking them, and the state that the ticks add up to.

// By the name under which each is saved.
const tracks = new Map();

const tickedBoxes = track => track.boxes.filter(box => box.checked);
const boxesLeft = track => track.boxes.length - tickedBoxes(track).length;

// On the GM's page a track has an owner: an NPC's name and a member's number.
function addTrack(element, boxes) {
  const {section, track: kind = section, owner} = element.dataset;
  const name = freeKey(tracks, owner ? `${owner}/${kind}` : kind);
  const track = {
    name,
    boxes,
    inOrder: rules.countdowns.includes(kind),
    fills: rules.filling.includes(kind),
    // The state and penalty that hold with no box ticked.
    unmarked: one(".runs", element)?.dataset,
    badge: make("p", {className: "state"}),
  };
  track.badge.setAttribute("role", "status");
  one("h2", element)?.after(track.badge);
  for (const box of track.boxes) {
    // Or the browser would put back old ticks after Back and Forward.
    box.autocomplete = "off";
    box.addEventListener("change", () => setBox(track, box));
  }
  tracks.set(name, track);
}

function setBox(track, box) {
  const {checked, name} = box;
  if (track.inOrder) {
    const before = track.boxes.indexOf(box);
    const names = track.boxes.slice(0, checked ? before + 1 : before).map(each => each.name);
    change(record => record.ticks[track.name] = names);
  } else if (checked) {
    change(record => addTicks(record, track.name, [name]));
  } else {
    change(record => {
      record.ticks[track.name] = (record.ticks[track.name] ?? []).filter(other => other !== name);
    });
  }
}

function tickNextBoxes(track, count) {
  const names = track.boxes.filter(box => !box.checked).slice(0, count).map(box => box.name);
  change(record => addTicks(record, track.name, names));
}

// The state with the worst penalty among the ticked boxes, or null if none has a penalty.
function penaltyOf(track) {
  const marks = tickedBoxes(track).map(box => box.dataset);
  let worst = marks.at(-1) ?? track.unmarked;
  for (const mark of marks) {
    if (Number(mark.penalty) < Number(worst.penalty)) worst = mark;
  }
  const amount = Number(worst?.penalty);
  return amount ? {id: `${track.name}/${worst.state}`, name: worst.state, amount} : null;
}

function showState(track) {
  const lastTicked = tickedBoxes(track).at(-1);
  const state = (lastTicked?.dataset ?? track.unmarked)?.state;
  const parts = [state];
  if (track.inOrder && !track.fills && lastTicked) parts.push(word("left", boxesLeft(track)));
  setText(track.badge, parts.filter(Boolean).join(" · "));
  track.badge.classList.toggle("worse", state !== track.unmarked?.state);
}

// Ticks in a track or a stage that has left the sheet wait for it to come back.
function showTicksWithoutBoxes(record) {
  const missing = [];
  for (const [name, boxNames] of Object.entries(record.ticks)) {
    const track = tracks.get(name);
    const isHere = boxName => track?.boxes.some(box => box.name === boxName);
    const count = boxNames.filter(boxName => !isHere(boxName)).length;
    if (count) missing.push(`${keyText(name)} (${count})`);
  }
  setText(one("#kept"), missing.length ? word("kept ticks", missing.join(", ")) : "");
}

function showTicks(record) {
  for (const track of tracks.values()) {
    const ticked = new Set(record.ticks[track.name]);
    // After Back, WebKit resets a box without autocomplete to its default.
    for (const box of track.boxes) box.checked = box.defaultChecked = ticked.has(box.name);
    showState(track);
  }
  showTicksWithoutBoxes(record);
}

// A section may print in several places, and hold another in its heading or its rows.
const boxesBySection = new Map();
for (const box of all("[data-section] .box input")) {
  const name = sectionName(box);
  boxesBySection.set(name, [...boxesBySection.get(name) ?? [], box]);
}
for (const boxes of boxesBySection.values()) addTrack(boxes[0].closest("[data-section]"), boxes);
for (const element of all("[data-track]")) {
  if (one(".box input", element)) addTrack(element, all(".box input", element));
}
views.push(showTicks);
