"""The rules of Kortdomino, a race to match dominoes with playing cards that add up to the pips.

Start with `new_game`, list moves with `Game.legal_actions`, and play one with `Game.after`.
"""

from kortdomino import effects
from kortdomino._core.game import Game
from kortdomino._core.json_forms import (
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
from kortdomino._core.pieces.hand import Hand
from kortdomino._core.pieces.pieces import Card, Domino, Rank, Suit
from kortdomino._core.pieces.pile import Pile
from kortdomino._core.play.dealing import StartPosition
from kortdomino._core.play.events import Event, EventKind
from kortdomino._core.play.legal import LegalActions
from kortdomino._core.play.state import Ending, Outcome, Seat, Turn
from kortdomino._core.rules.action_text import parse_action
from kortdomino._core.rules.actions import (
    Action,
    ActionForm,
    AnyAction,
    ExtraAction,
    Match,
    Pass,
    Resignation,
    TradeCards,
    TradeDomino,
)
from kortdomino._core.rules.applied_variant import AppliedVariant
from kortdomino._core.rules.calculation import Calculation
from kortdomino._core.rules.drafts import Draft
from kortdomino._core.rules.rules import Rules
from kortdomino._core.view import SeatView, View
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
from kortdomino._plugins.discovery import load_variant
from kortdomino._plugins.listing import InstalledVariant, installed_variants
from kortdomino._plugins.marker import hookimpl
from kortdomino._plugins.resolve import make_rules, new_game
from kortdomino._sampling import sample_game
from kortdomino._saving.load_view import load_view

__version__ = "1.0.0"

__all__ = [
    "Action",
    "ActionDict",
    "ActionForm",
    "ActionFormDict",
    "AnyAction",
    "AppliedVariant",
    "Calculation",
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
    "Resignation",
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
