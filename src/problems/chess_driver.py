"""Runs a chess script from standard input through the classes of the submission.py beside it.

Usage: chess_driver.py [--positions]

A line that starts with "driver:" tells of a fault in the classes themselves. With --positions, the
whole board follows each operation, and a fault that would hide all others is mended, once it has
been reported.
"""
import contextlib
import io
import os
import runpy
import sys
from typing import Any, NoReturn

OPERATIONS_BESIDE_ANOTHER_BOARD = 12
KINGS = {(-10, -10): "white", (10, 10): "black"}
TRACES = "--positions" in sys.argv[1:]
SOLUTION = os.path.join(os.path.dirname(__file__), "submission.py")


def complain(*words: str) -> None:
    print("driver:", *words)


def give_up(*words: str) -> NoReturn:
    complain(*words)
    sys.exit(1)


def require(thing: Any, name: str, attributes: tuple[str, ...]) -> None:
    for attribute in attributes:
        if not hasattr(thing, attribute):
            give_up("no-attribute", name, attribute)


class Driver:
    def __init__(self, solution: dict[str, Any]) -> None:
        for name in ("Piece", "Board"):
            if name not in solution:
                give_up("no-class", name)
        self.piece_class = solution["Piece"]
        self.spells_small = False
        self.board = self.make("Board()", solution["Board"])
        if TRACES:
            self.check_classes()
            self.check_start()

    @staticmethod
    def make(call: str, maker: Any, *arguments: Any) -> Any:
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                return maker(*arguments)
        except TypeError as error:
            if error.__traceback__ is not None and error.__traceback__.tb_next is None:
                complain("arguments", call)
            raise

    def piece(self, sort: str, color: str, position: tuple[int, int]) -> Any:
        return self.piece_class(sort.lower() if self.spells_small else sort, color, position)

    def sort_of(self, piece: Any) -> str:
        return str(piece.sort).upper() if self.spells_small else str(piece.sort)

    def check_classes(self) -> None:
        require(self.board, "Board", ("position", "add", "remove", "move", "is_mate"))
        if not hasattr(self.board.position, "items"):
            give_up("keys")
        for square, piece in self.board.position.items():
            if not isinstance(square, tuple):
                give_up("keys")
            if not isinstance(piece, self.piece_class):
                give_up("values")
            require(piece, "Piece", ("sort", "color", "position"))
            self.spells_small = self.spells_small or piece.sort == "k"
        if self.spells_small:
            complain("sort", "'k'", "'K'")
        pawn = self.make("Piece(sort,color,position)", self.piece, "P", "white", (0, 0))
        require(pawn, "Piece", ("sort", "color", "position"))

    def check_start(self) -> None:
        if not self.board.position:
            complain("no-kings")
            for square, color in KINGS.items():
                king = self.make("Piece(sort,color,position)", self.piece, "K", color, square)
                with contextlib.redirect_stdout(io.StringIO()):
                    self.board.add(king)
                if not all(isinstance(key, tuple) for key in self.board.position):
                    give_up("keys")
                self.board.position.setdefault(square, king)
        for piece in self.board.position.values():
            if self.sort_of(piece) != "K" and self.sort_of(piece).lower() in ("k", "king"):
                give_up("sort", repr(piece.sort), "'K'")
        found = {at: (self.sort_of(p), p.color) for at, p in self.board.position.items()}
        if found != {square: ("K", color) for square, color in KINGS.items()}:
            give_up("start")

    def perform(self, line: str) -> None:
        name, *words = line.split()
        if name == "is_mate":
            answer = self.board.is_mate(words[0])
            if not isinstance(answer, bool):
                complain("boolean", "".join(repr(answer).split())[:40], str(bool(answer)))
            print(bool(answer))
            return
        if name == "remove":
            self.board.remove((int(words[0]), int(words[1])))
            return
        sort, color, position = words[0], words[1], (int(words[2]), int(words[3]))
        if name == "add":
            self.board.add(self.piece(sort, color, position))
            return
        # A solution may compare objects, so a piece that is there is given as the board stores it.
        piece = self.board.position.get(position)
        if piece is None or (self.sort_of(piece), piece.color) != (sort, color):
            piece = self.piece(sort, color, position)
        self.board.move(piece, (int(words[4]), int(words[5])))

    def positions(self) -> str:
        text = "position:"
        pieces = {at: piece for at, piece in self.board.position.items() if piece is not None}
        for square in sorted(pieces, key=lambda at: at if isinstance(at, tuple) else ()):
            piece = pieces[square]
            if not isinstance(piece, self.piece_class):
                text += f" {square} {type(piece).__name__};"
                continue
            text += f" {square} {self.sort_of(piece)} {piece.color}"
            if tuple(piece.position) != square:
                text += f" whose position is {piece.position}"
                with contextlib.suppress(AttributeError):
                    piece.position = square
            text += ";"
        return text


def load() -> dict[str, Any]:
    with contextlib.redirect_stdout(io.StringIO()):  # a file may try itself out as it loads
        return runpy.run_path(SOLUTION, run_name="solution")


def replay(script: list[str], beside_another: bool) -> list[object]:
    """What a board shows after each line, and at the end whether the solution raised."""
    seen: list[object] = []
    try:
        solution = load()
        with contextlib.redirect_stdout(io.StringIO()):
            driver = Driver(solution)
            for line in script:
                driver.perform(line)
                if beside_another:
                    with contextlib.suppress(Exception):  # which is a fault of another kind
                        Driver(solution).perform("add P white 9 9")
                mates = [bool(driver.board.is_mate(color)) for color in KINGS.values()]
                seen.append((driver.positions(), mates))
    except (Exception, SystemExit):
        seen.append("raised")
    return seen


def boards_share_state(script: list[str]) -> bool:
    alone = replay(script, False)
    return "raised" not in alone and replay(script, True) != alone


def main() -> None:
    script = [line for line in sys.stdin.read().splitlines() if line.strip()]
    driver = Driver(load())
    for line in script:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            driver.perform(line)
        if printed.getvalue():
            print(printed.getvalue().removesuffix("\n"))
        if TRACES:
            print(driver.positions())
    if boards_share_state(script[:OPERATIONS_BESIDE_ANOTHER_BOARD]):
        complain("shared")


if __name__ == "__main__":
    main()
