// What the pages keep in the browser. Later releases must still read every one of these entries.

/**
 * @typedef {object} Entries
 * @property {{record: string, code: string | null}} game The code is that of its own variant.
 * @property {{language: string, practice: boolean}} preferences
 * @property {string} code What is in the editor.
 */

const PREFIX = "kortdomino-playground.";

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
}

/** Ask the page "Play" to use the editor's variant. No link can make this request. */
export function handOver() {
  sessionStorage.setItem(`${PREFIX}hand-over`, "yes");
}

export function takeHandOver() {
  try {
    const isAsked = sessionStorage.getItem(`${PREFIX}hand-over`) !== null;
    sessionStorage.removeItem(`${PREFIX}hand-over`);
    return isAsked;
  } catch {
    return false;
  }
}
