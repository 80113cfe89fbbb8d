// Completing a hook's name in the editor.

/** @typedef {{name: string, parameters: string[], signature: string, summary: string}} Hook */
/** @typedef {import("@codemirror/state").Text} Text */
/** @typedef {import("@codemirror/view").EditorView} EditorView */

const IMPORT = "import kortdomino as kd";
const MARK = "@kd.hookimpl";

/**
 * Offer the hooks after "def".
 * @param {import("@codemirror/autocomplete").CompletionContext} context
 * @param {Hook[]} hooks
 */
export function hooksToOffer({ state, pos }, hooks) {
  const line = state.doc.lineAt(pos);
  const typed = /^\s*def (\w*)$/.exec(line.text.slice(0, pos - line.from));
  if (!typed) return null;
  const options = hooks.map((hook) => ({
    label: hook.name,
    detail: `${hook.signature}\n${hook.summary}`,
    apply: (/** @type {EditorView} */ view) => writeHook(view, line.number, hook),
  }));
  return { from: pos - typed[1].length, options };
}

/**
 * Write a hook at the level of its class, with whichever of its arguments, its mark and the import
 * are missing.
 * @param {EditorView} view
 * @param {number} lineNumber
 * @param {Hook} hook
 */
function writeHook(view, lineNumber, { name, parameters }) {
  const { doc } = view.state;
  const [line, above] = [doc.line(lineNumber), doc.line(Math.max(1, lineNumber - 1))];
  const isMarked = /^\s*@.*hookimpl/.test(above.text);
  const indent = indentOfMethods(doc, isMarked ? above.number : lineNumber);
  const all = [...(indent ? ["self"] : []), ...parameters].join(", ");
  const definition = `def ${name}${line.text.includes("(") ? "" : `(${all}):`}`;
  const to = line.from + line.text.replace(/(def \w*).*/, "$1").length;
  const changes = view.state.changes([
    { from: 0, insert: new RegExp(`^${IMPORT}\\b`, "m").test(`${doc}`) ? "" : `${IMPORT}\n\n\n` },
    {
      from: isMarked ? above.from : line.from,
      to,
      insert: `${indent}${isMarked ? above.text.trim() : MARK}\n${indent}${definition}`,
    },
  ]);
  const selection = { anchor: changes.mapPos(to, 1) };
  view.dispatch({ changes, selection, userEvent: "input.complete", scrollIntoView: true });
}

/**
 * Return the indentation of the body of the class above a line. It is empty if there is no class.
 * @param {Text} doc
 * @param {number} lineNumber
 */
function indentOfMethods(doc, lineNumber) {
  const lines = doc.sliceString(0, doc.line(lineNumber).from).split("\n");
  const start = lines.findLastIndex((text) => /^(class|def) /.test(text));
  if (!lines[start]?.startsWith("class")) return "";
  return /^[ \t]+(?=[^\s#])/m.exec(lines.slice(start).join("\n"))?.[0] ?? "    ";
}
