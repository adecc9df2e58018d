"""Plays either game to its end: against the built-in bot, or in the open seat of a waiting game.

Usage: python3 examples/bot.py battle-matching|tcg [GAME_ID]
"""

from __future__ import annotations

import json
import os
import random
import sys
import time
import uuid
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]

URL = os.environ.get("HOLOREF_URL", "http://127.0.0.1:3000").rstrip("/")
NAME = "Python example"
WAIT_SECONDS = 30
MOST_TRIES = 10
# The kinds of action that get a game somewhere, best first.
FAVOURITES = ["battle", "attack", "play-unit", "deploy", "move", "build", "pass"]


class Refused(Exception):
    def __init__(self, problem: Json) -> None:
        super().__init__(problem["detail"])
        self.code: str = problem["code"]


def call(path: str, body: Json | None = None, headers: dict[str, str] | None = None) -> Json:
    """GETs, or POSTs a body. Sends the same request, key and all, until it gets a real answer."""
    request = Request(URL + path, headers=headers or {})
    if body is not None:
        request.data = json.dumps(body).encode()
        request.add_header("Content-Type", "application/json")
        request.add_header("Idempotency-Key", str(uuid.uuid4()))
    for tries in range(1, MOST_TRIES + 1):
        seconds = min(10, 0.1 * 2**tries) * random.random()
        try:
            with urlopen(request, timeout=WAIT_SECONDS + 10) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code not in (429, 503):
                raise Refused(json.load(error)) from None
            retry_after = error.headers.get("Retry-After", "")
            seconds += int(retry_after) if retry_after.isdigit() else 0
        except (OSError, HTTPException):
            pass  # The request or its reply was lost. The key makes it safe to send again.
        time.sleep(seconds)
    raise ConnectionError(f"{URL} gave no answer in {MOST_TRIES} tries.")


def create(ruleset: str) -> tuple[Json, str]:
    if ruleset == "tcg":
        body: Json = {"seats": [{"name": NAME, "autoPass": True}, {"bot": "strong", "autoPass": True}]}
    else:
        body = {"seats": [{"name": NAME}, {"bot": "strong"}], "options": {"pairs": 8}}
    created = call("/v1/games", {"ruleset": ruleset, **body})
    return created["game"], created["hostToken"]


def join(game_id: str) -> tuple[Json, str]:
    joined = call(f"/v1/games/{game_id}/seats", {"name": NAME})
    return joined["game"], joined["token"]


def choose(game: Json) -> Json:
    """Your strategy goes here."""
    actions: list[Json] = game["legalActions"]
    for favourite in FAVOURITES:
        if choices := [action for action in actions if action["type"] == favourite]:
            return random.choice(choices)
    return random.choice(actions)


def advance(game: Json, token: str) -> Json:
    """Makes one move if there is one to make, or else waits for somebody else's."""
    path = f"/v1/games/{game['id']}"
    headers = {"Authorization": f"Bearer {token}"}
    if game["legalActions"]:
        action = choose(game)
        try:
            reply = call(f"{path}/actions", action, {**headers, "If-Match": f'"{game["version"]}"'})
            print(f"Move {reply['move']['version']}: {json.dumps(action)}")
            return reply["game"]
        except Refused as refusal:
            # On a stale version the game has moved on without us, and the poll below answers at once.
            if refusal.code != "stale-version":
                raise
    return call(f"{path}?after={game['version']}&wait={WAIT_SECONDS}", headers=headers)


def main(arguments: list[str]) -> None:
    if not arguments or arguments[0] not in ("battle-matching", "tcg"):
        sys.exit("Usage: python3 examples/bot.py battle-matching|tcg [GAME_ID]")
    game, token = join(arguments[1]) if len(arguments) > 1 else create(arguments[0])
    print(f"Playing seat {game['you']} of game {game['id']}", flush=True)
    while game["status"] != "finished":
        game = advance(game, token)
    winners = [f"seat {seat}" for seat in game["result"]["winners"]]
    print(f"Finished ({game['result']['reason']}). Winner: {', '.join(winners) or 'nobody'}")


if __name__ == "__main__":
    main(sys.argv[1:])
