// The pieces that the player has tapped, compared with the library's list of legal actions.

import { say } from "./texts.js";

/**
 * @typedef {import("./types.js").Action} Action
 * @typedef {{name: string, owner: number, key: string}} Tile One domino in one seat's row.
 */

export class Selection {
  /** @type {Set<number>} Places in the hand, in the order of tapping. It may hold copies of a card. */
  places = new Set();
  /** @type {Tile | null} */
  domino = null;
  #screen;

  /** @param {import("./types.js").Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** @param {number} place */
  toggleCard(place) {
    if (!this.places.delete(place)) this.places.add(place);
  }

  /** @param {Tile} tile */
  toggleDomino(tile) {
    this.domino = this.domino?.name === tile.name ? null : tile;
  }

  /**
   * @param {string[]} cards
   * @param {Tile | null} tile
   */
  become(cards, tile) {
    this.places = placesOf(cards, this.#screen.view.hand);
    this.domino = tile;
  }

  /**
   * Say whether one more piece could be part of a legal action. In practice, that would give a
   * match away, so every piece could.
   * @param {{place?: number, domino?: string}} more
   */
  couldTake(more) {
    const { practice, view } = this.#screen;
    return practice || view.actions.length === 0 || this.#possible(more).length > 0;
  }

  /** @param {string} domino */
  couldMatch(domino) {
    return (
      !this.#screen.practice && this.#possible({ domino }).some(({ verb }) => verb === "match")
    );
  }

  /**
   * Say whether the selection, as it stands, is a legal action. In practice, any match may be tried.
   * @param {string} verb
   * @param {number | null} seat
   */
  is(verb, seat) {
    if (this.whatToTapFor(verb)) return false;
    if (verb === "pass" || (verb === "match" && this.#screen.practice)) return true;
    const wanted = [verb, seat, this.domino?.name, this.places.size].join();
    return this.#possible().some(
      (a) => [a.verb, a.seat, a.domino, a.cards.length].join() === wanted,
    );
  }

  /**
   * If the selection does not have the shape of this move, return what the player should tap.
   * @param {string} verb
   */
  whatToTapFor(verb) {
    const { view, forms, practice } = this.#screen;
    const [cards, hasDomino] = [this.places.size, this.domino !== null];
    if (view.actions.length === 0) return say("notYourTurn");
    if (verb === "pass") return "";
    if (view.actions.length === 1 && view.actions[0].verb === "pass") return say("mustPass");
    if (verb === "match") {
      if (hasDomino && (cards > 0 || practice)) return "";
      if (!practice && !view.actions.some((each) => each.verb === verb)) return say("mustTrade");
      return say(hasDomino ? "tapCards" : cards > 0 || practice ? "tapDomino" : "whatToTap");
    }
    if (this.domino && this.domino.owner !== view.player) return say("onlyOwnDomino");
    const form = forms.find((each) => each.verb === verb);
    if (!form) return cards > 0 === hasDomino ? say("tapToTrade") : "";
    const [fewest, most] = form.cards;
    if (fewest <= cards && cards <= most && hasDomino === form.domino) return "";
    const count = fewest === most ? fewest : `${fewest}–${most}`;
    const pieces = [
      most > 0 && say(most === 1 ? "oneCard" : "cards", count),
      form.domino && say("oneDomino"),
    ];
    const wanted = pieces.filter(Boolean).join(say("and")) || say("nothing");
    return say("tapFor", wanted, [form.label, form.help].filter(Boolean).join(": "));
  }

  /**
   * @param {string} verb
   * @param {number | null} seat
   * @returns {Action}
   */
  action(verb, seat) {
    const cards =
      verb === "pass" ? [] : [...this.places].map((place) => this.#screen.view.hand[place]);
    const domino = (verb !== "pass" && this.domino?.name) || null;
    const text = [verb, domino, ...cards, seat !== null && `to ${seat}`].filter(Boolean).join(" ");
    return { text, verb, domino, cards, seat };
  }

  /**
   * Return the legal actions that the selection could still become, with one more piece.
   * @param {{place?: number, domino?: string}} more
   */
  #possible({ place, domino = this.domino?.name } = {}) {
    const { hand, actions } = this.#screen.view;
    const places = new Set(place === undefined ? this.places : [...this.places, place]);
    return actions.filter((action) => {
      const left = [...action.cards];
      const hasCards = [...places].every((each) => take(left, hand[each]));
      return hasCards && (!domino || action.domino === domino);
    });
  }
}

/**
 * Return where some cards are in a hand, in their own order. Each copy has a place of its own.
 * @param {string[]} cards
 * @param {string[]} hand
 */
export function placesOf(cards, hand) {
  /** @type {Set<number>} */
  const places = new Set();
  for (const card of cards) {
    places.add(hand.findIndex((each, place) => each === card && !places.has(place)));
  }
  return places;
}

/**
 * Take one copy of a card out of a list, and say whether it was there.
 * @param {string[]} cards
 * @param {string} card
 */
function take(cards, card) {
  return cards.includes(card) && cards.splice(cards.indexOf(card), 1).length > 0;
}
