// The worker. Its first message brings Pyodide and our files, and each later one a request.
// It uses no Blob, which WebKit cannot read in a worker from a `data:` address.

let reply;

onmessage = async ({data, ports: [port]}) => {
  try {
    port.postMessage({answer: reply ? reply(data) : await start(data)});
  } catch (error) {
    port.postMessage({fault: String(error)});
  }
};

async function start({files, archives, home}) {
  // All that Pyodide fetches is here already, and it is to fetch nothing else.
  const headers = {"content-type": "application/wasm"};
  self.fetch = async url => new Response(files[String(url).split("/").pop()], {headers});
  const [{loadPyodide}, {default: createPyodideModule}] = await Promise.all(
    [files["pyodide.mjs"], files["pyodide.asm.mjs"]].map(importBytes));
  // Pyodide only logs that a browser cannot run it, and would then wait for ever.
  const failure = new Promise((resolve, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reject);
  });
  const loading = loadPyodide({indexURL: "https://pyodide.invalid/", createPyodideModule});
  const unpacked = await Promise.all(archives.map(unpack));
  const pyodide = await Promise.race([loading, failure]);
  for (const [path, content] of unpacked.flat()) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content);
  }
  reply = pyodide.runPython(`
    import gc, sys
    sys.dont_write_bytecode = True
    sys.path.insert(0, "${home}/python")
    gc.disable()
    from sheetgen.documents.builder.in_browser import started
    builder = started()
    gc.freeze()
    gc.enable()
    builder.reply
  `);
}

function importBytes(bytes) {
  const code = encodeURIComponent(new TextDecoder().decode(bytes));
  return import(`data:text/javascript;charset=utf-8,${code}`);
}

// The reverse of `archive` in program.py.
async function unpack(archive) {
  const packed = new Uint8Array(archive.length / 2)
    .map((_, at) => parseInt(archive.slice(at * 2, at * 2 + 2), 16));
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let start = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  return sizes.map(([path, size]) => [path, bytes.subarray(start, start += size)]);
}
