// The table: the seats, the player's hand, and a button for each kind of move.

import { button, make, refill } from "./dom.js";
import { headOf } from "./head.js";
import { card, domino, inSymbols } from "./pieces.js";
import { Selection } from "./selection.js";
import { say } from "./texts.js";

/**
 * @typedef {import("./types.js").Screen} Screen
 * @typedef {Omit<import("./layout.js").Commands, "menu"> & {guide: (text: string) => void}} Commands
 */

export class Table {
  #head = make("div", { class: "head" });
  #others = make("div", { class: "others", role: "group", tabindex: 0 });
  #own = make("div", { class: "own", tabindex: -1 });
  /** @type {Selection | null} */
  #selection = null;
  /** @type {(() => void)[]} Each sets how one button looks. */
  #painters = [];
  /** @type {Map<string, import("./selection.js").Tile>} Of each domino, the copy that a match clears. */
  #cleared = new Map();
  #commands;

  /**
   * @param {HTMLElement[]} news
   * @param {Commands} commands
   */
  constructor(news, commands) {
    this.#commands = commands;
    // The head is drawn at the top. It comes last here, so that Tab reaches it from the hand.
    this.element = make("div", { class: "felt" }, this.#others, ...news, this.#own, this.#head);
  }

  /** @param {Screen} screen */
  show(screen) {
    const { bots, nearest } = screen;
    const hadFocus = this.element.contains(document.activeElement);
    const selection = new Selection(screen);
    this.#selection = selection;
    this.#painters = [];
    this.#cleared.clear();
    const others = bots.map((_, n) => (nearest + n) % bots.length).slice(1);
    this.#others.ariaLabel = say("rivals");
    refill(this.#others, ...others.map((seat) => this.#seat(screen, selection, seat)));
    // Its buttons never inherit the focus, since a second Enter would press them.
    this.#head.replaceChildren(...headOf(screen, this.#commands));
    const own = this.#seat(screen, selection, nearest);
    own.append(this.#hand(screen, selection), this.#moves(screen, selection));
    refill(this.#own, own);
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus();
    this.#paint();
  }

  /** Put the keyboard's focus on a part that outlasts every move. */
  focus() {
    this.#own.focus({ preventScroll: true });
  }

  /** @param {import("./types.js").Pieces} pieces */
  select({ cards, domino }) {
    this.#selection?.become(cards, this.#cleared.get(domino ?? "") ?? null);
    this.#paint();
    this.#others.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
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
        ? this.#domino(
            screen,
            selection,
            { name, owner: number, key: `domino ${number} ${place}` },
            note,
          )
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
      },
      make(
        "p",
        {},
        make("b", {}, names[number]),
        make("span", {}, [...partnership(screen, number), ...notes[number]].join(", ")),
        !isOwn && make("span", { class: "held", "data-place": `hand ${number}` }, ...held),
      ),
      // A long row scrolls, which the keyboard can do only if it has something to focus.
      make(
        "ul",
        { class: "dominoes", tabindex: number === screen.nearest && !isOwn && 0 },
        ...tiles,
      ),
    );
  }

  /**
   * Whichever copy of a domino is tapped, the one that a match would clear is lit.
   * @param {Screen} screen
   * @param {Selection} selection
   * @param {import("./selection.js").Tile} tile
   * @param {string} note
   */
  #domino(screen, selection, tile, note) {
    const { name, owner, key } = tile;
    if (screen.cleared[name] === owner) this.#cleared.set(name, tile);
    const click = () => {
      selection.toggleDomino(tile);
      this.#paint();
    };
    const isLit = () => this.#cleared.get(name) === tile;
    return this.#painted(domino(name, note, { click, "data-key": key }), () => ({
      isAvailable: selection.couldTake({ domino: name }),
      isChosen: isLit() && selection.domino?.name === name,
      canMatch: isLit() && selection.couldMatch(name),
    }));
  }

  /**
   * @param {Screen} screen
   * @param {Selection} selection
   */
  #hand({ view, counts, nearest: seat }, selection) {
    if (view.player === null) {
      const backs = Array.from({ length: view.seats[seat].hand_size }, () => card(null));
      return make("div", { class: "hand", "aria-hidden": "true" }, ...backs);
    }
    const cards = view.hand.map((name, place) => {
      const click = () => {
        selection.toggleCard(place);
        this.#paint();
      };
      const element = card(
        name,
        view.wild_cards,
        { click, "data-key": `card ${place}` },
        counts[name],
      );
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
    const { view, names } = screen;
    if (screen.result || view.player === null) return make("div", { class: "moves" });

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

/**
 * Return a note that says who is on a seat's team, if anyone is.
 * @param {Screen} screen
 * @param {number} seat
 */
function partnership({ teams, names, nearest }, seat) {
  const partners = teams.find((team) => team.includes(seat))?.filter((n) => n !== seat) ?? [];
  if (partners.length === 0 || seat === nearest) return [];
  if (partners.includes(nearest)) return [say("yourPartner")];
  return [say("partnerOf", partners.map((n) => names[n]).join(say("and")))];
}
