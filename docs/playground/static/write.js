// The page "Write a variant".

import { button, confirmed, download, make, refill } from "./dom.js";
import { Editor } from "./editor.js";
import { Failure, Library } from "./library.js";
import { handOver, keep, recall, whenChangedElsewhere } from "./storage.js";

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

/**
 * @param {{games: number, bot: string, rows: [string, number, number, boolean][],
 *   moves: Record<string, number>}} comparison
 */
function comparisonTable({ games, bot, rows, moves }) {
  const body = rows.map(([measure, standard, own, isBeyondChance]) => {
    const figures = [standard, own].map((figure) => {
      return measure.startsWith("mean ") ? figure.toFixed(2) : `${(figure * 100).toFixed(1)}%`;
    });
    const cells = [...figures, isBeyondChance ? "yes" : "no"].map((text) => make("td", {}, text));
    return make("tr", {}, make("th", { scope: "row" }, measure), ...cells);
  });
  const headings = ["measure", "standard", "yours", "beyond chance"];
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  const caption = make("caption", {}, `${games.toLocaleString("en")} games each, played by ${bot}`);
  const notes = Object.entries(moves).map(([verb, plays]) => {
    const never = `No bot ever played '${verb}', so these figures do not show what that move does.`;
    return make("p", {}, plays ? `'${verb}' was played ${plays.toFixed(2)} times a game.` : never);
  });
  return [make("table", {}, caption, head, ...body), ...notes];
}

/** @param {HTMLElement} root */
export async function start(root) {
  const status = make("p", { class: "status", role: "status" });
  const problem = make("div", { class: "message", role: "alert" });
  const progress = make("progress", { max: 1, value: 0, hidden: true, "aria-label": "Progress" });
  const output = make("div", { class: "output" });
  const library = new Library((share) => {
    progress.value = share;
  });
  const keepCode = () => {
    const isKept = keep("code", editor.code);
    if (!isKept) refill(problem, "This browser cannot keep your code, so download it.");
    return isKept;
  };
  const editor = new Editor(keepCode);
  editor.code = recall("code") ?? FIRST_VARIANT;
  whenChangedElsewhere("code", () => {
    editor.code = recall("code") ?? editor.code;
  });

  /**
   * @param {string} doing
   * @param {(code: string) => Promise<unknown>} job
   */
  async function run(doing, job) {
    if (!stop.hidden) return;
    const pressed = /** @type {HTMLElement} */ (document.activeElement);
    const setBusy = (/** @type {boolean} */ isBusy) => {
      if (document.activeElement === stop) pressed.focus();
      stop.hidden = progress.hidden = !isBusy;
      for (const each of runners) each.ariaDisabled = String(isBusy);
      status.textContent = isBusy ? doing : "";
    };
    for (const old of [problem, output]) refill(old);
    editor.mark(null);
    progress.value = 0;
    setBusy(true);
    await job(editor.code).catch(explain);
    setBusy(false);
  }

  /** @param {unknown} error */
  function explain(error) {
    if (!(error instanceof Failure)) return reportError(error);
    editor.mark(error.line);
    const messages = {
      stopped: "Stopped. Your code is as it was.",
      loading: "Python could not be loaded. Check your connection, and try again.",
      library: `${error.line ? `Line ${error.line}: ` : ""}${error.message}`,
    };
    refill(problem, messages[error.kind]);
  }

  /** @param {string} code */
  async function showSheet(code) {
    /** @type {string[]} */
    const sheet = await library.ask("sheet", { code });
    refill(output, make("h2", {}, "The rules"), ...sheet.map((text) => make("p", {}, text)));
  }

  /** @param {string} code */
  async function play(code) {
    await library.ask("sheet", { code }); // so that a mistake shows here, beside its line
    if (!keepCode()) return;
    handOver();
    location.href = /** @type {HTMLAnchorElement} */ (
      document.querySelector("article a.internal")
    ).href;
  }

  /** @param {string} code */
  async function compare(code) {
    const comparison = await library.ask("compare", { code, seconds: COMPARE_SECONDS });
    refill(output, make("h2", {}, "What it does to the game"), ...comparisonTable(comparison));
  }

  const runners = [
    button("Show the rules", () => run("Trying your variant…", showSheet), { class: "primary" }),
    button("Play it", () => run("Trying your variant…", play)),
    button("Compare", () => run("Playing both games, for about half a minute…", compare)),
  ];
  const stop = button("Stop", () => library.stop(), { hidden: true });
  const save = button("Download", () => download("my_variant.py", editor.code));

  /** @type {Record<string, string>} */
  const recipes = { "Jacks are wild": FIRST_VARIANT };
  const recipe = make("select", { "aria-label": "Recipe" });
  const load = button("Load the recipe", async () => {
    const isEdited = !Object.values(recipes).includes(editor.code);
    if (isEdited && !(await confirmed(root, ["Replace your code?", "Replace it", "Keep it"])))
      return;
    editor.code = recipes[recipe.value];
    keepCode();
  });
  refill(
    root,
    make("div", { class: "row" }, recipe, load),
    editor.element,
    make("div", { class: "row" }, ...runners, save, stop),
    make("div", { class: "news" }, status, progress, problem),
    output,
  );
  run("Loading Python…", async () => {
    const cookbook = fetch(new URL("recipes.json", import.meta.url)).then((reply) => reply.json());
    Object.assign(recipes, await cookbook.catch(() => ({})));
    refill(recipe, ...Object.keys(recipes).map((name) => make("option", {}, name)));
    await library.ask("variants", { language: "en" });
  });
}
