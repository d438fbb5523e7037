// The tray itself: folding it, reaching it by keyboard, and keeping the sheet clear of it.

const tray = one("#tray");
// It starts folded where it would cover more of the window than this.
const MOST_COVERED = 1 / 3;
let focusBeforeTray = null;

function foldTray(folded) {
  tray.classList.toggle("folded", folded);
  one("#fold").setAttribute("aria-expanded", !folded);
}

function moveFocusByKey(event) {
  if (event.target.matches("textarea") || event.ctrlKey || event.metaKey || event.altKey) return;
  const inTray = tray.contains(event.target);
  if (event.key?.toLowerCase() === word("key").toLowerCase() && !inTray) {
    event.preventDefault();
    focusBeforeTray = event.target;
    foldTray(false);
    one(".options button", tray).focus();
  } else if (event.key === "Escape" && inTray) {
    focusBeforeTray?.focus();
  }
}

function leaveRoomForTray() {
  document.documentElement.style.setProperty("--tray", `${tray.offsetHeight}px`);
}

tray.hidden = false;
const canFold = one("#fold").offsetHeight > 0;
foldTray(canFold && tray.offsetHeight > innerHeight * MOST_COVERED);
one("#fold").addEventListener("click", () => foldTray(!tray.classList.contains("folded")));
addEventListener("keydown", moveFocusByKey);
new ResizeObserver(leaveRoomForTray).observe(tray);
