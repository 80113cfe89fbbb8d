// The shapes of the worker's replies. `kortdomino.ViewDict` and `worker/screen.py` describe them.

/**
 * @typedef {{text: string, verb: string, domino: string | null, cards: string[],
 *   seat: number | null}} Action
 * @typedef {{hand_size: number, dominoes: string[], matches: Action[], hand: string[] | null,
 *   skips: number, resigned: boolean}} Seat
 * @typedef {{name: string, options: Record<string, boolean | number | string | null>}} Choice
 * @typedef {{players: number, teams: number[][],
 *   domino_values: Record<string, number[]>, variants: (Choice & {bundled: boolean})[]}} Rules
 * @typedef {{player: number, hand: string[], wild_cards: string[], seats: Seat[],
 *   foundation_size: number, discard_pile: string[], boneyard_size: number, direction: number,
 *   turn: {player: number, actions: Action[]}, outcome: {winners: number[]} | null,
 *   actions: Action[], rules: Rules}} View
 * @typedef {{view: View, names: string[], bots: (string | null)[], result: string | null,
 *   owners: number[], hasMoved: boolean, forms: {verb: string, seat: boolean, help: string}[], sheet: string[],
 *   log: {seat: number, text: string, sums: string[]}[],
 *   saved: import("./storage.js").Entries["game"]}} Screen
 * @typedef {{players: number | null, variants: (Choice | string)[], code: string | null,
 *   bot: string, seed: string}} Settings
 */

export {};
