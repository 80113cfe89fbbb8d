// The web worker. It loads Python and the library, and passes each request on to them.

const runtime = new URL("runtime/", import.meta.url).href;
const realFetch = fetch;

/** @param {unknown} error */
function fail(error) {
  postMessage({ failure: String(error) });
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
      fail(error);
      return new Promise(() => {}); // the page now ends this worker
    }
  };
}

async function load() {
  /** @type {Record<string, number>} */
  const sizes = await (await fetch(`${runtime}sizes.json`)).json();
  watchDownloads(Object.values(sizes).reduce((sum, size) => sum + size));
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const [python, packages] = await Promise.all([
    loadPyodide({ indexURL: runtime, packageBaseUrl: runtime }),
    fetch(`${runtime}packages.zip`).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(packages, "zip");
  return python.pyimport("worker").handle;
}

const loading = load();
loading.then(() => postMessage({ isReady: true }), fail);

addEventListener("message", async ({ data }) => {
  try {
    const handle = await loading;
    const report = (/** @type {number} */ progress) => postMessage({ progress });
    postMessage({ reply: handle(data.request, JSON.stringify(data.given), report) });
  } catch (error) {
    fail(error);
  }
});
