"""Using the playground's pages as a visitor does."""

import json
import math
import random
import re
import time

import kortdomino as kd
from kortdomino import bots, records, ui
from tests.helpers import ROOT

PHONE, LAPTOP = {"width": 375, "height": 667}, {"width": 1280, "height": 720}
GAME = "kortdomino-playground.game"
# The bots pause between their turns, for a person's sake. The tests need not wait so long.
HURRY = """{
    const wait = setTimeout;
    globalThis.setTimeout = (then, time) => wait(then, time > 999 && time < 2000 ? 20 : time);
}"""
# Counts the requests, and lets a test hold back the worker's replies, as a slow worker would.
WATCH_THE_WORKER = """{
    Object.assign(globalThis, {asked: [], held: [], unanswered: 0, isHolding: false});
    globalThis.release = () => {
        isHolding = false;
        for (const deliver of held.splice(0)) deliver();
    };
    globalThis.Worker = class extends Worker {
        postMessage(message) {
            asked.push(message.request);
            unanswered += 1;
            super.postMessage(message);
        }
        terminate() {
            unanswered = 0;
            held.length = 0;
            globalThis.lastEnded = this;
            super.terminate();
        }
        set onmessage(listener) {
            super.onmessage = (event) => {
                const deliver = () => {
                    unanswered -= event.data.reply ? 1 : 0;
                    listener(event);
                };
                isHolding && event.data.reply ? held.push(deliver) : deliver();
            };
        }
    };
}"""
SAVE_ELSEWHERE = """([key, text]) => {
    localStorage.setItem(key, text);
    dispatchEvent(new StorageEvent("storage", {key}));
}"""
OUT_OF_SIGHT = """selector => [...document.querySelectorAll(selector)].filter(each => {
    const box = each.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const {top: y, left: x, bottom, right} = box;
    const isInside = y >= 0 && x >= 0 && bottom <= innerHeight && right <= innerWidth;
    const isText = each.matches(".message, .problem, .guide");
    const isCut = isText && each.scrollHeight > each.clientHeight + 4;
    return !isInside || isCut || !(each.contains(top) || top.contains(each));
}).map(each => each.outerHTML.slice(0, 300))"""


def alone(players, language="en", practice=False):
    return ui.Seating([""] * players, [None, *["greedy"] * (players - 1)], language, practice)


def greedy(game):
    return bots.greedy_bot(game.view(game.turn.player), random.Random(1))


def in_symbols(text):
    """Write the cards in a text as the page does."""
    symbols = dict(zip("CDHS", "♣♦♥♠", strict=True))
    return re.sub(
        r"\b(10|[2-9AJQK])([CDHS])\b", lambda card: f"{card[1]}{symbols[card[2]]}\ufe0e", text
    )


class Tab:
    def __init__(self, page, site):
        self.page, self.site = page, site
        page.add_init_script(WATCH_THE_WORKER + HURRY)
        self.status, self.message = page.locator(".status"), page.locator(".message")
        self.story, self.outcome = page.locator(".story p"), page.locator(".outcome")
        self.problem, self.dialogs = page.locator(".problem"), page.locator("dialog")
        self.code = page.get_by_label("Your variant's code")
        self._last_click = (0, 0, 0)

    def another(self):
        return Tab(self.page.context.new_page(), self.site)

    def go(self, address):
        self.page.goto(self.site + address)
        return self

    def play(self, query=""):
        """Open the page, and wait until a person can do something."""
        self.go(f"play.html?{query}").wait_for_turn()
        return self

    def resume(self, game, seating=None, code=None):
        """Open the page with a game in the browser's storage."""
        record = records.dumps(game, meta=seating.to_meta({}) if seating else {})
        self.go("_static/favicon.svg").page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)",
            [GAME, json.dumps({"record": record, "code": code})],
        )
        return self.play(
            f"language={seating.language}&practice={str(seating.practice).lower()}"
            if seating
            else ""
        )

    def switch_to(self, game, seating):
        """Show a game in the page that is open, as if another tab had saved it. That is quick."""
        record = records.dumps(game, meta=seating.to_meta({}))
        self.page.evaluate(SAVE_ELSEWHERE, [GAME, json.dumps({"record": record, "code": None})])
        self.wait_for_replies()
        return self

    def begin(self, game, seating=None):
        """Begin afresh in the page that is open, which saves starting Python again."""
        seating = seating or alone(game.rules.players)
        self.switch_to(kd.new_game(2, seed=404), alone(2))  # nobody has moved, so nothing is asked
        self.prefer(seating.language, seating.practice)
        record = records.dumps(game, meta=seating.to_meta({}))
        self.changing_the_game(lambda: self.open_file(record.encode()))
        return self

    def prefer(self, language, practice):
        self.menu()
        self.page.locator("[data-key=language]").select_option(language)
        self.page.locator("[data-key=practice]").set_checked(practice)
        self.page.keyboard.press("Escape")
        self.wait_for_replies()

    def write(self, code=None):
        self.go("write-a-variant.html").page.get_by_role("option").nth(1).wait_for(state="attached")
        if code is not None:
            self.code.fill(code)
        return self

    def click(self, locator):
        """Click, but not so soon after a click on the same spot that it would be a double one."""
        locator.scroll_into_view_if_needed()
        box, (then, *spot) = locator.bounding_box(), self._last_click
        here = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if math.dist(here, spot) < 40:
            pause = 2.05 if locator.get_attribute("data-guarded") else 0.55
            self.page.wait_for_timeout(max(0, 1000 * (then + pause - time.monotonic())))
        locator.click(force=True)  # a button that looks unavailable can still be pressed
        self._last_click = (time.monotonic(), *here)

    def tap_repeatedly(self, locator, pauses):
        """Tap one spot, with a pause in milliseconds after each tap.

        Each tap carries its own time, so a busy machine cannot make the pauses longer.
        """
        box, browser = locator.bounding_box(), self.page.context.new_cdp_session(self.page)
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        when = time.time()
        for pause in pauses:
            for step in ("mousePressed", "mouseReleased"):
                tap = {"type": step, "button": "left", "clickCount": 1, "timestamp": when}
                browser.send("Input.dispatchMouseEvent", tap | spot)
            self.page.wait_for_timeout(pause)
            when += pause / 1000
        browser.detach()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def press(self, name):
        self.click(self.button(name))

    def menu(self, name=None):
        self.page.locator("#menu").press("Enter")
        if name:
            self.press(name)

    def wait_for_turn(self):
        self.page.wait_for_selector("#hint[aria-disabled=false], .status.result, [data-key=ready]")

    def wait_for_replies(self):
        self.page.wait_for_function("unanswered === 0")

    def hold_replies(self):
        self.page.evaluate("isHolding = true")

    def release_replies(self):
        self.page.evaluate("release()")
        self.wait_for_replies()

    def stored(self, key):
        text = self.page.evaluate(
            "key => localStorage.getItem(key)", f"kortdomino-playground.{key}"
        )
        return json.loads(text or "null")

    def game(self, *variants):
        return records.loads(self.stored("game")["record"], variants=variants)

    def changing_the_game(self, do):
        before = self.page.evaluate("key => localStorage.getItem(key)", GAME)
        do()
        has_changed = "([key, before]) => localStorage.getItem(key) !== before"
        self.page.wait_for_function(has_changed, arg=[GAME, before])
        self.wait_for_turn()

    def type(self, text):
        self.menu()
        self.page.locator("#typed").fill(text)
        self.page.keyboard.press("Enter")

    def choose(self, action):
        """Tap an action's pieces."""
        for card in action.cards:
            self.click(self.page.locator(f'.own [data-card="{card}"][aria-pressed=false]').first)
        if action.domino:
            self.click(self.page.locator(f'button[data-domino="{action.domino}"]').last)

    def move_button(self, action):
        data = action.to_dict()
        return self.page.locator(f'[data-key="{data["verb"]} {json.dumps(data["seat"])}"]')

    def tap(self, action):
        self.choose(action)
        assert self.move_button(action).get_attribute("aria-disabled") == "false", action
        self.changing_the_game(lambda: self.click(self.move_button(action)))

    def show_my_cards(self):
        self.click(self.page.locator("[data-key=ready]"))
        self.page.wait_for_selector("#hint[aria-disabled=false]")

    def settings(self, *ticked, seed="7"):
        """Open the dialog for a new game, and tick only these variants."""
        self.menu()
        self.click(self.page.locator(".menu .primary"))
        dialog = self.page.locator(".settings")
        dialog.locator(".variant").first.wait_for()
        dialog.locator(".stacked input").first.fill(seed)
        for box in reversed(dialog.locator("input:checked").all()):
            box.click()
        for name in ticked:
            dialog.locator(f"[name={name}]").check()
        return dialog

    def open_file(self, content):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        self.menu()
        self.page.locator("input[type=file]").set_input_files(file)

    def download(self):
        if self.page.locator("#menu").count():
            self.menu()
        with self.page.expect_download() as started:
            self.button("Download").press("Enter")
        return started.value.path().read_bytes()

    def serious_violations(self):
        self.page.add_script_tag(path=ROOT / "docs/node_modules/axe-core/axe.min.js")
        self.page.wait_for_function("document.getAnimations().length === 0")
        found = self.page.evaluate("async () => (await axe.run()).violations")
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        return [(each["id"], node["target"]) for each in serious for node in each["nodes"]]

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def out_of_sight(self, selector):
        """Return the elements that are off the screen, covered, or too small for their text."""
        return self.page.evaluate(OUT_OF_SIGHT, selector)
