"""Properties of all that a player reads: it shows no secret, and in Danish it has no English."""

import random

import pytest

import kortdomino as kd
from kortdomino import render, ui
from tests.helpers import scaled
from tests.ui.danish import english_in, words_in
from tests.ui.positions import games, is_bundled

TYPED = [
    "",
    "5 6",
    "4-6 5*5",
    "3+7=11",
    "K+2",
    "byt",
    "byt en 5",
    "pas",
    "pas 5",
    "tag",
    "bloker 2",
]
TYPED += ["byt 1 til 3", "0-1 9-8", "6-6 Q Q Q", "byt 0-0", "vend", "4-6 (", "byt 5-6 K", "???"]


def all_that_is_said(game, seat, language):
    view, rng = game.view(seat), random.Random(1)
    words = {"names": [f"N{n}" for n in range(game.rules.players)], "language": language}
    yield from render.describe_turns(view, **words)
    yield from (render.describe_turn(turn, **words) for turn in view.history)
    yield from (render.describe_event(event, **words) for event in view.events())
    yield from render.describe_seat(view, seat, language=language)
    yield from (hint.text for p in (False, True) for hint in ui.hints(view, p, language=language))
    yield from (ui.write_move(each, view, language=language) for each in view.legal_actions()[-9:])
    pieces = [*view.hand, *view.dominoes_to_match(seat), *game.rules.cards[::17], "+", "-"]
    verbs = ["", "", "byt", *(form.verb for form in game.rules.extra_actions)]
    typed = [" ".join(map(str, [rng.choice(verbs), *rng.sample(pieces, 3)])) for _ in range(25)]
    for text in [*TYPED, *typed]:
        try:
            game.after(ui.read_move(text, view), player=seat)
        except (kd.NotationError, kd.IllegalActionError) as error:
            yield render.describe_error(error, **words)


@pytest.mark.parametrize("salt", range(scaled(60)))
def test_nothing_changes_when_the_hidden_cards_are_shuffled(salt):
    for game in games(salt)[salt % 5 :: 12]:
        language = ("en", "da")[salt // 2 % 2]
        for seat in {game.turn.player, 0}:
            other = kd.sample_game(game.view(seat), seed=salt)
            assert list(all_that_is_said(game, seat, language)) == list(
                all_that_is_said(other, seat, language)
            )


@pytest.mark.parametrize("salt", range(scaled(72)))
def test_danish_has_no_english_word(salt):
    for game in games(salt)[salt % 5 :: 12]:
        own = "" if is_bundled(salt) else strangers_words(game)
        texts = [*all_that_is_said(game, game.turn.player, "da")]
        texts += [render.describe_rules(game.rules, language="da").split("\n\nVariant")[0]]
        for text in texts:
            assert english_in(text) <= words_in(own), text


def strangers_words(game):
    """A generated variant has no Danish for its verbs, its help or the reasons of its vetoes."""
    forms = " ".join(f"{form.verb} {form.help}" for form in game.rules.extra_actions)
    return f"{forms} no"


def test_english_would_be_noticed():
    assert english_in("Skriv 'trade 5D' with no-wilds") == {"trade", "with"}
