"""Every algorithm's order of draws, as docs/generation.md states it, in plain Python."""

import pytest

NORTH, WEST, SOUTH, EAST = range(4)


class Carver:
    def __init__(self, rows, cols, seed):
        self.rows, self.cols, self.size, self.state = rows, cols, rows * cols, seed
        self.cells, self.reached, self.moves = [15] * self.size, set(), []

    def next(self):
        self.state = (self.state + 0x9E3779B97F4A7C15) % 2**64
        z = (self.state ^ self.state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        return z ^ z >> 31

    def below(self, n):
        return (self.next() >> 32) * n >> 32

    def pick(self, items):
        return items[self.below(len(items))]

    def coins(self, count):
        word = 0
        for col in range(count):
            word = self.next() if col % 64 == 0 else word >> 1
            yield col, word & 1

    def move(self):
        if not self.moves:
            word = self.next()
            self.moves = [word >> shift & 3 for shift in range(62, -1, -2)]
        return self.moves.pop()

    def beyond(self, cell, side):
        row, col = cell // self.cols + [-1, 0, 1, 0][side], cell % self.cols + [0, -1, 0, 1][side]
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else None

    def sides(self, cell, reached):
        inside = [side for side in range(4) if self.beyond(cell, side) is not None]
        return [side for side in inside if (self.beyond(cell, side) in self.reached) == reached]

    def open(self, cell, side):
        other = self.beyond(cell, side)
        self.cells[cell] &= ~(1 << side)
        self.cells[other] &= ~(1 << (side ^ 2))
        self.reached |= {cell, other}
        return other

    def begin(self, cell):
        self.reached.add(cell)
        return cell


def split(draw, first, second):
    return (draw >> 32) * first >> 32, draw % 2**32 * second >> 32


def merge(sets, one, other):
    return [one if label == other else label for label in sets]


def backtracker(m):
    stack = [m.begin(m.below(m.size))]
    while stack:
        free = m.sides(stack[-1], False)
        stack.append(m.open(stack[-1], m.pick(free))) if free else stack.pop()


def kruskal(m):
    rows = [range(first, first + m.cols) for first in range(0, m.size, m.cols)]
    walls = [(cell, side) for row in rows for side in (EAST, SOUTH) for cell in row if m.beyond(cell, side) is not None]
    for i in range(1, len(walls)):
        j = m.below(i + 1)
        walls[i], walls[j] = walls[j], walls[i]
    sets = list(range(m.size))
    for cell, side in walls:
        if sets[cell] != sets[m.beyond(cell, side)]:
            sets = merge(sets, sets[cell], sets[m.open(cell, side)])


def prim(m):
    cell, frontier = m.begin(m.below(m.size)), []
    while len(m.reached) < m.size:
        frontier += [free for side in m.sides(cell, False) if (free := m.beyond(cell, side)) not in frontier]
        draw = m.next()
        nth = split(draw, len(frontier), 0)[0]
        cell, frontier[nth] = frontier[nth], frontier[-1]
        frontier.pop()
        inward = m.sides(cell, True)
        m.open(cell, inward[split(draw, 0, len(inward))[1]])


def wilson(m):
    m.begin(m.rows // 2 * m.cols + m.cols // 2)
    for origin in range(m.size):
        cell, left_by = origin, {}
        while cell not in m.reached:
            left_by[cell] = m.move()
            cell = cell if m.beyond(cell, left_by[cell]) is None else m.beyond(cell, left_by[cell])
        while origin != cell:
            origin = m.open(origin, left_by[origin])


def aldous_broder(m):
    cell = m.begin(m.below(m.size))
    while len(m.reached) < m.size:
        side = m.move()
        if (other := m.beyond(cell, side)) is not None:
            cell = other if other in m.reached else m.open(cell, side)


def eller(m):
    sets = list(range(m.cols))
    for first in range(0, m.size, m.cols):
        is_last = first + m.cols == m.size
        for col, coin in enumerate([1] * (m.cols - 1)) if is_last else m.coins(m.cols - 1):
            if coin and sets[col] != sets[col + 1]:
                m.open(first + col, EAST)
                sets = merge(sets, sets[col], sets[col + 1])
        for col, coin in m.coins(0 if is_last else m.cols):
            if coin and sets.count(sets[col]) > 1:
                sets[col] = first + m.cols + col
            else:
                m.open(first + col, SOUTH)


def hunt_and_kill(m):
    cell = m.begin(0)
    while len(m.reached) < m.size:
        if free := m.sides(cell, False):
            cell = m.open(cell, m.pick(free))
        else:
            cell = min(set(range(m.size)) - m.reached)
            m.open(cell, m.pick(m.sides(cell, True)))


def growing_tree(m):
    active = [m.begin(m.below(m.size))]
    while len(m.reached) < m.size:
        percent, nth = split(m.next(), 100, len(active))
        nth = len(active) - 1 if percent < 50 else nth
        cell, free = active[nth], m.sides(active[nth], False)
        side = m.pick(free or [None])
        if len(free) < 2:
            active[nth] = active[0]
            active.pop(-1 if nth == len(active) - 1 else 0)
        if free:
            active.append(m.open(cell, side))


def sidewinder(m):
    for cell in range(m.cols - 1):
        m.open(cell, EAST)
    for first in range(m.cols, m.size, m.cols):
        run = []
        for col, coin in m.coins(m.cols):
            run.append(first + col)
            if coin or col == m.cols - 1:
                m.open(m.pick(run), NORTH)
                run = []
            else:
                m.open(first + col, EAST)


def binary_tree(m):
    for cell in range(1, m.cols):
        m.open(cell, WEST)
    for first in range(m.cols, m.size, m.cols):
        for col, coin in m.coins(m.cols):
            m.open(first + col, NORTH if coin or col == 0 else WEST)


def recursive_division(m):
    def push(corner, rows, cols):
        if rows > 1 and cols > 1:
            stack.append((corner, rows, cols))
            return
        for _ in range(rows * cols - 1):
            corner = m.open(corner, EAST if rows == 1 else SOUTH)

    stack = []
    push(0, m.rows, m.cols)
    while stack:
        wave, stack[-32:] = stack[-32:], []
        for corner, rows, cols in wave:
            draw = m.next()
            wall, door = split(draw, max(rows, cols) - 1, min(rows, cols))
            if rows > cols or rows == cols and draw % 2:
                m.open(corner + wall * m.cols + door, SOUTH)
                push(corner, wall + 1, cols)
                push(corner + (wall + 1) * m.cols, rows - wall - 1, cols)
            else:
                m.open(corner + door * m.cols + wall, EAST)
                push(corner, rows, wall + 1)
                push(corner + wall + 1, rows, cols - wall - 1)


def braid(m, percent):
    def dead_ends(first):
        return sum(cell.bit_count() == 3 for cell in m.cells[first:])

    to_keep = dead_ends(0) * (100 - percent) // 100
    for cell in range(m.size):
        if m.cells[cell].bit_count() == 3 and m.below(dead_ends(cell)) < dead_ends(0) - to_keep:
            walls = [side for side in range(4) if m.beyond(cell, side) is not None and m.cells[cell] >> side & 1]
            if walls:
                m.open(cell, m.pick(walls))


ALGORITHMS = [backtracker, kruskal, prim, wilson, aldous_broder, eller, hunt_and_kill, growing_tree]
ALGORITHMS += [sidewinder, binary_tree, recursive_division]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (1, 9), (9, 1), (2, 2), (5, 65), (3, 129), (40, 33)])
@pytest.mark.parametrize("percent", [0, 35])
def test_the_service_draws_as_documented(algorithm, rows, cols, percent, service):
    carver = Carver(rows, cols, seed := rows * cols + percent)
    algorithm(carver)
    braid(carver, percent)
    recipe = {
        "algorithm": algorithm.__name__.replace("_", "-"),
        "rows": rows,
        "cols": cols,
        "seed": seed,
        "braid": percent,
    }
    served = service.fetch(service.json("/mazes", recipe)["links"]["self"] + "?format=bytes")
    assert [cell & 15 for cell in served] == carver.cells


@pytest.mark.parametrize("seed", range(20))
def test_the_farthest_start_is_the_last_cell_of_a_breadth_first_search(seed, service):
    carver, order = Carver(7, 7, seed), [24]
    prim(carver)
    braid(carver, 100)
    for cell in order:
        linked = [carver.beyond(cell, side) for side in range(4) if not carver.cells[cell] >> side & 1]
        order += [other for other in linked if other not in order]
    created = service.json(f"/mazes/prim-7x7-{seed}_start-farthest_exit-3.3_braid-100")
    assert created["start"] == list(divmod(order[-1], 7))
