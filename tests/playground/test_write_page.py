"""The page "Write a variant", in a real browser."""

import re

import pytest

import kortdomino as kd
from kortdomino import records, render
from tests.helpers import python
from tests.playground.pages import LAPTOP, PHONE
from tests.recipes import RECIPES, SOURCES

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

GIFT = """import kortdomino as kd

class Gift:
    "<b>Give</b> a domino away."

    @kd.hookimpl
    def kortdomino_extra_actions(self):
        return [kd.ActionForm("give", domino=True, seat=True, help="<i>hand it over</i>")]

    @kd.hookimpl
    def kortdomino_turn_effects(self, view):
        match view.turn.actions:
            case [kd.ExtraAction("give", domino=domino, seat=seat)]:
                if len(view.seats[seat].dominoes) < 9:
                    yield kd.effects.GiveDomino(domino, view.turn.player, seat)
"""


FOR_TWO = """import kortdomino as kd
class Duel:
    @kd.hookimpl
    def kortdomino_player_counts(self): return [2]
"""


def made(code):
    exec(code, namespace := {})
    return [each for each in namespace.values() if isinstance(each, type)][-1]


def test_every_recipe_loads_and_works_when_downloaded_and_a_pass_is_in_view(tab, tmp_path):
    tab.page.set_viewport_size({"width": 1366, "height": 768})
    sheet = tab.write().page.locator(".sheet p")
    for place, name in enumerate(RECIPES, 1):
        tab.page.get_by_label("Recipe").select_option(index=place)
        tab.button("Load the recipe").press("Enter")
        expect(sheet).to_have_count(0)
        (tmp_path / "my_variant.py").write_bytes(code := tab.download())
        assert SOURCES[name] in code.decode()
        options = ["--variant", f"my_variant:{name}", "--humans", 0, "--seed", 1]
        assert " win" in python("-m", "kortdomino", "play", *options, cwd=tmp_path).stdout[-200:]
        if place == 1:  # the longest; `test_mistakes.py` checks them all, without a browser
            tab.press("Check it")
            tab.page.wait_for_function("document.querySelector('progress').value % 1 > 0.1")
            assert tab.out_of_sight("progress") == []
            paragraphs = render.describe_rules(kd.make_rules(variants=[RECIPES[name]]))
            expect(sheet).to_have_text(paragraphs.split("\n\n"))
            expect(tab.page.locator(".verdict")).to_contain_text("It passed the check")
            assert tab.out_of_sight(".verdict") == []


def test_a_variant_is_played_and_a_new_game_takes_the_editors_latest_code(tab):
    assert tab.write(GIFT).download() == GIFT.encode()
    assert tab.page.locator("article a[href^=play]").count() == 0
    tab.press("Play it")
    tab.press("Give to Bot 2")
    expect(tab.message).to_contain_text("<i>hand it over</i>")
    assert tab.page.url.endswith("/play.html")
    domino = tab.game(made(GIFT)).seats[0].dominoes[0]
    tab.tap(kd.ExtraAction("give", domino=domino, seat=2))
    assert "hookimpl" not in (record := tab.download()).decode()
    tab.write(later := GIFT.replace('"give"', '"send"')).play()
    assert tab.download() == record  # the game keeps the code that it began with
    tab.settings().get_by_label("Your own variant").check()
    tab.wait_for_replies()
    # The deal is random, so a bot may have won already. A finished game is replaced unasked.
    *earlier, last = ["Deal"] if tab.game(made(GIFT)).is_over else ["Deal", "Replace it"]
    for name in earlier:
        tab.press(name)
    tab.changing_the_game(lambda: tab.press(last))
    assert tab.stored("game")["code"] == later


def test_a_link_or_an_ordinary_record_never_runs_the_editors_code(tab):
    tab.write("while True: pass").play("seed=7&code=1/0&variant=jokers")
    tab.changing_the_game(lambda: tab.open_file(records.dumps(kd.new_game(seed=8)).encode()))
    assert tab.stored("game")["code"] is None


def test_a_mistake_is_marked_and_stops_play_and_what_is_printed_is_shown(tab):
    tab.write()
    for old, new, message in [
        ("turn_effects", "turn_efects", "Line 11: variant 'gift': there is no hook"),
        ("view.turn.player, seat", "view.mover, seat", "Line 15: .* no attribute 'mover'"),
        ("< 9:", "< __import__('random').randrange(20):", "Line 3: .* must not use random"),
        (
            "class Gift:",
            "class Deep:\n    def __repr__(self): return f'{self!r}'\nprint(Deep())\nclass Gift:",
            "Line 4: RecursionError",
        ),
        (
            "import kortdomino as kd",
            "print('<i>', 6 * 7); raise SystemExit('<b>')",
            "Line 1: SystemExit: <b>",
        ),
    ]:
        tab.code.fill(GIFT.replace(old, new))
        expect(tab.page.locator(".problem:not(:empty), .mistake")).to_have_count(0)
        tab.press("Play it")
        expect(tab.problem).to_contain_text(re.compile(message))
        assert tab.out_of_sight(".problem") == []
        line = GIFT.replace(old, new).splitlines()[int(message.split()[1][:-1]) - 1]
        expect(tab.page.locator(".mistake")).to_have_text(line)
    expect(tab.page.locator(".printed")).to_have_text("<i> 42")


def test_after_typing_during_a_run_a_failure_is_still_shown_but_a_pass_is_not(tab):
    tab.write()
    for code, problem in (FOR_TWO, ""), ("1 / 0", "Line 1: ZeroDivisionError: division by zero"):
        tab.code.fill(code)
        tab.hold_replies()
        tab.press("Play it")
        tab.code.press_sequentially("# more")
        tab.release_replies()
        expect(tab.status).to_contain_text("The code has changed")
        expect(tab.page.locator(".output")).to_be_empty()
        expect(tab.problem).to_have_text(problem)

    idle = "    @kd.hookimpl\n    def kortdomino_is_wild(self, card): print(card, end=' ')"
    tab.code.fill(FOR_TWO + idle)
    tab.press("Play it")
    expect(tab.page.locator(".verdict")).to_contain_text("Line 6: kortdomino_is_wild never changed")
    expect(tab.page.locator(".output")).not_to_contain_text("It passed")
    expect(tab.page.locator(".untried")).to_contain_text("def kortdomino_is_wild")
    expect(tab.page.locator(".printed")).to_contain_text("AC AD AH")
    tab.press("Play it")
    tab.page.wait_for_url("**/play.html")


def test_stop_ends_an_endless_loop_and_the_code_survives_that_and_a_reload(tab):
    endless = f"{GIFT}while True:\n    print(1)\n"
    tab.write(endless).press("Check it")
    expect(tab.page.locator(".printed")).to_contain_text("Line 17 printed more")
    tab.button("Stop").press("Enter")
    expect(tab.problem).to_have_text("Stopped. Your code is as it was.")
    expect(tab.button("Check it")).to_be_focused()
    tab.code.fill(GIFT)
    tab.press("Check it")
    tab.page.evaluate("lastEnded.dispatchEvent(new ErrorEvent('error'))")  # as Chromium may
    expect(tab.page.locator(".output")).to_contain_text("Variant gift: <b>Give</b> a domino away.")
    tab.code.fill(endless)
    tab.write().press("Load the recipe")
    tab.press("Keep it")
    assert tab.download().decode() == endless


def test_a_loop_during_play_can_be_stopped_and_the_game_is_as_it_was(tab):
    """The check in the editor has no other variant, so it does not find this loop."""
    loop = "        while view.rules.variants[1:]: pass\n        match view"
    tab.write(GIFT.replace("        match view", loop)).press("Play it")
    tab.wait_for_turn()
    tab.menu("New game")
    tab.page.locator("[name=jokers]").check()
    tab.changing_the_game(lambda: tab.press("Deal"))
    before = tab.stored("game")
    tab.type("trade all")
    tab.button("Stop").press("Enter")
    expect(tab.message).to_have_text("Stopped. Your game is as it was.")
    expect(tab.message).to_be_focused()
    assert tab.stored("game") == before


def test_compare_shows_the_librarys_table_and_offers_more_games(tab):
    # The first run is meant to take half a minute, which a test need not wait for.
    tab.page.add_init_script(
        "const post = Worker.prototype.postMessage; Worker.prototype.postMessage = function (m) {"
        "if (m.given.seconds) m.given.seconds = 0; post.call(this, m) }"
    )
    tab.write(GIFT).press("Compare")
    table = tab.page.locator(".comparison")
    expect(table).to_contain_text("95% interval")
    expect(tab.page.locator(".output")).to_contain_text("planner_bot played 10 games of each")
    expect(table).to_contain_text(re.compile("plays of give.*Unclear", re.S))
    expect(tab.page.locator(".output")).to_contain_text("your game, for 3 players with gift")
    for scheme, size in [("light", LAPTOP), ("dark", PHONE)]:
        tab.page.emulate_media(color_scheme=scheme)
        tab.page.set_viewport_size(size)
        assert (tab.serious_violations(), tab.scrolls_sideways()) == ([], False)
    tab.page.get_by_role("button", name="Play 40 games of each").click()
    expect(tab.page.locator(".output")).to_contain_text("played 40 games of each")


def test_the_keyboard_alone_writes_a_hook_and_undoes_a_recipe(tab):
    keyboard = tab.write("").page.keyboard
    tab.code.press_sequentially("class A:\ndef kortdomino_hand_s")
    offer = tab.page.get_by_role("option", name="kortdomino_hand_size")
    expect(offer).to_contain_text(re.compile(r"\(players: int, seat: int\) -> int.*\sReturn"))
    tab.page.wait_for_timeout(200)  # CodeMirror ignores Enter on a list that has only just opened
    keyboard.type("\n\nif seat:\nsize = 8/2\ndef kortdomino_round_l")
    expect(tab.page.get_by_role("option", name="kortdomino_round_limit")).to_be_visible()
    tab.page.wait_for_timeout(200)
    keyboard.press("Tab")
    assert (code := tab.stored("code")).splitlines() == [
        *["import kortdomino as kd", "", "", "class A:", "    @kd.hookimpl"],
        *["    def kortdomino_hand_size(self, players, seat):", "        if seat:"],
        *["            size = 8/2", "    @kd.hookimpl", "    def kortdomino_round_limit(self):"],
    ]
    colours = "[...document.querySelectorAll('.cm-line span')].map(s => getComputedStyle(s).color)"
    assert len(set(tab.page.evaluate(colours))) > 3
    keyboard.press("Tab")
    expect(tab.button("Check it")).to_be_focused()
    tab.button("Load the recipe").press("Enter")
    tab.button("Replace it").press("Enter")
    expect(tab.code).to_contain_text("WildJacks")
    tab.code.press("Control+z")
    assert tab.stored("code") == code


def test_without_the_cookbook_the_first_recipe_still_loads(tab, server):
    server.missing.append("help.json")
    expect(tab.go("write-a-variant.html").problem).to_contain_text("recipes could not be loaded")
    tab.code.fill("x")
    tab.press("Load the recipe")
    tab.press("Replace it")
    expect(tab.code).to_contain_text("class WildJacks")
