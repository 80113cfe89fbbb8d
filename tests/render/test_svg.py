"""What a page and other renderers may rely on in a picture."""

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kortdomino as kd
from kortdomino import render
from kortdomino.testing import strategies
from tests.helpers import PLAY_RULE_SETS, ROOT, RULE_SETS, position, texts
from tests.plugins.making import variant

SVG = "{http://www.w3.org/2000/svg}"
games = strategies.games(st.sampled_from([*PLAY_RULE_SETS, *RULE_SETS[:2]]), finished=None)


def drawn(view, **keywords):
    return ElementTree.fromstring(render.to_svg(view, **keywords))


def classes(node):
    return node.get("class", "").split()


def find(node, kind):
    return [each for each in node.iter() if f"kd-{kind}" in classes(each)]


def cards_in(node, kind):
    return [card.get("data-card") for each in find(node, kind) for card in find(each, "card")]


def captions(node):
    return [each.text for each in node.iter(f"{SVG}text")]


def busy_table():
    hands, dominoes = ["QS KD", "7H AC", "3C", "JS"], ["0-1", "3-4 1-1 0-1", "1-2", "5-6"]
    skips = variant(turn_effects=lambda view: [kd.effects.Skip(view.turn.player)])
    variants = ["partners", "action-cards", "open-hands:seat=1", "pip-scoring", skips]
    game = position(hands, dominoes, variants=variants, discard_pile="9C")
    return game.after("reverse QS").resign(2).after("trade JS").after("match 3-4 7H")


@settings(max_examples=30)
@given(games)
def test_the_marks_give_the_whole_view(game):
    view = game.view(0)
    table = drawn(view)
    assert table.get("data-direction") == str(view.direction)
    assert table.get("data-turn") == str(view.turn.number)
    assert cards_in(table, "hand") == texts(view.hand)
    assert cards_in(table, "discard-pile") == texts(view.discard_pile[:1])
    sizes = [view.foundation_size, len(view.discard_pile), view.boneyard_size]
    assert [pile.get("data-count") for pile in find(table, "pile")] == texts(sizes)
    for number, (node, seat) in enumerate(zip(find(table, "seat"), view.seats, strict=True)):
        assert (node.get("data-seat"), node.get("data-skips")) == (str(number), str(seat.skips))
        assert number in view.rules.teams[int(node.get("data-team"))]
        dominoes = [
            (d.get("data-domino"), "kd-matched" in classes(d)) for d in find(node, "domino")
        ]
        matched = [(str(match.domino), True) for match in seat.matches]
        assert dominoes == [(str(domino), False) for domino in seat.dominoes] + matched
        assert cards_in(node, "match") == [str(card) for m in seat.matches for card in m.cards]
        assert cards_in(node, "open-hand") == texts(seat.hand or ())


@settings(max_examples=20)
@given(games)
def test_hidden_pieces_carry_nothing(game):
    view = game.view(0)
    table = drawn(view)
    assert {tuple(back.attrib.items()) for back in find(table, "back")} == {(("class", "kd-back"),)}
    assert len({ElementTree.tostring(back) for back in find(table, "back")}) <= 2
    assert render.to_svg(kd.sample_game(view, seed=1).view(0)) == render.to_svg(view)


def test_seats_show_their_state():
    game = busy_table()
    table = drawn(game.view(0), language="da")
    assert [classes(seat)[1:] for seat in find(table, "seat")] == [
        ["kd-viewer"],
        ["kd-to-move"],
        ["kd-resigned"],
        [],
    ]
    assert {
        "Tur 4: Plads 1 har turen. Spillet går den anden vej rundt.",
        "hold 1, står over 1 tur",
        *["hold 0, har givet op", "Åben hånd", "Din hånd", "Fundamentbunke", "Kassebunke"],
    } <= set(captions(table))
    assert [seat.get("data-skips") for seat in find(table, "seat")] == ["1", "0", "0", "1"]
    assert cards_in(table, "wild") == texts(filter(game.rules.is_wild, game.seats[0].hand)) != []
    end = drawn(game.resign(0).view(None))
    assert [seat.get("data-seat") for seat in find(end, "winner")] == ["1", "3"]
    assert "team 1, 4 points" in captions(end)


def test_a_picture_keeps_to_what_simple_renderers_know():
    table = drawn(busy_table().view(0))
    shapes = {node.tag.removeprefix(SVG) for child in table for node in child.iter()}
    assert shapes == {"title", "desc", "g", "rect", "circle", "path", "text"}
    assert [node.get("style") for node in table.iter() if "style" in node.attrib] == [
        "max-width:100%"
    ]
    assert table.get("viewBox") == f"0 0 {table.get('width')} {table.get('height')}"
    paints = {node.get(key, "none") for node in table.iter() for key in ("fill", "stroke")}
    assert [paint for paint in paints if not re.fullmatch("#[0-9a-f]{6}|none", paint)] == []


def test_the_manual_lists_every_class_and_attribute():
    game = busy_table()
    pictures = render.to_svg(game.view(0)) + render.to_svg(game.resign(0).view(0))
    marks = re.compile(r"\b(?:kd|data)-[a-z-]+")
    listed = marks.findall((ROOT / "docs/showing.md").read_text("utf-8"))
    assert set(listed) == set(marks.findall(pictures))


@given(games, st.sampled_from(["en", "da"]))
def test_one_column_fits_a_phone_with_readable_text_and_shows_the_same_pieces(game, language):
    view = game.view(0)
    narrow, wide = (drawn(view, language=language, columns=count) for count in (1, None))
    assert int(narrow.get("width")) <= 375
    assert min(float(text.get("font-size")) for text in narrow.iter(f"{SVG}text")) >= 11
    assert cards_in(narrow, "table") == cards_in(wide, "table")


def test_the_number_of_columns_is_checked():
    with pytest.raises(kd.RulesError, match="the number of columns must be from 1 to 3, not 0"):
        drawn(kd.new_game().view(0), columns=0)
