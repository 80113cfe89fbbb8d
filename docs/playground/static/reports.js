// What the page "Write a variant" shows of a variant that works.

import { button, make } from "./dom.js";

const MORE_GAMES = 4; // times as many, which halves the intervals
const INVARIANTS = [
  "The cards of every match added up, and every match that added up was legal unless vetoed.",
  "No match broke a veto, and a player who had matched went on matching if they had to.",
  "A match stayed made, its pieces stayed out of play, and no piece was lost.",
  "No view showed a hidden card.",
  "The hooks gave the same answers every time, and the games could be saved and opened.",
];

/**
 * @typedef {object} Trial
 * @property {string[]} sheet
 * @property {number[]} counts The numbers of players that were tried.
 * @property {{line: number | null, message: string}[]} untried
 */

/** @param {{line: number | null, message: string}} finding */
export function withItsLine({ line, message }) {
  return line ? `Line ${line}: ${message}` : message;
}

/** @param {Trial} trial */
export function trialReport({ sheet, counts, untried }) {
  const [fewest, most] = [counts[0], counts.at(-1)];
  const tables =
    fewest === most
      ? `${fewest} ${fewest === 1 ? "player" : "players"}`
      : `every number of players that it allows, from ${fewest} to ${most}`;
  const isPass = untried.length === 0;
  return [
    make(
      "div",
      { class: "verdict" },
      make("h2", {}, isPass ? "It passed the check" : "Some of your code was never seen to work"),
      !isPass && make("ul", {}, ...untried.map((each) => make("li", {}, withItsLine(each)))),
      make(
        "p",
        {},
        `No hook failed in the games that were played, with ${tables}. That does not show that the rule does what you meant.`,
      ),
    ),
    make("p", {}, "A few of the games were checked more closely, and these things held."),
    make("ul", {}, ...INVARIANTS.map((text) => make("li", {}, text))),
    make("h2", {}, "The rules, as players read them"),
    make("div", { class: "sheet" }, ...sheet.map((text) => make("p", {}, text))),
  ];
}

/**
 * @param {{games: number, seconds: number, bot: string, baseline: string, own: string,
 *   table: string}} comparison
 * @param {(games: number) => unknown} playAgain
 */
export function comparisonReport({ games, seconds, bot, baseline, own, table }, playAgain) {
  const [more, minutes] = [games * MORE_GAMES, Math.ceil((seconds * MORE_GAMES) / 60)];
  const offer = `Play ${more.toLocaleString("en")} games of each (about ${minutes} min)`;
  return [
    make("h2", { class: "verdict" }, "What it does to the game"),
    make("p", {}, `In every seat, ${bot} played ${games.toLocaleString("en")} games of each.`),
    make(
      "p",
      {},
      `The column "baseline" is the standard game for ${baseline}. The column "here" is your game, for ${own}.`,
    ),
    make(
      "pre",
      { class: "comparison", tabindex: 0, role: "group", "aria-label": "The comparison" },
      table,
    ),
    make(
      "div",
      { class: "row" },
      button(offer, () => playAgain(more)),
    ),
  ];
}
