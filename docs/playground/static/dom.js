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
 * Keep a line from breaking in the middle of a domino, such as 4-6.
 * @param {string} text
 */
export function unbroken(text) {
  const parts = text.split(/(\d+-\d+)/);
  return parts.map((part, place) => (place % 2 ? make("span", { class: "unbroken" }, part) : part));
}

/**
 * Replace what an element holds. The keyboard's focus stays with the `data-key` that had it.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  const key = document.activeElement?.getAttribute("data-key") ?? "";
  element.replaceChildren(...present(children));
  if (!hadFocus) return;
  const same = element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  /** @type {HTMLElement | null} */ (same ?? element.querySelector("[data-key]"))?.focus({
    preventScroll: true,
  });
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
 * Ask before something is replaced.
 * @param {HTMLElement} root
 * @param {[question: string, yes: string, no: string]} words
 * @returns {Promise<boolean>}
 */
export function confirmed(root, [question, yes, no]) {
  const answers = make(
    "form",
    { method: "dialog", class: "row" },
    make("button", { value: "yes", class: "primary" }, yes),
    make("button", { value: "no", autofocus: true }, no),
  );
  const dialog = make("dialog", { "aria-label": question }, make("p", {}, question), answers);
  root.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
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
