// The shapes of the worker's replies. `kortdomino.ViewDict` and `worker/screen.py` describe them.

/**
 * @typedef {{text: string, verb: string, domino: string | null, cards: string[],
 *   seat: number | null}} Action
 * @typedef {{hand_size: number, dominoes: string[], matches: Action[], hand: string[] | null}} Seat
 * @typedef {{name: string, options: Record<string, boolean | number | string | null>}} Choice
 * @typedef {{players: number, variants: (Choice & {bundled: boolean})[]}} Rules
 * @typedef {{player: number | null, hand: string[], wild_cards: string[], seats: Seat[],
 *   foundation_size: number, discard_pile: string[], boneyard_size: number, direction: number,
 *   turn: {player: number, actions: Action[]}, outcome: {winners: number[]} | null,
 *   actions: Action[], rules: Rules}} View
 * @typedef {{verb: string, label: string, help: string, cards: [fewest: number, most: number],
 *   domino: boolean, seat: boolean}} Form
 * @typedef {{card: string | null, from: string, to: string}} Flight
 * @typedef {{aim: string, needsTwo: boolean, adds: boolean}} Goal
 * @typedef {{view: View, names: string[], bots: (string | null)[], language: string,
 *   practice: boolean, settings: Table, nearest: number, teams: number[][], owners: number[],
 *   cleared: Record<string, number>, notes: string[][], worths: Record<string, number[]>,
 *   counts: Record<string, string>, round: [number, number] | null, goal: Goal | null,
 *   result: string | null, wins: number[], hasMoved: boolean, operations: string[], forms: Form[],
 *   sheet: string[], log: string[], story: string[], flights: Flight[], undone?: string,
 *   saved: import("./storage.js").Entries["game"]}} Screen
 * @typedef {{domino: string | null, cards: string[]}} Pieces
 * @typedef {Pieces & {text: string, move: string | null}} Hint
 * @typedef {{name: string, bot: string | null, headStart?: number}} Player
 * @typedef {{players: number | null, dominoes: number | null, variants: Choice[],
 *   seats: Player[]}} Table
 * @typedef {{players: number | string | null, dominoes?: number | null,
 *   variants: (Choice | string)[], code: string | null, seats: Player[], seed: string}} Settings
 */

export {};
