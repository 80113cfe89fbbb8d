// Everything on the page "Play" around the table: the toolbar, the messages, the log and the rules.

import { button, make, refill, unbroken } from "./dom.js";
import { LANGUAGES, preferences, say } from "./texts.js";

/**
 * @typedef {import("./types.js").Screen} Screen
 * @typedef {Record<"newGame" | "download" | "hint" | "undo" | "again" | "preferencesChanged",
 *   () => unknown> & {open: (file: File) => unknown, move: (text: string) => unknown}} Commands
 */

export class Layout {
  progress = make("progress", { max: 1, value: 0 });
  typed = make("input", {
    id: "typed",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  #top = make("div");
  #status = make("p", { class: "status", role: "status" });
  #message = make("div", { class: "message", role: "alert" });
  #controls = make("div");
  #log = make("ol");
  #sheet = make("div");
  #headings = [make("summary"), make("h2")];
  #game = make("div", { hidden: true });
  #root;
  #commands;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} table
   * @param {Commands} commands
   */
  constructor(root, table, commands) {
    this.#root = root;
    this.#commands = commands;
    const rules = make("details", {}, this.#headings[0], this.#sheet);
    const log = make("div", { role: "log", class: "log" }, this.#log);
    this.#game.append(this.#controls, rules, this.#headings[1], log);
    const news = make("div", { class: "news" }, this.#status, this.progress, this.#message);
    refill(root, this.#top, table, news, this.#game);
    this.translate();
  }

  /** Write the words that do not depend on the game, in the page's language. */
  translate() {
    const commands = this.#commands;
    const section = /** @type {HTMLElement} */ (this.#root.parentElement);
    section.lang = preferences.language;
    section.querySelector("h1")?.firstChild?.replaceWith(say("title"));
    this.#headings[0].textContent = say("rules");
    this.#headings[1].textContent = say("log");
    this.progress.ariaLabel = say("loading");

    const file = make("input", { type: "file", hidden: true });
    file.onchange = () => {
      if (file.files?.length) commands.open(file.files[0]);
      file.value = "";
    };
    const options = Object.entries(LANGUAGES).map(([value, name]) => {
      return make("option", { value, lang: value, selected: value === preferences.language }, name);
    });
    const language = make(
      "select",
      { "aria-label": say("language"), "data-key": "language" },
      ...options,
    );
    const practice = make("input", {
      type: "checkbox",
      checked: preferences.practice,
      "data-key": "practice",
    });
    language.onchange = practice.onchange = () => {
      Object.assign(preferences, { language: language.value, practice: practice.checked });
      commands.preferencesChanged();
    };
    const toolbar = make(
      "div",
      { class: "row" },
      button(say("newGame"), commands.newGame, { class: "primary" }),
      button(say("download"), commands.download),
      button(say("open"), () => file.click()),
      file,
      language,
      make("label", {}, practice, say("practice")),
    );
    refill(this.#top, make("p", {}, say(preferences.practice ? "practiceGoal" : "goal")), toolbar);

    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      if (this.typed.value.trim()) commands.move(this.typed.value);
    };
    refill(
      this.#controls,
      make("label", { for: "typed" }, say(preferences.practice ? "typeSum" : "typeMove")),
      make(
        "form",
        { class: "row", submit },
        this.typed,
        make("button", {}, say("send")),
        button(say("hint"), commands.hint, { id: "hint" }),
        button(say("undo"), commands.undo, { id: "undo" }),
      ),
    );
  }

  /** @param {Screen} screen */
  show({ view, names, result, hasMoved, log, sheet }) {
    const isOwnTurn = view.actions.length > 0;
    const turn = view.turn.actions.length > 0 ? say("goOn") : say("yourTurn");
    const status = result ?? (isOwnTurn ? turn : say("thinking", names[view.turn.player]));
    const again = result && button(say("again"), this.#commands.again, { class: "primary" });
    this.setStatus(status, again);
    this.#status.classList.toggle("result", result !== null);
    this.#game.hidden = false;
    this.#controls.querySelector("#hint")?.setAttribute("aria-disabled", String(!isOwnTurn));
    this.#controls.querySelector("#undo")?.setAttribute("aria-disabled", String(!hasMoved));
    refill(this.#sheet, ...sheet.map((paragraph) => make("p", {}, ...unbroken(paragraph))));
    // A screen reader reads out what is added to a log, so the lines that are right stay in place.
    const lines = log.map(({ text, sums }) =>
      make("li", {}, ...unbroken(`${text} `), make("small", {}, sums.join("; "))),
    );
    const old = [...this.#log.children];
    const firstChange = old.findIndex((line, n) => line.textContent !== lines[n]?.textContent);
    const kept = firstChange < 0 ? old.length : firstChange;
    for (const line of old.slice(kept)) line.remove();
    this.#log.append(...lines.slice(kept));
  }

  /**
   * Put a domino in the box, unless that would replace something else that the player has typed.
   * @param {string} domino
   */
  startSum(domino) {
    if (/^(\d+-\d+)?$/.test(this.typed.value.trim())) this.typed.value = `${domino} `;
    this.tell(say("nowType", domino));
  }

  /** @param {import("./dom.js").Child[]} parts */
  setStatus(...parts) {
    refill(this.#status, ...parts);
  }

  /** @param {import("./dom.js").Child[]} parts */
  tell(...parts) {
    refill(this.#message, ...parts);
  }
}
