// The top of the dialog for a new game: how many play, with how many dominoes, and who they are.

import { make, refill } from "./dom.js";
import { usualBot } from "./link.js";
import { preferences, say } from "./texts.js";
import { listField } from "./variant-form.js";

/** @typedef {import("./types.js").Player} Player */

const KINDS = [null, "random", "greedy", "planner"];
const HEAD_STARTS = [0, 1, 2, 3];
const DOMINOES_EACH = [null, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export class SeatList {
  #count = make("select");
  #list = make("ol");
  /** @type {{element: HTMLElement, name: HTMLInputElement, read: () => Player}[]} */
  #rows = [];
  #dominoes;
  #knownNames;

  /**
   * @param {import("./types.js").Table} table
   * @param {string[]} knownNames
   */
  constructor({ players, dominoes, seats }, knownNames) {
    /** The number that the user last chose. A variant may overrule it for as long as it is ticked. */
    this.wanted = players;
    this.#count.oninput = () => {
      this.wanted = Number(this.#count.value);
    };
    this.#dominoes = listField([...new Set([...DOMINOES_EACH, dominoes])], dominoes);
    this.#knownNames = knownNames;
    this.element = make(
      "div",
      { class: "seats" },
      make(
        "div",
        { class: "numbers" },
        make("label", { class: "stacked" }, say("players"), this.#count),
        make("label", { class: "stacked" }, say("dominoesEach"), this.#dominoes.input),
      ),
      this.#list,
    );
    for (const seat of seats) this.#add(seat);
    this.show(
      [seats.length],
      seats.map(({ name }) => name),
    );
  }

  get dominoesEach() {
    return /** @type {number | null} */ (this.#dominoes.read());
  }

  /** Return every seat that has been shown, since one that is hidden now may come back. */
  read() {
    return this.#rows.map(({ read }) => read());
  }

  /**
   * @param {number[]} counts The numbers of players that the variants allow.
   * @param {string[]} names What the table will call each seat.
   */
  show(counts, names) {
    const lastBot = this.read().findLast(({ bot }) => bot)?.bot ?? usualBot(preferences.practice);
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
    const number = this.#rows.length + 1;
    const name = make("input", {
      value: player.name,
      maxlength: 24,
      autocomplete: "off",
      "aria-label": say("nameOf", number),
    });
    // A saved game may name a bot that only the terminal can play.
    const bot = KINDS.includes(player.bot) ? player.bot : "greedy";
    const kinds = KINDS.map((each) =>
      make("option", { selected: each === bot }, say(each ?? "person")),
    );
    const kind = make("select", { "aria-label": say("kindOf", number) }, ...kinds);
    const headStarts = HEAD_STARTS.map((count) => {
      const text = say(["noHeadStart", "oneFewer"][count] ?? "fewer", count);
      return make("option", { selected: count === player.headStart }, text);
    });
    const attributes = { class: "head-start", "aria-label": say("headStartOf", number) };
    const headStart = make("select", { ...attributes, hidden: bot !== null }, ...headStarts);
    kind.oninput = () => {
      headStart.hidden = KINDS[kind.selectedIndex] !== null;
      if (!headStart.hidden) name.value ||= this.#aNameNotInUse();
    };
    const read = () => ({
      name: name.value,
      bot: KINDS[kind.selectedIndex],
      headStart: headStart.hidden ? 0 : HEAD_STARTS[headStart.selectedIndex],
    });
    const element = make("li", {}, name, kind, headStart);
    this.#rows.push({ element, name, read });
    this.#list.append(element);
  }

  #aNameNotInUse() {
    const inUse = this.#rows.map(({ name }) => name.value);
    return this.#knownNames.find((name) => !inUse.includes(name)) ?? "";
  }
}
