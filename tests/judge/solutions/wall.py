"""Right solutions of the wall's parts. PART picks one, and the tests spoil them in various ways."""
import functools
import sys

PART = "a"
Wall = tuple[tuple[int, ...], ...]


def rand(x: int, m: int) -> int:
    return (123 * x * x + 1234 * x + 12345) % m


def remove(wall: Wall, column: int, row: int) -> tuple[Wall, int]:
    cells = [(column, row)]
    found = set(cells)
    for j, i in cells:
        for x, y in ((j + 1, i), (j - 1, i), (j, i + 1), (j, i - 1)):
            if 0 <= x < len(wall) and 0 <= y < len(wall[x]) and (x, y) not in found:
                if wall[x][y] == wall[column][row]:
                    found.add((x, y))
                    cells.append((x, y))
    stacks = list(wall)
    for j in {j for j, _ in cells}:
        stacks[j] = tuple(brick for i, brick in enumerate(wall[j]) if (j, i) not in found)
    return tuple(stack for stack in stacks if stack), len(cells)


def part_a(n: int) -> int:
    bricks = [i * n + j + 1 for j in range(n) for i in range(n)]
    total = 0
    for step in range(1, n * n + 1):
        total += sum(number * brick for number, brick in enumerate(bricks))
        del bricks[rand(step, len(bricks))]
    return total % 10289


def part_b(n: int, colours: int) -> int:
    wall = tuple(tuple(rand(i * n + j, colours) for i in range(n)) for j in range(n))
    left, step, score = n * n, n * n, 0
    while left:
        step += 1
        row, column = rand(step, left), 0
        while row >= len(wall[column]):
            row -= len(wall[column])
            column += 1
        wall, size = remove(wall, column, row)
        left -= size
        score += size**3
    return score % 10289


@functools.cache
def best(wall: Wall) -> int:
    moves = {remove(wall, j, i) for j, stack in enumerate(wall) for i in range(len(stack))}
    return max((size**3 + best(rest) for rest, size in moves), default=0)


def part_c(n: int, *colours: int) -> int:
    return best(tuple(colours[j::n][::-1] for j in range(n)))


print(globals()["part_" + PART](*map(int, sys.stdin.read().split())))
