// The preview page. The server sends the whole state at each change, and this draws what differs.
const one = selector => document.querySelector(selector);
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const escaped = output => output.split("/").map(encodeURIComponent).join("/");
const wanted = () => new URLSearchParams(`open=${location.hash.slice(1)}`).get("open");
const SEVERITIES = ["error", "warning", "note"], SEARCHABLE = 20, PIXELS_IN_A_POINT = 1.7;
let state = {name: "", building: true, documents: [], problems: []}, events, shown, offline = false;

const drawn = new Map();
function whenChanged(part, value, draw) {
  const text = JSON.stringify(value);
  if (drawn.get(part) !== text) draw();
  drawn.set(part, text);
}

function connect() {
  events?.close();
  // A browser allows only a few connections to one server, so a hidden tab gives up its own.
  if (document.hidden) return;
  events = new EventSource(`/events?open=${encodeURIComponent(wanted())}`);
  events.onmessage = ({data}) => {
    [state, offline] = [JSON.parse(data), false];
    draw();
  };
  events.onerror = () => {
    offline = true;
    draw();
  };
}

function openDocument() {
  const {documents} = state, asked = documents.find(({output}) => output === wanted());
  // Gone: follow a character whose file was renamed, or else start from the first.
  const moved = documents.find(({title, group}) => title === shown?.title && group === shown.group);
  const found = asked ?? moved ?? documents.find(({source}) => source) ?? documents[0];
  if (found && !asked && (moved || !wanted() || !state.building)) location.replace(`#${escaped(found.output)}`);
  return asked ?? shown;
}

function drawList(open) {
  const {documents} = state, sought = one("#find").value.trim().toLowerCase();
  const rows = documents.map(({output, title, group, stale}) => [output, title, group, stale]);
  whenChanged("list", [rows, sought], () => {
    const links = [], choices = [];
    for (const group of new Set(documents.map(entry => entry.group))) {
      const members = documents.filter(entry => entry.group === group).sort((a, b) => !!a.source - !!b.source);
      const found = members.filter(({title, output}) => `${title} ${output}`.toLowerCase().includes(sought));
      if (group && found.length) links.push(make("h2", {}, group));
      links.push(make("ul", {}, ...found.map(({output, title, source, stale}) => make(
        "li", {className: source ? "character" : ""},
        make("a", {href: `#${escaped(output)}`, title: output}, title, stale ? make("small", {}, " out of date") : ""),
      ))));
      const options = members.map(({output, title}) => new Option(title, `#${escaped(output)}`));
      choices.push(...group ? [make("optgroup", {label: group}, ...options)] : options);
    }
    one("#documents").replaceChildren(...links);
    one("#choose").replaceChildren(...choices);
    one("#find").hidden = documents.length < SEARCHABLE && !sought;
  });
  whenChanged("current", [rows, sought, open?.output], () => {
    const hash = one("#choose").value = open ? `#${escaped(open.output)}` : "";
    for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === hash ? "page" : null;
  });
}

function drawPages(open) {
  const holder = one("#pages"), pages = open?.pages ?? [];
  whenChanged("document", open?.output, () => {
    holder.replaceChildren();
    one("main").scrollTo(0, 0);
  });
  while (holder.children.length > pages.length) holder.lastChild.remove();
  pages.forEach(([across, down], index) => {
    const image = holder.children[index] ?? holder.appendChild(make("img", {loading: "lazy"}));
    const width = Math.round(across * PIXELS_IN_A_POINT), height = Math.round(down * PIXELS_IN_A_POINT);
    const pixels = Math.round(width * Math.min(devicePixelRatio, 2));
    const source = `/page/${escaped(open.output)}?page=${index + 1}&width=${pixels}&digest=${open.digest}`;
    // The old picture stays until the new one has arrived, so nothing flickers or scrolls.
    if (image.getAttribute("src") !== source) {
      Object.assign(image, {width, height, alt: `${open.title}, page ${index + 1}`, src: source});
    }
  });
  const waiting = state.building ? "Laying out the pages…" : "Nothing to show yet. Save a file, and its pages appear here.";
  one("#empty").textContent = pages.length ? "" : open?.stale ? "The pages appear once the errors are put right." : waiting;
}

function drawProblems(open) {
  const rank = ({severity, file}) => SEVERITIES.indexOf(severity) * 2 + (file !== open?.source);
  const problems = [...state.problems].sort((a, b) => rank(a) - rank(b));
  whenChanged("problems", problems, () => {
    const counts = SEVERITIES.map(kind => [problems.filter(({severity}) => severity === kind).length, kind]);
    const summary = counts.filter(([count]) => count).map(count => counted(...count)).join(" · ");
    one("aside h2").textContent = summary || "No problems";
    one("aside ol").replaceChildren(...problems.map(({file, line, column, severity, message}) => make(
      "li", {className: severity},
      make("p", {className: "place"}, make("b", {}, severity), ` ${file}:${line}:${column}`),
      make("p", {}, message),
    )));
  });
}

function status(open) {
  if (offline) return ["bad", "The preview has stopped"];
  if (open?.stale) return ["bad", open.pages.length ? "Last good version" : "Cannot be made"];
  if (state.building && (open?.waiting ?? true)) return ["busy", "Updating…"];
  if (!state.documents.includes(open)) return open ? ["bad", "No longer there"] : ["", ""];
  return open.waiting ? ["bad", "Last good version"] : ["good", "Up to date"];
}

function draw() {
  const open = shown = openDocument(), [className, textContent] = status(open);
  drawPages(open);
  drawList(open);
  drawProblems(open);
  document.title = [open?.title, state.name, "sheetgen preview"].filter(Boolean).join(" · ");
  one("#name").textContent = state.name;
  one("h1").textContent = open?.title ?? state.name;
  const about = [open?.source || open?.output, open?.pages.length && counted(open.pages.length, "page")];
  one("#about").textContent = about.filter(Boolean).join(" · ");
  whenChanged("status", textContent, () => Object.assign(one("#status"), {className, textContent}));
  Object.assign(one("#pdf"), {hidden: !open?.pages.length, href: `/pdf/${escaped(open?.output ?? "")}`});
}

one("#find").oninput = draw;
one("#choose").onchange = ({target}) => location.hash = target.value;
addEventListener("hashchange", () => {
  connect();
  draw();
});
document.addEventListener("visibilitychange", connect);
connect();
draw();
