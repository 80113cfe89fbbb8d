// What the pages keep in the browser. Later releases must still read every one of these entries.

/**
 * @typedef {object} Entries
 * @property {{record: string, code: string | null}} game The code is that of its own variant.
 * @property {{language: string, practice: boolean}} preferences
 * @property {string[]} names The people's names, for a link to seat them by.
 * @property {string} code What is in the editor.
 * @property {number} touched When a tab was last used. It only tells the other tabs to give way.
 */

const PREFIX = "kortdomino-playground.";
const HAND_OVER = `${PREFIX}code-to-play`;

/**
 * @template {keyof Entries} Key
 * @param {Key} key
 * @returns {Entries[Key] | null}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Return false if the browser's storage is full or switched off.
 * @template {keyof Entries} Key
 * @param {Key} key
 * @param {Entries[Key]} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Follow another tab's changes, so that this tab never writes over later work.
 * @param {keyof Entries} key
 * @param {() => void} listener
 */
export function whenChangedElsewhere(key, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
  addEventListener("pageshow", (event) => event.persisted && listener()); // it slept through those
}

/**
 * Ask the page "Play" to deal a game with this code. No link can make that request.
 * @param {string} code
 */
export function handOver(code) {
  sessionStorage.setItem(HAND_OVER, code);
}

export function handedOver() {
  try {
    return sessionStorage.getItem(HAND_OVER);
  } catch {
    return null;
  }
}

export function forgetHandOver() {
  if (handedOver() !== null) sessionStorage.removeItem(HAND_OVER);
}
