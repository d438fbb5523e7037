// The problems of the whole campaign, under the pages. Each leads to its cause.
import {counted, element, hasChanged, make} from "./dom.js";
import {ask, state} from "./server.js";
import {linkTo} from "./views.js";

const SEVERITIES = ["error", "warning", "note"];
// As the list of characters has them.
const NAMES = {warning: "to mend", note: "to do"};
const BETWEEN_TAPS = 800;
const panel = element("#problems");
let openFile;
let askings = 0;

export const byGravity = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);

export function problemItem({severity, message}, place) {
  return make("li", {className: `problem ${severity}`}, place, " ", message);
}

// `link` has a `file`, and may have an `index` and one of `remark`, `evening` and `line`.
function placeOf(where, {file, index, ...cause}) {
  if (!file) return where && make("b", {}, where);
  const href = [linkTo({file, index}), `${new URLSearchParams(cause)}`].filter(Boolean).join("&");
  return make("a", {href, onclick: ({target}) => target.closest("dialog")?.close()}, where);
}

// A problem as the server has put it in plain words.
export function explainedItem({severity, where, text, link}) {
  return problemItem({severity, message: text}, placeOf(where, link));
}

// Putting them in plain words takes work, so that waits until the list is unfolded.
async function drawItems() {
  if (!panel.open || !state.token) return;
  if (!hasChanged("problem items", [state.problems, state.listedAfter, openFile])) return;
  const asking = ++askings;
  // Nor should it follow each of a row of taps.
  if (element("#problems li")) await new Promise(resolve => setTimeout(resolve, BETWEEN_TAPS));
  if (asking !== askings) return;
  const {problems} = await ask("problems", {file: openFile}).catch(() => ({problems: []}));
  if (asking !== askings) return;
  element("#problems ol").replaceChildren(...problems.map(explainedItem));
}

export function drawProblems(view) {
  openFile = view?.file ?? "";
  // The editor beside the page already shows those of its own file.
  const isUnseen = problem => problem.file !== openFile || !state.canEdit;
  const isPressing = state.problems.some(each => each.severity === "error" && isUnseen(each));
  if (hasChanged("pressing", isPressing)) panel.open = isPressing;
  const counts = [];
  for (const kind of SEVERITIES) {
    const count = state.problems.filter(({severity}) => severity === kind).length;
    if (count) counts.push(NAMES[kind] ? `${count} ${NAMES[kind]}` : counted(count, kind));
  }
  element("#problems summary").textContent = counts.join(" · ") || "No problems";
  if (!counts.length) element("#problems ol").replaceChildren();
  drawItems();
}

panel.addEventListener("toggle", drawItems);
