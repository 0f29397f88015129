"""The contest's two classes, plainly, on a dict. As a program, it runs a plain script."""
import sys

Position = tuple[int, int]


class Piece:
    def __init__(self, sort: str, color: str, position: Position) -> None:
        self.sort = sort
        self.color = color
        self.position = position


class Board:
    def __init__(self) -> None:
        self.kings = {"white": (-10, -10), "black": (10, 10)}
        self.position = {at: Piece("K", color, at) for color, at in self.kings.items()}

    def add(self, piece: Piece) -> None:
        if piece.sort == "K" or piece.position in self.position:
            print("invalid query")
        else:
            self.position[piece.position] = piece

    def remove(self, position: Position) -> None:
        if position not in self.position or self.position[position].sort == "K":
            print("invalid query")
        else:
            del self.position[position]

    def move(self, piece: Piece, to: Position) -> None:
        here = self.position.get(piece.position)
        there = self.position.get(to)
        stands = here is not None and (here.sort, here.color) == (piece.sort, piece.color)
        if not stands or there is not None and (there.sort == "K" or there.color == piece.color):
            print("invalid query")
            return
        del self.position[piece.position]
        piece.position = to
        self.position[to] = piece
        if piece.sort == "K":
            self.kings[piece.color] = to

    def is_mate(self, color: str) -> bool:
        x, y = self.kings[color]
        near = (self.position.get((x + dx, y + dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        return any(p is not None and p.sort == "P" and p.color != color for p in near)


def main() -> None:
    board = Board()
    for line in sys.stdin:
        name, *words = line.split()
        if name == "is_mate":
            print(board.is_mate(words[0]))
        elif name == "remove":
            board.remove((int(words[0]), int(words[1])))
        elif name == "add":
            board.add(Piece(words[0], words[1], (int(words[2]), int(words[3]))))
        else:
            piece = Piece(words[0], words[1], (int(words[2]), int(words[3])))
            board.move(piece, (int(words[4]), int(words[5])))


if __name__ == "__main__":
    main()
