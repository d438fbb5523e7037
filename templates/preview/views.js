// Which character, text or document the address names. A view has a `key`, a `title` and a
// `campaign`, and may have a `character` or a `text`, its `file`, and the `document` beside it.
import {state} from "./server.js";

// For each kind of text, the kinds of document that show it best.
const SHOWN_BY = {
  ruleset: ["blank"],
  log: ["story", "gm party"],
  book: ["rules"],
  cards: ["cards"],
  handouts: [],
};

// A file that was just made is listed only after this many saves of this run.
let awaited = {};

export const escaped = output => output.split("/").map(encodeURIComponent).join("/");

export function linkTo({file, index, output}) {
  if (!file) return `#${escaped(output)}`;
  return `#file=${escaped(file)}${index ? `&index=${index}` : ""}`;
}

export function openNew({show, name, saves}) {
  awaited = {file: show, name, saves, token: state.token};
  location.hash = linkTo({file: show});
}

// True only the first time that it is asked.
export function wasJustMade(file) {
  const isNew = Boolean(file) && awaited.file === file && !awaited.wasOpened;
  if (isNew) awaited.wasOpened = true;
  return isNew;
}

export function documentsOf(campaign) {
  const packs = state.campaigns.map(each => each.packs).filter(Boolean);
  const home = ({output}) => packs.find(start => output.startsWith(start)) ?? "";
  return state.documents.filter(each => home(each) === campaign.packs);
}

function characterView(campaign, character) {
  const {file, index} = character;
  // With errors it has no sheet, but the last good one is still listed.
  const document = state.documents.find(({output}) => output === character.output)
    ?? state.documents.filter(({source}) => source === file)[index];
  return {key: linkTo(character), title: character.name, campaign, character, file, document};
}

function textView(campaign, text) {
  const documents = documentsOf(campaign);
  // The GM's edition comes last, and has all of a text.
  const suited = SHOWN_BY[text.kind].flatMap(kind => {
    const ofKind = documents.filter(each => each.kind === kind);
    return kind === "blank" ? ofKind : ofKind.reverse();
  });
  const document = documents.find(({output}) => output === text.output) ?? suited[0];
  return {key: linkTo(text), title: text.title, campaign, text, file: text.file, document};
}

function documentView(campaign, document) {
  return {key: linkTo(document), title: document.title, campaign, document};
}

// An inherited text may be in several campaigns, so the one in use is searched first.
function findView(isWanted, current) {
  const isCurrent = campaign => campaign.folder === current?.campaign.folder;
  for (const campaign of state.campaigns.toSorted((a, b) => isCurrent(b) - isCurrent(a))) {
    const character = campaign.characters.find(isWanted);
    if (character) return characterView(campaign, character);
    const text = campaign.texts.find(isWanted);
    if (text) return textView(campaign, text);
    const document = documentsOf(campaign).find(isWanted);
    if (document) return documentView(campaign, document);
  }
}

function namedView(current) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [file, index] = [asked.get("file"), Number(asked.get("index"))];
  if (!file) return findView(each => each.output && each.output === [...asked.keys()][0], current);
  const found = findView(each => each.file === file && (each.index ?? 0) === index, current);
  const isNew = awaited.file === file && awaited.token === state.token;
  if (found || !isNew || state.listedAfter >= awaited.saves || !current) return found;
  // Its form need not wait until the whole campaign has been read.
  const character = {file, index, name: awaited.name, counts: {}};
  return file.endsWith(".yaml") ? characterView(current.campaign, character) : current;
}

// What has taken the place of something whose file or campaign was renamed.
function successorOf(old) {
  if (old.character) return findView(({name}) => name === old.title, old);
  return findView(({title}) => title === old.title, old);
}

function firstView(current) {
  const campaign = state.campaigns.find(({folder}) => folder === current?.campaign.folder)
    ?? state.campaigns[0];
  if (!campaign) return undefined;
  const character = campaign.characters.find(({npc}) => !npc) ?? campaign.characters[0];
  if (character) return characterView(campaign, character);
  if (campaign.is_broken || !campaign.packs) return textView(campaign, campaign.texts[0]);
  const document = documentsOf(campaign).find(({kind}) => kind === "blank");
  return {key: "#", title: "Your campaign is ready", campaign, document, isWelcome: true};
}

export function chooseView(current) {
  const named = namedView(current);
  if (named) return named;
  const next = (current?.key === location.hash && successorOf(current)) || firstView(current);
  if (next) history.replaceState(null, "", next.key);
  return next;
}
