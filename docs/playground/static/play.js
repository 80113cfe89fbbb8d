// The page "Play". It holds the saved game, and asks the library for every change to it.

import { button, confirmed, download, make } from "./dom.js";
import { Failure, Library } from "./library.js";
import { takeLink } from "./link.js";
import { Layout } from "./play-layout.js";
import { settingsOf, showSettings } from "./settings.js";
import { keep, recall, takeHandOver, whenChangedElsewhere } from "./storage.js";
import { Table } from "./table.js";
import { LANGUAGES, preferences, say } from "./texts.js";

/** @typedef {import("./types.js").Screen} Screen */

const BOT_PAUSE = 1100; // milliseconds, so that each turn can be followed
const PATIENCE = 5000; // before Stop is offered
const READ_AT_MOST = 2 ** 26; // past the library's limit for a record

/** @param {HTMLElement} root */
export async function start(root) {
  const stored = recall("preferences");
  const wanted = stored?.language ?? navigator.language.split("-")[0];
  preferences.language = Object.hasOwn(LANGUAGES, wanted) ? wanted : "en";
  preferences.practice = stored?.practice === true;
  const link = takeLink();
  keep("preferences", preferences);

  let saved = recall("game");
  /** @type {Screen | null} */
  let screen = null;
  let queue = Promise.resolve();
  let botTimer = 0;
  let hintsGiven = 0;

  const table = new Table(
    (text) => (text ? move(text) : layout.tell(say("chooseFirst"))),
    (domino) => preferences.practice && screen?.view.actions.length && layout.startSum(domino),
  );
  const layout = new Layout(root, table.element, {
    newGame: () => inTurn(() => showSettings(root, library, settingsOf(screen), deal)),
    again: () => inTurn(() => deal(settingsOf(screen))),
    download: () => saved && download("kortdomino.json", saved.record),
    undo: () => screen?.hasMoved && inTurn(() => change("undo")),
    hint: () => screen?.view.actions.length && inTurn(hint),
    open: (file) => inTurn(() => open(file), "notOpened"),
    move,
    preferencesChanged() {
      keep("preferences", preferences);
      layout.translate();
      if (screen) inTurn(() => change("show"));
    },
  });
  const library = new Library((share) => {
    layout.progress.value = share;
    layout.progress.hidden = library.isReady;
  });

  /** @type {Library["ask"]} */
  const ask = (request, given) => library.ask(request, { ...preferences, ...given });

  /**
   * Run one job after those before it, so that each starts from the latest game.
   * @param {() => Promise<unknown>} job
   * @param {string} lead What to say first if it fails.
   */
  function inTurn(job, lead = "failed") {
    queue = queue.then(async () => {
      const stop = button(say("stop"), () => library.stop());
      const offerStop = () =>
        library.isWorking && !stop.isConnected && layout.tell(say("busy"), stop);
      const timer = setInterval(offerStop, PATIENCE);
      await job().catch((error) => explain(error, lead));
      clearInterval(timer);
      if (stop.isConnected) layout.tell();
    });
    return queue;
  }

  /**
   * @param {unknown} error
   * @param {string} lead
   */
  function explain(error, lead) {
    if (!(error instanceof Failure)) return reportError(error);
    if (error.isRefusal) return layout.tell(say("refusal", error.message));
    if (!screen) layout.setStatus();
    layout.progress.hidden = true;
    const isStuck = screen && !screen.result && screen.view.actions.length === 0;
    const retry = isStuck && button(say("retry"), () => inTurn(() => change("show")));
    if (error.kind === "stopped") return layout.tell(say("stopped"), retry);
    const detail = make("small", { lang: "en" }, error.message);
    if (error.kind === "loading") return layout.tell(say("loadFailed"), detail);
    const isKnown = ["wrong-kind", "unknown-variant", "newer-format"].includes(error.code ?? "");
    const cause = lead === "notOpened" ? say(isKnown ? `${error.code}` : "damaged") : "";
    layout.tell(`${say(lead)} ${cause}`, detail, retry);
  }

  /** @param {Screen} next */
  function adopt(next, isNews = true) {
    screen = next;
    saved = next.saved;
    hintsGiven = 0;
    table.show(next);
    layout.show(next);
    clearTimeout(botTimer);
    if (!isNews) return; // the other tab goes on with the game
    if (!keep("game", saved)) layout.tell(say("notKept"));
    if (next.result || next.view.actions.length > 0) return;
    const botsTurn = async () => screen === next && change("bot");
    botTimer = setTimeout(() => inTurn(botsTurn), BOT_PAUSE);
  }

  /**
   * @param {string} request
   * @param {object} given
   */
  async function change(request, given = {}, isNews = true) {
    const next = await ask(request, { ...saved, ...given });
    if (request !== "bot") layout.tell();
    adopt(next, isNews);
  }

  /** @param {string} text */
  function move(text) {
    return inTurn(async () => {
      await change("move", { text });
      if (layout.typed.value === text) layout.typed.value = "";
    });
  }

  /** @param {Screen} next */
  async function replaceWith(next) {
    const isAtStake = screen ? screen.hasMoved && !screen.result : saved !== null;
    const words = /** @type {[string, string, string]} */ (
      ["replace", "yes", "no"].map((key) => say(key))
    );
    if (isAtStake && !(await confirmed(root, words))) return false;
    layout.tell();
    adopt(next);
    return true;
  }

  /** @param {import("./types.js").Settings} settings */
  async function deal(settings) {
    return replaceWith(await ask("deal", settings));
  }

  /** @param {File} file */
  async function open(file) {
    const reader = new FileReader();
    await new Promise((resolve) => {
      reader.onloadend = resolve;
      reader.readAsDataURL(file.slice(0, READ_AT_MOST));
    });
    const content = String(reader.result).split(",")[1] ?? "";
    await replaceWith(await ask("open", { content, code: recall("code") }));
  }

  async function hint() {
    const match = screen?.view.actions.find(({ verb }) => verb === "match");
    if (preferences.practice && match && hintsGiven < 2) {
      const how = say("how", match.text.replace("match ", ""));
      return layout.tell(hintsGiven++ ? how : say("nudge", `${match.domino}`));
    }
    /** @type {{action: import("./types.js").Action, chance: number}[]} */
    const best = await ask("hint", { ...saved });
    const choices = best.map(({ action, chance }) => {
      return button(`${action.text} (${Math.round(chance * 100)}%)`, () => {
        table.selection.become(action);
        table.paint();
      });
    });
    layout.tell(say("best"), ...choices);
  }

  whenChangedElsewhere("game", () => inTurn(() => change("show", recall("game") ?? {}, false)));
  layout.setStatus(say("loading"));
  const own = takeHandOver() && { ...settingsOf(null), code: recall("code") };
  const asked = own || link;
  if (saved) await inTurn(() => change("show"), "notContinued");
  if (asked) await inTurn(() => deal(asked), own ? "failed" : "badLink");
  if (saved || (asked && !library.isReady)) return;
  // After a bad link there is an ordinary game too, and the message stays.
  await inTurn(async () => adopt(await ask("deal", settingsOf(null))));
}
