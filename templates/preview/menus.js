// What can be done with the open character or text.
import {act, attempt, openDialog} from "./dialogs.js";
import {button, field, hint, input, make} from "./dom.js";
import {state} from "./server.js";

function askForCopy(who) {
  const dialog = openDialog({
    title: `Copy ${who.name}`,
    content: [field("Name of the copy", input("name", {value: `${who.name} 2`, required: true}))],
    action: "Copy",
    submit: ({name}) => act("copy", {...who, new_name: name}),
  });
  dialog.querySelector("input").select();
}

function askForMarks({file, name}) {
  const lines = make("textarea", {name: "text", className: "input", rows: 6, required: true});
  const picker = input("", {type: "file", accept: ".yaml,.yml,.txt"});
  picker.onchange = async () => { lines.value = await picker.files[0].text(); };
  openDialog({
    title: `What ${name}’s player sent back`,
    content: [
      field("Paste the lines from the foot of their sheet", lines),
      field("Or choose the file that it saved", picker),
      hint("The marks print on the sheet, and go into the next evening that you log."),
    ],
    action: "Take it in",
    submit: ({text}) => act("take-marks", {file, name, text}),
  });
}

// Each entry is a label and what it does.
export function characterEntries({file, index, name, npc, retired}) {
  const who = {file, index, name};
  const role = npc ? "Make a player’s character" : "Make an NPC";
  const entries = [
    [role, () => act("npc", {...who, npc: !npc})],
    [retired ? "Bring back" : "Retire", () => act("retire", {...who, retired: !retired})],
    ["Take in a player’s marks…", () => askForMarks(who)],
  ];
  if (!state.isFolder) return entries;
  return [["Copy…", () => askForCopy(who)], ...entries, ["Delete", () => act("delete", who)]];
}

export function textEntries({file, kind}, {folder}) {
  if (kind === "log") {
    return [["Take out the last evening", () => act("remove-evening", {campaign: folder})]];
  }
  if (kind === "ruleset" || !state.isFolder) return [];
  return [["Delete", () => act("delete-text", {file})]];
}

// `entriesNow` is asked each time that the menu opens, and `before` runs before any entry.
export function menu(entriesNow, before) {
  const summary = make("summary", {className: "button"}, "More ▾");
  const list = make("ul", {});
  const details = make("details", {}, summary, list);
  const close = () => {
    details.open = false;
    summary.focus();
  };
  const item = ([label, work]) => make("li", {}, button(label, attempt(async () => {
    close();
    await before();
    await work();
  }), "link"));
  summary.onclick = () => list.replaceChildren(...entriesNow().map(item));
  details.onkeydown = ({key}) => {
    if (key === "Escape") close();
  };
  return details;
}

for (const type of ["pointerdown", "focusin"]) {
  addEventListener(type, ({target}) => {
    const open = document.querySelector("#tools details[open]");
    if (open && target instanceof Node && !open.contains(target) && target.tagName !== "MAIN") {
      open.open = false;
    }
  });
}
