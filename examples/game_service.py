"""A web service at which people play series of Kortdomino. It holds no rule of the game.

    uvicorn examples.game_service:app

It needs fastapi and uvicorn. Each table is a file in the folder $KORTDOMINO_TABLES, or ./tables.
"""

import hashlib
import os
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal, NoReturn
from uuid import UUID, uuid4

from fastapi import Depends, FastAPI, HTTPException, Query
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field

import kortdomino as kd
from kortdomino import records, render
from kortdomino.series import Series

FOLDER = Path(os.environ.get("KORTDOMINO_TABLES", "tables"))
LOCK = threading.Lock()  # or two moves sent at once could both be played

Language = Literal["en", "da"]
OwnCode = Literal["not-found", "bad-token", "stale"]
OWN_REFUSALS: dict[OwnCode, tuple[int, dict[Language, str]]] = {
    "not-found": (404, {"en": "no such table or game", "da": "bordet eller spillet findes ikke"}),
    "bad-token": (401, {"en": "you have no seat here", "da": "du har ingen plads her"}),
    "stale": (409, {"en": "the game has moved on", "da": "spillet er gået videre"}),
}


class Setup(BaseModel, extra="forbid"):
    players: int | None = None
    variants: list[str] = Field([], max_length=20, examples=[["jokers:count=4"]])
    games: int = Field(3, le=30)
    seconds: int = Field(120, ge=1, le=10**7, description="The time allowed for a move.")


class Invitation(BaseModel):
    table: UUID
    tokens: list[str] = Field(description="One secret for each seat.")


class Move(BaseModel):
    action: str = Field(examples=["match 1-4 5D"])
    seen: int = Field(description="How many of this game's events the sender knows of.")


class State(BaseModel):
    game: int = Field(description="The number of the current game, from 0.")
    seen: int = Field(description="How many events have led to this view.")
    view: kd.ViewDict
    deadline: float = Field(description="When the mover's time is up, in Unix seconds.")
    totals: tuple[int, ...]
    winners: tuple[int, ...] = Field(description="Empty until the series is over.")


class Refusal(BaseModel):
    code: kd.RefusalCode | OwnCode | Literal["unreadable", "bad-setup"]
    message: str
    details: dict[str, object] = {}


class Refused(BaseModel):
    detail: Refusal


class Meta(BaseModel):
    """What the service keeps in the record, beside the series."""

    token_hashes: list[str]
    seconds: int
    deadline: float = 0


class Table:
    def __init__(self, path: Path, series: Series, meta: Meta) -> None:
        self.path, self.series, self.meta = path, series, meta

    @property
    def games(self) -> tuple[kd.Game, ...]:
        finished = self.series.finished_games
        return finished if self.series.is_over else (*finished, self.series.game)

    def save(self, series: Series) -> None:
        """Deal the next game if one is due, restart the clock, and write the file."""
        is_due = series.game.is_over and not series.is_over
        self.series = series.next_game() if is_due else series
        self.meta.deadline = time.time() + self.meta.seconds
        records.dump(self.series, self.path, meta=self.meta.model_dump())

    def state(self, seat: int) -> State:
        return State(
            game=len(self.games) - 1,
            seen=len(self.series.game.events()),
            view=self.series.game.view(seat).to_dict(),
            deadline=self.meta.deadline,
            totals=self.series.totals,
            winners=self.series.winners,
        )


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Visit:
    """What every request to a table names: the table, a seat's token and a language."""

    def __init__(
        self,
        table: UUID,
        token: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())],
        language: Language = "en",
    ) -> None:
        self.path, self.token, self.language = FOLDER / f"{table}.json", token.credentials, language

    def refuse(self, code: OwnCode) -> NoReturn:
        status, texts = OWN_REFUSALS[code]
        raise HTTPException(status, {"code": code, "message": texts[self.language], "details": {}})

    @contextmanager
    def seated(self) -> Iterator[tuple[Table, int]]:
        """Open the table, find the caller's seat, and turn the library's refusals into replies."""
        with LOCK:
            if not self.path.exists():
                self.refuse("not-found")
            meta = Meta.model_validate(records.read_meta(self.path))
            if digest(self.token) not in meta.token_hashes:
                self.refuse("bad-token")
            table = Table(self.path, records.load_series(self.path), meta)
            if time.time() > meta.deadline and not table.series.is_over:
                table.save(table.series.resign(table.series.game.turn.player))
            try:
                yield table, meta.token_hashes.index(digest(self.token))
            except (kd.IllegalActionError, kd.NotationError) as error:
                text = render.describe_error(error, language=self.language)
                refusal = Refusal(code="unreadable", message=text)
                if isinstance(error, kd.IllegalActionError):
                    refusal.code, refusal.details = error.code, error.details
                raise HTTPException(400, refusal.model_dump()) from error


Caller = Annotated[Visit, Depends()]
app = FastAPI(title="Kortdomino", responses={n: {"model": Refused} for n in (400, 401, 404, 409)})


@app.post("/tables", status_code=201)
def open_table(setup: Setup) -> Invitation:
    try:
        rules = kd.make_rules(setup.players, variants=setup.variants)
        series = Series.start(rules, games=setup.games)
    except (kd.RulesError, kd.VariantError) as error:
        refusal = Refusal(code="bad-setup", message=str(error))
        raise HTTPException(400, refusal.model_dump()) from error
    name, tokens = uuid4(), [secrets.token_urlsafe() for _ in range(rules.players)]
    meta = Meta(token_hashes=list(map(digest, tokens)), seconds=setup.seconds)
    FOLDER.mkdir(parents=True, exist_ok=True)
    Table(FOLDER / f"{name}.json", series, meta).save(series)
    return Invitation(table=name, tokens=tokens)


@app.get("/tables/{table}")
def look(visit: Caller) -> State:
    with visit.seated() as (table, seat):
        return table.state(seat)


@app.get("/tables/{table}/games/{game}/events")
def poll(visit: Caller, game: int, since: Annotated[int, Query(ge=0)] = 0) -> list[kd.EventDict]:
    with visit.seated() as (table, _):
        if game not in range(len(table.games)):
            visit.refuse("not-found")
        return [event.to_dict() for event in table.games[game].events(since)]


@app.post("/tables/{table}/games/{game}/moves")
def play(visit: Caller, game: int, move: Move) -> State:
    with visit.seated() as (table, seat):
        if (game, move.seen) != (len(table.games) - 1, len(table.series.game.events())):
            visit.refuse("stale")
        table.save(table.series.after(move.action, player=seat))
        return table.state(seat)


@app.post("/tables/{table}/games/{game}/resignations")
def resign(visit: Caller, game: int) -> State:
    with visit.seated() as (table, seat):
        if game != len(table.games) - 1:
            visit.refuse("stale")
        table.save(table.series.resign(seat))
        return table.state(seat)
