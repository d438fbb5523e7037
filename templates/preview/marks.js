// Marks that a player's sheet has saved, and that lie beside the character's file. The sheet
// prints those, so the form shows them in place of the file's own until they are settled.
import {inWords} from "./attendance.js";
import {act, attempt} from "./dialogs.js";
import {box, button, make} from "./dom.js";
import {ask} from "./server.js";

function notice(about, {name, now, currency}) {
  const settle = keep => attempt(() => act("settle-marks", {...about, sent: name, keep}));
  const marks = [inWords(now), inWords(currency)].filter(Boolean).join("; ") || "nothing is marked";
  return box("sent",
    make("p", {}, make("b", {}, "The player has sent back marks: "), `${marks}.`),
    make("p", {className: "hint"}, `The sheet goes by ${name}. Take them in to change them here.`),
    box("row",
      button("Take them in", settle(true), "button primary"),
      button("Throw them away", settle(false))));
}

// `about` names the character. `onChange` is told whether any marks wait.
export function waitingMarks(about, onChange) {
  const element = make("div", {role: "status"});
  async function update() {
    const {waiting} = await ask("waiting-marks", about).catch(() => ({waiting: []}));
    element.replaceChildren(...waiting.map(sent => notice(about, sent)));
    onChange(waiting.length > 0);
  }
  return {element, update};
}
