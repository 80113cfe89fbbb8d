"""The page "Write a variant", in a real browser."""

import re

import pytest

import kortdomino as kd
from kortdomino import records, render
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
                yield kd.effects.GiveDomino(domino, view.turn.player, seat)
"""


def made(code):
    exec(code, namespace := {})
    return [each for each in namespace.values() if isinstance(each, type)][-1]


def test_the_first_variant_and_every_recipe_show_their_rules(tab):
    output = tab.write().page.locator(".output p")
    tab.press("Show the rules")
    expect(output.last).to_have_text("Variant wild-jacks: Jacks are wild, as well as kings.")
    for place, (name, recipe) in enumerate(RECIPES.items(), 1):
        tab.page.get_by_label("Recipe").select_option(index=place)
        tab.press("Load the recipe")
        expect(tab.code).to_have_value(re.compile(re.escape(SOURCES[name])))
        tab.press("Show the rules")
        expect(output).to_have_text(
            render.describe_rules(kd.make_rules(variants=[recipe])).split("\n\n")
        )


def test_a_variant_is_played_on_the_first_page_and_its_code_stays_out_of_the_record(tab):
    assert tab.write(GIFT).download() == GIFT.encode()
    tab.press("Play it")
    expect(tab.page.locator(".moves")).to_contain_text("<i>hand it over</i>")
    assert tab.page.url.endswith("/play.html")
    domino = tab.game(made(GIFT)).seats[0].dominoes[0]
    tab.tap(kd.ExtraAction("give", domino=domino, seat=2))
    assert "hookimpl" not in (record := tab.download()).decode()
    tab.write("raise SystemExit").play()  # the game keeps the code that it began with
    assert tab.download() == record


def test_a_link_or_an_ordinary_record_never_runs_the_editors_code(tab):
    tab.write("while True: pass").play("seed=7&code=1/0&variant=jokers")
    tab.changing_the_game(lambda: tab.open_file(records.dumps(kd.new_game(seed=8)).encode()))
    assert tab.stored("game")["code"] is None


def test_a_mistake_shows_the_librarys_message_and_its_line(tab):
    tab.write()
    for old, new, message in [
        ("class Gift:", "class Gift", "Line 3: SyntaxError"),
        ("turn_effects", "turn_efects", "Line 11: variant 'gift': there is no hook"),
        ('("give", domino=True', '("Give!", domino=True', "Line 7: .* a verb must be"),
        ("view.turn.player, seat", "view.mover, seat", "Line 14: .* raised AttributeError"),
        ("import kortdomino as kd", "raise SystemExit('<b>')", "Line 1: SystemExit: <b>"),
    ]:
        tab.code.fill(GIFT.replace(old, new))
        tab.press("Play it")
        expect(tab.message).to_contain_text(re.compile(message))
        line = GIFT.replace(old, new).splitlines()[int(message.split()[1][:-1]) - 1]
        expect(tab.page.locator(".mistake")).to_have_text(line)


def test_stop_ends_an_endless_loop_and_the_code_survives_that_and_a_reload(tab):
    endless = f"{GIFT}while True:\n    pass\n"
    tab.write(endless).press("Show the rules")
    tab.press("Stop")
    expect(tab.message).to_have_text("Stopped. Your code is as it was.")
    tab.code.fill(GIFT)
    tab.press("Show the rules")
    expect(tab.page.locator(".output")).to_contain_text("Variant gift: <b>Give</b> a domino away.")
    tab.code.fill(endless)
    expect(tab.write().code).to_have_value(endless)
    tab.press("Load the recipe")
    tab.press("Keep it")
    expect(tab.code).to_have_value(endless)


def test_a_loop_during_play_can_be_stopped_and_the_game_is_as_it_was(tab):
    """The trial in the editor has three players, so it does not find this loop."""
    loop = "        while len(view.seats) == 2: pass\n        match view"
    tab.write(GIFT.replace("        match view", loop)).press("Play it")
    expect(tab.page.locator(".moves")).to_contain_text("hand it over")
    tab.press("New game")
    tab.page.get_by_label("Players", exact=True).fill("2")
    tab.changing_the_game(lambda: tab.press("Deal"))
    before = tab.stored("game")
    tab.type("trade all")
    tab.press("Stop")
    expect(tab.message).to_have_text("Stopped. Your game is as it was.")
    assert tab.stored("game") == before


def test_compare_plays_with_the_planner_if_the_variant_has_a_move(tab):
    tab.write(GIFT).press("Compare")
    tab.page.wait_for_function("(p => p > 0.05 && p < 1)(document.querySelector('progress').value)")
    expect(tab.page.locator(".output caption")).to_contain_text("games each, played by planner_bot")
    expect(tab.page.locator(".output")).to_contain_text(re.compile(r"'give' was played \d"))
    for scheme, width in [("light", 1280), ("dark", 375), ("light", 375), ("dark", 1280)]:
        tab.page.emulate_media(color_scheme=scheme)
        tab.page.set_viewport_size({"width": width, "height": 740})
        assert (tab.serious_violations(), tab.scrolls_sideways()) == ([], False)


def test_enter_keeps_the_indentation_and_tab_leaves_the_editor(tab):
    tab.write("").code.press_sequentially("class A:\nx = 1\ny")
    expect(tab.code).to_have_value("class A:\n    x = 1\n    y")
    tab.code.press("Tab")
    expect(tab.page.get_by_role("button", name="Show the rules")).to_be_focused()


def test_a_failure_to_load_says_so(tab, server):
    server.missing.append("python_stdlib.zip")
    expect(tab.write().message).to_contain_text("could not be loaded")
