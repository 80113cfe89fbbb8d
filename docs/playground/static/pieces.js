// Drawing cards and dominoes. A piece is a button if it is given a `click`, and else a picture.

import { make } from "./dom.js";
import { say } from "./texts.js";

/** @typedef {Parameters<typeof make>[1] & {click?: EventListener}} Attributes */

/** @type {Record<string, string>} */
const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
// For up to nine pips, the places that they take in a grid of three by three.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

/**
 * @param {string} kinds
 * @param {string} label
 * @param {Attributes} attributes
 * @param {import("./dom.js").Child[]} parts
 */
function piece(kinds, label, attributes, ...parts) {
  const all = { class: kinds, "aria-label": label, ...attributes };
  if (attributes.click) return make("button", { type: "button", ...all }, ...parts);
  return make("span", { role: "img", ...all }, ...parts);
}

/**
 * @param {string | null} name Such as "10H". A card with no name lies face down.
 * @param {string[]} wildCards
 * @param {Attributes} attributes
 * @param {string} [count] What it counts as, if its rank does not say so.
 */
export function card(name, wildCards = [], attributes = {}, count) {
  if (name === null) return make("span", { class: "card back", ...attributes });
  const suit = name.slice(-1);
  const [rank, symbol] = suit in SUITS ? [name.slice(0, -1), SUITS[suit]] : ["Jo", "★"];
  const isWild = wildCards.includes(name);
  const label = suit in SUITS ? say("card", say(rank), say(suit)) : "joker";
  const note = isWild ? say("wild") : count && say("countsAs", count);
  return piece(
    `card suit-${suit}${isWild ? " wild" : ""}`,
    note ? `${label}, ${note}` : label,
    { "data-card": name, ...attributes },
    // The style sheet draws these, since they are a picture of the card and not its name.
    make("b", { "data-print": rank }),
    make("i", { "data-print": `${symbol}\ufe0e` }), // the mark keeps it from being an emoji
    note && make("small", { "data-print": isWild ? note : count }),
  );
}

/**
 * @param {string} name Such as "4-6".
 * @param {string} note
 * @param {Attributes} attributes
 */
export function domino(name, note, attributes = {}) {
  const halves = name.split("-").map((count) => {
    const places = [...(PIPS[Number(count)] ?? "")].map(Number);
    const pips = places.map((place) => {
      return make("i", { style: `grid-area: ${Math.floor(place / 3) + 1} / ${(place % 3) + 1}` });
    });
    return make(
      "span",
      { class: "half" },
      ...pips,
      Number(count) > 9 && make("b", { "data-print": count }),
    );
  });
  const label = [say("domino", name), note].filter(Boolean).join(", ");
  return piece("domino", label, { "data-domino": name, ...attributes }, ...halves);
}

/**
 * Show each card in some text with its suit's symbol, and keep a domino on one line.
 * @param {string} text
 * @param {string[]} names The players' names, which stay as they are even if one looks like a card.
 */
export function inSymbols(text, names = []) {
  const pieces = /(?<![\p{L}\d])(?:(10|[2-9AJQK])([CDHS])|\d+-\d+)(?![\p{L}\d])/gu;
  const isInName = (/** @type {number} */ index, /** @type {string} */ piece) => {
    return names.some(
      (name) => name.includes(piece) && text.startsWith(name, index - name.indexOf(piece)),
    );
  };
  /** @type {(HTMLElement | string)[]} */
  const parts = [];
  let done = 0;
  for (const { 0: piece, 1: rank, 2: suit, index } of text.matchAll(pieces)) {
    if (isInName(index, piece)) continue;
    const shown = suit ? `${rank}${SUITS[suit]}\ufe0e` : piece;
    parts.push(text.slice(done, index), make("span", { class: "unbroken" }, shown));
    done = index + piece.length;
  }
  return [...parts, text.slice(done)];
}
