// Links that give everyone the same deal, such as play.html?seed=7&players=3&variant=jokers.

import { LANGUAGES, preferences } from "./texts.js";

/**
 * Return what the page's address asks for.
 * @returns {{settings: import("./types.js").Settings | null, preferences: Partial<typeof preferences>}}
 */
export function readLink() {
  // A + is a sign here, as in arithmetic:operations=+-, and not a space.
  const query = new URLSearchParams(location.search.replaceAll("+", "%2B"));
  const language = query.get("language") ?? "";
  const wished = {
    ...(Object.hasOwn(LANGUAGES, language) && { language }),
    ...(query.has("practice") && { practice: query.get("practice") !== "false" }),
  };
  const settings = {
    players: query.get("players"),
    variants: query.getAll("variant"),
    code: null,
    seats: [null, query.get("bot") ?? "greedy"].map((bot) => ({ name: "", bot })),
    seed: query.get("seed") ?? "",
  };
  const hasGame = ["seed", "players", "variant", "bot"].some((key) => query.has(key));
  return { settings: hasGame ? settings : null, preferences: wished };
}

/** Once a link has been answered, a reload must continue the game, and not deal it again. */
export function forgetLink() {
  history.replaceState(null, "", pageAddress());
}

/** @param {{seed: string, players: number, bot: string, variants: string[]}} settings */
export function linkTo({ variants, ...rest }) {
  const pairs = [
    ...Object.entries({ ...rest, ...preferences }),
    ...variants.map((text) => ["variant", text]),
  ];
  const query = pairs.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&");
  return `${pageAddress()}?${query}`;
}

/** It has the origin too, since a path that starts with two slashes would name another host. */
function pageAddress() {
  return location.origin + location.pathname;
}
