"""Runs a chess script from standard input through the Piece and Board of a solution.py.

Usage: chess_driver.py SOLUTION [--positions]
"""
import contextlib
import io
import os
import runpy
import sys
from typing import Any


def perform(board: Any, piece_class: Any, line: str) -> None:
    name, *words = line.split()
    if name == "is_mate":
        print(bool(board.is_mate(words[0])))
    elif name == "remove":
        board.remove((int(words[0]), int(words[1])))
    else:
        sort, color, position = words[0], words[1], (int(words[2]), int(words[3]))
        stored = board.position.get(position)
        # A solution may compare objects, so a piece that is there is given as the board stores it.
        is_there = stored is not None and (stored.sort, stored.color) == (sort, color)
        if name == "add":
            board.add(piece_class(sort, color, position))
        else:
            piece = stored if is_there else piece_class(sort, color, position)
            board.move(piece, (int(words[4]), int(words[5])))


def positions(board: Any) -> str:
    text = "position:"
    for square in sorted(board.position):
        piece = board.position[square]
        astray = "" if tuple(piece.position) == square else f" whose position is {piece.position}"
        text += f" {square} {piece.sort} {piece.color}{astray};"
    return text


def main() -> None:
    sys.path.insert(0, os.path.dirname(sys.argv[1]))
    with contextlib.redirect_stdout(io.StringIO()):  # a file may try itself out as it loads
        solution = runpy.run_path(sys.argv[1], run_name="solution")
    board = solution["Board"]()
    for line in filter(str.strip, sys.stdin):
        perform(board, solution["Piece"], line)
        if "--positions" in sys.argv[2:]:
            print(positions(board))


if __name__ == "__main__":
    main()
