// The top row of the table: the piles, or the button that shows a hand, or the result.
//
// No move is ever made in this row. "Show my cards" has its left and "Play again" has its right, so
// neither appears where another button has just been.

import { button, make } from "./dom.js";
import { card } from "./pieces.js";
import { preferences, say } from "./texts.js";

/** @typedef {import("./types.js").Screen} Screen */

/**
 * @param {Screen} screen
 * @param {Record<"ready" | "again", (position: Screen) => unknown>} commands
 */
export function headOf(screen, commands) {
  const { view, names, bots } = screen;
  /** @type {(label: string, command: "again" | "ready") => HTMLElement} */
  const guarded = (label, command) => {
    const attributes = { class: `move ${command}`, "data-key": command, "data-guarded": command };
    return button(label, () => commands[command](screen), attributes);
  };
  if (view.outcome) return [result(screen, view.outcome.winners), guarded(say("again"), "again")];
  const [foundation, discards, ...rest] = piles(view);
  if (view.player !== null || bots[view.turn.player] !== null)
    return [foundation, discards, ...rest];
  return [guarded(say("ready", names[view.turn.player]), "ready"), discards];
}

/**
 * It is a win if any person is among the winners.
 * @param {Screen} screen
 * @param {number[]} winners
 */
function result(screen, winners) {
  const { names, bots, wins } = screen;
  const isAWin = winners.some((seat) => bots[seat] === null);
  const tally = names.map((name, seat) => `${name}\u00a0(${wins[seat]})`).join(", ");
  return make(
    "div",
    { class: isAWin ? "outcome won" : "outcome lost" },
    make("strong", {}, headline(screen, winners, isAWin)),
    make("small", { class: "tally" }, say("tally", tally)),
  );
}

/**
 * @param {Screen} screen
 * @param {number[]} winners
 * @param {boolean} isAWin
 */
function headline({ names, bots, teams }, winners, isAWin) {
  const isAlone = bots.filter((bot) => bot === null).length === 1;
  if (winners.length === 0) return say("nobodyWins");
  if (winners.length > 1 && winners.length === names.length) return say("youAllWin");
  if (isAWin && isAlone) return say(teams.length < names.length ? "yourTeamWins" : "youWin");
  const all = new Intl.ListFormat(preferences.language).format(winners.map((seat) => names[seat]));
  return say(winners.length > 1 ? "shareTheWin" : "wins", all) + (isAWin ? "!" : "");
}

/** @param {import("./types.js").View} view */
function piles(view) {
  const [top] = view.discard_pile;
  /** @type {(name: string, count: number, picture: HTMLElement | "") => HTMLElement} */
  const pile = (name, count, picture) => {
    const shown = (count > 0 && picture) || make("span", { class: "card empty" });
    const label = make("small", {}, say(name), make("br"), String(count));
    shown.dataset.place = name;
    return make("div", { class: "pile" }, shown, label);
  };
  const reversed = { role: "img", "aria-label": say("reversed"), title: say("reversed") };
  return [
    pile("foundation", view.foundation_size, card(null)),
    pile("discards", view.discard_pile.length, top && card(top, view.wild_cards)),
    pile("boneyard", view.boneyard_size, make("span", { class: "domino back" })),
    ...(view.direction < 0 ? [make("span", reversed, "⟲")] : []),
  ];
}
