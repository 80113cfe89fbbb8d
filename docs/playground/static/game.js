// The one owner of the page's game. Nothing else keeps, saves or replaces it.
//
// Every request names the position that it was made in. It is dropped, and so is its reply, if the
// game has moved on by then, in this tab or in another.

import { keep, recall, whenChangedElsewhere } from "./storage.js";
import { preferences } from "./texts.js";

/**
 * @typedef {import("./types.js").Screen} Screen
 * @typedef {Screen["saved"]} Saved
 * @typedef {object} Listener
 * @property {(screen: Screen) => void} show
 * @property {(error: unknown) => void} fail Gets the failure of what the game does by itself.
 * @property {() => void} notKept
 */

const BOT_PAUSE = 1100; // milliseconds, so that each turn can be followed
const FOLLOWERS_PAUSE = 4000; // the tab that moved plays the bots, unless it has been closed

/** @type {(a: Saved | null, b: Saved | null) => boolean} */
const isSame = (a, b) => a?.record === b?.record && a?.code === b?.code;

export class Game {
  /** The position. It is there even if the library cannot open it. */
  saved = recall("game");
  /** @type {Screen | null} */
  screen = null;
  /** What the browser held when this tab last looked. It lags behind if the browser is full. */
  #stored = this.saved;
  /** @type {object | null} Stands for the one change that is being waited for. */
  #awaited = null;
  #botTimer = 0;
  #library;
  #listener;

  /**
   * @param {import("./library.js").Library} library
   * @param {Listener} listener
   */
  constructor(library, listener) {
    this.#library = library;
    this.#listener = listener;
    whenChangedElsewhere("game", () => this.#followOtherTabs());
    // Two tabs that save in the same instant cannot see each other, so the one in use speaks first.
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => keep("touched", Date.now()), { capture: true });
    }
    whenChangedElsewhere("touched", () => {
      if (this.#awaited) this.open(FOLLOWERS_PAUSE).catch(this.#listener.fail);
      else this.#callBot(FOLLOWERS_PAUSE);
    });
  }

  /** Whether a new game would be the end of one that somebody cares about. */
  get isAtStake() {
    this.#followOtherTabs();
    if (!this.screen || !isSame(this.screen.saved, this.saved)) return this.saved !== null;
    return this.screen.hasMoved && !this.screen.result;
  }

  /** Show the saved game, and let the bots go on with it. */
  async open(pause = BOT_PAUSE) {
    const screen = await this.#latest("show", { shown: this.#shownHand() });
    // The library writes the record anew, but another tab must not take that for a move.
    if (screen && this.saved) this.#show({ ...screen, saved: this.saved }, pause);
  }

  /** Show the game in a new language or mode. A change that is under way does that itself. */
  restyle() {
    if (this.screen && !this.#awaited) this.open().catch(this.#listener.fail);
  }

  /**
   * Ask a question that changes nothing. Return null if its position is gone.
   * @param {Screen} position
   * @param {string} request
   */
  async ask(position, request) {
    if (!this.#isCurrent(position)) return null;
    const reply = await this.#send(request, { shown: position.view.player });
    return this.#isCurrent(position) ? reply : null;
  }

  /**
   * Make a change, in place of any that is still being waited for. Say whether it was made.
   * @param {Screen} position
   * @param {string} request
   * @param {object} given
   */
  async change(position, request, given = {}) {
    if (!this.#isCurrent(position)) return false;
    try {
      const screen = await this.#latest(request, { shown: position.view.player, ...given });
      if (screen) this.replace(screen);
      return screen !== null;
    } catch (error) {
      if (request !== "bot") this.#callBot(BOT_PAUSE); // its turn may have been put aside for this
      throw error;
    }
  }

  /** @param {Screen} screen */
  replace(screen) {
    this.#awaited = null;
    this.saved = screen.saved;
    const isKept = keep("game", screen.saved);
    if (isKept) this.#stored = screen.saved;
    this.#show(screen, BOT_PAUSE);
    if (!isKept) this.#listener.notKept();
  }

  /**
   * Return the reply to a request, or null if something later has taken its place.
   * @param {string} request
   * @param {object} given
   * @returns {Promise<Screen | null>}
   */
  async #latest(request, given) {
    const mine = {};
    this.#awaited = mine;
    clearTimeout(this.#botTimer);
    const [outcome] = await Promise.allSettled([this.#send(request, given)]);
    this.#followOtherTabs();
    if (this.#awaited !== mine) return null;
    this.#awaited = null;
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  }

  /** @type {import("./library.js").Library["ask"]} */
  #send(request, given) {
    return this.#library.ask(request, { ...this.saved, ...preferences, ...given });
  }

  /**
   * @param {Screen} screen
   * @param {number} pause
   */
  #show(screen, pause) {
    this.screen = screen;
    this.#listener.show(screen);
    this.#callBot(pause);
    const { language, practice } = preferences;
    if (screen.language !== language || screen.practice !== practice) this.restyle();
  }

  /** @param {number} pause */
  #callBot(pause) {
    const { screen } = this;
    clearTimeout(this.#botTimer);
    if (!screen || screen.result || screen.bots[screen.view.turn.player] === null) return;
    this.#botTimer = setTimeout(() => this.change(screen, "bot").catch(this.#listener.fail), pause);
  }

  /** A hand stays uncovered only for as long as the position is the one that its owner saw. */
  #shownHand() {
    return this.screen && isSame(this.screen.saved, this.saved) ? this.screen.view.player : null;
  }

  /** @param {Screen} position */
  #isCurrent(position) {
    this.#followOtherTabs();
    return isSame(position.saved, this.saved);
  }

  /** The browser announces another tab's change only later, so this is also called before ours. */
  #followOtherTabs() {
    const stored = recall("game");
    if (!stored || isSame(stored, this.#stored)) return;
    this.saved = this.#stored = stored;
    this.open(FOLLOWERS_PAUSE).catch(this.#listener.fail);
  }
}
