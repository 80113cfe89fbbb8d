// The web worker. It loads Python and the library, and passes each request on to them.

const runtime = new URL("runtime/", import.meta.url).href;
const realFetch = fetch;

// At Python's usual limit, endless recursion through `repr` overflows the browser's own stack.
const DEEPEST_CALLS = 200;

/**
 * @param {"loadFailed" | "startFailed"} failure Whether a file did not come, or did not run.
 * @param {unknown} error
 * @returns {Promise<never>} It never settles, since the page now ends this worker.
 */
function fail(failure, error) {
  postMessage({ failure, message: String(error) });
  return new Promise(() => {});
}

/** If its WebAssembly cannot start, Pyodide only writes a warning, and waits for ever. */
function watchTheStart() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    return instantiate(...given).catch((error) => fail("startFailed", error));
  };
  addEventListener("unhandledrejection", ({ reason }) => fail("startFailed", reason));
}

/**
 * Pyodide fetches its own files. It reports no progress, and may wait for ever after a failure.
 * @param {number} total The bytes in all the files.
 */
function watchDownloads(total) {
  let loaded = 0;
  globalThis.fetch = async (address, options) => {
    try {
      const response = await realFetch(address, options);
      if (!response.ok || !response.body) throw new Error(`${response.status} for ${address}`);
      const counter = new TransformStream({
        transform(chunk, output) {
          loaded += chunk.length;
          postMessage({ progress: loaded / total });
          output.enqueue(chunk);
        },
      });
      const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
      // Python itself must have this type, which not every server gives it.
      return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
    } catch (error) {
      return fail("loadFailed", error);
    }
  };
}

/** @type {<T>(download: Promise<T>) => Promise<T>} */
const arrived = (download) => download.catch((error) => fail("loadFailed", error));

async function load() {
  /** @type {Record<string, number>} */
  const sizes = await arrived(fetch(`${runtime}sizes.json`).then((reply) => reply.json()));
  watchDownloads(Object.values(sizes).reduce((sum, size) => sum + size));
  watchTheStart();
  /** @type {[typeof import("pyodide"), any]} */
  const [{ loadPyodide }, { default: createPyodideModule }] = await arrived(
    Promise.all([import(`${runtime}pyodide.js`), import(`${runtime}pyodide.asm.js`)]),
  );
  const [python, packages] = await Promise.all([
    loadPyodide({
      indexURL: runtime,
      packageBaseUrl: runtime,
      createPyodideModule,
    }),
    fetch(`${runtime}packages.zip`).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(packages, "zip");
  const { handle } = python.pyimport("worker");
  python.pyimport("sys").setrecursionlimit(DEEPEST_CALLS);
  postMessage({ isReady: true });
  return handle;
}

const loading = load().catch((error) => fail("startFailed", error));

addEventListener("message", async ({ data }) => {
  try {
    const handle = await loading;
    const report = (/** @type {number} */ progress) => postMessage({ progress });
    const print = (/** @type {string} */ printed) => postMessage({ printed });
    postMessage({ reply: handle(data.request, JSON.stringify(data.given), report, print) });
  } catch (error) {
    fail("startFailed", error);
  }
});
