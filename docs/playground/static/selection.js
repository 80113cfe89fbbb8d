// The pieces that the player has tapped, compared with the library's list of legal actions.

/** @typedef {import("./types.js").Action} Action */

export class Selection {
  /** @type {Set<number>} Places in the hand, since it may hold copies of a card. */
  places = new Set();
  /** @type {string | null} */
  domino = null;

  /**
   * @param {string[]} hand
   * @param {Action[]} actions
   */
  constructor(hand, actions) {
    this.hand = hand;
    this.actions = actions;
  }

  /** @param {number} place */
  toggleCard(place) {
    if (!this.places.delete(place)) this.places.add(place);
  }

  /** @param {string} domino */
  toggleDomino(domino) {
    this.domino = this.domino === domino ? null : domino;
  }

  /** @param {Action} action */
  become(action) {
    const left = [...action.cards];
    const places = [...this.hand.keys()].filter((place) => take(left, this.hand[place]));
    this.places = new Set(places);
    this.domino = action.domino;
  }

  /**
   * Return the legal actions that the selection could still become, with one more piece.
   * @param {{place?: number, domino?: string}} more
   */
  possible({ place, domino = this.domino ?? undefined } = {}) {
    const places = new Set(place === undefined ? this.places : [...this.places, place]);
    return this.actions.filter((action) => {
      const left = [...action.cards];
      const hasCards = [...places].every((each) => take(left, this.hand[each]));
      return hasCards && (!domino || action.domino === domino);
    });
  }

  /**
   * Say whether the selection, as it stands, is a legal action.
   * @param {string} verb
   * @param {number | null} seat
   */
  is(verb, seat) {
    const wanted = [verb, seat, this.domino, this.places.size].join();
    return this.possible().some(
      (a) => [a.verb, a.seat, a.domino, a.cards.length].join() === wanted,
    );
  }

  /**
   * @param {string} verb
   * @param {number | null} seat
   */
  text(verb, seat) {
    const cards = [...this.places].map((place) => this.hand[place]);
    return [verb, this.domino, ...cards, seat !== null && `to ${seat}`].filter(Boolean).join(" ");
  }
}

/**
 * Take one copy of a card out of a list, and say whether it was there.
 * @param {string[]} cards
 * @param {string} card
 */
function take(cards, card) {
  return cards.includes(card) && cards.splice(cards.indexOf(card), 1).length > 0;
}
