// The players' builder: the form, its draft, the sheet, and the file for the GM.

const one = selector => document.querySelector(selector);
const settings = JSON.parse(one("#settings").textContent);
const {words} = settings;
const DRAFT_KEY = `sheetgen-builder:${settings.game}`;
const archives = [...document.querySelectorAll(".archive")].map(each => each.textContent);
const runtime = new Runtime(settings, archives, showState);
const draft = readDraft(DRAFT_KEY) ?? {text: settings.first.text};
// The `data:` address of each, by its name in the text.
const portraits = {...draft.portraits};
// The text as it was when last started, opened or sent, of which nothing would be lost.
let safeText = draft.safeText ?? settings.first.text;
let isKept = true;
let isAlone = false;
// What the open dialog offers to save.
let offered;

const form = new CharacterForm(one("#form"), {
  text: draft.text,
  first: firstAnswer(),
  waiting: draft.waiting,
  tools: false,
  send,
  onAnswer: showAnswer,
  onWaiting: () => queueMicrotask(keepDraft),
  portraitUrl: name => portraits[name],
  savePortrait,
});
showAnswer({...settings.first, name: draft.name, values: []});

// The form

// Without digests, all of a draft's parts are drawn again once the rules are there.
function firstAnswer() {
  if (draft.parts) return {parts: draft.parts};
  return draft.text === settings.first.text ? settings.first : undefined;
}

function ask(method, request) {
  return runtime.ask(method, request, portraits);
}

// A change that Python fails on is given up, or it would hold up all that follow.
async function send(request) {
  try {
    return await ask("edit", request);
  } catch (error) {
    if (!(error instanceof PythonFault)) throw error;
    console.error(error);
    notify(words["went wrong"]);
    return ask("edit", {...request, text: form.text, change: null, sheet: false});
  }
}

function showAnswer({name, values}) {
  one("h1").textContent = name || words.nameless;
  draft.name = name;
  noticeIfAlone();
  one("#values").replaceChildren(...values.map(value => labelled("span", value.name, value.text)));
  one("#values").hidden = !values.length;
  one("#undo").ariaDisabled = !form.canUndo;
  one("#redo").ariaDisabled = !form.canRedo;
  const button = one("#as-text button");
  button.dataset.usual ??= button.textContent;
  button.textContent = button.dataset[one("#form [data-text]") ? "other" : "usual"];
}

// Where the fonts are not beside this page, it uses its own, and has no booklet to link to.
function noticeIfAlone() {
  isAlone ||= [...document.fonts].some(font => font.status === "error");
  if (!isAlone) return;
  one("#own-fonts").removeAttribute("media");
  for (const link of document.querySelectorAll("#form a.rules")) link.removeAttribute("href");
}

function labelled(tag, plain, bold) {
  const element = document.createElement(tag);
  element.append(`${plain} `, Object.assign(document.createElement("b"), {textContent: bold}));
  return element;
}

function showState(state) {
  one("#starting").hidden = state !== "starting";
  one("#no-runtime").hidden = state !== "failed";
}

function notify(text) {
  one("#notice").textContent = text;
  one("#notice").hidden = !text;
}

async function savePortrait(file) {
  const name = newPortraitName();
  try {
    portraits[name] = await redrawn(file);
    return name;
  } catch {
    notify(words["no picture"]);
  }
}

// The draft

function keepDraft() {
  const {text, waiting} = form;
  const inUse = text + JSON.stringify(waiting);
  const used = Object.entries(portraits).filter(([name]) => inUse.includes(name));
  const parts = [...one("#form").children].map(part => ({id: part.id, html: asShown(part)}));
  isKept = writeDraft(DRAFT_KEY, {
    text,
    waiting,
    safeText,
    name: draft.name,
    portraits: Object.fromEntries(used),
    parts: parts.length ? parts : null,
  });
  if (!isKept) notify(words["not kept"]);
}

// A part's HTML, with what was tapped and typed in it and is still waiting.
function asShown(part) {
  const controls = form.waiting.length ? part.querySelectorAll("input, textarea, option") : [];
  for (const control of controls) {
    if (control.matches("option")) control.defaultSelected = control.selected;
    else if (control.matches("[type=radio], [type=checkbox]")) {
      control.defaultChecked = control.checked;
    } else if (control.type !== "file") control.defaultValue = control.value;
  }
  return part.outerHTML;
}

// Another tab may have gone on with the draft.
function catchUp() {
  const newer = isKept && readDraft(DRAFT_KEY);
  if (!newer || newer.text === form.text || form.waiting.length) return;
  Object.assign(portraits, newer.portraits);
  form.setText(newer.text);
}

function hasUnsentWork() {
  return form.text !== safeText || form.waiting.length > 0;
}

function replaceText(text) {
  if (hasUnsentWork() && !confirm(words.replace)) return;
  safeText = text;
  form.setText(text);
}

async function openFile(file) {
  if (file.size > settings.most_bytes) return notify(words["no character"]);
  let text;
  try {
    const strict = new TextDecoder("utf-8", {fatal: true, ignoreBOM: true});
    text = strict.decode(await file.arrayBuffer());
  } catch {
    return notify(words[/\.(ya?ml|txt)$/i.test(file.name) ? "not utf8" : "no character"]);
  }
  const name = newPortraitName();
  const opened = await ask("open", {text, portrait: name});
  if (opened.refusal) return notify(opened.refusal);
  if (opened.portrait) portraits[name] = opened.portrait;
  replaceText(opened.text);
}

// The sheet, and the file for the GM

// Says at once that it is waiting, if it is. Resolves to nothing if the player went back.
async function finished(title) {
  const dialog = one("#verdict");
  one("#verdict-title").textContent = title;
  showVerdict(words.wait, [], null);
  dialog.showModal();
  try {
    if (!await form.settled()) return dialog.close();
    const file = await ask("finish", {text: form.text, addresses: portraits});
    return dialog.open ? file : undefined;
  } catch (error) {
    dialog.close();
    throw error;
  }
}

function showVerdict(summary, remarks, file) {
  offered = file;
  one("#summary").textContent = summary;
  one("#verdict ul").replaceChildren(...remarks.map(({about, severity, text}) => {
    const item = labelled("li", "", about);
    item.append(text.startsWith(about) ? text.slice(about.length) : `: ${text}`);
    item.className = severity;
    return item;
  }));
  for (const part of document.querySelectorAll("[data-to-send]")) part.hidden = !file;
  one("#share").hidden = !(file && navigator.canShare?.({files: [file]}));
}

async function sendToGm() {
  const result = await finished(words.send);
  if (!result) return;
  const summaries = {error: words.faulty, warning: words.broken, note: words["ready but"]};
  const worst = Object.keys(summaries).find(severity =>
    result.remarks.some(remark => remark.severity === severity));
  const file = new File([result.text], result.file, {type: "application/yaml"});
  showVerdict(summaries[worst] ?? words.ready, result.remarks, file);
  one("#save-file").focus();
}

async function seeSheet() {
  const result = await finished(words.sheet);
  if (!result) return;
  let html = await form.fetchSheet();
  if (!html) {
    const errors = result.remarks.filter(remark => remark.severity === "error");
    return showVerdict(errors.length ? words["no sheet"] : words["went wrong"], errors, null);
  }
  if (isAlone) html = html.replace("</head>", `${one("#own-fonts").outerHTML}</head>`);
  one("#verdict").close();
  offered = new File([html], result.file.replace(/yaml$/, "html"), {type: "text/html"});
  one("#sheet iframe").srcdoc = html;
  one("#sheet").showModal();
}

function download(file) {
  const link = document.createElement("a");
  Object.assign(link, {href: URL.createObjectURL(file), download: file.name}).click();
}

function markSent() {
  safeText = form.text;
  keepDraft();
}

// The buttons

function onClick(selector, act) {
  for (const button of document.querySelectorAll(selector)) {
    button.addEventListener("click", () => act(button));
  }
}

function onPick(selector, act) {
  one(selector).addEventListener("change", ({target}) => {
    const files = [...target.files];
    target.value = "";
    if (files.length) act(files);
  });
}

onClick("#fill", () => form.fill());
onClick("#undo", () => form.undo());
onClick("#redo", () => form.redo());
onClick("#as-text button", () => form.editAsText());
onClick("[data-start]", button => replaceText(button.dataset.start));
onClick("#retry", () => form.retry());
onClick("#see", seeSheet);
onClick("#send", sendToGm);
onClick("#print", () => one("#sheet iframe").contentWindow.print());
onClick("#save-sheet, #save-file", () => download(offered));
onClick("#save-file", markSent);
// A player who closes the share sheet has sent nothing.
onClick("#share", () => navigator.share({files: [offered]}).then(markSent, () => {}));
onPick("#open", ([file]) => openFile(file));
onPick("#own-runtime", files =>
  runtime.supply(files).then(() => form.retry(), () => notify(words["wrong runtime"])));

addEventListener("click", () => isKept && notify(""), {capture: true});
// WebKit sends no loadingerror event.
for (const font of document.fonts) font.loaded.catch(noticeIfAlone);
addEventListener("focus", catchUp);
addEventListener("online", () => form.retry());
addEventListener("unhandledrejection", ({reason}) => {
  if (reason instanceof PythonFault) notify(words["went wrong"]);
});
// What is half typed joins the waiting changes, and so the draft.
document.addEventListener("visibilitychange", () => document.hidden && form.settled());
addEventListener("beforeunload", event => {
  form.settled();
  if (!isKept && hasUnsentWork()) event.preventDefault();
});
