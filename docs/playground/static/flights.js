// Letting the eye follow cards that move. The table already shows where they have landed.

import { card } from "./pieces.js";

const DURATION = 420; // milliseconds
const LAST_START = 600; // so that all have landed before the next bot moves

/**
 * @param {import("./types.js").Flight[]} flights
 * @param {HTMLElement} table
 * @param {string[]} wildCards
 */
export function fly(flights, table, wildCards) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const origin = table.getBoundingClientRect();
  /** @param {string} place */
  const middleOf = (place) => {
    const box = table.querySelector(`[data-place="${CSS.escape(place)}"]`)?.getBoundingClientRect();
    return box && `${box.x + box.width / 2 - origin.x}px ${box.y + box.height / 2 - origin.y}px`;
  };
  for (const [number, flight] of flights.entries()) {
    const [start, end] = [middleOf(flight.from), middleOf(flight.to)];
    if (!start || !end) continue;
    const ghost = card(flight.card, wildCards, { "aria-hidden": "true" });
    ghost.classList.add("flying");
    table.append(ghost);
    const frames = { translate: [start, end], opacity: [1, 1, 1, 0.4] };
    const delay = number * Math.min(90, LAST_START / flights.length);
    const animation = ghost.animate(frames, { duration: DURATION, delay, easing: "ease-in-out" });
    animation.onfinish = animation.oncancel = () => ghost.remove();
  }
}
