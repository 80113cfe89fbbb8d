// The dialog in which a child builds a sum and gives its result. The library judges it.

import { button, make, refill, showDialog } from "./dom.js";
import { Failure } from "./library.js";
import { card, domino, inSymbols } from "./pieces.js";
import { placesOf } from "./selection.js";
import { say } from "./texts.js";

const MOST_DIGITS = 3;
/** @type {Record<string, string>} What a keyboard has for the signs that it lacks. */
const TYPED_SIGNS = { "*": "×", x: "×", "/": "÷", ":": "÷", "−": "-" };

/** What the child has put together so far. */
class Sum {
  /** @type {(number | string)[]} A card by its place in the hand, or a sign. */
  terms = [];
  result = "";
  /** A result that was refused stays in view, and the next change replaces it. */
  isRefused = false;

  /** @param {string[]} operations */
  constructor(operations) {
    this.operations = operations;
    this.signs = operations.length > 1 ? [...operations, "(", ")"] : [];
  }

  get hasCards() {
    return this.terms.some((term) => typeof term === "number");
  }

  /** @param {number} place A card that is in the sum is taken out, with all that came after it. */
  toggleCard(place) {
    const { terms, operations } = this;
    if (terms.includes(place)) {
      terms.splice(terms.indexOf(place));
      if (operations.includes(String(terms.at(-1)))) terms.pop();
      return;
    }
    const needsSign = typeof terms.at(-1) === "number" || terms.at(-1) === ")";
    terms.push(...(needsSign ? operations.slice(0, 1) : []), place);
  }

  /** @param {string} sign */
  addSign(sign) {
    const { terms, operations } = this;
    if (operations.includes(sign) && operations.includes(String(terms.at(-1)))) terms.pop();
    if (terms.length > 0 || sign === "(") terms.push(sign);
  }

  /** @param {number} index Of a sign, which becomes the next of the operations. */
  changeSign(index) {
    const { terms, operations } = this;
    terms[index] = operations[(operations.indexOf(String(terms[index])) + 1) % operations.length];
  }

  /** @param {string} digit */
  addDigit(digit) {
    this.result = (this.result + digit).slice(0, MOST_DIGITS);
  }

  erase() {
    const { terms } = this;
    if (this.result) this.result = this.result.slice(0, -1);
    else terms.pop();
    if (!this.result && this.signs.length === 0 && typeof terms.at(-1) === "string") terms.pop();
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("./types.js").Screen} screen
 * @param {{domino: string, cards: string[], hint: string}} task What was tapped on the table, and
 *   any hint that the child has had about that domino.
 * @param {(sum: string) => Promise<unknown>} play It fails if the sum is refused.
 */
export function askForSum(root, { view, operations, counts }, task, play) {
  const sum = new Sum(operations);
  const line = make("div", { class: "sum", role: "status", "aria-label": say("yourSum") });
  const guide = make("p", { class: "guide", role: "alert" });
  /** @param {number | string} term */
  const textOf = (term) => (typeof term === "number" ? view.hand[term] : term);
  /** @param {number | string} term */
  const canChange = (term) => operations.length > 1 && operations.includes(String(term));

  /** @type {(term: number | string, index: number) => import("./dom.js").Child[]} */
  const partsOf = (term, index) => {
    if (!canChange(term)) return [...inSymbols(textOf(term)), " "];
    const change = editing(() => sum.changeSign(index));
    const label = say("changeSign", term);
    const attributes = { class: "repeats", "aria-label": label, "data-key": `sign ${index}` };
    return [button(textOf(term), change, attributes), " "];
  };
  function paint() {
    const left = sum.terms.length > 0 ? sum.terms.flatMap(partsOf) : ["… "];
    const steps = [
      sum.hasCards ? "tapResult" : "tapSum",
      ...(sum.terms.some(canChange) ? ["tapSign"] : []),
    ];
    refill(line, ...left, make("span", { class: "unbroken" }, `= ${sum.result || "?"}`));
    refill(guide, steps.map((step) => say(step)).join(" "));
    guide.classList.remove("problem");
    for (const [place, each] of cards.entries())
      each.ariaPressed = String(sum.terms.includes(place));
  }
  /**
   * After a tap or a typed key, Enter checks. A button that the keyboard pressed keeps the focus.
   * @param {() => void} change
   * @returns {(event?: Event) => void}
   */
  const editing =
    (change, replacesARefusedResult = true) =>
    (event) => {
      if (sum.isRefused && replacesARefusedResult) sum.result = "";
      sum.isRefused = false;
      change();
      paint();
      if (!(event instanceof MouseEvent && event.detail === 0)) checkButton.focus();
    };
  /** @param {string} problem */
  function refuse(problem) {
    refill(guide, ...inSymbols(problem));
    guide.classList.add("problem");
  }
  async function check() {
    if (!sum.hasCards || !sum.result) return refuse(say(sum.hasCards ? "tapResult" : "tapSum"));
    try {
      await play(`${sum.terms.map(textOf).join(" ")} = ${sum.result}`);
      dialog.close();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      sum.isRefused = error.isRefusal;
      refuse(error.isRefusal ? say("refusal", error.message) : say("failed"));
    }
  }

  const cards = view.hand.map((name, place) =>
    card(name, view.wild_cards, { click: editing(() => sum.toggleCard(place)) }, counts[name]),
  );
  const edits = new Map([
    ...[..."1234567890"].map(
      (digit) => /** @type {const} */ ([digit, editing(() => sum.addDigit(digit))]),
    ),
    ...sum.signs.map((sign) => /** @type {const} */ ([sign, editing(() => sum.addSign(sign))])),
    ["Backspace", editing(() => sum.erase(), false)],
  ]);
  /** @param {string} text */
  const key = (text) => make("button", { class: "repeats", click: edits.get(text) }, text);
  const erase = { class: "repeats", click: edits.get("Backspace"), "aria-label": say("erase") };
  const checkButton = button(say("check"), check, { class: "primary", autofocus: true });
  const dialog = showDialog(
    root,
    { class: "practice", "aria-label": say("yourSum") },
    make(
      "div",
      {},
      task.hint && make("p", { class: "hinted" }, ...inSymbols(task.hint)),
      make("div", { class: "task" }, domino(task.domino, ""), line),
      make("div", { class: "hand", role: "group", "aria-label": say("hand") }, ...cards),
      guide,
    ),
    make(
      "div",
      {},
      sum.signs.length > 0 && make("div", { class: "keys signs" }, ...sum.signs.map(key)),
      make("div", { class: "keys" }, ...[..."1234567890"].map(key)),
      make(
        "div",
        { class: "row" },
        checkButton,
        make("button", erase, "⌫"),
        button(say("cancel"), () => dialog.close()),
      ),
    ),
  );
  dialog.addEventListener("keydown", (event) => {
    const isOnAChosenCard = /** @type {Element} */ (event.target).ariaPressed === "true";
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const typed =
      event.key === "Enter" && isOnAChosenCard
        ? check
        : edits.get(TYPED_SIGNS[event.key] ?? event.key);
    if (!typed || isShortcut) return;
    event.preventDefault();
    typed();
  });
  for (const place of placesOf(task.cards, view.hand)) sum.toggleCard(place);
  paint();
}
