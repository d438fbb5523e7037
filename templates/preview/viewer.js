// Pictures of a PDF's pages. Only those near the screen are drawn, and the reader's place is kept
// by chapter, so that it stays while other chapters grow or shrink.
import {element, make} from "./dom.js";
import {drawJump, onJump} from "./jump.js";
import {state} from "./server.js";
import {escaped} from "./views.js";

const PIXELS_IN_A_POINT = 1.7;
// In pixels, above the page that has been jumped to.
const GAP = 6;
// In milliseconds. Pages that fly past in less are not drawn.
const BETWEEN_DRAWINGS = 80;
const scroller = element("#scroller");
const holder = element("#pages");

let shown;
let pages = [];
let images = [];
let storageKey;
// {part, order, parts, offset, share}: a part's name, its position among so many, a page in it, and
// how far down that page the top of the screen is.
let place;
// The title of the chapter to start at, if the reader has no place yet.
let firstChapter;
// Where we have scrolled to, at this width. Any other position is the reader's doing.
let ownTop = 0;
let ownWidth;
let timer;

const keyOf = ({part, offset}) => `${offset} ${part}`;
const partNames = () => [...new Set(pages.map(({part}) => part))];

// The reader's place in each document outlasts a reload, Back and a restart.
export function openPlace(key, chapter) {
  storageKey = `reading:${key}`;
  place = JSON.parse(sessionStorage.getItem(storageKey));
  firstChapter = chapter;
  [pages, images] = [[], []];
}

function setPlace(index, share) {
  const [{part, offset}, names] = [pages[index], partNames()];
  place = {part, order: names.indexOf(part), parts: names.length, offset, share};
  sessionStorage.setItem(storageKey, JSON.stringify(place));
}

// A bookmark's title may start with a number. A chapter counts before a section.
function findFirstChapter() {
  const isNamed = ({title}) => [title, title.replace(/^\S+ /, "")].includes(firstChapter);
  for (const level of [0, 1]) {
    const isIt = mark => mark.level === level && isNamed(mark);
    const index = pages.findIndex(({bookmarks}) => bookmarks.some(isIt));
    if (!place && index >= 0) setPlace(index, 0);
  }
}

// A chapter whose name has gone was renamed, or else removed, which leaves the next in its place.
function indexOfPlace() {
  if (!place) return 0;
  const names = partNames();
  if (!names.includes(place.part)) {
    if (names.length < place.parts) Object.assign(place, {offset: 0, share: 0});
    place.part = names[place.order] ?? names.at(-1);
  }
  Object.assign(place, {order: names.indexOf(place.part), parts: names.length});
  return pages.findLastIndex(({part, offset}) => part === place.part && offset <= place.offset);
}

// The page being read is the first that reaches a third of the way down the screen.
function notePlace() {
  const isResized = !ownWidth || scroller.clientWidth !== ownWidth;
  if (!images.length || isResized || scroller.scrollTop === ownTop) return;
  ownTop = scroller.scrollTop;
  const isRead = ({offsetTop, offsetHeight}) =>
    offsetTop + offsetHeight > ownTop + Math.min(scroller.clientHeight / 3, offsetHeight / 2);
  const image = images.find(isRead) ?? images.at(-1);
  setPlace(images.indexOf(image), (ownTop + GAP - image.offsetTop) / image.offsetHeight);
}

function goToPlace() {
  if (!images.length) return;
  const image = images[indexOfPlace()];
  const top = Math.round(image.offsetTop + (place?.share ?? 0) * image.offsetHeight - GAP);
  // Setting it would end a scroll that is under way.
  if (Math.abs(top - scroller.scrollTop) >= 1) scroller.scrollTop = top;
  ownTop = scroller.scrollTop;
}

// The indexes of the pages within this many screens of the one on show.
function pagesWithin(screens) {
  const {scrollTop, clientHeight} = scroller;
  const [top, bottom] = [-screens, 1 + screens].map(count => scrollTop + count * clientHeight);
  return [...images.keys()].filter(index => {
    const {offsetTop, offsetHeight} = images[index];
    return offsetHeight && offsetTop < bottom && offsetTop + offsetHeight > top;
  });
}

// On a phone the pages may be hidden behind the editor, and the reader's place stands for them.
export function partsInView() {
  const indexes = images.length ? [indexOfPlace(), ...pagesWithin(0)] : [];
  return [...new Set(indexes.map(index => pages[index].part))].sort();
}

function addressOf(index) {
  const width = Math.round(pages[index].size[0] * PIXELS_IN_A_POINT);
  const pixels = Math.round(width * Math.min(devicePixelRatio, 2));
  const query = `page=${index + 1}&width=${pixels}&digest=${pages[index].digest}`;
  return `/page/${escaped(shown.output)}?${query}`;
}

// The old picture stays until the new one has arrived, so nothing flickers.
function drawNearPages() {
  const near = new Set([...pagesWithin(0), ...pagesWithin(0.5)]);
  for (const index of near) {
    const image = images[index];
    const failed = image.complete && !image.naturalWidth && !state.offline;
    if (failed || image.getAttribute("src") !== addressOf(index)) image.src = addressOf(index);
  }
  const kept = new Set(pagesWithin(4));
  images.forEach((image, index) => {
    const isUseful = kept.has(index) && image.getAttribute("src") === addressOf(index);
    if (!isUseful && image.src) image.removeAttribute("src");
  });
  drawJump(pages, images.length ? indexOfPlace() : 0);
}

// A page keeps its picture when it moves, and so does the page of a renamed chapter.
function arrangeImages(next) {
  const old = new Map(pages.map((page, index) => [keyOf(page), images[index]]));
  const keys = new Set(next.map(keyOf));
  const spare = index => pages[index] && !keys.has(keyOf(pages[index])) ? images[index] : undefined;
  const arranged = next.map((page, at) => old.get(keyOf(page)) ?? spare(at) ?? make("img", {}));
  arranged.forEach((image, index) => {
    const [width, height] = next[index].size.map(points => Math.round(points * PIXELS_IN_A_POINT));
    image.alt = `${shown.title}, page ${index + 1}`;
    Object.assign(image.style, {width: `${width}px`, aspectRatio: `${width} / ${height}`});
  });
  const isSame = arranged.length === images.length && arranged.every((a, at) => a === images[at]);
  if (!isSame) holder.replaceChildren(...arranged);
  [pages, images] = [next, arranged];
}

export function drawPictures(toShow) {
  notePlace();
  shown = toShow;
  arrangeImages(shown?.pages ?? []);
  if (!place) findFirstChapter();
  goToPlace();
  drawNearPages();
}

function moved() {
  timer = undefined;
  drawNearPages();
  dispatchEvent(new Event("pagesmoved"));
}

function showPlace() {
  goToPlace();
  moved();
}

scroller.onscroll = () => {
  notePlace();
  timer ??= setTimeout(moved, BETWEEN_DRAWINGS);
};
new ResizeObserver(() => {
  ownWidth = scroller.clientWidth;
  showPlace();
}).observe(scroller);
onJump((index, share) => {
  setPlace(index, share);
  showPlace();
});
