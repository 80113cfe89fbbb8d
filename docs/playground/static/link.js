// Links that give everyone the same deal, such as play.html?seed=7&players=3&variant=jokers.

import { LANGUAGES, preferences } from "./texts.js";

/**
 * Return the settings in the page's address, if it has any. A reload must continue the game, and
 * not deal it again, so they are also taken out of the address.
 * @returns {import("./types.js").Settings | null}
 */
export function takeLink() {
  // A + is a sign here, as in arithmetic:operations=+-, and not a space.
  const query = new URLSearchParams(location.search.replaceAll("+", "%2B"));
  const language = query.get("language") ?? "";
  if (Object.hasOwn(LANGUAGES, language)) preferences.language = language;
  if (query.has("practice")) preferences.practice = query.get("practice") !== "false";
  history.replaceState(null, "", location.pathname);
  if (!["seed", "players", "variant", "bot"].some((key) => query.has(key))) return null;
  return {
    players: query.has("players") ? Number(query.get("players")) || 0 : null,
    variants: query.getAll("variant"),
    code: null,
    bot: query.get("bot") ?? "greedy",
    seed: query.get("seed")?.trim() ?? "",
  };
}

/** @param {{seed: string, players: number, bot: string, variants: string[]}} settings */
export function linkTo({ variants, ...rest }) {
  const pairs = [
    ...Object.entries({ ...rest, ...preferences }),
    ...variants.map((text) => ["variant", text]),
  ];
  const query = pairs.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join("&");
  return `${location.origin}${location.pathname}?${query}`;
}
