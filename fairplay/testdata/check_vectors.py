"""Compute the fair-play test vectors from docs/fair-play.md, without the library."""

import hashlib
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias, TypeVar

Json: TypeAlias = "dict[str, Json] | list[Json] | str | int | float | bool | None"
Object: TypeAlias = "dict[str, Json]"
T = TypeVar("T")

SHIP_NAMES = ["torpedo boat", "destroyer", "cruiser", "battleship", "carrier"]
EFFECTS = {"mine": "disclose-ship", "minesweeper": "disclose-mine", "submarine": "dying-shot"}
LETTERED_ROWS = "-lettered-rows"
PARAMETERS = ["shots", "rows", "count", "length", "totalOnly", "turns", "hit", "sunk", "hitByClass", "sunkByClass"]
CLASSIC_FLEET: list[Json] = [{"size": 5 - count, "count": count} for count in (1, 2, 3, 4)]


def expect(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r} is not a {kind.__name__}")
    return value


def items(value: Json) -> list[Json]:
    return expect(list, value or [])


def objects(value: Json) -> list[Object]:
    return [expect(dict, item) for item in items(value)]


# Cells


def parse_cell(name: Json) -> tuple[int, int]:
    """Return the row and the column, from zero, so that cells sort in reading order."""
    letters, digits = re.findall(r"[A-Z]+|[0-9]+", expect(str, name).upper())
    column = 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(digits) - 1, column - 1


def cell_name(row: int, column: int) -> str:
    first = chr(ord("A") + column // 26 - 1) if column >= 26 else ""
    return f"{first}{chr(ord('A') + column % 26)}{row + 1}"


def moved(names: list[Json], outline: Json) -> list[Json]:
    """Move cells as the outline moves to column A and row 1, and sort them."""
    top, left = map(min, zip(*map(parse_cell, items(outline)), strict=True))
    return [cell_name(row - top, column - left) for row, column in sorted(map(parse_cell, names))]


# The text of the rules


def written(fields: Object) -> Object:
    """Leave out the fields that are empty, false or absent."""
    return {name: value for name, value in fields.items() if value}


def enum(value: Json, default: str) -> str:
    return expect(str, value or default).lower()


def scheme(value: Json) -> str:
    given = expect(str, value or "latin").lower()
    name, colon, word = given.removesuffix(LETTERED_ROWS).partition(":")
    return name + colon + word.upper() + (LETTERED_ROWS if given.endswith(LETTERED_ROWS) else "")


def by_name(value: Json) -> Json:
    return dict(sorted(value.items())) if isinstance(value, dict) else value


def hook(value: Json) -> Json:
    if not isinstance(value, dict):
        return enum(value, "")
    params = value.get("params")
    if value.get("custom"):
        stored: Object = {"name": value["name"], "custom": True}
        return stored if params in (None, {}) else stored | {"params": params}
    name = enum(value["name"], "")
    params = written({key: by_name(expect(dict, params or {}).get(key)) for key in PARAMETERS})
    return {"name": name, "params": params} if params else name


def piece_class(given: Object) -> Object:
    drawn = items(given.get("outlines"))
    outlines = [moved(items(outline), outline) for outline in drawn]
    vital = [moved([cell], outline)[0] for cell, outline in zip(items(given.get("vital")), drawn, strict=False)]
    size = expect(int, given.get("size") or (len(outlines[0]) if outlines else 1))
    role = enum(given.get("role"), "ship")
    shape = enum(given.get("shape"), "listed" if outlines else "straight")
    ship_name = SHIP_NAMES[size - 1] if size <= len(SHIP_NAMES) else f"{size}-deck ship"
    return written(
        {
            "name": given.get("name") or (ship_name if role == "ship" else role),
            "size": size,
            "count": given["count"],
            "shape": shape != "straight" and shape,
            "outlines": list(outlines),
            "vital": vital,
            "role": role != "ship" and role,
            "mayTouch": given.get("mayTouch") or role == "submarine",
            "moves": given.get("moves"),
            "effect": hook(given.get("effect") or EFFECTS.get(role)),
        }
    )


def ability(given: Object) -> Object:
    always: Object = {"name": given["name"], "cells": given.get("cells") or 0, "stock": given["stock"]}
    numbers = {name: given.get(name) for name in ("minCells", "cost", "cellCost")}
    return always | written({"needs": given.get("needs"), "rule": hook(given["rule"])} | numbers)


def supply(value: Json) -> Json:
    amounts: Object = {name: expect(dict, value or {}).get(name) or 0 for name in ("start", "perTurn", "shot")}
    return any(amounts.values()) and amounts


def rules_text(given: Object) -> str:
    rules = written(
        {
            "name": given.get("name"),
            "width": given.get("width") or 10,
            "height": given.get("height") or 10,
            "scheme": scheme(given.get("scheme")),
            "spacing": enum(given.get("spacing"), "apart"),
            "answers": enum(given.get("answers"), "show-sunk"),
            "placement": hook(given.get("placement")),
            "turns": hook(given.get("turns") or "again-after-hit"),
            "ending": hook(given.get("ending")),
            "answering": hook(given.get("answering")),
            "fleet": [piece_class(c) for c in objects(given.get("fleet") or CLASSIC_FLEET)],
            "secondFleet": [piece_class(c) for c in objects(given.get("secondFleet"))],
            "land": [cell_name(*cell) for cell in sorted(set(map(parse_cell, items(given.get("land")))))],
            "abilities": [ability(a) for a in objects(given.get("abilities"))],
            "scoring": hook(given.get("scoring")),
            "rounds": given.get("rounds"),
            "supply": supply(given.get("supply")),
        }
    )
    plain = json.dumps(rules, ensure_ascii=False, separators=(",", ":"))
    return re.sub("[&<>\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", plain)


# The hashes


def number(n: int) -> bytes:
    return n.to_bytes(8, "big")


def text(value: Json) -> bytes:
    encoded = expect(str, value).encode()
    return number(len(encoded)) + encoded


def cells(names: Json) -> bytes:
    parsed = [parse_cell(name) for name in items(names)]
    return number(len(parsed)) + b"".join(number(column) + number(row) for row, column in parsed)


def token(value: Json) -> bytes:
    return bytes.fromhex(expect(str, value))


def digest(purpose: str, *parts: bytes) -> bytes:
    return hashlib.sha256(text(f"seabattle/1/{purpose}") + b"".join(parts)).digest()


def seat(own: bytes, other: bytes) -> str:
    lower, higher = sorted([own, other], key=lambda share: digest("share", share))
    lower_is_first = digest("lot", lower, higher)[0] % 2 == 0
    return "first" if lower_is_first == (own == lower) else "second"


# The vectors. Each check is a name, the value computed here, and the value in the file.

Check: TypeAlias = "tuple[str, str, Json]"


def rules_checks(vectors: Json) -> Iterator[Check]:
    for vector in objects(vectors):
        canonical = rules_text(expect(dict, vector["file"]))
        yield f"{vector['about']}: text", canonical, vector["text"]
        yield f"{vector['about']}: hash", digest("rules", text(canonical)).hex(), vector["hash"]


def commitment_checks(want: Object) -> Iterator[Check]:
    share, reveal = token(want["share"]), expect(dict, want["reveal"])
    owner = digest("share", share)
    pieces = [text(piece["class"]) + cells(piece["cells"]) for piece in objects(reveal["pieces"])]
    board = digest("board", owner, token(want["rules"]), token(reveal["salt"]), number(len(pieces)), *pieces)
    yield "id", owner.hex(), want["id"]
    yield "seat", seat(share, token(want["otherShare"])), want["seat"]
    yield "board", board.hex(), want["board"]
    for n, (name, flight) in enumerate(zip(("flight", "stay"), objects(reveal["flights"]), strict=True), 1):
        yield name, digest("flight", owner, number(n), token(flight["salt"]), cells(flight.get("to"))).hex(), want[name]


def read(name: str) -> Json:
    value: Json = json.loads((Path(__file__).parent / "v1" / name).read_text(encoding="utf-8"))
    return value


def main() -> int:
    rules = items(read("rules.json")) + items(read("house-rules.json")) + items(read("designer-rules.json"))
    checks = [*rules_checks(rules), *commitment_checks(expect(dict, read("hashes.json")))]
    failed = [(name, got, want) for name, got, want in checks if got != want]
    for name, got, want in failed:
        print(f"{name}\n  computed {got}\n  expected {want}")
    print(f"{len(checks) - len(failed)} of {len(checks)} vectors agree")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
