// Fetches Pyodide, starts it in a worker, and passes requests to in_browser.py.

// A download that brings nothing for this long has failed.
const SILENCE_MILLISECONDS = 30_000;

class PythonFault extends Error {}

// Resolves to the file, or fails unless it has this hash.
async function fetchChecked(url, hash) {
  const stop = new AbortController();
  const expectMore = () => setTimeout(() => stop.abort(), SILENCE_MILLISECONDS);
  let timer = expectMore();
  const watched = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = expectMore();
      stream.enqueue(chunk);
    },
  });
  const response = await fetch(url, {signal: stop.signal, referrerPolicy: "no-referrer"});
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return checked(await new Response(response.body.pipeThrough(watched)).blob(), hash);
}

// A page on plain http has no crypto.subtle, but any page may fetch with a hash.
async function checked(blob, hash) {
  const url = URL.createObjectURL(blob);
  try {
    const bytes = hash.replace(/../g, pair => String.fromCharCode(parseInt(pair, 16)));
    const response = await fetch(url, {integrity: `sha384-${btoa(bytes)}`});
    return await response.arrayBuffer();
  } finally {
    URL.revokeObjectURL(url);
  }
}

class Runtime {
  #started = null;
  #portraitsSent = new Set();

  // `onState` gets "starting", "ready" or "failed".
  constructor(settings, archives, onState) {
    Object.assign(this, {settings, archives, onState});
  }

  // Rejects with a PythonFault if Python raised something, and otherwise if it cannot be started.
  async ask(method, request, portraits) {
    const worker = await this.start();
    const fresh = Object.entries(portraits).filter(([name]) => !this.#portraitsSent.has(name));
    for (const [name] of fresh) this.#portraitsSent.add(name);
    const asked = JSON.stringify({...request, method, portraits: Object.fromEntries(fresh)});
    return JSON.parse(await call(worker, asked));
  }

  start() {
    this.#started ??= this.#start().catch(error => {
      this.#started = null;
      this.onState("failed");
      throw new Error("The runtime did not start", {cause: error});
    });
    return this.#started;
  }

  // Takes the runtime from files that the player has picked. Rejects if they are not the ones.
  async supply(picked) {
    this.files = await this.#gather((name, hash) =>
      checked(picked.find(file => file.name === name), hash));
  }

  async #start() {
    this.onState("starting");
    const files = this.files ??= await this.#files();
    // Under file://, Chromium starts a module worker from no other kind of address.
    const address = `data:text/javascript,${encodeURIComponent(this.settings.worker)}`;
    const worker = new Worker(address, {type: "module"});
    try {
      await call(worker, {files, archives: this.archives, home: this.settings.home});
    } catch (error) {
      worker.terminate();
      throw error;
    }
    this.onState("ready");
    return worker;
  }

  // From an earlier visit, or else from a folder beside the page, or else from the network.
  async #files() {
    const kept = await withRuntimeStore("readonly", store => store.get("files"));
    const from = folder => this.#gather((name, hash) => fetchChecked(folder + name, hash));
    const beside = () => location.protocol.startsWith("http") ? from("pyodide/") : Promise.reject();
    return this.#each((name, hash) => checked(new Blob([kept[name]]), hash))
      .catch(beside)
      .catch(() => from(this.settings.runtime.url));
  }

  async #gather(get) {
    const files = await this.#each(get);
    withRuntimeStore("readwrite", store => store.put(files, "files"));
    return files;
  }

  async #each(get) {
    const wanted = Object.entries(this.settings.runtime.files);
    const got = wanted.map(async ([name, hash]) => [name, await get(name, hash)]);
    return Object.fromEntries(await Promise.all(got));
  }
}

function call(worker, message) {
  return new Promise((resolve, reject) => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = ({data}) => {
      if ("fault" in data) reject(new PythonFault(data.fault));
      else resolve(data.answer);
    };
    worker.onerror = reject;
    worker.postMessage(message, [port2]);
  });
}
