// The people's names. They stay in this browser, since a link carries none.

import { keep, recall } from "./storage.js";

/** @typedef {import("./types.js").Screen | null} Screen */

const MOST_NAMES = 30;

/** @param {Screen} screen */
function peopleAt(screen) {
  return screen?.settings.seats.filter(({ bot }) => bot === null).map(({ name }) => name) ?? [];
}

/**
 * Return the names of all who have played. They keep their order until someone new sits down.
 * @param {Screen} screen
 */
export function knownNames(screen) {
  const [here, earlier] = [peopleAt(screen).filter(Boolean), recall("names") ?? []];
  if (here.every((name) => earlier.includes(name))) return earlier;
  return [...new Set([...here, ...earlier])].slice(0, MOST_NAMES);
}

/** @param {Screen} screen A table that is about to be replaced. */
export function rememberNames(screen) {
  keep("names", knownNames(screen));
}

/**
 * Name the people in a link's seats: as at the current table, if it has as many.
 * @param {import("./types.js").Player[]} seats
 * @param {Screen} screen
 */
export function named(seats, screen) {
  const [here, wanted] = [peopleAt(screen), seats.filter(({ bot }) => bot === null).length];
  const names = here.length === wanted ? here : knownNames(screen);
  return seats.map((seat) => (seat.bot === null ? { ...seat, name: names.shift() ?? "" } : seat));
}
