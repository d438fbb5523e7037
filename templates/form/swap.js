// Makes an element like new HTML by the fewest changes, so that the focus and the caret stay.

// `isBusy(control)` tells the controls that are ahead of the HTML, which keep what they hold.
function swap(old, fresh, isBusy) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const {name} of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "src") old.removeAttribute(name);
  }
  const isControl = old.matches("input, textarea, select");
  const source = isControl && isBusy(old) ? old : fresh;
  const {value, checked} = source;
  for (const {name, value} of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  swapChildren(old, [...fresh.childNodes], isBusy);
  if (isControl && old.type !== "file") {
    if (old.value !== value) old.value = value;
    if (old.checked !== checked) old.checked = checked;
  }
}

// A child that is there already may stand for itself among the `wanted`.
function swapChildren(parent, wanted, isBusy) {
  const kind = node => `${node.nodeName} ${node.id || node.classList?.[0]}`;
  const spare = new Map();
  for (const child of parent.childNodes) {
    spare.set(kind(child), [...spare.get(kind(child)) ?? [], child]);
  }
  const children = wanted.map(fresh => {
    const old = spare.get(kind(fresh))?.shift();
    if (old && old !== fresh) swap(old, fresh, isBusy);
    return old ?? fresh;
  });
  for (const child of [...spare.values()].flat()) child.remove();
  children.forEach((child, index) => {
    if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index]);
  });
}

// Runs `change`, and leaves the control in use where it is on screen. If that control goes,
// the one that takes its place gets the focus.
function keepingPlace(root, change) {
  const controls = () => [...root.querySelectorAll("input, textarea, select, button, a")]
    .filter(control => control.tabIndex >= 0 && control.offsetParent);
  const active = root.contains(document.activeElement) ? document.activeElement : null;
  if (!active) return change();
  const top = active.getBoundingClientRect().top;
  const index = controls().indexOf(active);
  change();
  if (!active.isConnected) {
    const left = controls();
    left[Math.min(index, left.length - 1)]?.focus({preventScroll: true});
    return;
  }
  if (document.activeElement !== active) active.focus({preventScroll: true});
  const isInView = top >= 0 && top < innerHeight;
  if (isInView) scrollerOf(root).scrollBy(0, active.getBoundingClientRect().top - top);
}

function scrollerOf(element) {
  if (element === document.body) return window;
  const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowY);
  return scrolls ? element : scrollerOf(element.parentElement);
}
