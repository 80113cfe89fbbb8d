"""The page "Play": playing at the table, and how it fits the screen."""

import re

import pytest

import kortdomino as kd
from kortdomino import bots, records, render, ui
from tests.helpers import BUNDLED, position
from tests.playground.pages import LAPTOP, PHONE, greedy, in_symbols
from tests.ui.danish import english_in

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

NEEDED = "#playground :is(.bar > *, .seat > p, .felt button, .domino, .hand .card, .message)"
PLACES = """[scrollY, document.documentElement.scrollHeight - innerHeight,
    ...[".bar", ".others", ".piles", ".message", ".own", ".hand", ".moves"].map(selector => {
        const {top, height} = document.querySelector(selector).getBoundingClientRect();
        return [top, height];
    })]"""
ALL_THE_WORDS = """[playground.textContent, ...[...playground.querySelectorAll("*")].flatMap(each =>
    ["aria-label", "title", "placeholder", "data-print"].map(name => each.getAttribute(name) ?? ""))
].join(" ")"""


def alone(players, language="en", practice=False):
    return ui.Seating([""] * players, [None, *["greedy"] * (players - 1)], language, practice)


@pytest.mark.parametrize(
    ("size", "seating", "variants", "seed"),
    [
        (PHONE, alone(4), ["partners:share_dominoes=true", "house:round_limit=9"], 7),
        (PHONE, alone(4, "da"), ["take-discard", "action-cards", "open-hands"], 2),
        (LAPTOP, alone(4, "da"), ["jokers"], 3),
        (LAPTOP, alone(2), [], 4),
    ],
    ids=["phone", "phone-da", "laptop-da", "laptop"],
)
def test_a_whole_game_by_tapping_goes_as_in_python_and_all_stays_in_place(
    tab, size, seating, variants, seed
):
    game = kd.new_game(len(seating.bots), variants=variants, seed=seed)
    tab.page.set_viewport_size(size)
    places = tab.resume(game, seating).page.evaluate(PLACES)
    assert places[:2] == [0, 0]

    def look():
        tab.page.wait_for_function("document.getAnimations().length === 0")
        assert (tab.out_of_sight(NEEDED), tab.page.evaluate(PLACES)) == ([], places)
        words = tab.page.evaluate(ALL_THE_WORDS)
        assert not re.search(r"\b(10|[2-9AJQK])[CDHS]\b", words)
        assert seating.language == "en" or english_in(words) == set()

    while not game.is_over:
        look()
        tab.click(tab.page.locator("#hint"))
        tab.page.wait_for_selector("[data-key=hinted]")
        look()
        for chosen in reversed(tab.page.locator(".felt [aria-pressed=true]").all()):
            chosen.press("Space")
        tab.tap(action := greedy(game))
        game = bots.advance(game.after(action), [bots.BY_NAME.get(bot) for bot in seating.bots])
        assert tab.game() == game
    look()
    words = {"names": seating.names, "language": seating.language}
    expect(tab.message).to_contain_text(render.describe_outcome(game.outcome, **words))
    for place in range(2):
        tab.menu()
        assert seating.language == "en" or english_in(tab.page.evaluate(ALL_THE_WORDS)) == set()
        tab.click(tab.page.locator(".menu .row button").nth(place))
        look_at = tab.page.locator(".reading :is(p, li)")
        sheet = render.describe_rules(game.rules, **words).split("\n\n")
        log = render.describe_turns(game.view(0), **words)
        expect(look_at).to_have_text(list(map(in_symbols, [sheet, log][place])))
        tab.page.keyboard.press("Escape")
    tab.settings(*BUNDLED[:9])
    tab.wait_for_replies()
    assert tab.out_of_sight(".settings :is(.problem:not(:empty), form > .row button)") == []
    assert seating.language == "en" or english_in(tab.page.evaluate(ALL_THE_WORDS)) == set()


def test_a_lone_winner_reads_so_and_play_again_keeps_the_focus_and_the_rules(tab):
    game = position(["7D AC", "JC"], ["3-4", "0-1"], variants=["cooperative:rounds=3"])
    tab.resume(game)
    expect(tab.status).to_have_text("Your turnRound 1 of 3")
    tab.tap(kd.Match("0-1", "AC"))
    tab.tap(kd.Match("3-4", "7D"))
    expect(tab.status).to_contain_text("You win!")
    tab.changing_the_game(lambda: tab.button("Play again").press("Enter"))
    assert (tab.game().rules, tab.game().is_over) == (game.rules, False)
    assert tab.page.evaluate("document.querySelector('.own').contains(document.activeElement)")


def test_every_bundled_variant_can_be_chosen_and_played(tab):
    tab.play()
    for name in BUNDLED:
        before = tab.game()
        dialog = tab.settings(name)
        if name not in ("partners", "solitaire"):
            dialog.get_by_label("Players").select_option("3")
        tab.press("Deal")
        if any(turn.moves for turn in (*before.history, before.turn)) and not before.is_over:
            tab.press("Replace it")
        expect(tab.dialogs).to_have_count(0)
        assert tab.game() == kd.new_game(variants=[name], seed=7)
        tab.tap(tab.game().legal_actions()[-1])


def test_a_player_who_taps_is_told_what_to_tap(tab):
    tab.play("seed=7&variant=take-discard")

    def answer_to(name):
        tab.press(name)
        expect(tab.message).to_have_class(re.compile("answer"))
        return tab.message.text_content()

    def dominoes(selector):
        return [each.get_attribute("data-domino") for each in tab.page.locator(selector).all()]

    assert dominoes(".can-match") == ["1-4", "1-6", "4-6", "5-5"]
    assert answer_to("Take").startswith("First tap 1 card, and nothing else (take: lay a card")
    assert answer_to("Trade") == "To trade, tap either some cards or one domino."
    tab.choose(kd.TradeCards("5D 5S"))
    assert dominoes("button.domino[aria-disabled=false]") == ["4-6", "5-5"]
    assert answer_to("Match") == "Tap the domino that you want to match."
    tab.choose(kd.TradeDomino("0-3"))
    assert answer_to("Trade") == "To trade, tap either some cards or one domino."
    tab.press("Match")
    expect(tab.message).to_have_text(in_symbols("No: 5D + 5S make 10, but 0-3 needs 3."))
    assert tab.out_of_sight(".message") == []
    tab.type("4-6 5*5")
    expect(tab.message).to_have_text("No: 5 \u00d7 5 is 25, but 4-6 needs 10.")
    tab.menu()
    expect(tab.page.locator("#typed")).to_have_value("4-6 5*5")
    assert not tab.game().history
    tab.resume(position(["QC", "JC"], ["0-1", "0-2"]))
    expect(tab.message).to_have_text("No match. Tap cards, then Trade.")
    assert answer_to("Match") == "No match. Tap cards, then Trade."


def test_a_partners_domino_is_large_enough_and_its_copy_does_not_trade_ones_own(tab):
    variants = ["partners:share_dominoes=true", "house:set_count=2"]
    game = position(["QC", "JC", "JD", "JH"], ["2-3", "0-1", "2-3", "0-2"], variants=variants)
    theirs = tab.resume(game).page.locator(".others button.domino")
    assert (theirs.bounding_box()["width"] >= 44, theirs.bounding_box()["height"] >= 24) == (
        True,
        True,
    )
    theirs.click()
    expect(tab.page.locator("[aria-pressed=true]")).to_have_count(1)
    tab.press("Trade")
    expect(tab.message).to_contain_text("That is your partner's domino")
    assert tab.game() == game


def test_hints_come_in_turn_after_their_button_and_can_be_played_and_undone(tab):
    start = tab.play("seed=7").game()
    hints = ui.hints(start.view(0))
    for hint in [*hints, hints[0]]:
        tab.button("Hint").press("Enter")
        expect(tab.message).to_contain_text(in_symbols(hint.text))
    for _ in range(2):
        tab.page.keyboard.press("Tab")
    expect(tab.button("Play it")).to_be_focused()
    tab.changing_the_game(lambda: tab.page.keyboard.press("Enter"))
    assert next(records.decisions(tab.game()))[1] == hints[0].action
    tab.page.reload()
    tab.wait_for_turn()
    tab.changing_the_game(lambda: tab.press("Undo"))
    assert tab.game() == start


def test_the_keyboard_alone_can_make_a_move_and_escape_closes_each_new_dialog(tab):
    tab.play("seed=7")
    for name in ["domino 1-4", "5 of diamonds", "Match"]:
        label = "document.activeElement.ariaLabel ?? document.activeElement.innerText"
        assert any(
            tab.page.keyboard.press("Tab") or tab.page.evaluate(label) == name for _ in range(99)
        )
        tab.page.keyboard.press("Space")
    expect(tab.status).to_have_text("Match again")
    expect(tab.button("Match")).to_be_focused()
    for name in [None, "New game", "The rules"]:
        tab.menu(name)
        tab.page.keyboard.press("Escape")
        expect(tab.dialogs).to_have_count(0)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_fly_unless_reduced_motion_is_asked_for(tab, motion):
    tab.page.emulate_media(reduced_motion=motion)
    tab.play("seed=7&variant=solitaire").page.evaluate(
        """() => { globalThis.flown = [];
        new MutationObserver(all => flown.push(...all.flatMap(each => [...each.addedNodes])
            .filter(each => each.matches?.(".flying")).map(each => each.dataset.card ?? "back")))
        .observe(document, {subtree: true, childList: true}) }"""
    )
    card = tab.game().seats[0].hand[0]
    tab.tap(kd.TradeCards([card]))
    expect(tab.page.locator(".flying")).to_have_count(0)
    assert tab.page.evaluate("flown") == ([] if motion == "reduce" else [str(card), "back"])


def test_in_forced_colours_a_domino_keeps_its_pips(tab):
    tab.page.emulate_media(forced_colors="active")
    colour = "each => getComputedStyle(each).backgroundColor"
    tile = tab.play("seed=7").page.locator(".own .domino").last
    assert (tile.locator("i").first.evaluate(colour), tile.evaluate(colour)) == (
        "rgb(29, 35, 41)",
        "rgb(255, 253, 247)",
    )


@pytest.mark.parametrize(
    ("scheme", "size"), [("light", PHONE), ("dark", LAPTOP)], ids=["light", "dark"]
)
def test_each_screen_is_accessible(tab, scheme, size):
    def look():
        assert (tab.serious_violations(), tab.scrolls_sideways()) == ([], False)

    hands = ["AS 2S 3D 4D 5H 6H JC QC KC JOKER", *["9D"] * 11]
    options = ["house:hand_size=10,deck_count=11,set_count=11", "jokers", "double-nine", "partners"]
    crowded = position(hands, ["0-1 9-9 4-5 2-2"] * 11 + ["0-2"], variants=[*options, "open-hands"])
    tab.page.emulate_media(color_scheme=scheme)
    tab.page.set_viewport_size(size)
    tab.resume(kd.new_game(seed=7), ui.Seating(["A", "B", ""], [None, None, "greedy"], "en", True))
    look()
    tab.show_my_cards()
    tab.press("Hint")
    expect(tab.message).to_contain_text("Press Hint again")
    look()
    tab.choose(kd.Match("4-6", "5D"))
    for show in [lambda: tab.press("Match"), tab.menu, lambda: tab.menu("The rules")]:
        show()
        look()
        tab.page.keyboard.press("Escape")
    tab.settings("house", "handicap", "jokers", "no-wilds").locator(".at-fault").first.wait_for()
    look()
    tab.resume(crowded)
    look()
