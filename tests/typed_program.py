"""A user's program, which must pass both mypy --strict and pyright."""

import random
from collections.abc import Generator, Iterator, Sequence
from typing import assert_never

import kortdomino as kd
from kortdomino import bots, records, ui
from kortdomino.series import Series


class Tipsy:
    @kd.hookimpl(wrapper=True)
    def kortdomino_deck(self) -> Generator[None, Sequence[kd.Card], Sequence[kd.Card | str]]:
        return [*(yield), "KS"]

    @kd.hookimpl
    def kortdomino_turn_effects(self, view: kd.View) -> Iterator[kd.effects.Effect]:
        if view.turn.new_domino:
            yield kd.effects.Reverse()


def appeal(action: kd.AnyAction) -> int:
    match action:
        case kd.Match(domino):
            return 10 + domino.total
        case kd.TradeCards(cards):
            return len(cards)
        case kd.TradeDomino() | kd.ExtraAction() | kd.Pass():
            return 0
        case _:
            assert_never(action)


def eager_bot(view: kd.View, rng: random.Random) -> kd.Action:
    return max(view.legal_actions(), key=appeal)


game: kd.Game = kd.new_game(variants=[Tipsy()], seed=7).after(kd.TradeDomino("5-5"))
view = game.view(game.turn.player)
actions: list[kd.AnyAction] = [
    game.legal_actions()[0],
    kd.parse_action("pass"),
    ui.read_move("trade all", view),
    ui.take_back(game, 0, [0])[1],
    bots.greedy_bot(view, random.Random(1)),
    bots.planner_bot(view, random.Random(1)),
    bots.random_bot(view, random.Random(1)),
    bots.evaluate(view)[0].action,
    *(action for _, action in records.decisions(game)),
    *kd.Turn(1, 0, ["trade 5-5", kd.Pass()], new_domino="2-3").actions,
]
series: Series = bots.advance(Series.start(game.rules, games=1), [eager_bot] * 3)
print(f"{view.hand:>20}", max(map(appeal, actions)), bots.play_out(game, eager_bot).outcome)
