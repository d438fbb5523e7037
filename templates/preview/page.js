// The preview page. The server sends its whole state at each change, and this draws what differs.

const SEVERITIES = ["error", "warning", "note"];
const DOCUMENTS_WORTH_A_SEARCH = 20;
const PIXELS_IN_A_POINT = 1.7;

let state = {name: "", building: true, documents: [], problems: []};
let events;
let offline = false;
// The document on show. It stays, marked, for as long as the server lists nothing in its place.
let shown;

const element = selector => document.querySelector(selector);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const escaped = output => output.split("/").map(encodeURIComponent).join("/");
const linkTo = ({output}) => `#${escaped(output)}`;
const wantedOutput = () => new URLSearchParams(`open=${location.hash.slice(1)}`).get("open");

function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Drawing a part again would drop its focus and its selection, so only a change does that.
const drawnFrom = new Map();
function hasChanged(part, value) {
  const before = drawnFrom.get(part);
  drawnFrom.set(part, JSON.stringify(value));
  return drawnFrom.get(part) !== before;
}

// ---- Which document is on show

// What has taken the place of a document whose file, character or campaign was renamed.
function successorOf(old) {
  const sameTitle = state.documents.filter(({title}) => title === old.title);
  const sameFile = state.documents.filter(({source}) => source && source === old.source);
  return sameFile.find(({title}) => title === old.title)
    ?? sameFile[old.placeInFile]
    ?? sameTitle.find(({group}) => group === old.group);
}

function chooseDocument() {
  const wanted = state.documents.find(({output}) => output === wantedOutput());
  if (wanted) {
    const sameFile = state.documents.filter(({source}) => source === wanted.source);
    return {...wanted, placeInFile: sameFile.indexOf(wanted)};
  }
  const hasGone = shown?.output === wantedOutput();
  let next = hasGone ? successorOf(shown) : undefined;
  if (next) {
    savePlace(next);
  } else if (!wantedOutput() || !state.building) {
    next = state.documents.find(({source}) => source) ?? state.documents[0];
  }
  if (next) location.replace(linkTo(next));
  return shown && {...shown, gone: true};
}

// ---- The reader's place in each document, which outlasts a reload, Back and a restart

const placeKey = ({output}) => `place:${output}`;

function savePlace(entry) {
  // With no pages the view is at the top, though the reader did not put it there.
  if (!element("#pages img")) return;
  try {
    sessionStorage.setItem(placeKey(entry), element("main").scrollTop);
  } catch {
    // Without storage, a document opens at its top.
  }
}

function restorePlace(entry) {
  try {
    element("main").scrollTop = Number(sessionStorage.getItem(placeKey(entry)));
  } catch {
    element("main").scrollTop = 0;
  }
}

// ---- The list of documents

const ignoringAccents = new Intl.Collator("en", {sensitivity: "base"});

function contains(text, sought) {
  const [whole, part] = [text.normalize(), sought.normalize()];
  for (let start = 0; start + part.length <= whole.length; start++) {
    if (ignoringAccents.compare(whole.slice(start, start + part.length), part) === 0) return true;
  }
  return false;
}

function listItem(entry) {
  const mark = entry.stale ? make("small", {}, " out of date") : "";
  const link = make("a", {href: linkTo(entry), title: entry.output}, entry.title, mark);
  return make("li", {className: entry.source ? "character" : ""}, link);
}

function drawGroups(sought) {
  element("#documents").replaceChildren();
  element("#choose").replaceChildren();
  for (const group of new Set(state.documents.map(entry => entry.group))) {
    const members = state.documents.filter(entry => entry.group === group);
    members.sort((a, b) => Boolean(a.source) - Boolean(b.source));
    const found = members.filter(({title, output}) => contains(`${title} ${output}`, sought));
    if (group && found.length) element("#documents").append(make("h2", {}, group));
    element("#documents").append(make("ul", {}, ...found.map(listItem)));
    const options = members.map(entry => new Option(entry.title, linkTo(entry)));
    element("#choose").append(...group ? [make("optgroup", {label: group}, ...options)] : options);
  }
  element("#find").hidden = state.documents.length < DOCUMENTS_WORTH_A_SEARCH && !sought;
}

function drawList() {
  const sought = element("#find").value.trim();
  const rows = state.documents.map(({output, title, stale}) => [output, title, stale]);
  if (hasChanged("list", [rows, sought])) drawGroups(sought);
  if (!hasChanged("current", [rows, sought, shown?.output])) return;
  const current = shown ? linkTo(shown) : "";
  element("#choose").value = current;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === current ? "page" : null;
  }
}

// ---- The pages

function drawPage(image, index) {
  const [width, height] = shown.pages[index].map(points => Math.round(points * PIXELS_IN_A_POINT));
  const pixels = Math.round(width * Math.min(devicePixelRatio, 2));
  const query = `page=${index + 1}&width=${pixels}&digest=${shown.digest}`;
  const src = `/page/${escaped(shown.output)}?${query}`;
  const failed = image.complete && !image.naturalWidth && !offline && !shown.gone;
  Object.assign(image, {width, height, alt: `${shown.title}, page ${index + 1}`});
  // The old picture stays until the new one has arrived, so nothing flickers or scrolls.
  if (failed || image.getAttribute("src") !== src) image.src = src;
}

function reasonForNoPages() {
  if (shown?.stale) return "The pages appear once the errors are put right.";
  if (state.building) return "Laying out the pages…";
  return "Nothing to show yet. Save a file, and its pages appear here.";
}

function drawPages() {
  const holder = element("#pages");
  const count = shown?.pages.length ?? 0;
  if (hasChanged("document", shown?.output)) holder.replaceChildren();
  const wasEmpty = !holder.children.length;
  while (holder.children.length > count) holder.lastChild.remove();
  while (holder.children.length < count) holder.append(make("img", {loading: "lazy"}));
  [...holder.children].forEach(drawPage);
  element("#empty").textContent = count ? "" : reasonForNoPages();
  if (wasEmpty && count) restorePlace(shown);
}

// ---- The problems and the heading

function problemItem({file, line, column, severity, message}) {
  const place = make("p", {className: "place"}, make("b", {}, severity));
  // A problem that lies in no file has the program's name in its place.
  if (file !== "sheetgen") place.append(` ${file}:${line}:${column}`);
  return make("li", {className: severity}, place, make("p", {}, message));
}

function drawProblems() {
  const gravity = problem => SEVERITIES.indexOf(problem.severity);
  const elsewhere = problem => Number(problem.file !== shown?.source);
  const problems = [...state.problems];
  problems.sort((a, b) => gravity(a) - gravity(b) || elsewhere(a) - elsewhere(b));
  if (!hasChanged("problems", problems)) return;
  const counts = [];
  for (const kind of SEVERITIES) {
    const count = problems.filter(({severity}) => severity === kind).length;
    if (count) counts.push(counted(count, kind));
  }
  element("aside h2").textContent = counts.join(" · ") || "No problems";
  element("aside ol").replaceChildren(...problems.map(problemItem));
}

function status() {
  const say = (className, textContent) => ({className, textContent});
  if (offline) return say("bad", "The preview has stopped");
  if (state.building && (!shown || shown.gone)) return say("busy", "Updating…");
  if (!shown) return say("", "");
  if (shown.gone) return say("bad", "No longer there");
  if (state.building && shown.waiting && !shown.stale) return say("busy", "Updating…");
  if (!shown.stale && !shown.waiting) return say("good", "Up to date");
  return say("bad", shown.pages.length ? "Last good version" : "Cannot be made");
}

function drawHeading() {
  const joined = (...parts) => parts.filter(Boolean).join(" · ");
  const count = shown?.pages.length;
  document.title = joined(shown?.title, state.name, "sheetgen preview");
  element("#name").textContent = state.name;
  element("h1").textContent = shown?.title ?? state.name;
  const length = count && counted(count, "page");
  element("#about").textContent = joined(shown?.source || shown?.output, length);
  if (hasChanged("status", status())) Object.assign(element("#status"), status());
  element("#pdf").hidden = !count;
  element("#pdf").href = `/pdf/${escaped(shown?.output ?? "")}`;
}

function draw() {
  shown = chooseDocument();
  drawHeading();
  drawList();
  drawProblems();
  drawPages();
}

function connect() {
  events?.close();
  // A browser allows only a few connections to one server, so a hidden tab gives up its own.
  if (document.hidden) return;
  events = new EventSource(`/events?open=${encodeURIComponent(wantedOutput())}`);
  events.onmessage = ({data}) => {
    state = JSON.parse(data);
    offline = false;
    draw();
  };
  events.onerror = () => {
    offline = true;
    draw();
  };
}

element("#find").oninput = draw;
element("#choose").onchange = ({target}) => { location.hash = target.value; };
element("main").onscroll = () => savePlace(shown);
document.addEventListener("visibilitychange", connect);
addEventListener("hashchange", () => {
  connect();
  draw();
});
connect();
draw();
