// The page "Write a variant".

import { button, confirmed, download, make, refill } from "./dom.js";
import { Editor } from "./editor.js";
import { Failure, Library } from "./library.js";
import { comparisonReport, trialReport, withItsLine } from "./reports.js";
import { handOver, keep, recall, whenChangedElsewhere } from "./storage.js";
import { ignoreRepeatedTaps } from "./taps.js";

const COMPARE_SECONDS = 30;
const FIRST_VARIANT = `import kortdomino as kd


class WildJacks:
    """Jacks are wild, as well as kings."""

    @kd.hookimpl
    def kortdomino_is_wild(self, card: kd.Card) -> bool | None:
        if card.rank is kd.Rank.JACK:
            return True
        return None
`;
const CHANGED = "The code has changed since you pressed that button, so press it again.";
const FAILURES = {
  stopped: "Stopped. Your code is as it was.",
  loadFailed: "Python could not be loaded. Check your connection, and try again.",
  startFailed:
    "Python could not start. The browser may be too old or short of memory, or this site may " +
    "forbid WebAssembly.",
};

/** @param {HTMLElement} root */
export async function start(root) {
  ignoreRepeatedTaps(root);
  await new Workshop(root).load();
}

class Workshop {
  #status = make("p", { class: "status", role: "status" });
  #problem = make("div", { class: "problem", role: "alert" });
  #progress = make("progress", { max: 1, value: 0, hidden: true, "aria-label": "Progress" });
  #output = make("div", { class: "output" });
  #printed = make("pre", {
    class: "printed",
    tabindex: 0,
    role: "group",
    "aria-label": "What your code printed",
  });
  /** @type {Record<string, string>} */
  #recipes = { "Jacks are wild": FIRST_VARIANT };
  #recipe = make("select", { "aria-label": "Recipe" }, make("option", {}, "Jacks are wild"));
  #runners = [
    button("Check it", () => this.#run((code) => this.#check(code).then(trialReport)), {
      class: "primary",
    }),
    button("Play it", () => this.#runIfSound((code) => this.#play(code))),
    button("Compare", () => this.#runIfSound((code) => this.#compare(code, null))),
  ];
  #stop = button("Stop", () => this.#library.stop(), { hidden: true });
  /** @type {string | null} The code that is being run. */
  #running = null;
  /** @type {string | null} The code whose check is on show, so that it need not be run again. */
  #checked = null;
  #library = new Library({
    progress: (share) => {
      this.#progress.value = share;
    },
    print: (text) => this.#running === this.#editor.code && this.#printed.append(text),
  });
  #editor = new Editor(recall("code") ?? FIRST_VARIANT, (isFromHere) => {
    this.#clearResults();
    if (isFromHere) this.#keepCode();
  });
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    const save = button("Download", () => download("my_variant.py", this.#editor.code));
    const licences = make("a", { href: new URL("LICENCES.txt", import.meta.url).href }, "licences");
    refill(
      root,
      make(
        "div",
        { class: "row" },
        this.#recipe,
        button("Load the recipe", () => this.#loadRecipe()),
      ),
      this.#editor.element,
      make("div", { class: "row" }, ...this.#runners, save, this.#stop),
      this.#status,
      this.#progress,
      this.#problem,
      this.#printed,
      this.#output,
      make(
        "p",
        {},
        make("small", {}, "This page runs Pyodide and CodeMirror, under their own ", licences, "."),
      ),
    );
    whenChangedElsewhere("code", () =>
      this.#editor.replace(recall("code") ?? this.#editor.code, false),
    );
  }

  async load() {
    // A failure to load Python is told when a button needs it.
    this.#library
      .ask("variants", { language: "en" })
      .catch((error) => this.#running ?? this.#explain(error, this.#editor.code));
    try {
      const help = await (await fetch(new URL("editor/help.json", import.meta.url))).json();
      this.#editor.hooks = help.hooks;
      Object.assign(this.#recipes, help.recipes);
      this.#recipe.append(...Object.keys(help.recipes).map((name) => make("option", {}, name)));
    } catch {
      refill(
        this.#problem,
        "The recipes could not be loaded. Check your connection, and reload the page.",
      );
    }
  }

  async #loadRecipe() {
    const isEdited = !Object.values(this.#recipes).includes(this.#editor.code);
    if (isEdited && !(await confirmed(this.#root, ["Replace your code?", "Replace it", "Keep it"])))
      return;
    this.#editor.replace(this.#recipes[this.#recipe.value]);
  }

  #keepCode() {
    const isKept = keep("code", this.#editor.code);
    if (!isKept) refill(this.#problem, "This browser cannot keep your code, so download it.");
    return isKept;
  }

  #clearResults() {
    this.#checked = null;
    for (const old of [this.#problem, this.#printed, this.#output]) refill(old);
  }

  /**
   * Run a job on the code as it is now. A pass is shown only if the code is still the same.
   * @param {(code: string, isChecked: boolean) => Promise<HTMLElement[]>} job
   */
  async #run(job) {
    if (this.#running !== null) return;
    const { code } = this.#editor;
    const pressed = /** @type {HTMLElement} */ (document.activeElement);
    const isChecked = code === this.#checked;
    this.#clearResults();
    this.#editor.mark([]);
    this.#setRunning(code);
    bringIntoView(this.#progress);
    const [outcome] = await Promise.allSettled([job(code, isChecked)]);
    if ([this.#stop, document.body].includes(/** @type {HTMLElement} */ (document.activeElement))) {
      (pressed.isConnected ? pressed : this.#runners[0]).focus({ preventScroll: true });
    }
    this.#setRunning(null);
    if (outcome.status === "rejected") this.#explain(outcome.reason, code);
    else if (code !== this.#editor.code) this.#status.textContent = CHANGED;
    else {
      refill(this.#output, ...outcome.value);
      bringIntoView(this.#output.querySelector(".verdict"));
    }
  }

  /** @param {string | null} code */
  #setRunning(code) {
    this.#running = code;
    this.#stop.hidden = this.#progress.hidden = code === null;
    this.#progress.value = 0;
    for (const each of this.#runners) each.ariaDisabled = String(code !== null);
    this.#status.textContent = code === null ? "" : "Checking your variant…";
  }

  /**
   * @param {unknown} error
   * @param {string} code The code that it is about.
   */
  #explain(error, code) {
    if (!(error instanceof Failure)) return reportError(error);
    if (error.kind !== "library") return refill(this.#problem, FAILURES[error.kind]);
    refill(this.#problem, withItsLine(error));
    // The author is typing, so the page stays still. The line may have moved, so it is not marked.
    if (code !== this.#editor.code) {
      this.#status.textContent = CHANGED;
      return;
    }
    this.#editor.mark([error.line]);
    bringIntoView(this.#problem);
  }

  /** @param {string} code */
  async #check(code) {
    /** @type {import("./reports.js").Trial} */
    const trial = await this.#library.ask("try", { code });
    if (code === this.#editor.code) {
      this.#checked = code;
      this.#editor.mark(
        trial.untried.map(({ line }) => line),
        "untried",
      );
    }
    return trial;
  }

  /**
   * Check the code first, unless that has just been done. A warning stops the first press.
   * @param {(code: string) => Promise<HTMLElement[]>} job
   */
  #runIfSound(job) {
    return this.#run(async (code, isChecked) => {
      const trial = isChecked ? null : await this.#check(code);
      if (trial?.untried.length) {
        const [verdict, ...rest] = trialReport(trial);
        verdict.append(make("p", {}, "To go on anyway, press the button again."));
        return [verdict, ...rest];
      }
      if (code !== this.#editor.code) return [];
      this.#checked = code;
      return job(code);
    });
  }

  /** @param {string} code */
  async #play(code) {
    if (this.#keepCode()) {
      handOver(code);
      location.href = this.#root.dataset.play ?? "";
    }
    return [];
  }

  /**
   * @param {string} code
   * @param {number | null} games
   * @returns {Promise<HTMLElement[]>}
   */
  async #compare(code, games) {
    this.#progress.value = 0;
    this.#status.textContent = games
      ? `Playing ${games.toLocaleString("en")} games of each…`
      : "Playing both games, for about half a minute…";
    const comparison = await this.#library.ask("compare", {
      code,
      seconds: COMPARE_SECONDS,
      games,
    });
    return comparisonReport(comparison, (more) => this.#run(() => this.#compare(code, more)));
  }
}

/** @param {Element | null} element */
function bringIntoView(element) {
  element?.scrollIntoView({ block: "nearest", behavior: "instant" });
}
