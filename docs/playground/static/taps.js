// Impatient taps. One that repeats the last would land on whatever the last had put there.

const SAME_SPOT = 24; // pixels
const DOUBLE_TAP = 500; // milliseconds
const RUN_OF_TAPS = 2000; // a longer pause ends a run

/**
 * Drop the second half of a double tap, except on a button with the class "repeats", such as a
 * digit. A button that reveals or destroys has `data-guarded`, and takes no tap from a run that
 * began on anything else.
 * @param {HTMLElement} root
 * @param {() => void} [explain] Tells the player why a guarded button did nothing.
 */
export function ignoreRepeatedTaps(root, explain) {
  let last = { time: -Infinity, x: 0, y: 0 };
  let lastPress = -Infinity;
  /** @type {string | undefined} */
  let runBeganOn;
  /** @param {MouseEvent} event */
  const filter = (event) => {
    if (event.detail === 0) return; // the keyboard
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const pressed = /** @type {Element} */ (event.target).closest("button");
    const guarded = pressed?.dataset.guarded;
    const isNear = Math.hypot(x - last.x, y - last.y) < SAME_SPOT;
    const isInARun = isNear && time - last.time < RUN_OF_TAPS;
    last = { time, x, y };
    if (!isInARun) runBeganOn = guarded;
    const isDouble = isNear && time - lastPress < DOUBLE_TAP;
    if (isDouble || (guarded && guarded !== runBeganOn)) {
      if (!isDouble) explain?.();
      event.stopPropagation();
      event.preventDefault();
    } else {
      lastPress = pressed && !pressed.classList.contains("repeats") ? time : -Infinity;
      // Once it has worked, the same button may come back for the next person.
      runBeganOn = undefined;
    }
  };
  root.addEventListener("click", filter, { capture: true });
}
