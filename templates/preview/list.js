// The list at the side: each campaign's characters, texts and pages.
import {addCharacter, addRandom, addText, pickFiles} from "./adding.js";
import {button, counted, element, hasChanged, make} from "./dom.js";
import {state} from "./server.js";
import {documentsOf, linkTo} from "./views.js";

const DOCUMENTS_WORTH_A_SEARCH = 30;
// A longer list of characters would push all else out of sight.
const CHARACTERS_BEFORE_FOLDING = 16;
const FOLDERS = {book: "Booklet", cards: "Cards", handouts: "Handouts"};
const NEW_TEXT = {book: "chapter", cards: "card", handouts: "handout"};

const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const sought = () => plain(element("#find").value.trim());
const unfolded = new Set();

function badgeOf({counts = {}, stale}) {
  const badge = (className, text) => make("small", {className}, text);
  if (counts.error) return badge("error", counted(counts.error, "error"));
  if (counts.warning) return badge("error", `${counts.warning} to mend`);
  if (counts.note) return badge("warning", `${counts.note} to do`);
  return stale && badge("", "out of date");
}

function links(entries) {
  const nameOf = entry => entry.name ?? entry.title;
  return entries.filter(entry => plain(nameOf(entry)).includes(sought())).map(entry =>
    make("a", {href: linkTo(entry)}, make("span", {}, nameOf(entry)), " ", badgeOf(entry)));
}

const list = items => make("ul", {}, ...items.filter(Boolean).map(item => make("li", {}, item)));

function section(title, ...items) {
  if (!items.some(Boolean)) return [];
  return [make("p", {className: "heading"}, title), list(items)];
}

function folded(campaign, title, ...items) {
  if (!items.some(Boolean)) return null;
  const key = `${campaign.folder} ${title}`;
  const open = unfolded.has(key) || Boolean(sought());
  const details = make("details", {open}, make("summary", {}, title), list(items));
  details.ontoggle = () => {
    if (!sought()) unfolded[details.open ? "add" : "delete"](key);
  };
  return details;
}

function campaignSections(campaign) {
  const mayAdd = state.canEdit && state.isFolder && !sought();
  const adder = (label, add) => mayAdd && button(`+ ${label}`, () => add(campaign), "link");
  const texts = kind => links(campaign.texts.filter(text => text.kind === kind));
  const characters = isWanted => links(campaign.characters.filter(isWanted));
  const pages = documentsOf(campaign).filter(({source}) => !source);
  const isGms = ({output}) => output.startsWith(`${campaign.packs}gm/`);
  const adders = [
    adder("New", addCharacter), adder("Random", addRandom), adder("From a file", pickFiles),
  ];
  const party = characters(({npc, retired}) => !npc && !retired);
  const npcs = characters(({npc, retired}) => npc && !retired);
  const few = (title, items) =>
    items.length > CHARACTERS_BEFORE_FOLDING ? [folded(campaign, title, ...items)] : items;
  const folders = Object.entries(FOLDERS).map(([kind, title]) => {
    const add = adder(`New ${NEW_TEXT[kind]}`, () => addText(campaign, kind, NEW_TEXT[kind]));
    return folded(campaign, title, ...texts(kind), campaign.packs && add);
  });
  const retired = folded(campaign, "Retired", ...characters(each => each.retired));
  const players = folded(campaign, "For the players", ...links(pages.filter(page => !isGms(page))));
  const gms = folded(campaign, "For the GM", ...links(pages.filter(isGms)));
  return [
    ...section("Characters", ...few("All characters", party), retired, ...adders),
    ...section("GM only", ...few("All NPCs", npcs), ...texts("log")),
    ...section("Rules", ...texts("ruleset"), ...folders),
    ...section("Pages", players, gms),
  ];
}

function drawEntries() {
  const holder = element("#entries");
  const focused = holder.contains(document.activeElement) && document.activeElement;
  holder.replaceChildren();
  for (const campaign of state.campaigns) {
    const name = make("p", {className: "campaign"}, campaign.name);
    holder.append(...state.campaigns.length > 1 ? [name] : [], ...campaignSections(campaign));
  }
  const controls = [...holder.querySelectorAll("a, button, summary")];
  const nameOf = control => control.hash ?? control.textContent;
  if (focused) controls.find(control => nameOf(control) === nameOf(focused))?.focus();
  element("#find").hidden = state.documents.length < DOCUMENTS_WORTH_A_SEARCH && !sought();
}

export function drawList(view) {
  const pages = state.documents.map(({output, title, stale}) => [output, title, stale]);
  const isNew = hasChanged("list", [state.campaigns, pages, sought()]);
  if (isNew) drawEntries();
  const hasMoved = hasChanged("current", view?.key);
  if (!isNew && !hasMoved) return;
  for (const link of document.querySelectorAll("nav a")) {
    const isCurrent = link.getAttribute("href") === view?.key;
    link.ariaCurrent = isCurrent ? "page" : null;
    if (isCurrent && hasMoved && link.closest("details")) link.closest("details").open = true;
  }
}
