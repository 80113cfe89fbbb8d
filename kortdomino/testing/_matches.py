"""The match invariants: what is true of matches in every position, under any variant.

`MATCH_INVARIANTS`, at the end, lists them. Each is a function that raises ``AssertionError``.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations

import kortdomino as kd
from kortdomino.testing._judge import Judge
from kortdomino.testing._promises import IMPURE, require, some_of


def the_cards_of_every_match_add_up(game: kd.Game, judge: Judge) -> None:
    """This holds both for the matches that were made, and for those that are legal now."""
    for match in (*_matches_made(game), *some_of(game.legal_actions().matches, game)):
        adds_up = judge.adds_up(match.domino, match.cards)
        require(adds_up, f"the cards of {match!r} do not add up")


def every_match_that_adds_up_is_legal_unless_vetoed(game: kd.Game, judge: Judge) -> None:
    """So a player is never denied a match, and a variant's veto is the only exception."""
    if game.is_over:
        return
    mover, legal = game.seats[game.turn.player], set(game.legal_actions().matches)
    dominoes = _dominoes_for(game.turn.player, game, judge)
    held = [
        cards for size in range(len(mover.hand)) for cards in combinations(mover.hand, size + 1)
    ]
    for cards in some_of(held, game):
        for domino in some_of(dominoes, game):
            if judge.adds_up(domino, cards) and (match := kd.Match(domino, cards)) not in legal:
                is_vetoed = judge.is_vetoed(match) or (
                    judge.may_veto_actions and _is_refused(game, match)
                )
                require(is_vetoed, f"{match!r} adds up, but is not legal{IMPURE}")


def no_match_breaks_a_veto(game: kd.Game, judge: Judge) -> None:
    """A match that ``veto_match`` forbids is never made, and is never legal."""
    for match in (*_matches_made(game), *some_of(game.legal_actions().matches, game)):
        is_allowed = game.rules.is_match(match.domino, match.cards) and not judge.is_vetoed(match)
        require(is_allowed, f"{match!r} is forbidden{IMPURE}")


def a_match_stays_made(game: kd.Game, judge: Judge) -> None:
    """Each seat shows exactly the matches that the history gives it, in order."""
    made: list[list[kd.Action]] = [[] for _ in game.seats]
    for turn in (*game.history, game.turn):
        matches = [action for action in turn.actions if isinstance(action, kd.Match)]
        require(len(matches) == len(turn.owners), "a match did not stay made")
        for match, owner in zip(matches, turn.owners, strict=True):
            require(owner in judge.owners(turn.player), f"{match!r} was not theirs to make")
            made[owner].append(match)
    require(made == [list(seat.matches) for seat in game.seats], "a match did not stay made")


def check_whose_dominoes(game: kd.Game, judge: Judge) -> None:
    """Require that the library offers a player exactly their own dominoes, and any shared ones."""
    mover = game.turn.player
    own = _dominoes_for(mover, game, judge)
    is_told = set(game.rules.owners_for(mover)) == judge.owners(mover)
    is_told &= Counter(game.dominoes_to_match(mover)) == Counter(own)
    require(is_told, f"the library is wrong about whose dominoes seat {mover} may match")
    for match in game.legal_actions().matches:
        require(match.domino in own, f"{match!r} is legal, but is not theirs to make")


def matched_pieces_are_out_of_play(game: kd.Game, judge: Judge) -> None:
    """No card or domino of a match is also in a hand, in a pile or in another match."""
    pieces = Counter[object](chain(game.foundation, game.discard_pile, game.boneyard))
    for seat in game.seats:
        pieces.update([*seat.hand, *seat.dominoes])
    for match in _matches_made(game):
        pieces.update([match.domino, *match.cards])
    supply = Counter[object]([*game.rules.cards, *game.rules.dominoes])
    require(pieces <= supply, "a piece is in two places")


def a_player_who_has_matched_goes_on_matching(game: kd.Game, judge: Judge) -> None:
    """After a match, the only other move is a pass, and only where the rules allow stopping."""
    if game.turn.actions and not game.is_over:
        legal = game.legal_actions()
        others = list(legal[len(legal.matches) :])
        may_stop = not (game.rules.must_continue and legal.matches)
        require(others == [kd.Pass()] * may_stop, f"after a match, the other moves are {others}")


def _matches_made(game: kd.Game) -> Sequence[kd.Match]:
    return [match for seat in game.seats for match in seat.matches]


def _dominoes_for(seat: int, game: kd.Game, judge: Judge) -> list[kd.Domino]:
    return [each for owner in sorted(judge.owners(seat)) for each in game.seats[owner].dominoes]


def _is_refused(game: kd.Game, match: kd.Match) -> bool:
    """Only the library can make the view that ``veto_action`` is given, so here its word counts."""
    try:
        game.after(match)
    except kd.IllegalActionError as error:
        return error.code is kd.RefusalCode.FORBIDDEN_BY_VARIANT
    return False


MATCH_INVARIANTS = (
    the_cards_of_every_match_add_up,
    every_match_that_adds_up_is_legal_unless_vetoed,
    no_match_breaks_a_veto,
    a_match_stays_made,
    matched_pieces_are_out_of_play,
    a_player_who_has_matched_goes_on_matching,
)
