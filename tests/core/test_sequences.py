"""What hands, piles, histories and lists of actions have in common."""

import pytest

import kortdomino as kd

GAME = kd.new_game(seed=7)


VIEW = GAME.view(0)


@pytest.mark.parametrize(
    ("collection", "held", "place", "absent"),
    [
        (VIEW.hand, "5♠", 1, "AS"),
        (VIEW.discard_pile, "kc", 0, "AS"),
        (GAME.boneyard, "2|0", 0, "0-3"),
        (VIEW.legal_actions(), "Match 4-1 5d", 0, "match 1-4 7H"),
        (kd.new_game(variants=["take-discard"], seed=7).legal_actions(), "take 5D", 43, "take AS"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_in_index_and_count_agree_on_text(collection, held, place, absent):
    for item in (held, collection[place]):
        assert (item in collection, collection.index(item), collection.count(item)) == (
            True,
            place,
            1,
        )
    for item in (absent, "nonsense", "", None, 7):
        assert (item in collection, collection.count(item)) == (False, 0)
        with pytest.raises(ValueError, match="is not"):
            collection.index(item)


@pytest.mark.parametrize(
    "sequence",
    [GAME.history, GAME.after("trade 5D").history, VIEW.hand, GAME.boneyard, VIEW.legal_actions()],
    ids=repr,
)
def test_every_sequence_equals_the_tuple_of_its_items(sequence):
    items = tuple(sequence)
    assert (sequence == items, items == sequence, hash(sequence)) == (True, True, hash(items))
    assert sequence != (*items, None)
