"""The page "Play", in a real browser."""

import json
import random
import re

import pytest

import kortdomino as kd
from kortdomino import bots, records, render
from kortdomino.series import Series
from tests.helpers import BUNDLED, ROOT, position, python
from tests.plugins.making import variant

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow
SEATS = [None, bots.greedy_bot, bots.greedy_bot]


def greedy(game):
    return bots.greedy_bot(game.view(0), random.Random(1))


def deal(tab, *ticked):
    """Deal game 7 from the dialog, with only these variants."""
    tab.press("New game")
    dialog = tab.page.locator(".settings")
    dialog.get_by_label("Players", exact=True).fill("")
    dialog.get_by_label("Deal number").fill("7")
    for box in dialog.locator("input:checked").all():
        box.uncheck()
    for name in ticked:
        dialog.locator(f"[name={name}]").check()
    return dialog


def test_a_whole_game_by_tapping_goes_as_it_does_in_python(tab):
    game = kd.new_game(3, variants=["jokers"], seed=7)
    tab.play("seed=7&players=3&variant=jokers")
    assert tab.game() == game
    while not game.is_over:
        tab.tap(action := greedy(game))
        game = bots.advance(game.after(action), SEATS)
        assert tab.game() == game
    names = ["Player 0", "Bot 1", "Bot 2"]
    expect(tab.status).to_contain_text(render.describe_outcome(game.outcome, names=names))
    told = [render.describe_turn(turn, names=names) for turn in game.history]
    expect(tab.page.get_by_role("log").get_by_role("listitem")).to_contain_text(told)
    tab.changing_the_game(lambda: tab.press("Play again"))
    assert (tab.game().rules, tab.game().is_over) == (game.rules, False)


def test_a_whole_game_by_typing_sums_in_danish(tab):
    tab.play("seed=3&language=da&practice")
    expect(tab.page.locator("h1")).to_contain_text("Spil")
    assert tab.page.locator(".can-match, [data-key='match null']").count() == 0
    domino = tab.game().legal_actions().matches[0].domino
    tab.press("Tip")
    expect(tab.message).to_have_text(f"Du kan matche {domino}. Tryk på Tip igen for at se hvordan.")
    tab.press("Tip")
    match = tab.game().legal_actions().matches[0]
    expect(tab.message).to_contain_text(f"Skriv {str(match).removeprefix('match ')}, og")
    tab.choose(match)
    expect(tab.message).to_contain_text(f"nedenfor for at matche {domino}")
    expect(tab.typed).to_have_value(f"{domino} ")
    while not (game := tab.game()).is_over:
        action = greedy(game)
        ranks = "+".join(card.rank.symbol for card in action.cards)
        text = f"{action.domino} {ranks}" if isinstance(action, kd.Match) else "byt alle"
        tab.changing_the_game(lambda text=text: tab.type(text))
    expect(tab.status).to_contain_text("vinder")
    assert not re.search(r"\b(the|your|matched)\b", tab.page.locator("#playground").text_content())


def test_every_bundled_variant_can_be_chosen_and_played(tab):
    tab.play()
    for name in BUNDLED:
        deal(tab, name)
        before = tab.stored("game")
        tab.press("Deal")
        if name != BUNDLED[0] and not records.loads(before["record"]).is_over:
            tab.press("Replace it")
        expect(tab.page.locator("dialog")).to_have_count(0)
        assert tab.game() == kd.new_game(variants=[name], seed=7)
        for choose in (lambda game: game.legal_actions()[-1], greedy, greedy):
            if not (game := tab.game()).is_over:
                tab.tap(choose(game))


def test_only_what_can_be_done_looks_available_and_a_refusal_has_the_librarys_reason(tab):
    tab.play("seed=7&variant=action-cards")

    def pieces(selector):
        return [each.get_attribute("data-domino") for each in tab.page.locator(selector).all()]

    assert pieces(".can-match") == ["1-4", "1-6", "4-6", "5-5"]
    expect(tab.page.locator(".moves")).to_contain_text("lay a jack; the next player misses a turn")
    tab.choose(kd.TradeCards("5D 5S"))
    assert pieces("button.domino[aria-disabled=false]") == ["4-6", "5-5"]
    expect(tab.page.locator(".move[aria-disabled=false]")).to_have_text(["Trade"])
    tab.choose(kd.TradeDomino("0-3"))
    tab.press("Match")
    expect(tab.message).to_have_text("No: 5D + 5S make 10, but 0-3 needs 3.")
    tab.type("4-6 5*5")
    expect(tab.message).to_have_text("No: 5 \u00d7 5 is 25, but 4-6 needs 10.")
    expect(tab.typed).to_have_value("4-6 5*5")
    assert not tab.game().history


def test_hint_undo_reload_and_the_rule_sheet(tab):
    tab.play("seed=7")
    start = tab.game()
    tab.press("Hint")
    tab.message.get_by_role("button").first.click()
    tab.changing_the_game(tab.page.locator(".move[aria-disabled=false]").first.click)
    later = tab.game()
    tab.page.reload()
    tab.wait_for_turn()
    assert tab.game() == later != start
    tab.changing_the_game(lambda: tab.press("Undo"))
    assert tab.game() == start
    sheet = render.describe_rules(start.rules).split("\n\n")
    expect(tab.page.locator("#playground details p")).to_have_text(sheet)


def test_the_keyboard_alone_can_make_a_move(tab):
    tab.play("seed=7")
    for name in ["domino 1-4", "5 of diamonds", "Match"]:
        for _ in range(99):
            tab.page.keyboard.press("Tab")
            if (
                tab.page.evaluate(
                    "document.activeElement.ariaLabel ?? document.activeElement.innerText"
                )
                == name
            ):
                break
        tab.page.keyboard.press("Space")
    expect(tab.status).to_have_text("You can match again.")
    expect(tab.page.get_by_role("button", name="Match")).to_be_focused()


def test_a_conflict_is_explained_in_place_and_loses_nothing(tab):
    tab.play("seed=1").changing_the_game(lambda: tab.type("trade all"))
    game, dialog = tab.game(), deal(tab, "jokers", "no-wilds", "handicap")
    dialog.get_by_label("count How many jokers").fill("5")
    tab.press("Deal")
    expect(dialog.locator(".problem")).to_contain_text("jokers and no-wilds cannot be used")
    expect(dialog.locator(".at-fault")).to_have_count(2)
    dialog.locator("[name=no-wilds]").uncheck()
    dialog.get_by_role("button", name="Add another seat").click()
    dialog.get_by_label("dominoes How many more").last.fill("-2")
    chosen = ["handicap", "handicap:seat=1,dominoes=-2", "jokers:count=5"]
    link = dialog.get_by_label("This link")
    expect(link).to_have_value(re.compile("dominoes%3D-2"))
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.press("Copy the link")
    dialog.get_by_text("Copied").wait_for()
    address = tab.page.evaluate("navigator.clipboard.readText()")
    assert address == link.input_value()
    tab.press("Deal")
    tab.press("Keep it")
    assert tab.game() == game
    tab.page.goto(address)
    tab.changing_the_game(lambda: tab.press("Replace it"))
    assert tab.game() == kd.new_game(variants=chosen, seed=7)


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("variant=os:system", "there is no variant 'os'"),
        ("variant=<img src=x onerror=alert(1)>", "<img src=x"),
        ("seed=-1", "a seed must be a whole number"),
        ("players=99", "from 1 to 30"),
    ],
)
def test_a_bad_link_is_explained_and_there_is_still_a_game(tab, query, problem):
    tab.play(query)
    expect(tab.message).to_contain_text(problem)
    assert (tab.game().rules, tab.page.locator("#playground img").count()) == (kd.make_rules(), 0)


def test_a_plus_in_a_link_is_a_sign(tab):
    assert tab.play("variant=arithmetic:operations=+-").game().rules.operations == ("+", "-")


def test_a_record_makes_the_round_trip_through_the_terminal(tab, tmp_path):
    tab.play("seed=7&bot=random").changing_the_game(lambda: tab.type("trade all"))
    (path := tmp_path / "game.json").write_bytes(tab.download())
    name = "<b>North</b>"
    python("-m", "kortdomino", "play", "--resume", path, "--name", name, input="trade all\n")
    assert records.read_meta(path)["kortdomino-play"]["bots"] == [None, "random", "random"]
    tab.open_file(path.read_text("utf-8").encode("utf-16"))
    tab.changing_the_game(lambda: tab.press("Replace it"))
    assert tab.download() == path.read_bytes()
    expect(tab.page.get_by_role("group", name=name)).to_contain_text(name)


def test_a_damaged_or_foreign_file_is_refused_and_the_game_stays(tab):
    game = tab.play("seed=7").game()
    own = kd.new_game(variants=[variant(hand_size=lambda: 4)])
    for content, cause in [
        (records.dumps(game)[:-20], "It is damaged"),
        (records.dumps(Series.start(game.rules)), "It is a series"),
        ("", "It is damaged"),
        (records.dumps(own), "a variant that this page does not have"),
        ('{"name": "a package"}', "it is not a saved game"),
        ('{"format": 99}', "A later release"),
    ]:
        tab.open_file(content.encode())
        expect(tab.message).to_contain_text(cause)
        assert tab.game() == game
    tab.tap(greedy(game))


def test_what_this_release_stores_in_a_browser_still_opens(tab):
    stored = json.loads((ROOT / "tests/samples/browser/0.4.0.json").read_text("utf-8"))
    tab.go("index.html").page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    tab.play()
    expect(tab.page.get_by_role("log")).to_contain_text("Spiller 0 byttede")
    assert tab.page.locator(".hand .card").count() == 6
    expect(tab.write().code).to_have_value(json.loads(stored["kortdomino-playground.code"]))


def test_a_stored_game_that_cannot_be_opened_is_not_lost(tab):
    stored = json.dumps({"record": "precious", "code": None})
    tab.go("index.html").page.evaluate(
        "s => localStorage['kortdomino-playground.game'] = s", stored
    )
    expect(tab.go("play.html").message).to_contain_text("Your last game cannot be opened")
    assert tab.download() == b"precious"


def test_without_storage_the_game_goes_on_and_the_page_says_so(tab):
    tab.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    tab.play("seed=7").type("1-4 5")
    expect(tab.status).to_have_text("You can match again.")
    expect(tab.message).to_contain_text("cannot keep the game")


def test_a_second_tab_follows_the_first(tab):
    other = type(tab)(tab.play("seed=7").page.context.new_page(), tab.site).play()
    tab.type("1-4 5")
    expect(other.status).to_have_text("You can match again.")


@pytest.mark.parametrize(
    "name", ["pyodide.asm.wasm", "packages.zip", "pyodide.mjs", "worker.js", "table.js"]
)
def test_a_failure_to_load_says_so(tab, server, name):
    server.missing.append(name)
    expect(tab.go("play.html").page.locator("#playground")).to_contain_text("could not be loaded")


def test_loading_shows_progress(tab):
    tab.page.add_init_script(
        "globalThis.shares = [];"
        "new MutationObserver(all => shares.push(...all.map(each => each.target.value)))"
        ".observe(document, {subtree: true, attributeFilter: ['value']})"
    )
    shares = tab.play().page.evaluate("shares")
    assert (len(set(shares)) > 3, max(shares)) == (True, 1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_is_accessible_and_fits_a_phone(tab, scheme):
    hands = ["AS 2S 3D 4D 5H 6H JC QC KC JOKER", *["9D"] * 11]
    options = ["house:hand_size=10,deck_count=11,set_count=11", "jokers", "double-nine", "partners"]
    crowded = position(hands, ["0-1 9-9 4-5 2-2"] * 11 + ["0-2"], variants=[*options, "open-hands"])
    tab.page.emulate_media(color_scheme=scheme)
    tab.play("seed=7&variant=take-discard").changing_the_game(lambda: tab.type("trade all"))
    tab.page.get_by_text("The rules at this table").click()
    for width in (1280, 375):
        tab.page.set_viewport_size({"width": width, "height": 740})
        assert (tab.serious_violations(), tab.scrolls_sideways()) == ([], False)
    deal(tab, "house", "jokers", "no-wilds").locator(".at-fault").first.wait_for()
    assert (tab.serious_violations(), tab.scrolls_sideways()) == ([], False)
    tab.press("Cancel")
    tab.open_file(records.dumps(crowded).encode())
    tab.changing_the_game(lambda: tab.press("Replace it"))
    assert (tab.serious_violations(), tab.scrolls_sideways()) == ([], False)
