// The seats in the dialog for a new game. Each is a named person or a bot.

import { make, refill } from "./dom.js";
import { say } from "./texts.js";

/** @typedef {import("./types.js").Player} Player */

const KINDS = [null, "random", "greedy", "planner"];

export class SeatList {
  #count = make("select");
  #list = make("ol");
  /** @type {{element: HTMLElement, name: HTMLInputElement, kind: HTMLSelectElement}[]} */
  #rows = [];
  element = make(
    "div",
    { class: "seats" },
    make("label", { class: "inline" }, say("players"), this.#count),
    this.#list,
  );

  /**
   * A saved game may name a bot that only the terminal can play.
   * @param {string | null} bot
   */
  static known(bot) {
    return KINDS.includes(bot) ? bot : "greedy";
  }

  /**
   * @param {number | null} players
   * @param {Player[]} seats
   */
  constructor(players, seats) {
    /** The number that the user last chose. A variant may overrule it for as long as it is ticked. */
    this.wanted = players;
    this.#count.oninput = () => {
      this.wanted = Number(this.#count.value);
    };
    for (const seat of seats) this.#add(seat);
    this.show(
      [seats.length],
      seats.map(({ name }) => name),
    );
  }

  /** Return every seat that has been shown, since one that is hidden now may come back. */
  read() {
    return this.#rows.map(({ name, kind }) => ({
      name: name.value,
      bot: KINDS[kind.selectedIndex],
    }));
  }

  /**
   * @param {number[]} counts The numbers of players that the variants allow.
   * @param {string[]} names What the library calls each seat.
   */
  show(counts, names) {
    const lastBot = this.read().findLast(({ bot }) => bot)?.bot ?? "greedy";
    while (this.#rows.length < names.length) this.#add({ name: "", bot: lastBot });
    // A list that the user may have open is left alone, unless it has changed.
    if ([...this.#count.options].map(({ value }) => value).join() !== counts.join()) {
      refill(this.#count, ...counts.map((count) => make("option", {}, String(count))));
    }
    this.#count.value = String(names.length);
    for (const [seat, { element, name }] of this.#rows.entries()) {
      element.hidden = seat >= names.length;
      name.placeholder = names[seat] ?? "";
    }
  }

  /** @param {Player} player */
  #add(player) {
    const seat = this.#rows.length;
    const name = make("input", {
      value: player.name,
      maxlength: 24,
      autocomplete: "off",
      "aria-label": say("nameOf", seat),
    });
    const options = KINDS.map((each) =>
      make("option", { selected: each === player.bot }, say(each ?? "person")),
    );
    const kind = make("select", { "aria-label": say("kindOf", seat) }, ...options);
    const element = make("li", {}, name, kind);
    this.#rows.push({ element, name, kind });
    this.#list.append(element);
  }
}
