// The problems of the whole campaign, under the pages. Each leads to its place.
import {counted, element, hasChanged, make} from "./dom.js";
import {state} from "./server.js";
import {linkTo} from "./views.js";

const SEVERITIES = ["error", "warning", "note"];
const MOST_LISTED = 200;

export const byGravity = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);

export function problemItem({severity, message}, place) {
  return make("li", {className: `problem ${severity}`}, place, " ", message);
}

function placeOf({file, line, column}) {
  // A problem that lies in no file has the program's name in its place.
  if (file === "sheetgen") return null;
  const text = `${file}:${line}:${column}`;
  const isIn = ({characters, texts}) => [...characters, ...texts].some(each => each.file === file);
  if (!state.campaigns.some(isIn)) return make("b", {}, text);
  return make("a", {href: `${linkTo({file})}&line=${line}`}, text);
}

export function drawProblems(view) {
  const elsewhere = problem => Number(problem.file !== view?.file);
  const problems = [...state.problems];
  problems.sort((a, b) => byGravity(a, b) || elsewhere(a) - elsewhere(b));
  // The editor beside the page already shows those of its own file.
  const isUnseen = problem => elsewhere(problem) || !state.canEdit;
  const isPressing = problems.some(problem => problem.severity === "error" && isUnseen(problem));
  if (hasChanged("pressing", isPressing)) element("#problems").open = isPressing;
  if (!hasChanged("problems", problems)) return;
  const counts = [];
  for (const kind of SEVERITIES) {
    const count = problems.filter(({severity}) => severity === kind).length;
    if (count) counts.push(counted(count, kind));
  }
  const items = problems.slice(0, MOST_LISTED).map(each => problemItem(each, placeOf(each)));
  element("#problems summary").textContent = counts.join(" · ") || "No problems";
  element("#problems ol").replaceChildren(...items);
}
