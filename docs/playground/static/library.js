// The page's end of the worker in which the library runs.

const PATIENCE = 5000; // milliseconds, before a request counts as slow

/** Why a request failed. `worker/__init__.py` supplies the details. */
export class Failure extends Error {
  /** @type {"library" | "stopped" | "loadFailed" | "startFailed"} */
  kind = "library";
  isRefusal = false;
  isTranslated = false;
  /** @type {string | null} The key of one of the page's own texts, which says it better. */
  text = null;
  /** @type {string | null} */
  code = null;
  /** @type {string[]} */
  variants = [];
  /** @type {number | null} */
  line = null;

  /** @param {Partial<Failure>} details */
  constructor(details) {
    super();
    Object.assign(this, details);
  }
}

/**
 * @typedef {object} Listener
 * @property {(share: number) => void} progress For loading, and for a long request.
 * @property {(isSlow: boolean) => void} [slow]
 * @property {(text: string) => void} [print] Gets what the code in the worker prints.
 */

export class Library {
  /** @type {Worker | null} */
  #worker = null;
  /**
   * The worker answers in order.
   * @type {{message: object, resolve: (result: any) => void, reject: (failure: Failure) => void}[]}
   */
  #waiting = [];
  #slowTimer = 0;
  #isSlow = false;
  #listener;
  isReady = false;
  cannotLoad = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A worker that is still loading can crash the browser as the page is left. No request has
    // any state, so on coming Back a new worker can answer those that were waiting.
    addEventListener("pagehide", () => this.#endWorker());
    addEventListener("pageshow", ({ persisted }) => {
      for (const { message } of persisted ? this.#waiting : []) this.#post(message);
    });
  }

  /**
   * Send a request, starting the worker if none is running.
   * @param {string} request
   * @param {object} given
   * @returns {Promise<any>}
   */
  ask(request, given) {
    return new Promise((resolve, reject) => {
      const message = { request, given };
      this.#post(message);
      if (this.#waiting.push({ message, resolve, reject }) === 1) this.#watchTheTime();
    });
  }

  /** End whatever is running. The next request starts a new worker. */
  stop(failure = new Failure({ kind: "stopped" })) {
    this.#endWorker();
    for (const { reject } of this.#waiting.splice(0)) reject(failure);
  }

  /** @param {object} message */
  #post(message) {
    this.#worker ??= this.#start();
    this.#worker.postMessage(message);
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = null;
    this.isReady = false;
    this.#watchTheTime();
  }

  /** Start timing the request that the worker is on, if there is one. */
  #watchTheTime() {
    /** @param {boolean} isSlow */
    const report = (isSlow) => {
      if (isSlow !== this.#isSlow) this.#listener.slow?.(isSlow);
      this.#isSlow = isSlow;
    };
    clearTimeout(this.#slowTimer);
    report(false);
    if (this.isReady && this.#waiting.length > 0)
      this.#slowTimer = setTimeout(() => report(true), PATIENCE);
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {(kind: Failure["kind"], message?: string) => void} */
    const fail = (kind, message = "") => {
      this.cannotLoad = !this.isReady;
      this.stop(new Failure({ kind: this.isReady ? "library" : kind, message }));
    };
    this.cannotLoad = false;
    // A worker that has been ended runs on for a moment, and Chromium still reports its errors.
    worker.onerror = () => {
      if (worker === this.#worker) fail("loadFailed");
    };
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.failure) {
        fail(data.failure, data.message);
      } else if (data.reply) {
        const { result, error } = JSON.parse(data.reply);
        const waiting = this.#waiting.shift();
        this.#watchTheTime();
        error ? waiting?.reject(new Failure(error)) : waiting?.resolve(result);
      } else if (data.printed) {
        this.#listener.print?.(data.printed);
      } else {
        this.isReady ||= data.isReady === true;
        if (data.isReady) this.#watchTheTime();
        this.#listener.progress(data.progress ?? 0);
      }
    };
    return worker;
  }
}
