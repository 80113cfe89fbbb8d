"""The rules of Kortdomino, a race to match dominoes with playing cards that add up to the pips.

Start with `new_game`, list moves with `Game.legal_actions`, and play one with `Game.after`.
"""

from typing import TYPE_CHECKING

from kortdomino import effects
from kortdomino._core.game import Game
from kortdomino._core.knowledge.events import Event, EventKind
from kortdomino._core.knowledge.view import SeatView, View
from kortdomino._core.pieces.pieces import Card, Domino, Rank, Suit
from kortdomino._core.pieces.piles import Hand, Pile
from kortdomino._core.play.dealing import StartPosition
from kortdomino._core.play.legal import LegalActions
from kortdomino._core.play.turns import Ending, Outcome, Seat, Turn
from kortdomino._core.rules.actions import (
    Action,
    ActionForm,
    ExtraAction,
    Match,
    Pass,
    TradeCards,
    TradeDomino,
)
from kortdomino._core.rules.reading import parse_action
from kortdomino._core.rules.rules import Rules
from kortdomino._core.rules.values import AppliedVariant, Draft
from kortdomino._core.sampling import sample_game
from kortdomino._errors import (
    IllegalActionError,
    KortdominoError,
    NotationError,
    RecordError,
    RecordErrorCode,
    RefusalCode,
    RulesError,
    VariantConflictError,
    VariantError,
    VariantVersionWarning,
)
from kortdomino._plugins.finding import InstalledVariant, installed_variants, load_variant
from kortdomino._plugins.hookspecs import hookimpl
from kortdomino._plugins.making import make_rules, new_game

if TYPE_CHECKING:
    from kortdomino._core.dicts import (
        ActionDict,
        ActionFormDict,
        EffectDict,
        EventDict,
        OpeningDict,
        OutcomeDict,
        RulesDict,
        SeatDict,
        TurnDict,
        VariantDict,
        ViewDict,
    )
    from kortdomino._saving.views import load_view
else:
    # Only apps that speak JSON need these, and they would slow every import.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from kortdomino._core import dicts
        from kortdomino._saving import views

        return getattr(views if name == "load_view" else dicts, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "0.2.0"

__all__ = [
    "Action",
    "ActionDict",
    "ActionForm",
    "ActionFormDict",
    "AppliedVariant",
    "Card",
    "Domino",
    "Draft",
    "EffectDict",
    "Ending",
    "Event",
    "EventDict",
    "EventKind",
    "ExtraAction",
    "Game",
    "Hand",
    "IllegalActionError",
    "InstalledVariant",
    "KortdominoError",
    "LegalActions",
    "Match",
    "NotationError",
    "OpeningDict",
    "Outcome",
    "OutcomeDict",
    "Pass",
    "Pile",
    "Rank",
    "RecordError",
    "RecordErrorCode",
    "RefusalCode",
    "Rules",
    "RulesDict",
    "RulesError",
    "Seat",
    "SeatDict",
    "SeatView",
    "StartPosition",
    "Suit",
    "TradeCards",
    "TradeDomino",
    "Turn",
    "TurnDict",
    "VariantConflictError",
    "VariantDict",
    "VariantError",
    "VariantVersionWarning",
    "View",
    "ViewDict",
    "effects",
    "hookimpl",
    "installed_variants",
    "load_variant",
    "load_view",
    "make_rules",
    "new_game",
    "parse_action",
    "sample_game",
]
