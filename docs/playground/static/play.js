// The page "Play". It turns what the player does into requests, and tells how they went.

import { button, confirmed, download, make } from "./dom.js";
import { Game } from "./game.js";
import { Layout } from "./layout.js";
import { Failure, Library } from "./library.js";
import { forgetLink, readLink } from "./link.js";
import { showMenu } from "./menu.js";
import { knownNames, named, rememberNames } from "./names.js";
import { settingsOf, showSettings } from "./settings.js";
import { forgetHandOver, handedOver, recall } from "./storage.js";
import { askForSum } from "./sum.js";
import { ignoreRepeatedTaps } from "./taps.js";
import { preferences, recallPreferences, say, setPreferences, textIn } from "./texts.js";

/**
 * @typedef {import("./types.js").Hint} Hint
 * @typedef {import("./types.js").Screen} Screen
 * @typedef {import("./types.js").Settings} Settings
 */

const READ_AT_MOST = 2 ** 26; // past the library's limit for a record

/** @param {HTMLElement} root */
export async function start(root) {
  recallPreferences();
  await new Play(root).arrive();
}

class Play {
  /** Counts the games that were asked for, since only the latest may replace the current one. */
  #gamesAsked = 0;
  /** @type {{position: Screen, hints: Hint[], given: number, latest: Hint | null} | null} */
  #advice = null;
  /** @type {{position: Screen, text: string} | null} A move that was refused, to be mended. */
  #refused = null;
  #root;
  #layout;
  #library;
  #game;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#layout = new Layout(root, {
      menu: () => this.#showMenu(),
      hint: (position) => this.#explaining(this.#hint(position)),
      undo: (position) => this.#change(position, "undo"),
      ready: (position) => this.#change(position, "show", { shown: position.view.turn.player }),
      again: (position) => this.#change(position, "again"),
      move: (position, action) => this.#explaining(this.#tapped(position, action)),
    });
    ignoreRepeatedTaps(root, () => this.#layout.tell(say("tapOnce")));
    this.#library = new Library({
      progress: (share) => this.#layout.showProgress(this.#library.isReady ? null : share),
      slow: (isSlow) => this.#layout.offerStop(isSlow ? () => this.#library.stop() : null),
    });
    this.#game = new Game(this.#library, {
      show: (screen) => this.#layout.show(screen),
      fail: (error) => this.#explain(error, "failed"),
      notKept: () => this.#layout.notify(say("notKept")),
    });
  }

  /** Go on with the saved game, and then offer any that the address or the editor asks for. */
  async arrive() {
    const game = this.#game;
    const link = readLink();
    const code = handedOver();
    // With nothing to decline, the link's language is right for the loading too.
    if (!link.settings || !game.saved) this.#prefer(link.preferences);
    this.#layout.showLoading();
    if (game.saved) await this.#explaining(game.open(), "notContinued");
    const asked = code ? { ...settingsOf(null), code } : link.settings;
    if (asked) {
      const seats = named(asked.seats, game.screen);
      const dealing = this.#deal({ ...asked, seats }, link.preferences);
      await this.#explaining(dealing, code ? "failed" : "badLink");
    }
    if (this.#library.cannotLoad) return; // a reload must still find the link
    forgetLink();
    forgetHandOver();
    if (game.saved) return;
    // After a bad link there is an ordinary game too, and the message stays.
    const ordinary = this.#library.ask("deal", { ...settingsOf(null), ...preferences });
    await this.#explaining(ordinary.then((screen) => game.saved ?? game.replace(screen)));
  }

  #showMenu() {
    const game = this.#game;
    // It names cards, so the next person must not find it there.
    const typed = this.#refused?.position === game.screen ? this.#refused.text : "";
    showMenu(this.#root, game, typed, {
      newGame: () => {
        const current = settingsOf(game.screen);
        /** @type {Parameters<typeof showSettings>[3]} */
        const deal = (settings, isWanted) => this.#deal(settings, {}, isWanted);
        showSettings(this.#root, this.#library, current, deal, knownNames(game.screen));
      },
      download: () => game.saved && download("kortdomino.json", game.saved.record),
      open: (file) => this.#explaining(this.#openFile(file), "notOpened"),
      prefer: (changes) => this.#prefer(changes),
      type: async (position, text) => {
        if (position.view.player === null) return this.#layout.tell(say("notYourTurn"));
        if (!(await this.#change(position, "move", { text }))) this.#refused = { position, text };
      },
    });
  }

  /** @param {Partial<typeof preferences>} changes */
  #prefer(changes) {
    setPreferences(changes);
    this.#layout.translate();
    this.#game.restyle();
  }

  /**
   * @param {Screen} position
   * @param {string} request
   * @param {object} given
   */
  #change(position, request, given = {}) {
    this.#layout.notify();
    return this.#explaining(this.#game.change(position, request, given));
  }

  /**
   * In practice, a match needs its sum, and the trade of a domino needs a second thought.
   * @param {Screen} position
   * @param {import("./types.js").Action} action
   */
  async #tapped(position, action) {
    const { domino, cards, verb } = action;
    if (position.practice && domino && verb === "match") {
      /** @param {string} sum */
      const check = async (sum) => {
        const text = `match ${domino} ${sum}`;
        this.#layout.notify();
        if (await this.#game.change(position, "move", { text })) this.#layout.praise(sum);
      };
      const advice = this.#advice?.position === position ? this.#advice.latest : null;
      const hint = advice?.domino === domino ? advice.text : "";
      this.#layout.focusTheTable();
      return askForSum(this.#root, position, { domino, cards, hint }, check);
    }
    if (position.practice && domino && verb === "trade") {
      const texts = [say("tradeDomino", domino), say("tradeIt"), say("keepIt")];
      this.#layout.focusTheTable();
      if (!(await confirmed(this.#root, texts))) return;
    }
    await this.#change(position, "move", { text: action.text });
  }

  /**
   * Each press gives the next hint. The best moves go round, and the steps of a sum stop at the last.
   * @param {Screen} position
   */
  async #hint(position) {
    if (position.view.actions.length === 0) return this.#layout.tell(say("notYourTurn"));
    if (this.#advice?.position !== position) {
      const hints = await this.#game.ask(position, "hints");
      if (!hints || this.#game.screen !== position) return;
      this.#advice = { position, hints, given: 0, latest: null };
    }
    const { hints } = this.#advice;
    const given = this.#advice.given++;
    const hint =
      hints[position.practice ? Math.min(given, hints.length - 1) : given % hints.length];
    this.#advice.latest = hint;
    this.#layout.select(hint);
    if (!hint.move) return this.#layout.tell(`${hint.text} ${say("hintAgain")}`);
    const play = () => this.#change(position, "move", { text: hint.move });
    this.#layout.tell(hint.text, button(say("playIt"), play, { "data-key": "hinted" }));
  }

  /**
   * @param {Settings} settings
   * @param {Partial<typeof preferences>} wished Preferences that come with this game.
   */
  #deal(settings, wished = {}, isWanted = () => true) {
    const dealt = this.#library.ask("deal", { ...settings, ...preferences, ...wished });
    return this.#replaceWith(dealt, wished, isWanted);
  }

  /** @param {File} file */
  async #openFile(file) {
    const reader = new FileReader();
    await new Promise((resolve) => {
      reader.onloadend = resolve;
      reader.readAsDataURL(file.slice(0, READ_AT_MOST));
    });
    const content = String(reader.result).split(",")[1] ?? "";
    const given = { content, code: recall("code"), ...preferences };
    return this.#replaceWith(this.#library.ask("open", given));
  }

  /**
   * Say whether the game was replaced.
   * @param {Promise<Screen>} coming
   * @param {Partial<typeof preferences>} wished
   */
  async #replaceWith(coming, wished = {}, isWanted = () => true) {
    const number = ++this.#gamesAsked;
    const isStillWanted = () => number === this.#gamesAsked && isWanted();
    const screen = await coming;
    if (isStillWanted() && this.#game.isAtStake) {
      const language = wished.language ?? preferences.language;
      const texts = ["replace", "replaceIt", "keepIt"].map((key) => textIn(language, key));
      if (!(await confirmed(this.#root, texts, language))) return false;
    }
    if (!isStillWanted()) return false;
    rememberNames(this.#game.screen);
    setPreferences(wished);
    this.#layout.translate();
    this.#layout.notify();
    this.#game.replace(screen);
    return true;
  }

  /**
   * @template T
   * @param {Promise<T>} attempt
   * @param {string} lead The text to begin with, if it fails.
   */
  #explaining(attempt, lead = "failed") {
    return attempt.catch((error) => this.#explain(error, lead));
  }

  /**
   * @param {unknown} error
   * @param {string} lead
   */
  #explain(error, lead) {
    if (!(error instanceof Failure)) return reportError(error);
    if (error.isRefusal) return this.#layout.tell(say("refusal", error.message));
    const { screen } = this.#game;
    const isBotsTurn = screen && !screen.result && screen.bots[screen.view.turn.player] !== null;
    const goOn = () => {
      this.#layout.notify();
      this.#explaining(this.#game.open());
    };
    const retry =
      lead === "failed" && isBotsTurn && button(say("retry"), goOn, { "data-key": "retry" });
    if (error.kind !== "library") return this.#layout.notify(say(error.kind), retry);
    const isKnown = ["wrong-kind", "unknown-variant", "newer-format"].includes(error.code ?? "");
    const cause = lead === "notOpened" && say(isKnown ? `${error.code}` : "damaged");
    // What the library says of a file is for programmers, so only the variant's author gets it.
    const isInTheirLanguage = error.isTranslated || preferences.language === "en";
    const isReadable = error.line !== null || (isInTheirLanguage && !cause);
    const detail = error.text ? say(error.text) : isReadable && make("small", {}, error.message);
    this.#layout.notify([say(lead), cause].filter(Boolean).join(" "), " ", detail, retry);
  }
}
