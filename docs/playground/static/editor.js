// The code editor, which is CodeMirror. Tab accepts a completion, and otherwise leaves the editor.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { hooksToOffer } from "./completion.js";

/** @type {import("@codemirror/state").StateEffectType<{lines: number[], style: string}>} */
const markLines = StateEffect.define();
const markedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const effect = effects.find((each) => each.is(markLines));
    if (!effect) return docChanged ? Decoration.none : marks;
    const mark = Decoration.line({ class: effect.value.style });
    const starts = effect.value.lines.map((line) => newDoc.line(Math.min(line, newDoc.lines)).from);
    return Decoration.set(
      [...new Set(starts)].map((start) => mark.range(start)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  /** @type {import("./completion.js").Hook[]} */
  hooks = [];
  #view;

  /**
   * @param {string} code
   * @param {(isFromHere: boolean) => void} changed
   */
  constructor(code, changed) {
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter), // the style sheet gives those classes the manual's colours
      autocompletion({ override: [(context) => hooksToOffer(context, this.hooks)], icons: false }),
      markedLines,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your variant's code" }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) changed(!transactions.some((each) => each.annotation(Transaction.remote)));
      }),
    ];
    this.#view = new EditorView({ doc: code, extensions });
    this.element = this.#view.dom;
    // The manual's own script would take "/" and Escape for its search.
    this.element.addEventListener("keydown", (event) => event.stopPropagation());
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /**
   * Replace all the code, as one step that can be undone.
   * @param {string} code
   */
  replace(code, isFromHere = true) {
    if (code === this.code) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: code },
      annotations: [isolateHistory.of("full"), Transaction.remote.of(!isFromHere)],
    });
  }

  /**
   * Mark some lines, in place of any that were marked.
   * @param {(number | null)[]} lines Their numbers, from 1.
   * @param {"mistake" | "untried"} style
   */
  mark(lines, style = "mistake") {
    const known = lines.filter((line) => line !== null);
    this.#view.dispatch({ effects: markLines.of({ lines: known, style }) });
  }
}
