"""A Sea Battle bot that fires at random, and next to its hits. See docs/contests.md."""

import json
import random
import sys
from string import ascii_uppercase

Cell = tuple[int, int]  # column and row, from 0
COLUMNS: list[str] = [first + last for first in ("", "A", "B") for last in ascii_uppercase]


def name(cell: Cell) -> str:
    return COLUMNS[cell[0]] + str(cell[1] + 1)


def main() -> None:
    unfired: dict[str, Cell] = {}
    hits: dict[str, Cell] = {}  # on ships not known to be sunk
    me = ""
    for line in sys.stdin:
        request = json.loads(line)
        if "seed" in request:
            random.seed(request["seed"])
        if rules := request.get("rules"):
            cells = [(x, y) for x in range(rules["width"]) for y in range(rules["height"])]
            unfired = {name(cell): cell for cell in cells if name(cell) not in rules.get("land", [])}
        me = request.get("player", me)
        for event in request.get("events", []):
            if event["kind"] in ("fired", "fired-back") and event["player"] == me:
                shot = event["shot"]
                cell = unfired.pop(shot["at"])
                if shot.get("result") == "hit":
                    hits[shot["at"]] = cell
                hits = {at: hit for at, hit in hits.items() if at not in shot.get("wreck", [])}
        if request["type"] == "place":
            print(json.dumps({"random": True}), flush=True)
        elif request["type"] == "move":
            turn = request["turn"]
            near = {(x + dx, y + dy) for x, y in hits.values() for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
            best = sorted(unfired, key=lambda at: (unfired[at] not in near, random.random()))
            moves = {"shoot": best[: turn.get("shots", 0)], "disclose": request.get("allowed", [])[:1], "relocate": []}
            print(json.dumps({"cells": moves[turn["action"]]}), flush=True)


if __name__ == "__main__":
    main()
