// What every script needs: the rules from play.py, the sheet, and ways to find and make elements.

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

const rules = JSON.parse(one("#rules").textContent);
const sheet = one(".sheet") ?? document.body;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// A phrase of words/play.yaml, with its one blank filled in.
function word(key, part) {
  return rules.words[key].replace(/\{\w+\}/g, () => part);
}

// Screen readers announce every write to a status, even of the same text.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const oneLine = text => text.trim().replace(/\s+/g, " ");

function sectionName(element) {
  return element.closest("[data-section]")?.dataset.section ?? "";
}

// A saved key, such as "Gear/Rope", as a player should read it.
function keyText(key) {
  return key.split("/").filter(Boolean).join(" · ");
}

// The printed page's margins show these.
function nameThePages() {
  for (const part of ["name", "game"]) {
    const text = CSS.escape(sheet.dataset[part] ?? "");
    document.documentElement.style.setProperty(`--${part}`, `"${text}"`);
  }
}

// The key itself if `taken` lacks it, or else the first free one of key/2, key/3…
function freeKey(taken, wanted) {
  let key = wanted;
  for (let number = 2; taken.has(key); number++) key = `${wanted}/${number}`;
  return key;
}
