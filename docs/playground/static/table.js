// The table: the seats, the piles, the player's hand, and a button for each kind of move.

import { button, make, refill, unbroken } from "./dom.js";
import { card, domino } from "./pieces.js";
import { Selection } from "./selection.js";
import { preferences, say } from "./texts.js";

/** @typedef {import("./types.js").Screen} Screen */

export class Table {
  element = make("div", { class: "felt" });
  selection = new Selection([], []);
  /** @type {(() => void)[]} Each sets how one button looks, for the current selection. */
  #painters = [];
  #play;
  #dominoChosen;

  /**
   * @param {(text: string | null) => void} play It gets null for a move with no pieces yet.
   * @param {(domino: string) => void} dominoChosen
   */
  constructor(play, dominoChosen) {
    this.#play = play;
    this.#dominoChosen = dominoChosen;
  }

  /** @param {Screen} screen */
  show(screen) {
    const { view } = screen;
    // In practice, a match is typed. Nothing on the table may give one away, so no piece is dimmed.
    const actions = view.actions.filter(({ verb }) => !preferences.practice || verb !== "match");
    this.selection = new Selection(view.hand, actions);
    this.#painters = [];
    const seats = view.seats.map((_, step) => (view.player + step) % view.seats.length);
    const hand = view.hand.map((name, place) => this.#card(name, place, view.wild_cards));
    const own = this.#seat(screen, view.player);
    own.append(make("div", { class: "hand", role: "group", "aria-label": say("hand") }, ...hand));
    own.append(this.#moves(screen));
    const others = seats.slice(1).map((number) => this.#seat(screen, number));
    refill(this.element, make("div", { class: "others" }, ...others), piles(view), own);
    this.paint();
  }

  paint() {
    for (const paint of this.#painters) paint();
  }

  /**
   * A button that looks unavailable can still be pressed, so that the library can say why not.
   * @param {HTMLElement} element
   * @param {() => {isAvailable: boolean, isChosen?: boolean, canMatch?: boolean}} state
   */
  #painted(element, state) {
    this.#painters.push(() => {
      const { isAvailable, isChosen, canMatch } = state();
      element.ariaDisabled = String(!isAvailable && !isChosen);
      if (isChosen !== undefined) element.ariaPressed = String(isChosen);
      element.classList.toggle("can-match", canMatch === true);
    });
    return element;
  }

  /**
   * @param {string} name
   * @param {number} place
   * @param {string[]} wildCards
   */
  #card(name, place, wildCards) {
    const click = () => {
      this.selection.toggleCard(place);
      this.paint();
    };
    return this.#painted(card(name, wildCards, { click, "data-key": `card ${place}` }), () => ({
      isAvailable: this.selection.possible({ place }).length > 0 || preferences.practice,
      isChosen: this.selection.places.has(place),
    }));
  }

  /**
   * @param {string} name
   * @param {string} note
   * @param {string} key
   */
  #ownDomino(name, note, key) {
    const click = () => {
      this.selection.toggleDomino(name);
      if (this.selection.domino) this.#dominoChosen(name);
      this.paint();
    };
    return this.#painted(domino(name, note, { click, "data-key": key }), () => {
      const possible = this.selection.possible({ domino: name });
      const canMatch = possible.some(({ verb }) => verb === "match");
      const isAvailable = possible.length > 0 || preferences.practice;
      return { isAvailable, isChosen: this.selection.domino === name, canMatch };
    });
  }

  /**
   * @param {Screen} screen
   * @param {number} number
   */
  #seat({ view, names, log, owners }, number) {
    const seat = view.seats[number];
    const unmatched = seat.dominoes.map((name, place) => {
      const values = view.rules.domino_values[name];
      const pips = name.split("-").reduce((sum, half) => sum + Number(half), 0);
      const note = values.join() === String(pips) ? "" : say("needs", values.join(", "));
      const key = `domino ${number} ${place}`;
      const tile = owners.includes(number) ? this.#ownDomino(name, note, key) : domino(name, note);
      return make("li", {}, tile, make("small", { "aria-hidden": "true" }, `${name} ${note}`));
    });
    const matched = seat.matches.map((match) => {
      const cards = match.cards.map((name) => card(name, view.wild_cards));
      const tile = domino(match.domino ?? "", say("matched"));
      return make("li", { class: "matched" }, tile, make("span", { class: "chips" }, ...cards));
    });
    const team = view.rules.teams.findIndex((seats) => seats.includes(number));
    const notes = [
      number === view.player ? say("you") : say("held", seat.hand_size),
      view.rules.teams.length < view.seats.length && say("team", team),
      seat.skips > 0 && say("skips"),
      seat.resigned && say("resigned"),
    ];
    const standsOut = view.outcome?.winners.includes(number) ?? view.turn.player === number;
    const lastTurn = log.findLast((turn) => turn.seat === number)?.text ?? "";
    const isOther = number !== view.player;
    const open = isOther && seat.hand?.map((name) => card(name, view.wild_cards));
    return make(
      "div",
      { class: standsOut ? "seat active" : "seat", role: "group", "aria-label": names[number] },
      make("p", {}, make("b", {}, names[number]), ["", ...notes.filter(Boolean)].join(" · ")),
      make("ul", { class: "dominoes" }, ...unmatched, ...matched),
      open && make("div", { class: "chips" }, ...open),
      isOther && make("p", { class: "last" }, ...unbroken(lastTurn)),
    );
  }

  /** @param {Screen} screen */
  #moves({ view, names, forms }) {
    /** @type {(label: string, verb: string, seat?: number | null) => HTMLElement} */
    const move = (label, verb, seat = null) => {
      const isBare = () => this.selection.places.size === 0 && !this.selection.domino;
      const needsPieces = () => ["match", "trade"].includes(verb) && isBare();
      const click = () => this.#play(needsPieces() ? null : this.selection.text(verb, seat));
      const element = button(label, click, { "data-key": `${verb} ${seat}`, class: "move" });
      return this.#painted(element, () => ({ isAvailable: this.selection.is(verb, seat) }));
    };
    const usual = [
      !preferences.practice && move(say("match"), "match"),
      move(say("trade"), "trade"),
      view.actions.some(({ verb }) => verb === "pass") && move(say("pass"), "pass"),
    ];
    const others = [...names.keys()].filter((seat) => seat !== view.player);
    const extras = forms.map(({ verb, seat, help }) => {
      const toEach = () => others.map((other) => move(say("to", verb, names[other]), verb, other));
      const buttons = seat ? toEach() : [move(verb, verb)];
      return make("div", { class: "row extra" }, ...buttons, make("small", {}, help));
    });
    return make("div", { class: "moves" }, make("div", { class: "row" }, ...usual), ...extras);
  }
}

/** @param {import("./types.js").View} view */
function piles(view) {
  const [top] = view.discard_pile;
  /** @type {(name: string, count: number, picture: HTMLElement | "") => HTMLElement} */
  const pile = (name, count, picture) => {
    const shown = (count > 0 && picture) || make("span", { class: "card empty" });
    return make("div", {}, shown, make("small", {}, `${say(name)}: ${count}`));
  };
  return make(
    "div",
    { class: "piles" },
    pile("foundation", view.foundation_size, make("span", { class: "card back" })),
    pile("discards", view.discard_pile.length, top && card(top, view.wild_cards)),
    pile("boneyard", view.boneyard_size, make("span", { class: "domino back" })),
    view.direction < 0 && make("small", {}, say("reversed")),
  );
}
