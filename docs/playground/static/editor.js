// A text area for code, with line numbers. Tab is left alone, so that the keyboard can leave it.

import { make } from "./dom.js";

export class Editor {
  #text = make("textarea", {
    "aria-label": "Your variant's code",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
  });
  // A copy of the text lies behind it, and wraps as it does. That places the numbers and the mark.
  #lines = make("div", { class: "lines", "aria-hidden": "true" });
  element = make("div", { class: "editor" }, this.#lines, this.#text);

  /** @param {() => void} changed */
  constructor(changed) {
    this.#text.oninput = () => {
      this.mark(null);
      changed();
    };
    this.#text.onbeforeinput = (event) => {
      if (event.inputType !== "insertLineBreak") return;
      event.preventDefault();
      const line = this.code.slice(0, this.#text.selectionStart).split("\n").at(-1) ?? "";
      const indent = line.slice(0, line.length - line.trimStart().length);
      // Unlike setting the value, this can be undone.
      document.execCommand("insertText", false, `\n${indent}${line.endsWith(":") ? "    " : ""}`);
    };
  }

  get code() {
    return this.#text.value;
  }

  set code(code) {
    this.#text.value = code;
    this.mark(null);
  }

  /** @param {number | null} mistake The line to mark, from 1. */
  mark(mistake) {
    const lines = this.code.split("\n").map((line, place) => {
      return make("div", { class: place + 1 === mistake && "mistake" }, line || " ");
    });
    this.#lines.replaceChildren(...lines);
  }
}
