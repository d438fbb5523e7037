// The search's dialog: its field, its list of results, and its keys.

const MOST_RESULTS = 50;
const LETTERS_BEFORE = 40;
const LETTERS_SHOWN = 150;
const opener = document.querySelector(".to-search");
const dialog = document.querySelector("dialog.search");
const field = dialog.querySelector("input");
const status = dialog.querySelector("[role=status]");
const list = dialog.querySelector("ol");
let sections;

function made(tag, ...content) {
  const element = document.createElement(tag);
  element.append(...content);
  return element;
}

// The part of a text around its first match, with the words marked.
function excerpt(text, words) {
  const letters = Array.from(text);
  const forms = letters.map(folded);
  const plain = forms.join("");
  // Folding changes lengths, so this says which letter each folded one comes from.
  const origins = forms.flatMap((form, index) => Array(form.length).fill(index));
  const isMarked = letters.map(() => false);
  for (const word of words) {
    const at = positionOf(word, plain);
    if (at >= 0) isMarked.fill(true, origins[at], origins[at + word.length] ?? letters.length);
  }
  const early = isMarked.indexOf(true) - LETTERS_BEFORE;
  const space = letters.lastIndexOf(" ", early);
  let start = 0;
  if (early > 0) start = early - space < LETTERS_BEFORE ? space + 1 : early;
  const end = Math.min(letters.length, start + LETTERS_SHOWN);
  const parts = [start ? "… " : ""];
  for (let from = start, to = start + 1; to <= end; to++) {
    if (to === end || isMarked[to] !== isMarked[from]) {
      const run = letters.slice(from, to).join("");
      parts.push(isMarked[from] ? made("mark", run) : run);
      from = to;
    }
  }
  return [...parts, end < letters.length ? "…" : ""];
}

function resultItem({ section, passage }, words) {
  const shown = passage.element.matches(HEADINGS) ? section.passages[1] : passage;
  const link = made("a",
    made("b", ...excerpt(section.title, words)), " ",
    made("small", section.chapter), " ",
    made("span", ...excerpt(shown?.text ?? "", words)));
  link.href = `#${section.anchor}`;
  link.addEventListener("click", event => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    dialog.close();
    // The address names the section, so that it can be shared and Back returns from it.
    location.hash = section.anchor;
    goTo(passage.element);
  });
  return made("li", link);
}

function goTo(element) {
  document.querySelector(".found")?.classList.remove("found");
  element.closest("details")?.setAttribute("open", "");
  element.classList.add("found");
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  const fits = element.offsetHeight < innerHeight / 2 && !element.matches(HEADINGS);
  element.scrollIntoView({ block: fits ? "center" : "start" });
}

function showResults() {
  const words = wordsOf(field.value);
  sections ??= sectionsIn(document.querySelector("main"));
  const results = words.length ? find(sections, words) : [];
  list.replaceChildren(...results.slice(0, MOST_RESULTS).map(each => resultItem(each, words)));
  list.scrollTop = 0;
  let wording = results.length ? status.dataset.found : status.dataset.none;
  if (results.length > MOST_RESULTS) wording = status.dataset.first;
  wording = wording.replace("{count}", results.length).replace("{shown}", MOST_RESULTS);
  status.textContent = words.length ? wording : "";
}

function openSearch() {
  dialog.showModal();
  field.select();
}

opener.hidden = false;
opener.addEventListener("click", openSearch);
field.addEventListener("input", showResults);
dialog.querySelector("button").addEventListener("click", () => dialog.close());
dialog.querySelector("form").addEventListener("submit", event => {
  event.preventDefault();
  list.querySelector("a")?.click();
});
// A click on the backdrop counts as one on the dialog itself.
dialog.addEventListener("click", event => {
  if (event.target === dialog) dialog.close();
});
dialog.addEventListener("keydown", event => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing || !(step || event.key === "Escape")) return;
  // Left to itself, Escape would only empty the field.
  event.preventDefault();
  if (!step) return dialog.close();
  const stops = [field, ...list.querySelectorAll("a")];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
});
document.addEventListener("keydown", event => {
  if (event.key === "/" && !dialog.open && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    openSearch();
  }
});
