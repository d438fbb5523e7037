// What the browser keeps between visits: the draft, and the runtime once it has been fetched.

function readDraft(key) {
  try {
    // Under file://, Chromium gives a page that asks for its store too early an empty one.
    if (location.protocol === "file:") void document.cookie;
    const draft = JSON.parse(localStorage.getItem(key));
    return typeof draft?.text === "string" ? draft : null;
  } catch {
    return null;
  }
}

// Returns whether it was kept. A full store may still have room for all but the drawn form.
function writeDraft(key, draft) {
  return [draft, {...draft, parts: null}].some(attempt => {
    try {
      localStorage.setItem(key, JSON.stringify(attempt));
      return true;
    } catch {
      return false;
    }
  });
}

// Resolves to the result of `use(store)`, or to nothing if the browser has no store to give.
function withRuntimeStore(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("sheetgen-builder");
    opening.onupgradeneeded = () => opening.result.createObjectStore("runtime");
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result);
  }).then(database => new Promise((resolve, reject) => {
    const transaction = database.transaction("runtime", mode);
    const request = use(transaction.objectStore("runtime"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  })).catch(() => undefined);
}
