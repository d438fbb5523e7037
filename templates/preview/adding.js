// Adds characters and texts to a campaign.
import {act, attempt, openDialog} from "./dialogs.js";
import {field, hint, input, make, select, tick} from "./dom.js";
import {explainedItem} from "./problems.js";
import {packed} from "./server.js";

export function addCharacter({folder, kinds}) {
  const choices = [["", "Character"], ...kinds.map(kind => [kind, kind])];
  openDialog({
    title: "New character",
    content: [
      field("Name", input("name", {required: true})),
      kinds.length > 0 && field("Kind of sheet", select("kind", choices)),
      tick("An NPC", {name: "npc"}, "Kept from the players, and free of the starting rules"),
    ],
    action: "Add",
    submit: ({name, kind, npc}) => act("new", {campaign: folder, name, kind, npc: Boolean(npc)}),
  });
}

export const addRandom = attempt(({folder}) => act("random", {campaign: folder}));

export function addText({folder}, kind, noun) {
  openDialog({
    title: `New ${noun}`,
    content: [
      field("Title", input("title", {required: true})),
      tick("For the GM alone", {name: "gm"}, "It is in none of the players’ pages"),
    ],
    action: "Add",
    submit: ({title, gm}) => act("new-text", {campaign: folder, kind, title, gm: Boolean(gm)}),
  });
}

const closing = dialog => new Promise(resolve => dialog.addEventListener("close", resolve));

function askAboutNamesake(name, request) {
  const choice = (label, value, about) =>
    tick(label, {type: "radio", name: "replace", value, checked: value === "yes"}, about);
  return openDialog({
    title: `${name} is here already`,
    content: [
      choice("Use the new one", "yes", "Your secrets, the character’s marks and the log stay"),
      choice("Keep both", "no"),
    ],
    action: "Go on",
    submit: ({replace}) => act("take-file", {...request, replace}),
  });
}

// Gives the answer to the import, or an empty one if the GM cancels.
async function askAboutColumns(columns, request) {
  let answer = {};
  await closing(openDialog({
    title: "Some columns are not on the sheet",
    content: [
      make("p", {}, "Tick any that is to be printed, for all players to see. "
        + "The others are left out."),
      ...columns.map((name, at) => tick(name || "The column without a heading", {name: `c${at}`})),
      hint("If one is only spelled otherwise on the sheet, cancel and change its heading. "
        + "A column headed Secret is kept for you alone."),
    ],
    action: "Add the characters",
    submit: async ticked => {
      const choices = columns.map((name, at) => [name, Boolean(ticked[`c${at}`])]);
      answer = await act("take-file", {...request, columns: Object.fromEntries(choices)});
    },
  }));
  return answer;
}

export const takeFiles = attempt(async ({folder}, files) => {
  for (const file of files) {
    const request = {campaign: folder, ...await packed(file)};
    let answer = await act("take-file", request);
    if (answer.columns) answer = await askAboutColumns(answer.columns, request);
    const {ask, said, remarks = []} = answer;
    if (ask) await closing(askAboutNamesake(ask, request));
    if (!remarks.length) continue;
    const content = [
      make("p", {}, said),
      make("ol", {}, ...remarks.map(explainedItem)),
      remarks.some(({severity}) => severity === "error")
        && hint("Mend what was left out in the spreadsheet, and add that again."),
    ];
    await closing(openDialog({title: "Some rows need a look", content}));
  }
});

export function pickFiles(campaign) {
  const accept = ".yaml,.yml,.txt,.csv,.tsv,.xlsx";
  const picker = input("files", {type: "file", accept, multiple: true});
  const dialog = openDialog({
    title: "Add from a file",
    content: [
      make("p", {}, "Choose a character that a player has sent, the marks that a sheet hands "
        + "back, or a spreadsheet. You can also drop one anywhere on the editor."),
      field("File", picker),
      hint("A spreadsheet (.csv or .xlsx) has one character in each row, under headings such as "
        + "Name, Player and the names on the sheet."),
    ],
  });
  picker.onchange = () => {
    dialog.close();
    takeFiles(campaign, [...picker.files]);
  };
}

// `campaignNow` returns the campaign that takes files, if any does.
export function acceptDrops(campaignNow) {
  const mark = isOver => document.body.classList.toggle("dropping", isOver);
  const isForUs = event => event.dataTransfer.types.includes("Files") && campaignNow();
  addEventListener("dragover", event => {
    if (!isForUs(event)) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", event => {
    if (!isForUs(event)) return;
    event.preventDefault();
    mark(false);
    document.querySelector("dialog[aria-label='Add from a file']")?.close();
    takeFiles(campaignNow(), [...event.dataTransfer.files]);
  });
}
