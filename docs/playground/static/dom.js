// Small helpers for building the pages. Text always goes in as text, and never as HTML.

const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };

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
 * @param {string} question
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean>}
 */
export function confirmed(root, question, yes, no) {
  /** @type {HTMLDialogElement | null} */ (root.querySelector("dialog.question"))?.close();
  const answers = make(
    "form",
    { method: "dialog", class: "row" },
    make("button", { value: "yes", class: "primary" }, yes),
    make("button", { value: "no", autofocus: true }, no),
  );
  const attributes = { class: "question", "aria-label": question };
  const dialog = showDialog(root, attributes, make("p", {}, question), answers);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * Drop the second half of a double click or tap, which would land on whatever the first had put
 * there. A button with the class "repeats", such as a digit, is meant to be pressed twice.
 * @param {HTMLElement} root
 */
export function ignoreDoubleTaps(root) {
  let last = { time: -Infinity, x: 0, y: 0 };
  /** @param {MouseEvent} event */
  const filter = (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button");
    if (event.detail === 0) return; // the keyboard
    const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP.pixels;
    const isDouble = isNear && event.timeStamp - last.time < DOUBLE_TAP.milliseconds;
    if (isDouble) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      const mayRepeat = !pressed || pressed.classList.contains("repeats");
      last = { time: mayRepeat ? -Infinity : event.timeStamp, x: event.clientX, y: event.clientY };
    }
  };
  root.addEventListener("click", filter, { capture: true });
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
