// Small helpers for building the pages. Text always goes in as text, and never as HTML.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Make an element. An attribute that is a function is an event listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | EventListener>} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * Replace what an element holds. The keyboard's focus stays with the `data-key` that had it, or
 * else goes to the first that has one, or to the element itself.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const hadFocus = element !== document.activeElement && element.contains(document.activeElement);
  const key = document.activeElement?.getAttribute("data-key") ?? "";
  element.replaceChildren(...present(children));
  if (!hadFocus) return;
  const same = element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  const next = /** @type {HTMLElement} */ (same ?? element.querySelector("[data-key]") ?? element);
  next.focus({ preventScroll: true });
}

/**
 * @param {string} text
 * @param {() => unknown} click
 * @param {Parameters<typeof make>[1]} attributes
 */
export function button(text, click, attributes = {}) {
  return make("button", { type: "button", click, ...attributes }, text);
}

/**
 * Show a dialog, which is removed when it closes.
 * @param {HTMLElement} root
 * @param {Parameters<typeof make>[1]} attributes
 * @param {Child[]} children
 */
export function showDialog(root, attributes, ...children) {
  // The event "close" comes a frame late, and until then a twin's ids would shadow this one's.
  for (const closed of root.querySelectorAll("dialog:not([open])")) closed.remove();
  const dialog = make("dialog", attributes, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  // The manual's own script would take Escape for itself.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  root.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before something is lost. An earlier question that is still open is taken to be declined.
 * @param {HTMLElement} root
 * @param {string[]} texts The question, and the words for yes and for no.
 * @param {string} [lang] Their language, if it is not the page's.
 * @returns {Promise<boolean>}
 */
export function confirmed(root, [question, yes, no], lang) {
  /** @type {HTMLDialogElement | null} */ (root.querySelector("dialog.question"))?.close();
  const answers = make(
    "form",
    { method: "dialog", class: "row" },
    make("button", { value: "yes", class: "primary", "data-guarded": "yes" }, yes),
    make("button", { value: "no", autofocus: true }, no),
  );
  const attributes = { class: "question", "aria-label": question, lang };
  const dialog = showDialog(root, attributes, make("p", {}, question), answers);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
