// The people's names. They stay in this browser, since a link carries none.

import { keep, recall } from "./storage.js";

/**
 * Return the names at a table, and then those of the people who have left it.
 * @param {import("./types.js").Screen | null} screen
 */
export function knownNames(screen) {
  const people = screen?.settings.seats.filter(({ bot }) => bot === null) ?? [];
  const here = people.map(({ name }) => name);
  const earlier = (recall("names") ?? []).slice(here.length);
  return [...here, ...earlier.filter((name) => !here.includes(name))];
}

/** @param {import("./types.js").Screen | null} screen A table that is about to be replaced. */
export function rememberNames(screen) {
  keep("names", knownNames(screen));
}

/**
 * @param {import("./types.js").Player[]} seats
 * @param {string[]} names For the people among them, in order.
 */
export function named(seats, names) {
  const left = [...names];
  return seats.map((seat) => (seat.bot === null ? { ...seat, name: left.shift() ?? "" } : seat));
}
