// The editor's page. Each new state and each new address draws what differs.
import {acceptDrops} from "./adding.js";
import {element, hasChanged} from "./dom.js";
import {drawEditing, saveAll} from "./editing.js";
import {drawList} from "./list.js";
import {drawPages} from "./pages.js";
import {followPaper, openPrinting} from "./print.js";
import {drawProblems} from "./problems.js";
import {listen, state} from "./server.js";
import {drawStart} from "./start.js";
import {partsInView} from "./viewer.js";
import {chooseView} from "./views.js";

let view;
let shown;

function drawHeading() {
  const name = view?.campaign.name ?? (state.name || "sheetgen");
  const about = [view?.campaign.about, state.canEdit === false && "to read and print only"];
  if (!hasChanged("heading", [view?.title, name, about])) return;
  document.title = [view?.title, name].filter(Boolean).join(" · ");
  element("#name").textContent = name;
  element("#about").textContent = about.filter(Boolean).join(" · ");
  element("#bar h1").textContent = view?.title || name;
  element("#print").hidden = !view;
}

function draw() {
  if (state.listedAfter !== null) view = chooseView(view);
  if (view) followPaper(view.campaign);
  drawStart();
  drawHeading();
  drawList(view);
  drawEditing(view);
  drawProblems(view);
  shown = drawPages(view, draw);
  follow();
}

function follow() {
  listen(shown?.output ?? "", partsInView(), draw);
}

// On a narrow screen, the list and the page take turns with the editor.
function showList(isShown) {
  document.body.classList.toggle("listing", isShown);
  element("#menu").ariaExpanded = isShown;
}

function showPage(isShown) {
  document.body.classList.toggle("flipped", isShown);
  element("#flip").textContent = isShown ? "Back to editing" : "See the page";
}

function leaveList() {
  const wasShown = document.body.classList.contains("listing");
  showList(false);
  showPage(false);
  if (wasShown) element("main").focus();
}

element("#find").oninput = draw;
element("#skip").onclick = () => element("main").focus();
element("#menu").onclick = () => showList(!document.body.classList.contains("listing"));
element("#flip").onclick = () => showPage(!document.body.classList.contains("flipped"));
element("nav").onclick = ({target}) => {
  if (target.closest("a, button")) leaveList();
};
element("#print").onclick = async () => {
  await saveAll();
  openPrinting(view.campaign, shown);
};
acceptDrops(() => state.canEdit && state.isFolder && view?.campaign);
document.addEventListener("visibilitychange", draw);
addEventListener("pagesmoved", follow);
addEventListener("hashchange", () => {
  leaveList();
  draw();
});
draw();
