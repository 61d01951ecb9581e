"""How long the readers take to refuse junk that is just under the size limit.

    python benchmarks/junk.py

Each time is also given as a ratio to a peer's in the same run: the standard library's `shlex`
splitting as much plain text into words.
"""

import random
import shlex
import time
from collections.abc import Callable

from gaolkit import GaolkitError
from gaolkit.files import read_edition, read_record, read_roster

SIZE = 990_000
RECORD = "gaolkit record, format 1\n"


def repeated(piece: str, width: int = 400, top: str = "") -> str:
    line = (piece * width)[:width] + "\n"
    return (top + line * (SIZE // len(line.encode())))[:SIZE]


def junk() -> dict[str, str | bytes]:
    dice = random.Random(1)
    pieces = [
        "a",
        "a ",
        "1,",
        "(",
        "[",
        '"',
        "*a ",
        "“",
        "> ",
        "12:30 ",
        "A (1,2) ",
        "é;",
        "\t1",
        "=",
    ]
    found: dict[str, str | bytes] = {
        f"{piece!r} in lines of {width}": repeated(piece, width)
        for piece in pieces
        for width in (3, 400, 19_000)
    }
    for top in "name,cf\n", "Gaol72\n", RECORD, f"{RECORD}a\nSteps:\n", "[gaol28]\n":
        found |= {
            f"{x!r} under {top!r}": repeated(x, top=top) + "End" for x in ("a 1,", "\\", "(x")
        }
    found["letters"] = "".join(dice.choices("abc xyz,()12\n", k=SIZE))
    found["random bytes"] = dice.randbytes(SIZE)
    found["Windows-1252"] = repeated("Zoë (", 400).encode("cp1252")
    return found


def seconds(read: Callable[[str | bytes], object], data: str | bytes) -> float:
    start = time.process_time()
    try:
        read(data)
    except GaolkitError:
        return time.process_time() - start
    raise SystemExit(f"{read.__name__} accepted {data[:40]!r}")


def main() -> None:
    start = time.process_time()
    shlex.split(repeated("some words "))
    peer, inputs = time.process_time() - start, junk()
    print(f"shlex.split: {peer:.2f} s. The slowest of {len(inputs)} inputs:")
    for read in read_roster, read_record, read_edition:
        times = sorted((seconds(read, data), name) for name, data in inputs.items())
        for taken, name in times[:-4:-1]:
            print(f"{read.__name__:<13} {taken:.2f} s  {taken / peer:.2f} x  {name}")


if __name__ == "__main__":
    main()
