// The open document: pictures of its PDF's pages, or its web page where no PDF can be made.
import {element, hasChanged, make} from "./dom.js";
import {state} from "./server.js";
import {drawPictures, openPlace} from "./viewer.js";
import {documentsOf, escaped} from "./views.js";

const holder = element("#pages");
// For each text, the document that the user has chosen to see beside it.
const chosen = new Map();

function drawWebPage(shown) {
  const src = `/html/${escaped(shown.output)}?digest=${shown.digest}`;
  const old = holder.firstChild;
  if (old?.getAttribute("src") === src) return;
  const top = old?.contentWindow.scrollY ?? 0;
  // A new frame each time, or Back would go through every version.
  const frame = make("iframe", {src, title: shown.title});
  frame.onload = () => frame.contentWindow.scrollTo(0, top);
  holder.replaceChildren(frame);
}

// A document is still marked as stale for a moment after the last error is put right.
function isHeldBack(shown) {
  const hasErrors = state.problems.some(({severity}) => severity === "error");
  return shown?.stale && (hasErrors || !state.building);
}

function reasonForNoPages(view, shown) {
  const hasErrors = isHeldBack(shown) || view?.character?.counts.error || view?.campaign.is_broken;
  if (hasErrors) return "The pages appear once the errors are put right.";
  return state.building ? "Laying out the pages…" : "This has nothing to print yet.";
}

function status(shown) {
  const say = (className, textContent) => ({className, textContent});
  if (state.offline) return say("bad", "The editor has stopped");
  if (!shown) return say("", "");
  if (state.building && shown.waiting && !isHeldBack(shown)) return say("busy", "Updating…");
  if (!shown.stale && shown.lacks.length) {
    return say("bad", `Left out for errors: ${shown.lacks.join(", ")}`);
  }
  if (!shown.stale && !shown.waiting) return say("good", "Up to date");
  return say("bad", shown.digest ? "Last good version" : "Cannot be made");
}

function drawChoice(view, shown, onChange) {
  const choice = element("#beside");
  const offered = view?.text ? documentsOf(view.campaign) : [];
  choice.hidden = !offered.length;
  if (hasChanged("beside", offered.map(({output, title}) => [output, title]))) {
    choice.replaceChildren(...offered.map(({output, title}) => new Option(title, output)));
  }
  if (choice.value !== shown?.output) choice.value = shown?.output;
  choice.onchange = () => {
    chosen.set(view.key, choice.value);
    onChange();
  };
}

// Returns the document that is on show.
export function drawPages(view, onChange) {
  const shown = state.documents.find(({output}) => output === chosen.get(view?.key))
    ?? view?.document;
  const key = `${view?.key} ${shown?.output}`;
  if (hasChanged("document", key)) {
    holder.replaceChildren();
    openPlace(key, view?.text && view.title);
  }
  const isWebPage = shown?.digest && !shown.pages.length;
  if (isWebPage) drawWebPage(shown);
  // First, since this message stands above the pages and would shift the reader's place.
  element("#empty").textContent = shown?.digest ? "" : reasonForNoPages(view, shown);
  drawPictures(isWebPage ? undefined : shown);
  drawChoice(view, shown, onChange);
  if (hasChanged("status", status(shown))) Object.assign(element("#status"), status(shown));
  Object.assign(element("#pdf"), {
    hidden: !shown?.digest,
    href: `/${state.hasPdfs ? "pdf" : "html"}/${escaped(shown?.output ?? "")}`,
    textContent: state.hasPdfs ? "Open the PDF" : "Open, to print",
  });
  return shown;
}
