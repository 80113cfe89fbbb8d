// The table: the seats, the piles, the player's hand, and a button for each kind of move.

import { button, make, refill } from "./dom.js";
import { card, domino, inSymbols } from "./pieces.js";
import { Selection } from "./selection.js";
import { say } from "./texts.js";

/**
 * @typedef {import("./types.js").Screen} Screen
 * @typedef {Omit<import("./layout.js").Commands, "menu"> & {guide: (text: string) => void}} Commands
 */

export class Table {
  #others = make("div", { class: "others" });
  #piles = make("div", { class: "piles" });
  #own = make("div", { class: "own" });
  /** @type {Selection | null} */
  #selection = null;
  /** @type {(() => void)[]} Each sets how one button looks. */
  #painters = [];
  /** @type {import("./selection.js").Tile[]} */
  #tiles = [];
  #commands;

  /**
   * @param {HTMLElement} message
   * @param {Commands} commands
   */
  constructor(message, commands) {
    this.#commands = commands;
    this.element = make("div", { class: "felt" }, this.#others, this.#piles, message, this.#own);
  }

  /** @param {Screen} screen */
  show(screen) {
    const { view, bots } = screen;
    const hadFocus = this.element.contains(document.activeElement);
    const selection = new Selection(screen);
    this.#selection = selection;
    this.#painters = [];
    this.#tiles = [];
    // The nearest seat is that of the person who is to move next, or else of the only person.
    const around = (/** @type {number} */ first) => bots.map((_, n) => (first + n) % bots.length);
    const nearest = view.player ?? around(view.turn.player).find((n) => bots[n] === null) ?? 0;
    const others = around(nearest).slice(1);
    refill(this.#others, ...others.map((seat) => this.#seat(screen, selection, seat)));
    refill(this.#piles, ...piles(view));
    const own = this.#seat(screen, selection, nearest);
    own.append(this.#hand(screen, selection, nearest), this.#moves(screen, selection));
    refill(this.#own, own);
    if (hadFocus && !this.element.contains(document.activeElement)) own.focus();
    this.#paint();
  }

  /** @param {import("./types.js").Action} action */
  select(action) {
    this.#selection?.become(action, this.#tiles);
    this.#paint();
  }

  #paint() {
    for (const paint of this.#painters) paint();
  }

  /**
   * A button that looks unavailable can still be pressed, so that the player is told why not.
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
   * @param {Screen} screen
   * @param {Selection} selection
   * @param {number} number
   */
  #seat(screen, selection, number) {
    const { view, names, notes } = screen;
    const seat = view.seats[number];
    // A matched domino keeps its place in the row, so that the others do not move.
    const row = [
      ...seat.dominoes.map((name) => ({ name, isMatched: false })),
      ...seat.matches.map((match) => ({ name: match.domino ?? "", isMatched: true })),
    ].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    const tiles = row.map(({ name, isMatched }, place) => {
      const worth = screen.worths[name]?.join("/");
      const note = isMatched ? say("matched") : worth ? say("needs", worth) : "";
      const canBeTapped = !isMatched && screen.owners.includes(number);
      const tile = canBeTapped
        ? this.#domino(selection, name, note, number, place)
        : domino(name, note);
      const shownWorth =
        !isMatched && worth && make("small", { "aria-hidden": "true" }, `= ${worth}`);
      const attributes = {
        class: isMatched && "matched",
        "data-place": `domino ${number} ${name}`,
      };
      return make("li", attributes, tile, shownWorth);
    });
    const isOwn = number === view.player;
    const held = seat.hand ? inSymbols(seat.hand.join(" ")) : [say("held", seat.hand_size)];
    const standsOut = view.outcome?.winners.includes(number) ?? view.turn.player === number;
    return make(
      "div",
      {
        class: standsOut ? "seat active" : "seat",
        role: "group",
        "aria-label": names[number],
        tabindex: -1,
      },
      make(
        "p",
        {},
        make("b", {}, names[number]),
        make("span", {}, notes[number].join(", ")),
        !isOwn && make("span", { class: "held", "data-place": `hand ${number}` }, ...held),
      ),
      make("ul", { class: "dominoes" }, ...tiles),
    );
  }

  /**
   * @param {Selection} selection
   * @param {string} name
   * @param {string} note
   * @param {number} owner
   * @param {number} place
   */
  #domino(selection, name, note, owner, place) {
    const key = `domino ${owner} ${place}`;
    const tile = { name, owner, key };
    this.#tiles.push(tile);
    const click = () => {
      selection.toggleDomino(tile);
      this.#paint();
    };
    return this.#painted(domino(name, note, { click, "data-key": key }), () => ({
      isAvailable: selection.couldTake({ domino: name }),
      isChosen: selection.domino?.key === key,
      canMatch: selection.couldMatch(name),
    }));
  }

  /**
   * @param {Screen} screen
   * @param {Selection} selection
   * @param {number} seat
   */
  #hand({ view }, selection, seat) {
    if (view.player === null) {
      const backs = Array.from({ length: view.seats[seat].hand_size }, () => card(null));
      return make("div", { class: "hand", "aria-hidden": "true" }, ...backs);
    }
    const cards = view.hand.map((name, place) => {
      const click = () => {
        selection.toggleCard(place);
        this.#paint();
      };
      const element = card(name, view.wild_cards, { click, "data-key": `card ${place}` });
      return this.#painted(element, () => ({
        isAvailable: selection.couldTake({ place }),
        isChosen: selection.places.has(place),
      }));
    });
    const attributes = { role: "group", "aria-label": say("hand"), "data-place": `hand ${seat}` };
    return make("div", { class: "hand", ...attributes }, ...cards);
  }

  /**
   * @param {Screen} screen
   * @param {Selection} selection
   */
  #moves(screen, selection) {
    const { view, names, bots } = screen;
    /** @type {(label: string, command: "again" | "ready") => HTMLElement} */
    const only = (label, command) => {
      const attributes = { class: "move", "data-key": command };
      return make(
        "div",
        { class: "moves" },
        button(label, () => this.#commands[command](screen), attributes),
      );
    };
    if (screen.result) return only(say("again"), "again");
    if (view.player === null && bots[view.turn.player] !== null)
      return make("div", { class: "moves" });
    if (view.player === null) return only(say("ready", names[view.turn.player]), "ready");

    /** @type {(label: string, verb: string, seat?: number | null) => HTMLElement} */
    const move = (label, verb, seat = null) => {
      const click = () => {
        const advice = selection.whatToTapFor(verb);
        if (advice) this.#commands.guide(advice);
        else this.#commands.move(screen, selection.action(verb, seat));
      };
      const element = button(label, click, { "data-key": `${verb} ${seat}`, class: "move" });
      return this.#painted(element, () => ({ isAvailable: selection.is(verb, seat) }));
    };
    const canPass = view.actions.some(({ verb }) => verb === "pass");
    const others = [...names.keys()].filter((seat) => seat !== view.player);
    const extras = screen.forms.flatMap(({ verb, label, seat }) => {
      const word = label[0].toUpperCase() + label.slice(1);
      return seat
        ? others.map((n) => move(say("to", word, names[n]), verb, n))
        : [move(word, verb)];
    });
    const second = canPass ? move(say("pass"), "pass") : move(say("trade"), "trade");
    return make("div", { class: "moves" }, move(say("match"), "match"), second, ...extras);
  }
}

/** @param {import("./types.js").View} view */
function piles(view) {
  const [top] = view.discard_pile;
  /** @type {(name: string, count: number, picture: HTMLElement | "") => HTMLElement} */
  const pile = (name, count, picture) => {
    const shown = (count > 0 && picture) || make("span", { class: "card empty" });
    const label = make("small", {}, say(name), make("br"), String(count));
    shown.dataset.place = name;
    return make("div", {}, shown, label);
  };
  return [
    pile("foundation", view.foundation_size, card(null)),
    pile("discards", view.discard_pile.length, top && card(top, view.wild_cards)),
    pile("boneyard", view.boneyard_size, make("span", { class: "domino back" })),
    view.direction < 0 &&
      make("span", { role: "img", "aria-label": say("reversed"), title: say("reversed") }, "⟲"),
  ];
}
