// The first screens: an empty folder, and a campaign that has nobody in it yet.
import {addCharacter, addRandom, pickFiles} from "./adding.js";
import {box, button, element, field, group, hasChanged, hint, input, make, tick} from "./dom.js";
import {ask, state} from "./server.js";

function gameChoice({key, name, summary, dice}, index) {
  const about = [summary, dice].filter(Boolean).join(" · ");
  return tick(name, {type: "radio", name: "game", value: key, checked: index === 0}, about);
}

async function drawOffer() {
  const {games} = await ask("games");
  const failure = make("p", {className: "alert", role: "alert"});
  const go = make("button", {className: "button primary"}, "Start the campaign");
  const lead = "Choose a game. You can change any of its rules later, and every sheet follows.";
  const form = make("form", {className: "stack"},
    box("", make("h1", {}, "Start a campaign"), make("p", {className: "lead"}, lead)),
    field("What is it called?", input("name", {value: state.name, required: true})),
    group("Game", box("grid", ...games.map(gameChoice))),
    failure,
    box("row", go, hint(`It is kept as plain files in the folder ${state.name}.`)));
  form.onsubmit = async event => {
    event.preventDefault();
    go.disabled = true;
    await ask("start", Object.fromEntries(new FormData(form))).catch(error => {
      failure.textContent = error.message;
      go.disabled = false;
    });
  };
  element("#start").replaceChildren(form);
}

export function drawStart() {
  const isEmpty = state.listedAfter !== null && !state.campaigns.length;
  const isStarting = Boolean(isEmpty && state.canEdit && state.isFolder);
  document.body.classList.toggle("starting", isStarting);
  element("#start").hidden = !isStarting;
  if (!hasChanged("start", isStarting)) return;
  element("#start").replaceChildren();
  if (isStarting) drawOffer();
}

export function welcome(campaign) {
  const way = (label, add, about, look) =>
    box("", button(label, () => add(campaign), look), hint(about));
  const ways = state.canEdit ? [
    way("Make a character", addCharacter, "Choose everything, with the rules at hand.",
      "button primary"),
    way("Roll a random one", addRandom, "Complete and legal, and yours to change."),
    way("Add from a file", pickFiles, "A player’s character, or a spreadsheet of them."),
  ] : [];
  const lead = make("p", {}, "It has a blank sheet and its rules to print, but nobody in it yet.");
  return {element: box("padded stack", lead, ...ways)};
}
