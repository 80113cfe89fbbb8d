"""Making rules, and a game from them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import attrs

from kortdomino._core.dealing import check_dealable
from kortdomino._core.game import Game
from kortdomino._core.limits import MAX_PIECES, MAX_PLAYERS, whole_number
from kortdomino._core.pieces import ALL_CARDS, Piece, in_order
from kortdomino._core.rules import Rules
from kortdomino._core.settings import AppliedVariant
from kortdomino._core.words import alternatives, counted
from kortdomino._errors import RulesError, VariantError, quoted
from kortdomino._plugins import answers
from kortdomino._plugins.explaining import explanation
from kortdomino._plugins.finding import from_text, load_variant
from kortdomino._plugins.naming import fault, name_of
from kortdomino._plugins.options import option_values
from kortdomino._plugins.registry import Registry
from kortdomino._plugins.resolver import Resolver

_USUAL_PLAYERS = 3


def new_game(
    players: int | None = None, *, variants: Iterable[object] = (), seed: int | None = None
) -> Game:
    """Deal a game: short for ``Game.deal(make_rules(players, variants=variants), seed=seed)``.

    Variants are resolved on every call, so for many games make the rules once.

    >>> kd.new_game(4, variants=["jokers"], seed=7)
    <Game for 4 players with jokers:count=2: turn 1, seat 0 to move>
    """
    return Game.deal(make_rules(players, variants=variants), seed=seed)


def make_rules(players: int | None = None, *, variants: Iterable[object] = ()) -> Rules:
    """Resolve the standard game and any variants into `Rules`.

    Args:
        players: How many seats. By default 3 if the variants allow it, else the fewest they do.
        variants: Each is a variant object, a module, or an installed variant's name, with options
            if you like: ``"jokers"``, ``"house:hand_size=6,must_continue=false"``. Wrappers apply
            in this order.

    Raises:
        RulesError: The player count is not allowed, or there are too few pieces to deal.
        VariantError: A variant is unknown or faulty, or two of them conflict.
    """
    if players is not None:
        players = whole_number(players, "the number of players", 1, MAX_PLAYERS)
    if isinstance(variants, str):
        variants = [variants]
    if not isinstance(variants, Iterable):
        raise VariantError(f"variants must be a list: write variants=[{quoted(variants)}]")
    named: dict[str, object] = {}
    for variant in map(_ready, variants):
        name = name_of(variant)
        if name in named:
            raise fault(name, "it is given twice")
        named[name] = variant
    return _resolve(players, named) if named else _standard_rules(players)


def _ready(variant: object) -> object:
    if isinstance(variant, str):
        return from_text(variant)
    if isinstance(variant, AppliedVariant):
        return load_variant(variant.name, variant.options)
    if isinstance(variant, type):
        raise fault(name_of(variant), f"pass an instance, not the class: {variant.__name__}()")
    return variant


@lru_cache(maxsize=MAX_PLAYERS + 1)
def _standard_rules(players: int | None) -> Rules:
    return _resolve(players, {})


def _resolve(players: int | None, variants: Mapping[str, object]) -> Rules:
    resolver = Resolver(Registry(variants))
    ask = resolver.ask
    applied = tuple(
        AppliedVariant(name, tuple(option_values(name, variant).items()))
        for name, variant in variants.items()
    )
    counts = ask("player_counts", answers.player_counts)
    if players is None:
        players = _USUAL_PLAYERS if _USUAL_PLAYERS in counts else counts[0]
    if players not in counts:
        game = " + ".join(variants) or "Kortdomino"
        allowed = "1 player" if counts == (1,) else f"{alternatives(counts)} players"
        raise RulesError(f"{game} is for {allowed}, not {players}")

    decks = ask("deck_count", answers.deck_count, players=players)
    sets = ask("set_count", answers.set_count, players=players)
    cards = _copies(ask("deck", answers.deck), decks, "deck", "cards")
    dominoes = _copies(ask("domino_set", answers.domino_set), sets, "set", "dominoes")
    top = max(domino.total for domino in dominoes)
    wild = {card: ask("is_wild", answers.yes_or_no, card=card) for card in dict.fromkeys(cards)}
    values = {
        card: ask("card_values", answers.card_values, card=card, wild=wild[card], max_total=top)
        for card in wild
    }
    rules = Rules(
        players=players,
        player_counts=counts,
        variants=applied,
        cards=cards,
        dominoes=dominoes,
        hand_size=ask("hand_size", answers.hand_size, players=players),
        draft=ask("draft", answers.draft, players=players),
        must_continue=ask("must_continue", answers.yes_or_no),
        shuffle_on_turnover=ask("shuffle_on_turnover", answers.yes_or_no),
        round_limit=ask("round_limit", answers.round_limit),
        wild=tuple(wild.get(card, False) for card in ALL_CARDS),
        values=tuple(values.get(card, ()) for card in ALL_CARDS),
        vetoes=resolver.vetoes(),
        winners=resolver.winners(),
        explanation="",
    )
    check_dealable(rules, decks, sets)
    return attrs.evolve(rules, explanation=explanation(rules, decks, sets, resolver.sources))


def _copies(pieces: tuple[Piece, ...], count: int, box: str, what: str) -> tuple[Piece, ...]:
    if len(pieces) * count > MAX_PIECES:
        raise RulesError(
            f"{counted(count, box)} of {len(pieces)} {what} are past the limit of {MAX_PIECES:,}"
        )
    return in_order(pieces * count)
