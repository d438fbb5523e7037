// The open document: pictures of its PDF's pages, or its web page where no PDF can be made.
import {element, hasChanged, make} from "./dom.js";
import {state} from "./server.js";
import {documentsOf, escaped} from "./views.js";

const PIXELS_IN_A_POINT = 1.7;
const scroller = element("#scroller");
const holder = element("#pages");
// For each text, the document that the user has chosen to see beside it.
const chosen = new Map();

// The reader's place in each document outlasts a reload, Back and a restart.
function keepPlace(key) {
  scroller.onscroll = () => {
    // With no pages the view is at the top, though the reader did not put it there.
    if (holder.children.length) sessionStorage.setItem(`place:${key}`, scroller.scrollTop);
  };
}

function restorePlace(key, view, shown) {
  const mark = view.text && shown.bookmarks.find(([title]) => title.endsWith(view.title));
  const chapter = mark && holder.children[mark[1]].offsetTop - 6;
  scroller.scrollTop = Number(sessionStorage.getItem(`place:${key}`) ?? chapter ?? 0);
}

function drawPicture(image, index, shown) {
  const [width, height] = shown.pages[index].map(points => Math.round(points * PIXELS_IN_A_POINT));
  const pixels = Math.round(width * Math.min(devicePixelRatio, 2));
  const query = `page=${index + 1}&width=${pixels}&digest=${shown.digest}`;
  const src = `/page/${escaped(shown.output)}?${query}`;
  const failed = image.complete && !image.naturalWidth && !state.offline;
  Object.assign(image, {width, height, alt: `${shown.title}, page ${index + 1}`});
  // The old picture stays until the new one has arrived, so nothing flickers or scrolls.
  if (failed || image.getAttribute("src") !== src) image.src = src;
}

function drawPictures(shown) {
  const count = shown?.pages.length ?? 0;
  while (holder.children.length > count) holder.lastChild.remove();
  while (holder.children.length < count) holder.append(make("img", {loading: "lazy"}));
  [...holder.children].forEach((image, index) => drawPicture(image, index, shown));
}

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
  if (hasChanged("document", key)) holder.replaceChildren();
  const wasEmpty = !holder.children.length;
  if (shown?.digest && !shown.pages.length) drawWebPage(shown);
  else drawPictures(shown);
  element("#empty").textContent = shown?.digest ? "" : reasonForNoPages(view, shown);
  if (wasEmpty && shown?.pages.length) restorePlace(key, view, shown);
  keepPlace(key);
  drawChoice(view, shown, onChange);
  if (hasChanged("status", status(shown))) Object.assign(element("#status"), status(shown));
  Object.assign(element("#pdf"), {
    hidden: !shown?.digest,
    href: `/${state.hasPdfs ? "pdf" : "html"}/${escaped(shown?.output ?? "")}`,
    textContent: state.hasPdfs ? "Open the PDF" : "Open, to print",
  });
  return shown;
}
