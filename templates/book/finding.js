// Finds words in the sections of a book.

const HEADINGS = "h1, h2, h3, h4, h5, h6";
const PASSAGES = `${HEADINGS}, tr, p, li, dt, dd, pre, caption, figcaption, summary, div`;
const UNSEARCHED = ".index, .chapter-kicker, .rolled, button, sup a, [hidden], script, style";
const PLAIN_FORMS = { "’": "'", "‘": "'", "−": "-", "–": "-", "—": "-", "ß": "ss", "ς": "σ" };

// As people type it: without capitals, accents or typographic marks.
function folded(text) {
  const bare = text.toLowerCase().normalize("NFKD").replace(/[\p{Mn}\p{Cf}]/gu, "");
  return bare.replace(/[’‘−–—ßς]/g, letter => PLAIN_FORMS[letter]).replace(/[“”„«»]/g, '"');
}

// Each paragraph, row and heading, with its text.
function passagesIn(root) {
  const texts = new Map();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT,
    node => node.matches?.(UNSEARCHED) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const text = node.matches?.("td, th, br") ? " " : node.data;
    const element = text && node.parentElement.closest(PASSAGES);
    if (element && root.contains(element) && (text.trim() || texts.has(element))) {
      texts.set(element, (texts.get(element) ?? "") + text);
    }
  }
  return Array.from(texts, ([element, typed]) => {
    const text = typed.replace(/\s+/g, " ").trim();
    return { element, text, plain: folded(text) };
  });
}

// For each heading's anchor, the terms whose bold reference in the index leads there.
function explainedIn(root) {
  const terms = new Map();
  for (const link of root.querySelectorAll(".index .main")) {
    const anchor = link.getAttribute("href").slice(1);
    const term = folded(link.parentElement.firstChild.textContent).trim();
    terms.set(anchor, [...terms.get(anchor) ?? [], term]);
  }
  return terms;
}

// A section runs from one heading to the next.
function sectionsIn(root) {
  const sections = [];
  const explained = explainedIn(root);
  let chapter = "";
  let anchor = "";
  for (const passage of passagesIn(root)) {
    const isHeading = passage.element.matches(HEADINGS);
    if (isHeading || !sections.length) {
      const title = isHeading ? passage.text : document.title;
      const isChapter = passage.element.matches("h1");
      chapter = isChapter ? title : chapter;
      anchor = passage.element.id || anchor;
      const terms = explained.get(passage.element.id) ?? [];
      sections.push({ title, anchor, terms, chapter: isChapter ? "" : chapter, passages: [] });
    }
    sections.at(-1).passages.push(passage);
  }
  return sections;
}

// A phrase in quotation marks counts as one word.
function wordsOf(query) {
  const parts = folded(query).match(/"[^"]+"|[^\s"]+/g) ?? [];
  return parts.map(part => part.replaceAll('"', "").replace(/\s+/g, " ").trim()).filter(Boolean);
}

// Where a word stands in a folded text, or -1. The start of a word is preferred to its middle.
function positionOf(word, plain) {
  for (let at = plain.indexOf(word); at >= 0; at = plain.indexOf(word, at + 1)) {
    if (startsAWord(plain, at)) return at;
  }
  return plain.indexOf(word);
}

function startsAWord(plain, at) {
  return at === 0 || !/[\p{L}\p{N}]/u.test(plain[at - 1]);
}

// A word is worth more in a heading or at the start of a row, and little inside another word.
function worthOf(word, passage) {
  const at = positionOf(word, passage.plain);
  if (at < 0) return 0;
  if (!startsAWord(passage.plain, at)) return 1;
  if (passage.element.matches(HEADINGS)) return 10 + word.length / passage.plain.length;
  return at < 4 ? 7 : 6;
}

// The sections that have all the words, the best first, each with its best passage.
function find(sections, words) {
  const results = [];
  for (const section of sections) {
    if (words.every(word => section.passages.some(({ plain }) => plain.includes(word)))) {
      const explains = section.terms.some(term => term.startsWith(words.join(" ")));
      const bonus = explains ? 4 * words.length : 0;
      const rated = section.passages.map(passage => {
        const worth = words.reduce((sum, word) => sum + worthOf(word, passage), bonus);
        return { section, passage, worth };
      });
      results.push(rated.reduce((best, next) => next.worth > best.worth ? next : best));
    }
  }
  return results.sort((one, other) => other.worth - one.worth);
}
