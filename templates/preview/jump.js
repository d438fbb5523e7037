// Says which chapter and page are on show, and goes to another.
import {element, hasChanged} from "./dom.js";

// A section's heading stands this share of a page below the top of the screen.
const ABOVE_A_SECTION = 0.02;
const form = element("#jump");
const {chapter, page} = form.elements;
let marks = [];
let count = 0;
// The reader has typed a number, and has yet to go there.
let isTyping = false;

// `index` is that of the page being read.
export function drawJump(pages, index) {
  count = pages.length;
  marks = pages.flatMap(({bookmarks}, at) => bookmarks.map(mark => ({...mark, index: at})));
  form.hidden = count < 3;
  chapter.hidden = marks.length < 2;
  const titles = marks.map(({title, level}) => "\u2003".repeat(level) + title);
  if (hasChanged("chapters", titles)) {
    chapter.replaceChildren(...titles.map(title => new Option(title)));
  }
  // Of several sections on this page, the one that was chosen stays.
  if (marks[chapter.selectedIndex]?.index !== index) {
    const here = marks.findIndex(mark => mark.index === index);
    chapter.selectedIndex = here < 0 ? marks.findLastIndex(mark => mark.index < index) : here;
  }
  if (!isTyping && page.value !== `${index + 1}`) page.value = index + 1;
  form.querySelector("span").textContent = `of ${count}`;
}

// `goTo` gets a page's index, and how far down it to go.
export function onJump(goTo) {
  chapter.onchange = () => {
    const {index, level, share} = marks[chapter.selectedIndex];
    isTyping = false;
    goTo(index, level ? share - ABOVE_A_SECTION : 0);
  };
  page.onfocus = () => page.select();
  page.oninput = () => { isTyping = true; };
  element("#scroller").addEventListener("scroll", () => {
    if (!form.contains(document.activeElement)) isTyping = false;
  });
  form.onsubmit = event => {
    event.preventDefault();
    const number = Number(page.value.match(/[0-9]+/)?.[0] ?? NaN);
    isTyping = Number.isNaN(number);
    if (!isTyping) goTo(Math.min(Math.max(number, 1), count) - 1, 0);
    if (document.activeElement === page) page.select();
  };
}
