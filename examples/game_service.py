"""A web service at which people play series of Kortdomino. It holds no rule of the game.

    uvicorn examples.game_service:app

It needs fastapi and uvicorn. Each table is a file in the folder $KORTDOMINO_TABLES, or ./tables.
"""

import hashlib
import json
import os
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal, NoReturn
from uuid import UUID, uuid4

from fastapi import Depends, FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

import kortdomino as kd
from kortdomino import records, render, ui
from kortdomino.series import Series

FOLDER = Path(os.environ.get("KORTDOMINO_TABLES", "tables"))
LOCK = threading.Lock()  # or two moves sent at once could both be played
MOST_OPEN_TABLES = 1000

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
    action: str = Field(examples=["match 1-4 5D", "4-6 5+5"])
    seen: int = Field(description="How many of this game's events the sender knows of.")


class State(BaseModel):
    game: int = Field(description="The number of the current game, from 0.")
    seen: int = Field(description="How many events have led to this view.")
    view: kd.ViewDict
    deadline: float = Field(description="When the mover's time is up, in Unix seconds.")
    totals: tuple[int, ...] = Field(description="Each seat's points in the series so far.")
    winners: tuple[int, ...] = Field(description="Who has won the series, if anyone has.")


class RuleSheet(BaseModel):
    paragraphs: list[str] = Field(description="Plain text. Escape it for a web page.")


class Refusal(BaseModel):
    code: kd.RefusalCode | OwnCode | Literal["unreadable", "bad-setup", "bad-request"]
    message: str
    details: dict[str, object] = {}


class Refused(BaseModel):
    detail: Refusal


class RefusalError(Exception):
    def __init__(self, status: int, refusal: Refusal) -> None:
        self.status, self.refusal = status, refusal


class Meta(BaseModel):
    """What the service keeps in the record, beside the series."""

    token_hashes: list[str]
    seconds: int
    deadline: float = 0
    """When the mover's time is up. It is 0 until the first player arrives."""


class Table:
    """A series and its file. Loading replays every game, so tables in use stay in memory."""

    def __init__(self, path: Path, series: Series, meta: Meta) -> None:
        self.path, self.series, self.meta = path, series, meta
        self.version = version_of(path)

    @property
    def games(self) -> tuple[kd.Game, ...]:
        finished = self.series.finished_games
        return finished if self.series.is_over else (*finished, self.series.game)

    def save(self, series: Series) -> None:
        """Deal the next game if one is due, restart the clock, and write the file."""
        if series.game.is_over and not series.is_over:
            series = series.next_game()
        meta = self.meta.model_copy(update={"deadline": time.time() + self.meta.seconds})
        records.dump(series, self.path, meta=meta.model_dump())
        self.series, self.meta, self.version = series, meta, version_of(self.path)

    def check_clock(self) -> None:
        """Start the clock at the first visit, and resign a mover whose time is up."""
        if not self.meta.deadline:
            self.save(self.series)
        elif time.time() > self.meta.deadline and not self.series.is_over:
            self.save(self.series.resign(self.series.game.turn.player))

    def state(self, seat: int) -> State:
        return State(
            game=len(self.games) - 1,
            seen=len(self.series.game.events()),
            view=self.series.game.view(seat).to_dict(),
            deadline=self.meta.deadline,
            totals=self.series.totals,
            winners=self.series.winners,
        )


OPEN_TABLES: dict[Path, Table] = {}


def table_at(path: Path) -> Table:
    """Return the table in a file, from memory unless the file has changed."""
    table = OPEN_TABLES.pop(path, None)
    if table is None or table.version != version_of(path):
        meta = Meta.model_validate(records.read_meta(path))
        table = Table(path, records.load_series(path), meta)
    if len(OPEN_TABLES) >= MOST_OPEN_TABLES:
        del OPEN_TABLES[next(iter(OPEN_TABLES))]  # the one that has been idle for longest
    OPEN_TABLES[path] = table
    return table


def version_of(path: Path) -> tuple[int, int, int]:
    status = path.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


BEARER = HTTPBearer(auto_error=False)  # a missing token is refused as a wrong one is


class Visit:
    """What every request to a table names: the table, a seat's token and a language."""

    def __init__(
        self,
        table: UUID,
        token: Annotated[HTTPAuthorizationCredentials | None, Depends(BEARER)],
        language: Language = "en",
    ) -> None:
        self.path, self.language = FOLDER / f"{table}.json", language
        self.token_hash = digest(token.credentials if token else "")

    def refuse(self, code: OwnCode) -> NoReturn:
        status, texts = OWN_REFUSALS[code]
        raise RefusalError(status, Refusal(code=code, message=texts[self.language]))

    @contextmanager
    def seated(self) -> Iterator[tuple[Table, int]]:
        """Open the table, find the caller's seat, and turn the library's refusals into replies."""
        with LOCK:
            if not self.path.exists():
                self.refuse("not-found")
            table = table_at(self.path)
            if self.token_hash not in table.meta.token_hashes:
                self.refuse("bad-token")
            table.check_clock()
            try:
                yield table, table.meta.token_hashes.index(self.token_hash)
            except (kd.IllegalActionError, kd.NotationError) as error:
                text = render.describe_error(error, language=self.language)
                refusal = Refusal(code="unreadable", message=text)
                if isinstance(error, kd.IllegalActionError):
                    refusal.code, refusal.details = error.code, error.details
                raise RefusalError(400, refusal) from error


Caller = Annotated[Visit, Depends()]
REFUSALS = {status: {"model": Refused} for status in (400, 401, 404, 409, 422)}
app = FastAPI(title="Kortdomino", responses=REFUSALS)


@app.exception_handler(RefusalError)
def send_refusal(request: Request, error: RefusalError) -> Response:
    # A refusal may quote the request. `json.dumps` can write any text, even half a character.
    body = json.dumps(Refused(detail=error.refusal).model_dump())
    headers = {"WWW-Authenticate": "Bearer"} if error.status == 401 else {}
    return Response(body, error.status, headers, "application/json")


@app.exception_handler(RequestValidationError)
def refuse_misfit(request: Request, error: RequestValidationError) -> Response:
    problems = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()]
    refusal = Refusal(code="bad-request", message="; ".join(problems))
    return send_refusal(request, RefusalError(422, refusal))


@app.exception_handler(HTTPException)
def refuse_as_fastapi_does(request: Request, error: HTTPException) -> Response:
    """Give FastAPI's own refusals, such as of a body that is not text, the same shape as ours."""
    refusal = Refusal(code="bad-request", message=error.detail)
    reply = send_refusal(request, RefusalError(error.status_code, refusal))
    reply.headers.update(error.headers or {})
    return reply


@app.post("/tables", status_code=201)
def open_table(setup: Setup) -> Invitation:
    FOLDER.mkdir(parents=True, exist_ok=True)
    try:
        rules = kd.make_rules(setup.players, variants=setup.variants)
        name, tokens = uuid4(), [secrets.token_urlsafe() for _ in range(rules.players)]
        meta = Meta(token_hashes=list(map(digest, tokens)), seconds=setup.seconds)
        series = Series.start(rules, games=setup.games)
        records.dump(series, FOLDER / f"{name}.json", meta=meta.model_dump())
    except kd.KortdominoError as error:
        raise RefusalError(400, Refusal(code="bad-setup", message=str(error))) from error
    return Invitation(table=name, tokens=tokens)


@app.get("/tables/{table}")
def look(visit: Caller) -> State:
    with visit.seated() as (table, seat):
        return table.state(seat)


@app.get("/tables/{table}/rules")
def explain(visit: Caller) -> RuleSheet:
    with visit.seated() as (table, _):
        text = render.describe_rules(table.series.game.rules, language=visit.language)
        return RuleSheet(paragraphs=text.split("\n\n"))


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
        action = ui.read_move(move.action, table.series.game.view(seat))
        table.save(table.series.after(action, player=seat))
        return table.state(seat)


@app.post("/tables/{table}/games/{game}/resignations")
def resign(visit: Caller, game: int) -> State:
    with visit.seated() as (table, seat):
        if game != len(table.games) - 1:
            visit.refuse("stale")
        table.save(table.series.resign(seat))
        return table.state(seat)
