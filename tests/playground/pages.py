"""Using the playground's pages as a visitor does."""

import json

from kortdomino import records
from tests.helpers import ROOT

# The bots pause between their turns, for a person's sake. The tests need not wait so long.
HURRY = """{
    const wait = setTimeout;
    globalThis.setTimeout = (then, time) => wait(then, time > 999 && time < 2000 ? 20 : time);
}"""


class Tab:
    def __init__(self, page, site):
        self.page, self.site = page, site
        page.add_init_script(HURRY)
        self.status, self.message = page.locator(".status"), page.locator(".message")
        self.typed, self.code = page.locator("#typed"), page.get_by_label("Your variant's code")

    def go(self, address):
        self.page.goto(self.site + address)
        return self

    def play(self, query=""):
        """Open the page, and wait until the player can move."""
        self.go(f"play.html?{query}").wait_for_turn()
        return self

    def write(self, code=None):
        self.go("write-a-variant.html")
        self.page.get_by_role("option").nth(1).wait_for(state="attached")
        self.page.get_by_role("button", name="Stop").wait_for(state="hidden")
        if code is not None:
            self.code.fill(code)
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click(force=True)

    def wait_for_turn(self):
        self.page.wait_for_selector("#hint[aria-disabled=false], .status.result")

    def stored(self, key):
        text = self.page.evaluate(
            "key => localStorage.getItem(key)", f"kortdomino-playground.{key}"
        )
        return json.loads(text or "null")

    def game(self, *variants):
        return records.loads(self.stored("game")["record"], variants=variants)

    def changing_the_game(self, do):
        before = self.page.evaluate("localStorage.getItem('kortdomino-playground.game')")
        do()
        has_changed = "before => localStorage.getItem('kortdomino-playground.game') !== before"
        self.page.wait_for_function(has_changed, arg=before)
        self.wait_for_turn()

    def type(self, text):
        self.typed.fill(text)
        self.typed.press("Enter")

    def choose(self, action):
        """Tap an action's pieces."""
        for card in action.cards:
            self.page.locator(f'.hand [data-card="{card}"][aria-pressed=false]').first.click(
                force=True
            )
        if action.domino:
            self.page.locator(f'button[data-domino="{action.domino}"]').first.click(force=True)

    def tap(self, action):
        self.choose(action)
        data = action.to_dict()
        button = self.page.locator(f'[data-key="{data["verb"]} {json.dumps(data["seat"])}"]')
        assert button.get_attribute("aria-disabled") == "false", action
        self.changing_the_game(button.click)

    def open_file(self, content):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        self.page.locator("input[type=file]").set_input_files(file)

    def download(self, name="Download"):
        with self.page.expect_download() as started:
            self.press(name)
        return started.value.path().read_bytes()

    def serious_violations(self):
        self.page.add_script_tag(path=ROOT / "docs/node_modules/axe-core/axe.min.js")
        found = self.page.evaluate("async () => (await axe.run()).violations")
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        return [(each["id"], node["target"]) for each in serious for node in each["nodes"]]

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")
