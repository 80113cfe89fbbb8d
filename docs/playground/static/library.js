// The page's end of the worker in which the library runs.

/** Why a request failed. `worker/__init__.py` supplies the details. */
export class Failure extends Error {
  /** @type {"library" | "loading" | "stopped"} */
  kind = "library";
  isRefusal = false;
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

export class Library {
  /** @type {Worker | null} */
  #worker = null;
  /**
   * The worker answers in order.
   * @type {{resolve: (result: any) => void, reject: (failure: Failure) => void}[]}
   */
  #waiting = [];
  #showProgress;
  isReady = false;

  /** @param {(share: number) => void} showProgress For loading, and for a long request. */
  constructor(showProgress) {
    this.#showProgress = showProgress;
  }

  /**
   * Send a request, starting the worker if none is running.
   * @param {string} request
   * @param {object} given
   * @returns {Promise<any>}
   */
  ask(request, given) {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ request, given });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Whether the library has loaded, and is now working on a request. */
  get isWorking() {
    return this.isReady && this.#waiting.length > 0;
  }

  /** End whatever is running. The next request starts a new worker. */
  stop(failure = new Failure({ kind: "stopped" })) {
    this.#worker?.terminate();
    this.#worker = null;
    this.isReady = false;
    for (const { reject } of this.#waiting.splice(0)) reject(failure);
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.stop(new Failure({ kind: "loading" }));
    worker.onmessage = ({ data }) => {
      if (data.failure) {
        this.stop(
          new Failure({ kind: this.isReady ? "library" : "loading", message: data.failure }),
        );
      } else if (data.reply) {
        const { result, error } = JSON.parse(data.reply);
        const waiting = this.#waiting.shift();
        error ? waiting?.reject(new Failure(error)) : waiting?.resolve(result);
      } else {
        this.isReady ||= data.isReady === true;
        this.#showProgress(data.progress ?? 0);
      }
    };
    return worker;
  }
}
