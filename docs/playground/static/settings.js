// The dialog for a new game. The library checks the choices as they are made.

import { button, make, refill, showDialog } from "./dom.js";
import { Failure } from "./library.js";
import { linkTo, usualBot } from "./link.js";
import { SeatList } from "./seat-list.js";
import { recall } from "./storage.js";
import { preferences, say } from "./texts.js";
import { variantForm } from "./variant-form.js";

/**
 * @typedef {import("./types.js").Settings} Settings
 * @typedef {{players: number, counts: number[], names: string[], variants: string[]}} Checked
 */

/**
 * Return the settings that a game was dealt with, or those of a first game.
 * @param {import("./types.js").Screen | null} screen
 */
export function settingsOf(screen) {
  const seats = [null, usualBot(preferences.practice)].map((bot) => ({ name: "", bot }));
  const table = screen?.settings ?? { players: null, dominoes: null, variants: [], seats };
  return { ...table, code: screen?.saved.code ?? null, seed: "" };
}

/**
 * @param {HTMLElement} root
 * @param {import("./library.js").Library} library
 * @param {ReturnType<typeof settingsOf>} current
 * @param {(settings: Settings, isWanted: () => boolean) => Promise<boolean>} deal It says whether
 *   the game was replaced.
 * @param {string[]} knownNames For any more people who are seated.
 */
export async function showSettings(root, library, current, deal, knownNames) {
  /** @type {ReturnType<typeof variantForm>[]} */
  let forms = [];
  const seats = new SeatList(current, knownNames);
  const seed = make("input", { inputmode: "numeric", autocomplete: "off" });
  const own = make("input", { type: "checkbox", checked: current.code !== null });
  const ownCode = () => recall("code") ?? current.code;
  const variants = make("fieldset", {}, make("legend", {}, say("variants")), say("loading"));
  const sharing = new Sharing();
  const problem = make("p", { class: "problem", role: "alert" });

  const chosen = () => ({
    players: seats.wanted,
    dominoes: seats.dominoesEach,
    variants: forms.flatMap((form) => form.read()),
    code: own.checked ? ownCode() : null,
    seats: seats.read(),
    seed: seed.value.trim(),
  });

  /** @param {unknown} error */
  function explain(error) {
    if (error && !(error instanceof Failure)) throw error;
    const failure = /** @type {Failure | null} */ (error);
    const key = failure?.text ?? (failure?.kind !== "library" && failure?.kind);
    refill(problem, key ? say(key) : failure && say("impossible", failure.message));
    if (failure) sharing.show(null);
    for (const form of forms) form.mark(failure?.variants.includes(form.name) ?? false);
  }

  /** Check the latest choices, and return them if they make a game. */
  async function checkUntilSettled() {
    for (;;) {
      const asked = chosen();
      const [outcome] = await Promise.allSettled([
        library.ask("check", { ...asked, ...preferences }),
      ]);
      if (!dialog.open) return null;
      if (JSON.stringify(asked) !== JSON.stringify(chosen())) continue;
      explain(outcome.status === "rejected" ? outcome.reason : null);
      if (outcome.status === "rejected") return null;
      /** @type {Checked} */
      const { players, counts, names, variants: texts } = outcome.value;
      seats.show(counts, names);
      for (const form of forms) form.nameSeats(names);
      const bots = seats.read().map(({ bot }) => bot);
      const canBeShared = asked.seed !== "" && asked.code === null;
      sharing.show(canBeShared ? linkTo(asked.seed, bots.slice(0, players), texts) : null);
      return { ...asked, players };
    }
  }
  // One check runs at a time, however fast the keys come.
  /** @type {Promise<Settings | null | void> | null} */
  let checking = null;
  const check = () => {
    checking ??= listing.then(checkUntilSettled, explain).finally(() => {
      checking = null;
    });
    return checking;
  };

  let isDealing = false;
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (isDealing) return;
    isDealing = true;
    const settings = await check();
    if (settings && (await deal(settings, () => dialog.open).catch(explain))) dialog.close();
    isDealing = false;
  }

  const dialog = showDialog(
    root,
    { class: "settings", "aria-label": say("newGame") },
    make(
      "form",
      { input: check, submit, novalidate: true },
      make(
        "div",
        { class: "scrolling" },
        make("h2", { tabindex: -1, autofocus: true }, say("newGame")),
        seats.element,
        make("label", { class: "stacked" }, say("seed"), seed),
        sharing.element,
        variants,
      ),
      problem,
      make(
        "div",
        { class: "row" },
        make("button", { class: "primary" }, say("deal")),
        button(say("cancel"), () => dialog.close()),
      ),
    ),
  );

  /** @param {import("./variant-form.js").Listed[]} listed */
  function showVariants(listed) {
    forms = listed.map((each) =>
      variantForm(
        each,
        current.variants.filter(({ name }) => name === each.name),
      ),
    );
    refill(
      variants,
      make("legend", {}, say("variants")),
      ownCode() !== null && make("div", { class: "variant" }, make("label", {}, own, say("own"))),
      ...forms.map(({ element }) => element),
    );
  }
  const listing = library.ask("variants", { language: preferences.language }).then(showVariants);
  await check();
}

/** The link that gives everyone the same game. */
class Sharing {
  #link = make("input", { readonly: true, focus: () => this.#link.select() });
  #copy = button(say("copy"), async () => {
    await navigator.clipboard.writeText(this.#link.value);
    this.#copy.textContent = say("copied");
  });
  element = make(
    "div",
    { hidden: true },
    make("label", { class: "stacked" }, say("link"), this.#link),
    // A page that is served without HTTPS has no clipboard, unless it is on this computer.
    navigator.clipboard && make("div", { class: "row" }, this.#copy),
  );

  /** @param {string | null} address */
  show(address) {
    this.element.hidden = address === null;
    this.#link.value = address ?? "";
    this.#copy.textContent = say("copy");
  }
}
