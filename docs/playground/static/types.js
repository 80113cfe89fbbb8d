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
 * @typedef {{view: View, names: string[], chosenNames: string[], bots: (string | null)[], language: string,
 *   practice: boolean, owners: number[], notes: string[][], worths: Record<string, number[]>,
 *   round: [number, number] | null, result: string | null, hasMoved: boolean,
 *   operations: string[], forms: Form[], sheet: string[], log: string[], flights: Flight[],
 *   saved: import("./storage.js").Entries["game"]}} Screen
 * @typedef {{text: string, action: Action | null}} Hint
 * @typedef {{name: string, bot: string | null}} Player
 * @typedef {{players: number | string | null, variants: (Choice | string)[], code: string | null,
 *   seats: Player[], seed: string}} Settings
 */

export {};
