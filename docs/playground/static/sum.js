// The dialog in which a child builds a sum and gives its result. The library judges it.

import { button, make, refill, showDialog } from "./dom.js";
import { Failure } from "./library.js";
import { card, domino, inSymbols } from "./pieces.js";
import { say } from "./texts.js";

const MOST_DIGITS = 3;

/**
 * @param {HTMLElement} root
 * @param {import("./types.js").Screen} screen
 * @param {string} target The domino.
 * @param {string[]} tapped The cards that were tapped on the table.
 * @param {(text: string) => Promise<unknown>} play It fails if the sum is refused.
 */
export function askForSum(root, { view, operations }, target, tapped, play) {
  /** @type {(number | string)[]} A card by its place in the hand, or a sign. */
  const terms = [];
  let result = "";
  const signs = operations.length > 1 ? [...operations, "(", ")"] : [];
  const line = make("output", { class: "sum", "aria-label": say("yourSum") });
  const problem = make("p", { class: "problem", role: "alert" });
  const calculation = () =>
    terms.map((term) => (typeof term === "number" ? view.hand[term] : term)).join(" ");

  /** @param {() => void} change */
  const editing = (change) => () => {
    change();
    refill(line, ...inSymbols(`${calculation() || "…"} = ${result || "?"}`));
    refill(problem);
    for (const [place, each] of cards.entries()) each.ariaPressed = String(terms.includes(place));
  };
  /** @param {number} place A card that is in the sum is taken out, with all that came after it. */
  const toggleCard = (place) => {
    if (terms.includes(place)) {
      terms.splice(terms.indexOf(place));
      if (operations.includes(String(terms.at(-1)))) terms.pop();
      return;
    }
    const needsSign = typeof terms.at(-1) === "number" || terms.at(-1) === ")";
    terms.push(...(needsSign ? operations.slice(0, 1) : []), place);
  };
  /** @param {string} sign */
  const addSign = (sign) => {
    if (operations.includes(sign) && operations.includes(String(terms.at(-1)))) terms.pop();
    if (terms.length > 0 || sign === "(") terms.push(sign);
  };
  /** @param {string} digit */
  const addDigit = (digit) => {
    result = (result + digit).slice(0, MOST_DIGITS);
  };
  const erase = () => {
    if (result) result = result.slice(0, -1);
    else terms.pop();
    if (!result && signs.length === 0 && typeof terms.at(-1) === "string") terms.pop();
  };
  async function check() {
    const missing = terms.some((term) => typeof term === "number")
      ? !result && "tapResult"
      : "tapCards";
    if (missing) return refill(problem, say(missing));
    try {
      await play(`match ${target} ${calculation()} = ${result}`);
      dialog.close();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      refill(
        problem,
        ...inSymbols(error.isRefusal ? say("refusal", error.message) : say("failed")),
      );
    }
  }

  const cards = view.hand.map((name, place) =>
    card(name, view.wild_cards, { click: editing(() => toggleCard(place)) }),
  );
  /** @type {(text: string, change: () => void, label?: string) => HTMLElement} */
  const key = (text, change, label) =>
    button(text, editing(change), { class: "repeats", "aria-label": label });
  const dialog = showDialog(
    root,
    { class: "practice", "aria-label": say("yourSum") },
    make("div", { class: "task" }, domino(target, ""), line),
    make("div", { class: "hand", role: "group", "aria-label": say("hand") }, ...cards),
    signs.length > 0 &&
      make("div", { class: "keys signs" }, ...signs.map((sign) => key(sign, () => addSign(sign)))),
    make(
      "div",
      { class: "keys" },
      ...[..."1234567890"].map((digit) => key(digit, () => addDigit(digit))),
    ),
    problem,
    make(
      "div",
      { class: "row" },
      button(say("check"), check, { class: "primary", autofocus: true }),
      key("⌫", erase, say("erase")),
      button(say("cancel"), () => dialog.close()),
    ),
  );
  dialog.addEventListener("keydown", ({ key: pressed }) => {
    if (/^\d$/.test(pressed)) editing(() => addDigit(pressed))();
    if (pressed === "Backspace") editing(erase)();
  });
  // Where there is a choice of signs, the child must place the cards among them.
  editing(() => {
    for (const name of signs.length > 0 && tapped.length > 1 ? [] : tapped) {
      toggleCard(view.hand.findIndex((each, place) => each === name && !terms.includes(place)));
    }
  })();
}
