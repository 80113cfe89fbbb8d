// Links that give everyone the same deal, such as play.html?seed=7&players=3&variant=jokers.

import { LANGUAGES, preferences } from "./texts.js";

const PERSON = "person";

/**
 * Return what the page's address asks for.
 * @returns {{settings: import("./types.js").Settings | null, preferences: Partial<typeof preferences>}}
 */
export function readLink() {
  // A + is a sign here, as in arithmetic:operations=+-, and not a space.
  const query = new URLSearchParams(location.search.replaceAll("+", "%2B"));
  const language = query.get("language") ?? "";
  const hasGame = ["seed", "players", "variant", "bot", "seats"].some((key) => query.has(key));
  const practice = query.has("practice") && query.get("practice") !== "false";
  const wished = {
    ...(Object.hasOwn(LANGUAGES, language) && { language }),
    // A game's link always decides this, or it would give two pupils different games.
    ...((hasGame || query.has("practice")) && { practice }),
  };
  const kinds = query.get("seats")?.split(",");
  const seated = kinds ?? [PERSON, query.get("bot") ?? usualBot(practice)];
  const settings = {
    players: query.get("players") ?? kinds?.length ?? null,
    variants: query.getAll("variant"),
    code: null,
    seats: seated.map((kind) => ({ name: "", bot: kind === PERSON ? null : kind })),
    seed: query.get("seed") ?? "",
  };
  return { settings: hasGame ? settings : null, preferences: wished };
}

/** @param {boolean} practice A child who is learning sums needs a game that lasts. */
export function usualBot(practice) {
  return practice ? "random" : "greedy";
}

/** Once a link has been answered, a reload must continue the game, and not deal it again. */
export function forgetLink() {
  history.replaceState(null, "", pageAddress());
}

/**
 * @param {string} seed
 * @param {(string | null)[]} bots One for each seat, with null for a person.
 * @param {string[]} variants
 */
export function linkTo(seed, bots, variants) {
  const seats = bots.map((bot) => bot ?? PERSON).join();
  const pairs = [
    ...Object.entries({ seed, seats, ...preferences }),
    ...variants.map((text) => ["variant", text]),
  ];
  const query = pairs.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&");
  return `${pageAddress()}?${query.replaceAll("%2C", ",")}`;
}

/** It has the origin too, since a path that starts with two slashes would name another host. */
function pageAddress() {
  return location.origin + location.pathname;
}
