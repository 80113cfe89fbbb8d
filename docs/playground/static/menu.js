// The menu, which holds the controls that are needed less often.

import { button, make, refill, showDialog } from "./dom.js";
import { inSymbols } from "./pieces.js";
import { LANGUAGES, preferences, say } from "./texts.js";

/**
 * @typedef {import("./types.js").Screen} Screen
 * @typedef {object} Commands
 * @property {() => unknown} newGame
 * @property {() => unknown} download
 * @property {(file: File) => unknown} open
 * @property {(changes: Partial<typeof preferences>) => unknown} prefer
 * @property {(position: Screen, text: string) => unknown} type
 */

/**
 * @param {HTMLElement} root
 * @param {import("./game.js").Game} game
 * @param {string} typed A move that was refused, to be mended.
 * @param {Commands} commands
 */
export function showMenu(root, game, typed, commands) {
  const dialog = showDialog(root, { class: "menu" });
  /** @param {() => unknown} command */
  const closing = (command) => () => {
    dialog.close();
    command();
  };

  function fill() {
    const file = make("input", { type: "file", hidden: true });
    file.onchange = closing(() => file.files?.length && commands.open(file.files[0]));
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
      commands.prefer({ language: language.value, practice: practice.checked });
      fill();
    };
    const move = make("input", {
      id: "typed",
      value: typed,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      const { screen } = game;
      if (screen && move.value.trim() && dialog.open)
        closing(() => commands.type(screen, move.value))();
    };
    /** @type {(key: "sheet" | "log") => HTMLElement} */
    const reading = (key) => {
      return button(
        say(key),
        closing(() => game.screen && showReading(root, game.screen, key)),
      );
    };
    dialog.ariaLabel = say("menu");
    refill(
      dialog,
      button(say("newGame"), closing(commands.newGame), { class: "primary", autofocus: true }),
      make("div", { class: "row" }, reading("sheet"), reading("log")),
      make(
        "div",
        { class: "row" },
        button(say("download"), closing(commands.download)),
        button(say("open"), () => file.click()),
        file,
      ),
      make("div", { class: "row" }, language, make("label", {}, practice, say("practice"))),
      make("label", { for: "typed" }, say("typeMove")),
      make("form", { class: "row", submit }, move, make("button", {}, say("playIt"))),
      make(
        "div",
        { class: "row" },
        button(say("close"), () => dialog.close()),
        make("a", { href: root.dataset.manual }, say("manual")),
        make("a", { href: new URL("LICENCES.txt", import.meta.url).href }, say("licences")),
      ),
    );
  }
  fill();
  dialog.querySelector("button")?.focus();
}

/**
 * @param {HTMLElement} root
 * @param {Screen} screen
 * @param {"sheet" | "log"} key
 */
function showReading(root, screen, key) {
  const lines = screen[key].map((text) =>
    make(key === "log" ? "li" : "p", {}, ...inSymbols(text, screen.names)),
  );
  const text = make(
    "div",
    { class: "scrolling", tabindex: 0 },
    make("h2", {}, say(key)),
    make(key === "log" ? "ol" : "div", {}, ...lines),
  );
  const dialog = showDialog(
    root,
    { class: "reading", "aria-label": say(key) },
    text,
    make(
      "div",
      { class: "row" },
      button(say("close"), () => dialog.close()),
    ),
  );
  if (key === "log") text.scrollTop = text.scrollHeight;
}
