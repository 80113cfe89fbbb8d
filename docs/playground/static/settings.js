// The dialog for a new game. The library checks the choices as they are made.

import { button, make, refill } from "./dom.js";
import { Failure } from "./library.js";
import { linkTo } from "./link.js";
import { preferences, say } from "./texts.js";
import { variantForm } from "./variant-form.js";

/** @typedef {import("./types.js").Settings} Settings */

/**
 * Return the settings that a game was dealt with, or those of a first game.
 * @param {import("./types.js").Screen | null} screen
 */
export function settingsOf(screen) {
  const bundled = screen?.view.rules.variants.filter((variant) => variant.bundled) ?? [];
  return {
    players: screen?.view.rules.players ?? null,
    variants: bundled.map(({ name, options }) => ({ name, options })),
    code: screen?.saved.code ?? null,
    bot: screen?.bots.find(Boolean) ?? "greedy",
    seed: "",
  };
}

/**
 * @param {HTMLElement} root
 * @param {import("./library.js").Library} library
 * @param {ReturnType<typeof settingsOf>} current
 * @param {(settings: Settings) => Promise<boolean>} deal It says whether the game was replaced.
 */
export async function showSettings(root, library, current, deal) {
  /** @type {import("./variant-form.js").Listed[]} */
  const listed = await library.ask("variants", { language: preferences.language });
  const forms = listed.map((variant) => {
    return variantForm(
      variant,
      current.variants.filter(({ name }) => name === variant.name),
    );
  });
  const players = make("input", {
    type: "number",
    min: 1,
    value: current.players,
    placeholder: say("usual"),
  });
  const bots = ["random", "greedy", "planner"];
  const botOptions = bots.map((bot) => make("option", { selected: bot === current.bot }, say(bot)));
  const bot = make("select", {}, ...botOptions);
  const seed = make("input", { inputmode: "numeric", autocomplete: "off" });
  const own = make("input", { type: "checkbox", checked: current.code !== null });
  const link = make("input", { readonly: true, focus: () => link.select() });
  const copy = button(say("copy"), async () => {
    await navigator.clipboard.writeText(link.value);
    copy.textContent = say("copied");
  });
  const linkLabel = make("label", { class: "stacked" }, say("link"), link);
  // A page that is served without HTTPS has no clipboard, unless it is on this computer.
  const copying = navigator.clipboard && make("div", { class: "row" }, copy);
  const sharing = make("div", { hidden: true }, linkLabel, copying);
  const problem = make("p", { class: "problem", role: "alert" });

  const rules = () => ({
    players: players.value ? Number(players.value) : null,
    variants: forms.flatMap((form) => form.read()),
    code: own.checked ? current.code : null,
  });
  const rest = () => ({ bot: bots[bot.selectedIndex], seed: seed.value.trim() });

  /** @param {() => Promise<unknown>} attempt */
  async function explaining(attempt) {
    /** @type {string[]} */
    let names = [];
    try {
      await attempt();
      refill(problem);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      names = error.variants.map((name) => name.split(":")[0]);
      const together = new Intl.ListFormat(preferences.language).format(names);
      const lead = names.length > 0 ? say("conflict", together) : say("impossible");
      refill(problem, make("b", {}, lead), " ", make("span", { lang: "en" }, error.message));
      sharing.hidden = true;
    }
    for (const { element } of forms) {
      element.classList.toggle("at-fault", names.includes(element.dataset.variant ?? ""));
    }
  }

  const check = async () => {
    const checked = await library.ask("check", rules());
    link.value = linkTo({ ...rest(), ...checked });
    copy.textContent = say("copy");
    sharing.hidden = !/^\d+$/.test(rest().seed) || own.checked;
  };
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    explaining(async () => (await deal({ ...rules(), ...rest() })) && dialog.close());
  };
  /** @type {(key: string, input: HTMLElement) => HTMLElement} */
  const stacked = (key, input) => make("label", { class: "stacked" }, say(key), input);
  const form = make(
    "form",
    { input: () => explaining(check), submit, novalidate: true },
    make(
      "div",
      { class: "scrolling" },
      make("h2", {}, say("newGame")),
      make(
        "div",
        { class: "row" },
        stacked("players", players),
        stacked("bot", bot),
        stacked("seed", seed),
      ),
      sharing,
      make(
        "fieldset",
        {},
        make("legend", {}, say("variants")),
        current.code !== null &&
          make("div", { class: "variant" }, make("label", {}, own, say("own"))),
        ...forms.map(({ element }) => element),
      ),
    ),
    problem,
    make(
      "div",
      { class: "row" },
      make("button", { class: "primary" }, say("deal")),
      button(say("cancel"), () => dialog.close()),
    ),
  );
  const close = () => dialog.remove();
  /** @type {HTMLDialogElement} */
  const dialog = make("dialog", { class: "settings", "aria-label": say("newGame"), close }, form);
  root.append(dialog);
  dialog.showModal();
}
