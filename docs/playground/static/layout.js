// The one screen of the page "Play": a bar of buttons, the table, and the latest turns and message on it.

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
  /** @type {HTMLElement | null} It stands above the message, and stays while the bots play. */
  #remark = null;
  /** @type {HTMLElement | null} */
  #stop = null;
  #status = make("p", { class: "status", role: "status" });
  #story = make("div", { class: "story", role: "log", tabindex: 0 });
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
    this.#table = new Table([this.#story, this.#message], {
      ...commands,
      guide: (text) => this.tell(text),
    });
    /** @param {"undo" | "hint"} id */
    const needingAGame = (id) => {
      const click = () => (this.#screen ? commands[id](this.#screen) : this.tell(say("noGame")));
      return button("", click, { id, "aria-disabled": "true" });
    };
    this.#buttons = {
      menu: button("", commands.menu, { id: "menu", "aria-haspopup": "dialog" }),
      undo: needingAGame("undo"),
      hint: needingAGame("hint"),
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
    this.#story.ariaLabel = say("story");
    this.#message.ariaLabel = say("latest");
  }

  showLoading() {
    this.#status.textContent = say("loading");
    refill(this.#message, make("b", {}, say("welcome")));
  }

  /** @param {number | null} share */
  showProgress(share) {
    this.#progress.hidden = share === null;
    if (share !== null) this.#progress.value = share;
  }

  /** @param {Screen} screen */
  show(screen) {
    const isALaterTurn = screen.log.length > (this.#screen?.log.length ?? 0);
    if (!isALaterTurn) this.#remark = null;
    this.#screen = screen;
    this.#answer = [];
    const round = screen.round && make("small", {}, say("round", ...screen.round));
    refill(this.#status, make("span", {}, statusOf(screen)), round);
    this.#status.classList.toggle("result", screen.result !== null);
    this.#buttons.hint.ariaDisabled = String(screen.view.actions.length === 0);
    this.#buttons.undo.ariaDisabled = String(!screen.hasMoved);
    if (screen.undone) this.#remark = make("p", {}, ...inSymbols(say("undone", screen.undone)));
    this.#table.show(screen);
    const turns = screen.story.map((turn) => make("p", {}, ...inSymbols(turn, screen.names)));
    refill(this.#story, make("div", {}, ...turns));
    this.#story.scrollTop = 0;
    this.#showMessage();
    fly(screen.flights, this.#table.element, screen.view.wild_cards);
  }

  /** @param {import("./types.js").Pieces} pieces */
  select(pieces) {
    this.#table.select(pieces);
  }

  /** A dialog gives the focus back to where it was, so call this before one that makes a move. */
  focusTheTable() {
    this.#table.focus();
  }

  /** @param {string} sum */
  praise(sum) {
    this.#remark = make("p", { class: "correct" }, ...inSymbols(say("correct", sum)));
    this.#showMessage();
  }

  /**
   * Answer the player.
   * @param {string} text
   * @param {Child} control
   */
  tell(text, control = null) {
    this.#notice = [];
    this.#answer = [make("span", {}, ...inSymbols(text, this.#screen?.names)), control];
    this.#showMessage();
  }

  /**
   * Report something that is not about the position. With nothing to report, clear the last one.
   * @param {Child[]} parts
   */
  notify(...parts) {
    this.#notice = parts;
    this.#answer = [];
    this.#remark = null;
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
    const urgent = [this.#stop ? [say("busy"), this.#stop] : [], this.#answer, this.#notice];
    const lead = this.#screen && (this.#screen.result ?? promptFor(this.#screen));
    const parts = urgent.find((each) => each.length > 0);
    refill(this.#message, ...(parts ?? [this.#remark, lead && make("b", {}, lead)]));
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
  if (view.outcome) return say("over");
  if (bots[mover] !== null) return say("thinking", names[mover]);
  if (view.player === mover && view.turn.actions.length > 0) return say("goOn");
  return isAlone ? say("yourTurn") : say("theirTurn", names[mover]);
}

/**
 * Return what the player should do. Before their first move, the goal comes first.
 * @param {Screen} screen
 */
function promptFor({ view, practice, goal }) {
  const can = (/** @type {string} */ verb) => view.actions.some((action) => action.verb === verb);
  if (view.actions.length === 0) return "";
  const aim = goal ? `${say(goal.aim)} ` : "";
  if (view.actions.length === 1 && can("pass")) return aim + say("mustPass");
  // In practice, whether there is a match is for the child to find out.
  if (!practice && !can("match") && can("trade")) return aim + say("mustTrade");
  if (!goal) return say("whatToTap");
  const how = practice ? "howToPractise" : goal.adds ? "howToAdd" : "howToMake";
  return aim + say(how, say(goal.needsTwo ? "twoOrMore" : "anyCards"));
}
