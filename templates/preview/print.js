// Print…: what to make and how, the progress, and then the files.
import {openDialog} from "./dialogs.js";
import {box, field, group, hasChanged, hint, input, make, select, tick} from "./dom.js";
import {explainedItem} from "./problems.js";
import {ask, post, state} from "./server.js";
import {documentsOf, escaped} from "./views.js";

const USUAL = ["", "As the game has it"];
const PAPERS = [["a4", "A4"], ["letter", "Letter"]];
const SWITCHES = ["large_print", "duplex", "fillable", "convention", "print_shop"];
// What was chosen the last time.
let kept;

const usualPaper = campaign => campaign.paper || state.options.paper;
// The printer has the same paper next week. A change of the rules' own paper starts afresh.
const paperKey = campaign => `paper:${campaign.name}:${usualPaper(campaign)}`;
const paperOf = campaign => localStorage.getItem(paperKey(campaign)) ?? usualPaper(campaign);

// Has the pages on screen laid out on the chosen paper. A restarted editor is told again.
export function followPaper(campaign) {
  const paper = paperOf(campaign) === usualPaper(campaign) ? null : paperOf(campaign);
  // If the editor has stopped, the line above the pages says so.
  if (hasChanged("paper", [paper, state.token])) ask("paper", {paper}).catch(() => {});
}

function paperControl(campaign) {
  function onchange({target}) {
    localStorage.setItem(paperKey(campaign), target.value);
    followPaper(campaign);
  }
  const choices = campaign.paper ? PAPERS : [USUAL, ...PAPERS];
  return field("Paper", select("paper", choices, {value: paperOf(campaign) ?? "", onchange}));
}

function optionControls(campaign) {
  kept ??= {large_print: state.options.large_print};
  const choice = (label, name, ...choices) =>
    field(label, select(name, choices, {value: kept[name] ?? choices[0][0]}));
  const option = (label, name, about) => tick(label, {name, checked: Boolean(kept[name])}, about);
  const more = box("grid",
    state.hasPdfs && option("Both sides", "duplex", "Each sheet starts on a new leaf"),
    state.hasPdfs && option("Fillable", "fillable", "Boxes and lines can be typed in"),
    option("For a convention", "convention", "Name tents and briefings join the packs"),
    state.hasPdfs && option("For a print shop", "print_shop", "Booklet and cards with bleed"),
    choice("Booklet", "size", USUAL, ["half", "Half size, to fold"], ["full", "Full size"]),
    choice("The printer flips on the", "flip", ["short", "Short edge"], ["long", "Long edge"]),
    choice("Cards", "card_size", USUAL, ["poker", "Poker size"], ["index", "Index cards"]),
    choice("Card backs", "backs", USUAL, ["yes", "With backs"], ["no", "Without"]),
    field("Characters as after evening",
      input("session", {type: "number", min: 0, placeholder: "The last"})));
  return [
    box("grid",
      paperControl(campaign),
      option("Large print", "large_print", "16 pt or more")),
    make("details", {}, make("summary", {}, "More options"), more),
  ];
}

function optionsIn(values) {
  const options = Object.fromEntries(SWITCHES.map(name => [name, Boolean(values[name])]));
  for (const name of ["paper", "size", "flip", "card_size"]) {
    if (values[name]) options[name] = values[name];
  }
  if (values.backs) options.backs = values.backs === "yes";
  if (values.session) options.session = Number(values.session);
  return options;
}

function documentChoices(campaign, shown) {
  const choice = ({title, subtitle, kind, output}) => {
    const checked = output === shown?.output;
    return tick(title, {name: "output", value: output, checked}, kind === "party" && subtitle);
  };
  const documents = documentsOf(campaign);
  const isGms = each => each.gm || each.output.startsWith(`${campaign.packs}gm/`);
  const groups = {
    "Sheets": documents.filter(each => each.source && !isGms(each)),
    "For the players": documents.filter(each => !each.source && !isGms(each)),
    "For the GM alone": documents.filter(isGms),
  };
  const filled = Object.entries(groups).filter(([, members]) => members.length);
  return box("stack", ...filled.map(([title, members]) =>
    group(title, box("grid ticks", ...members.map(choice)))));
}

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop();
    yield* lines.map(line => JSON.parse(line));
  }
}

function results({links, under, folder, errors, remarks}) {
  function link({output, title}) {
    const href = under + escaped(output);
    // The players' builder runs scripts, which a page from this address may not.
    const how = output.endsWith("/make-a-character.html") ? {download: ""} : {target: "_blank"};
    return make("a", {href, className: "link", ...how}, title);
  }
  const isGms = ({gm, output}) => gm || /(^|\/)gm\//.test(output);
  const list = (title, members) =>
    members.length > 0 && group(title, box("grid ticks", ...members.map(link)));
  const how = state.hasPdfs
    ? "Open a file to print or save it. Print at actual size."
    : "Open a page, and print it from your browser.";
  return [
    make("p", {}, links.length ? how : "Nothing could be made."),
    list("For the players", links.filter(each => !isGms(each))),
    list("For the GM alone", links.filter(isGms)),
    folder && hint(`The files are in ${folder}. Share only the folder named players.`),
    errors.length > 0 && group("Left out until these are put right",
      make("ol", {}, ...errors.map(explainedItem))),
    ...remarks.map(remark => hint(remark.replace(/use --flip (\w+)/, "choose the $1 edge"))),
  ];
}

async function makeFiles(request, form, signal) {
  const bar = make("progress", {ariaLabel: "Progress"});
  const doing = hint("Reading the campaign…");
  const progress = box("progress", bar, doing);
  form.querySelector(".foot").prepend(progress);
  try {
    for await (const news of linesOf(await post("print", request, signal))) {
      if (news.error) throw new Error(news.error);
      if (news.links) return news;
      Object.assign(bar, {max: news.of, value: news.done});
      doing.textContent = news.title;
    }
    throw new Error("Printing stopped before it was done.");
  } finally {
    progress.remove();
  }
}

export function openPrinting(campaign, shown) {
  const choices = documentChoices(campaign, shown);
  const what = (label, value, about) => {
    const onchange = () => { choices.hidden = value === "packs"; };
    return tick(label, {type: "radio", name: "what", value, checked: !value, onchange}, about);
  };
  const stop = new AbortController();
  const dialog = openDialog({
    title: "Print",
    content: [
      !state.hasPdfs && hint("PDFs need the Pango library, so for now you get web pages. " +
        `To get PDFs, ${state.howToGetPdfs}`),
      campaign.packs && box("grid",
        what("Chosen pages", "", "Tick them below"),
        what("Both packs", "packs", "Everything for the players, and everything for you")),
      ...optionControls(campaign),
      choices,
    ],
    action: state.hasPdfs ? "Make the PDFs" : "Make the pages",
    async submit(values, form) {
      kept = values;
      const outputs = values.what ? null : new FormData(form).getAll("output");
      if (outputs?.length === 0) throw new Error("Tick at least one page.");
      const made = await makeFiles({options: optionsIn(values), outputs}, form, stop.signal);
      dialog.close();
      openDialog({title: "Ready to print", content: results(made)});
    },
  });
  dialog.addEventListener("close", () => stop.abort());
}
