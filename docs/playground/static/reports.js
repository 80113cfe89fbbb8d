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

/** @param {{sheet: string[], games: number, players: number}} trial */
export function trialReport({ sheet, games, players }) {
  const seats = players === 1 ? "1 player" : `${players} players`;
  return [
    make("h2", {}, "It passed the check"),
    make(
      "p",
      {},
      `These invariants held in ${games} whole games for ${seats}. That does not show that the rule does what you meant.`,
    ),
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
    make("h2", {}, "What it does to the game"),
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
