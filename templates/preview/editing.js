// The pane beside the page. It opens the editor that suits a view, and follows the file.
//
// An editor has an `element`, and may have `tools`, a `scroller`, `update()` for each new state,
// `goTo(line)`, `showCause(cause)` for a problem's link, `begin()` to take the focus in a new file,
// and `settle()`, which resolves to whether all that was typed is in its file.
import {act, attempt} from "./dialogs.js";
import {box, button, element, hasChanged, make} from "./dom.js";
import {logEditor} from "./evenings.js";
import {formEditor} from "./form-editor.js";
import {characterEntries, menu, textEntries} from "./menus.js";
import {openFile, unsavedFiles} from "./open-file.js";
import {drawSaving} from "./saving.js";
import {state} from "./server.js";
import {welcome} from "./start.js";
import {textEditor} from "./text-editor.js";
import {wasJustMade} from "./views.js";

const pane = element("#editor");
const more = menu(entries, saveAll);
// The keys of the views that have a form, and are edited as text instead.
const asText = new Set();
let view;
let editor = {};
let file;
let openings = 0;
let isOpening = false;

const notice = (text, ...more) => box("about row", make("p", {}, text), ...more);
const failure = ({message}) => ({element: box("alert", message), isStandIn: true});
const hasForm = () => view.character || view.text?.kind === "log";
const isFormAsText = () => hasForm() && (asText.has(view.key) || editor.isStandIn);
const asked = key => new URLSearchParams(location.hash.slice(1)).get(key);
const lineAsked = () => Number(asked("line"));
const causeAsked = () => asked("remark") ?? asked("evening");

export async function saveAll() {
  await editor.settle?.();
  await Promise.all(unsavedFiles().map(each => each.save()));
}

function inheritedNotice({text, campaign}) {
  if (text?.kind === "ruleset" && text.file !== campaign.texts[0].file) {
    return notice("To change one of these rules, copy its line into House rules, with the lines "
      + "that it is indented under, and change it there.");
  }
  if (!text?.own_copy || !state.canEdit) return undefined;
  const request = {campaign: campaign.folder, file: text.file};
  const copy = button("Edit our own copy", attempt(() => act("own-text", request)));
  return notice("This comes with the game.", copy);
}

async function editorFor(wanted, itsFile) {
  if (wanted.isWelcome) return welcome(wanted.campaign);
  await itsFile.load();
  if (!hasForm() || asText.has(wanted.key)) return textEditor(itsFile, inheritedNotice(wanted));
  try {
    if (wanted.text) return await logEditor(wanted.campaign);
    return await formEditor(itsFile, wanted.character.index, switchEditor);
  } catch (error) {
    const shownAsText = textEditor(itsFile, notice(`This is shown as text. ${error.message}`));
    return {...shownAsText, isStandIn: true};
  }
}

function switchEditor() {
  if (!asText.delete(view.key) && !editor.isStandIn) asText.add(view.key);
  history.replaceState(null, "", view.key);
  return open();
}

function entries() {
  const own = view.character ? characterEntries(view.character) : [];
  if (view.text) own.push(...textEntries(view.text, view.campaign));
  return hasForm() && !isFormAsText() ? [["Edit as text", switchEditor], ...own] : own;
}

// The menu stays where it is, since it may have been opened while the editor was on its way.
function drawTools() {
  const bar = element("#tools");
  const hadFocus = bar.contains(document.activeElement);
  const tools = [...editor.tools ?? []];
  if (isFormAsText()) tools.push(button("Back to the form", switchEditor));
  for (const old of bar.querySelectorAll(":scope > button")) old.remove();
  bar.prepend(...tools);
  if (!file?.canEdit || !entries().length) more.remove();
  else if (!more.isConnected) bar.append(more);
  const hasLostFocus = hadFocus && !bar.contains(document.activeElement);
  if (hasLostFocus) element("#tools summary, #tools button")?.focus();
}

const hasEditor = () => Boolean(view?.isWelcome || view?.text || (view?.file && state.canEdit));

async function open({inPlace = false} = {}) {
  const opening = ++openings;
  const top = inPlace ? (editor.scroller ?? pane).scrollTop : 0;
  isOpening = pane.inert = true;
  await saveAll();
  const itsFile = hasEditor() && view.file ? openFile(view.file) : undefined;
  const opened = hasEditor() ? await editorFor(view, itsFile).catch(failure) : {};
  if (opening !== openings) return;
  [editor, file] = [opened, itsFile];
  isOpening = pane.inert = false;
  pane.replaceChildren(editor.element ?? "");
  (editor.scroller ?? pane).scrollTop = top;
  if (view) drawTools();
  if (lineAsked() && !inPlace) editor.goTo?.(lineAsked());
  if (causeAsked() && !inPlace) {
    editor.showCause?.(causeAsked());
    // The same link is to work again.
    history.replaceState(null, "", view.key);
    hasChanged("editor", [view.key, 0, null]);
  }
  if (view && wasJustMade(view.file)) editor.begin?.();
  hasChanged("file", null);
  drawEditing(view);
}

// Another editor, another tab or one of our own actions may have changed the file.
async function follow() {
  const opening = openings;
  const hasMoved = await file?.load(editor.settle).catch(() => false);
  if (hasMoved && opening === openings) open({inPlace: true});
}

export function drawEditing(shown) {
  view = shown;
  document.body.classList.toggle("no-editor", !hasEditor());
  if (hasChanged("editor", [view?.key, lineAsked(), causeAsked()])) {
    if (causeAsked()) asText.delete(view?.key);
    if (lineAsked() && view && hasForm()) asText.add(view.key);
    // These would act on the last file, under the name of the next.
    more.open = false;
    for (const tool of editor.tools ?? []) tool.disabled = true;
    open();
  }
  if (isOpening) return;
  const isMended = hasChanged("rules", state.ruleChanges) && editor.isStandIn && !file?.wasSaved;
  if (isMended) open({inPlace: true});
  if (hasChanged("run", [state.token, state.offline]) && !state.offline) saveAll();
  if (hasChanged("file", [state.token, state.saves])) follow();
  editor.update?.();
  drawSaving(file, open);
}

addEventListener("filechange", () => drawSaving(file, open));
