"""An impatient family's random gestures. Whatever they do, the saved game is the one they chose."""

import json
import random
from collections import Counter

import pytest

import kortdomino as kd
from kortdomino import bots, records, ui
from tests.helpers import scaled
from tests.playground.pages import GAME, PHONE

pytest.importorskip("playwright.sync_api")
pytestmark = pytest.mark.slow

# Each tab notes every game that it saves, under a key of its own, so that none can be missed.
NOTE_EACH_SAVE = f"""{{
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {{
        const now = (performance.timeOrigin + performance.now()).toFixed(2);
        if (key === "{GAME}") setItem.call(this, `saved ${{now}}`, text);
        setItem.call(this, key, text);
    }};
    addEventListener("pageshow", event => {{ globalThis.cameFromTheCache = event.persisted }});
}}"""
ALL_SAVES = "Object.entries(localStorage).filter(([key]) => key.startsWith('saved ')).sort()"
TABLES = [
    ([], [None, "greedy", "random"]),
    (["solitaire"], [None]),
    (["take-discard"], [None, None, "greedy"]),
]


class Family:
    """Makes gestures, and checks each game that the page has saved since the last look."""

    def __init__(self, tab, seed):
        tab.page.context.add_init_script(NOTE_EACH_SAVE)
        self.rng, self.tabs, self.seen = random.Random(seed), [tab], Counter()
        self.tab = tab.play("seed=0")
        self.game, self.chosen_seed, self.seeds = tab.game(), 0, iter(range(1, 1_000))
        self.saves_checked = self.moves_allowed = 0

    def look(self):
        saves = self.tab.page.evaluate(ALL_SAVES)
        for _, text in saves[self.saves_checked :]:
            record = json.loads(text)["record"]
            game = records.loads(record)
            self.check_step(
                game, ui.Seating.from_meta(records.read_meta(record), game.rules.players)
            )
            self.game = game
        self.saves_checked = len(saves)
        assert self.tab.game().seed == self.chosen_seed
        assert self.tab.page.locator("dialog[open]").count() == 0

    def check_step(self, game, seating):
        before = self.game
        if game.seed != before.seed:
            assert (game.seed, game.history) == (self.chosen_seed, ())
        elif game != before:
            seated = [bots.BY_NAME.get(bot) for bot in seating.bots]
            if game == bots.advance(before, seated, turns=1):
                self.seen.update(["a bot's turn"])
                return
            self.moves_allowed -= 1
            assert self.moves_allowed >= 0, "one gesture made two moves"
            made, earlier = (list(records.decisions(each)) for each in (game, before))
            if made[:-1] == earlier and len(made) > len(earlier):
                assert before.turn.player in seating.people
                self.seen.update(["a move"])
                return
            assert ui.take_back(before, game.turn.player, seating.people)[0] == game
            self.seen.update(["an undo"])

    def poke(self, selector):
        """Click whatever is at the place of one of these, once or twice, and wait for nothing."""
        boxes = self.tab.page.evaluate(
            "s => [...document.querySelectorAll(s)].map(each => each.getBoundingClientRect())",
            selector,
        )
        if boxes:
            box = self.rng.choice(boxes)
            for _ in range(self.rng.choice([1, 1, 2])):
                self.tab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                self.tab.page.wait_for_timeout(self.rng.choice([0, 0, 40]))

    def settle(self):
        # The one in use goes first, so that the others' replies are stale.
        for tab in sorted(self.tabs, key=lambda tab: tab is not self.tab):
            tab.release_replies()
        self.look()
        self.moves_allowed = 0

    # The gestures

    def tap_a_piece(self):
        self.poke(".felt button:is(.card, .domino)")

    def tap_a_card_and_trade(self):
        self.poke(".own button.card")
        self.moves_allowed += 1
        self.poke("[data-key='trade null']")

    def press_any_button(self):
        self.moves_allowed += 1
        self.poke(".move:not([data-key=again]), [data-key=hinted], #hint")

    def press_a_bright_button(self):
        self.moves_allowed += 1
        self.poke(".move[aria-disabled=false], [data-key=ready], [data-key=hinted]")

    def undo(self):
        self.moves_allowed += 1
        self.poke("#undo")

    def pause(self):
        self.tab.page.wait_for_timeout(520)

    def slow_the_worker(self):
        self.tab.hold_replies()

    def open_another_game(self):
        variants, seated = self.rng.choice(TABLES)
        game = kd.new_game(len(seated), variants=variants, seed=next(self.seeds))
        self.pause()
        meta = ui.Seating([""] * len(seated), seated).to_meta({})
        self.tab.open_file(records.dumps(game, meta=meta).encode())
        self.tab.page.wait_for_function("asked.includes('open')")
        self.tab.page.evaluate("asked.length = 0; release()")
        self.answer_if_asked(game.seed)

    def deal_and_cancel(self):
        self.settle()
        self.pause()
        self.tab.settings(seed=str(next(self.seeds)))
        self.tab.hold_replies()
        self.tab.press("Deal")
        self.tab.page.keyboard.press("Escape")
        self.tab.dialogs.wait_for(state="detached")

    def follow_a_link_and_reload(self):
        self.tab.go(f"play.html?seed={(seed := next(self.seeds))}").page.reload()
        self.answer_if_asked(seed)

    def answer_if_asked(self, seed):
        page, has_it = (
            self.tab.page,
            f"JSON.parse(JSON.parse(localStorage['{GAME}']).record).seed == {seed}",
        )
        page.wait_for_function(f"document.querySelector('dialog.question') || {has_it}")
        accepts = page.evaluate(has_it) or self.rng.random() < 0.7
        if self.tab.page.locator("dialog.question").count():
            if self.rng.random() < 0.5:
                self.tab.hold_replies()
            self.tab.press("Replace it" if accepts else "Keep it")
            self.tab.dialogs.wait_for(state="detached")
        self.chosen_seed = seed if accepts else self.chosen_seed

    def reload(self):
        self.tab.page.reload()
        self.tab.page.wait_for_selector(".own .seat")

    def leave_and_come_back(self):
        page = self.tab.page
        page.evaluate("setTimeout(() => location.assign('glossary.html'))")
        page.wait_for_url("**/glossary.html")
        page.evaluate("setTimeout(() => history.back())")
        page.wait_for_selector(".own .seat")
        self.seen.update(["a return from the cache"] * page.evaluate("cameFromTheCache"))

    def use_the_other_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(self.tab.another().go("play.html"))
            self.tabs[-1].page.wait_for_selector(".own .seat")
        [self.tab] = [tab for tab in self.tabs if tab is not self.tab]
        self.tab.page.bring_to_front()

    def close_the_other_tab(self):
        for tab in [tab for tab in self.tabs if tab is not self.tab]:
            self.tabs.remove(tab)
            tab.page.close()


GESTURES = {
    Family.tap_a_piece: 10,
    Family.tap_a_card_and_trade: 16,
    Family.press_any_button: 12,
    Family.press_a_bright_button: 16,
    Family.undo: 8,
    Family.pause: 8,
    Family.slow_the_worker: 5,
    Family.settle: 12,
    Family.open_another_game: 3,
    Family.deal_and_cancel: 1,
    Family.follow_a_link_and_reload: 1,
    Family.reload: 1,
    Family.leave_and_come_back: 1,
    Family.use_the_other_tab: 3,
    Family.close_the_other_tab: 1,
}


@pytest.mark.parametrize("seed", range(scaled(2)))
def test_the_saved_game_is_the_one_last_chosen_and_no_gesture_moves_twice(tab, seed):
    family = Family(tab, seed)
    gestures = [gesture for gesture, count in GESTURES.items() for _ in range(3 * count)]
    family.rng.shuffle(gestures)
    for number, gesture in enumerate(gestures):
        print(number, gesture.__name__)
        gesture(family)
        family.look()
    family.settle()
    family.tab.wait_for_turn()  # no bot is waited for in vain
    assert family.seen.keys() == {"a move", "a bot's turn", "an undo", "a return from the cache"}


@pytest.mark.parametrize("seed", range(scaled(2)))
def test_repeated_taps_on_one_spot_show_no_hand_and_replace_no_result(table, seed):
    rng, seen = random.Random(seed), Counter()
    seating = ui.Seating(["North", "East", ""], [None, None, "random"])
    game = kd.new_game(variants=["house:round_limit=2"], seed=seed)
    table.page.set_viewport_size([PHONE, {"width": 667, "height": 375}][seed % 2])
    page = table.begin(game, seating).page
    while not (game := table.game()).is_over:
        if page.locator("[data-key=ready]").count():
            page.locator("[data-key=ready]").press("Enter")
            table.wait_for_replies()
        action = rng.choice(game.legal_actions())
        table.choose(action)
        button = table.move_button(action)
        if rng.random() < 0.3:
            page.locator("#hint").press("Enter")
            button = page.locator("[data-key=hinted]")
        page.evaluate("asked.length = 0")
        table.tap_repeatedly(button, [rng.randint(100, 1500) for _ in range(3)])
        table.wait_for_turn()
        assert not {"show", "again"} & set(page.evaluate("asked"))
        assert table.game() != game
        seen.update(page.locator("[data-guarded]").all_inner_texts())
    assert table.game().seed == seed
    assert (seen["Play again"], seen["I am East. Show my cards"] > 0) == (1, True)
