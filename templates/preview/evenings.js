// The log of play: the evenings so far, and the dialog that adds one.
import {attendance} from "./attendance.js";
import {act, attempt, openDialog} from "./dialogs.js";
import {box, button, field, group, hint, input, make} from "./dom.js";
import {ask, state} from "./server.js";

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

async function logEvening(campaign) {
  const {evenings, party, currency} = await ask("log", {campaign, party: true});
  if (!party.length) throw new Error("Add a character first.");
  const prose = name => make("textarea", {name, className: "input", rows: 2});
  const awards = new Set(party.map(({award}) => award));
  const placeholder = awards.size === 1 ? `${[...awards][0] ?? ""}` : "The usual";
  const earned = input("earned", {type: "number", min: 0, placeholder});
  const members = party.map(member => attendance(member, currency, earned));
  const dialog = openDialog({
    title: `Evening ${(evenings.at(-1)?.number ?? 0) + 1}`,
    content: [
      field("Title", input("title")),
      box("grid",
        field("Date", input("date", {type: "date", value: today()})),
        currency && field(`${currency} for each who was there`, earned)),
      field("What happened, for all to read", prose("recap")),
      field("For you alone", prose("secret")),
      group("Who was there", ...members.map(member => member.element)),
    ],
    action: "Log the evening",
    submit: keys => act("log-evening", {campaign, keys, party: members.map(each => each.read())}),
  });
  dialog.oninput = () => members.forEach(member => member.recount());
}

function eveningItem({number, title, date, recap, present}) {
  return make("li", {},
    make("h2", {}, title ? `${number}. ${title}` : `Evening ${number}`),
    hint([date, present?.join(", ")].filter(Boolean).join(" · ")),
    make("p", {className: "recap"}, recap));
}

export async function logEditor({folder}) {
  const {evenings} = await ask("log", {campaign: folder});
  const add = button("Log an evening…", attempt(() => logEvening(folder)), "button primary");
  const about = "After each evening, note who was there and what changed. "
    + "The sheets, the cards and the story so far all follow.";
  const list = make("ol", {className: "evenings"}, ...evenings.toReversed().map(eveningItem));
  return {element: box("padded stack", make("p", {}, about), box("", state.canEdit && add), list)};
}
