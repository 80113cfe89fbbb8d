// The one screen of the page "Play": a bar of buttons, the table, and the latest message on it.

import { button, make, refill } from "./dom.js";
import { fly } from "./flights.js";
import { inSymbols } from "./pieces.js";
import { Table } from "./table.js";
import { preferences, say } from "./texts.js";

/**
 * @typedef {import("./types.js").Screen} Screen
 * @typedef {import("./types.js").Action} Action
 * @typedef {import("./dom.js").Child} Child
 * @typedef {Record<"hint" | "undo" | "ready" | "again", (position: Screen) => unknown> &
 *   {menu: () => unknown, move: (position: Screen, action: Action) => unknown}} Commands
 */

export class Layout {
  /** @type {Screen | null} */
  #screen = null;
  /** @type {Child[]} An answer about this position. It goes when the position does. */
  #answer = [];
  /** @type {Child[]} A notice stays while the bots play, until the player does something. */
  #notice = [];
  /** @type {HTMLElement | null} */
  #stop = null;
  #status = make("p", { class: "status", role: "status" });
  #message = make("div", { class: "message", role: "log", tabindex: 0 });
  #progress = make("progress", { max: 1, value: 0 });
  #buttons;
  #table;
  #root;

  /**
   * @param {HTMLElement} root
   * @param {Commands} commands
   */
  constructor(root, commands) {
    this.#root = root;
    this.#table = new Table(this.#message, { ...commands, guide: (text) => this.tell(text) });
    this.#buttons = {
      menu: button("", commands.menu, { id: "menu", "aria-haspopup": "dialog" }),
      undo: button("", () => this.#screen && commands.undo(this.#screen), { id: "undo" }),
      hint: button("", () => this.#screen && commands.hint(this.#screen), { id: "hint" }),
    };
    const { menu, undo, hint } = this.#buttons;
    const bar = make("div", { class: "bar" }, menu, this.#status, undo, hint);
    refill(root, bar, this.#progress, this.#table.element);
    this.translate();
  }

  /** Write the words that do not depend on the game, in the page's language. */
  translate() {
    const section = /** @type {HTMLElement} */ (this.#root.parentElement);
    section.lang = preferences.language;
    section.querySelector("h1")?.firstChild?.replaceWith(say("title"));
    for (const [key, element] of Object.entries(this.#buttons)) element.textContent = say(key);
    this.#progress.ariaLabel = say("loading");
    this.#message.ariaLabel = say("latest");
  }

  showLoading() {
    this.#status.textContent = say("loading");
    refill(this.#message, say(preferences.practice ? "practiceGoal" : "goal"));
  }

  /** @param {number | null} share */
  showProgress(share) {
    this.#progress.hidden = share === null;
    if (share !== null) this.#progress.value = share;
  }

  /** @param {Screen} screen */
  show(screen) {
    this.#screen = screen;
    this.#answer = [];
    const round = screen.round && make("small", {}, say("round", ...screen.round));
    refill(this.#status, make("span", {}, statusOf(screen)), round);
    this.#status.classList.toggle("result", screen.result !== null);
    this.#buttons.hint.ariaDisabled = String(screen.view.actions.length === 0);
    this.#buttons.undo.ariaDisabled = String(!screen.hasMoved);
    this.#table.show(screen);
    this.#showMessage();
    fly(screen.flights, this.#table.element, screen.view.wild_cards);
  }

  /** @param {Action} action */
  select(action) {
    this.#table.select(action);
  }

  /**
   * Answer the player.
   * @param {string} text
   * @param {Child} control
   */
  tell(text, control = null) {
    this.#notice = [];
    this.#answer = [control, ...inSymbols(text, this.#screen?.names)];
    this.#showMessage();
  }

  /**
   * Report something that is not about the position. With nothing to report, clear the last one.
   * @param {Child[]} parts
   */
  notify(...parts) {
    this.#notice = parts;
    this.#answer = [];
    this.#showMessage();
    if (parts.length === 0) return;
    this.showProgress(null);
    if (!this.#screen) this.#status.textContent = "";
  }

  /** @param {(() => void) | null} stop */
  offerStop(stop) {
    this.#stop = stop && button(say("stop"), stop, { "data-key": "stop" });
    this.#showMessage();
  }

  #showMessage() {
    const urgent = [this.#stop ? [this.#stop, say("busy")] : [], this.#answer, this.#notice];
    const parts = urgent.find((each) => each.length > 0);
    refill(this.#message, ...(parts ?? (this.#screen ? newsOf(this.#screen) : [])));
    this.#message.classList.toggle("answer", parts !== undefined);
    this.#message.classList.remove("long");
    this.#message.classList.toggle("long", this.#message.scrollHeight > this.#message.clientHeight);
    this.#message.scrollTop = 0;
  }
}

/** @param {Screen} screen */
function statusOf({ view, names, bots }) {
  const mover = view.turn.player;
  const isAlone = bots.filter((bot) => bot === null).length === 1;
  if (view.outcome) {
    return say(isAlone && view.outcome.winners.includes(bots.indexOf(null)) ? "youWin" : "over");
  }
  if (bots[mover] !== null) return say("thinking", names[mover]);
  if (view.player === mover && view.turn.actions.length > 0) return say("goOn");
  return isAlone ? say("yourTurn") : say("theirTurn", names[mover]);
}

/**
 * Return what to do next or how the game ended, and the latest turn.
 * @param {Screen} screen
 */
function newsOf(screen) {
  const [lead, latest] = [screen.result ?? promptFor(screen), screen.log.at(-1)];
  return [
    lead && make("b", {}, lead),
    latest && make("span", { class: "latest" }, ...inSymbols(latest, screen.names)),
  ];
}

/** @param {Screen} screen */
function promptFor({ view, practice, log }) {
  const can = (/** @type {string} */ verb) => view.actions.some((action) => action.verb === verb);
  if (view.actions.length === 0) return "";
  if (view.actions.length === 1 && can("pass")) return say("mustPass");
  // In practice, whether there is a match is for the child to find out.
  if (!practice && !can("match") && can("trade")) return say("mustTrade");
  return say(log.length > 0 ? "whatToTap" : practice ? "practiceGoal" : "goal");
}
