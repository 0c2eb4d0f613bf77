"""The maze that a student's function is given. A file that was begun for the command finds this with `import clew`.

It is the counterpart of javascript/api.js: it answers questions about the maze and
records everything else. Whether a call was legal is for Go to judge.
"""

import collections

# The words of a cell's entry in the task. See student.EncodeTask.
GOAL, X, Y, FLOOR, COST, SIDES, LINKS = range(7)

Position = collections.namedtuple("Position", "x y floor")


def run(generate, solve):
    """Do nothing: the page calls the function itself."""


def shown(value):
    text = repr(value)
    text = text if len(text) <= 60 else text[:60] + "…"
    return "the text " + text if isinstance(value, str) else text


def is_whole(value):
    return isinstance(value, int) and not isinstance(value, bool)


def fits_cell(value):
    return isinstance(value, int) and not isinstance(value, bool) and -(2**31) <= value < 2**31


def cell_id(call, cell):
    if fits_cell(cell):
        return int(cell)
    raise TypeError(f"maze.{call} needs a cell, which is a whole number such as maze.start, but got {shown(cell)}.")


def from_thousandths(n):
    """A column or row is an int, so that it can index a list."""
    return n / 1000 if n % 1000 else n // 1000


class Maze:
    """What a student's function is given."""

    def __init__(self, task, state, log):
        self._task, self._state, self._log = task, state, log
        # Where each cell's entry begins in the task, or 0 for an absent cell.
        self._entry = task[2 : 2 + task[0]]
        self.start = task[1]
        self.cells = [cell for cell, at in enumerate(self._entry) if at]
        self.goals = [cell for cell in self.cells if task[self._entry[cell] + GOAL]]
        self._goals, self._asked = set(self.goals), set()
        # The route that the calls have made.
        self._route = [self.start]

    def __repr__(self):
        return f"<maze of {len(self.cells)} cells>"

    def _has(self, cell):
        return 0 <= cell < len(self._entry) and self._entry[cell]

    def _find(self, call, cell):
        self._log.called()
        if at := self._has(cell_id(call, cell)):
            return at
        raise ValueError(f"maze.{call} was asked about cell {cell}, but this maze has no such cell.")

    def _links(self, at):
        """A link is twice the neighbour's id, plus 1 once it is open."""
        return self._task[at + LINKS : at + LINKS + self._task[at + SIDES]]

    def _open(self, cell, to):
        if (at := self._has(cell)) and 2 * to in (links := self._links(at)):
            self._task[at + LINKS + links.index(2 * to)] |= 1

    def _below(self, n):
        """The same sequence as maze.Random, so a program carves the same maze in JavaScript and Go."""
        mask = 0xFFFFFFFFFFFFFFFF
        z = self._state = (self._state + 0x9E3779B97F4A7C15) & mask
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & mask
        z = (z ^ z >> 27) * 0x94D049BB133111EB & mask
        return (z >> 32) * n >> 32

    def neighbours(self, cell):
        return [link >> 1 for link in self._links(self._find("neighbours", cell))]

    neighbors = neighbours

    def exits(self, cell):
        links = self._links(self._find("exits", cell))
        # The order of a solver's first asks shows its method.
        if self._goals and cell not in self._asked:
            self._asked.add(cell)
            self._log.note("asked", int(cell))
        return [link >> 1 for link in links if link & 1]

    def is_goal(self, cell):
        return self._task[self._find("is_goal", cell) + GOAL] == 1

    def position(self, cell):
        at, task = self._find("position", cell), self._task
        return Position(from_thousandths(task[at + X]), from_thousandths(task[at + Y]), task[at + FLOOR])

    def cost(self, a, b):
        links, to = self._links(self._find("cost", a)), self._find("cost", b)
        if 2 * b in links or 2 * b + 1 in links:
            return self._task[to + COST]
        raise ValueError(f"maze.cost was asked about a move from cell {a} to cell {b}, but they are not adjacent.")

    def random(self, n):
        self._log.called()
        if is_whole(n) and 1 <= n <= 2**32:
            return self._below(n)
        hint = " Is the list empty?" if n == 0 else ""
        raise ValueError(f"maze.random needs a whole number from 1 up, but got {shown(n)}.{hint}")

    def shuffle(self, items):
        self._log.called()
        if not isinstance(items, (list, collections.deque)):
            raise TypeError(f"maze.shuffle needs a list, but got {shown(items)}.")
        for i in range(len(items) - 1, 0, -1):
            j = self._below(i + 1)
            items[i], items[j] = items[j], items[i]
        return items

    def carve(self, a, b):
        a, b = cell_id("carve", a), cell_id("carve", b)
        self._log.step("carve", a, b)
        self._open(a, b)
        self._open(b, a)

    def advance(self, cell):
        self._log.step("advance", cell_id("advance", cell))
        self._route.append(cell)

    def retreat(self):
        self._log.step("retreat")
        del self._route[-1:]

    def route(self, cells):
        if isinstance(cells, (str, set, frozenset)) or not hasattr(cells, "__iter__"):
            hint = " A list’s reverse() returns None: use reversed(cells)." if cells is None else ""
            raise TypeError(f"maze.route needs a list of cells, but got {shown(cells)}.{hint}")
        self._route = [cell_id("route", cell) for cell in cells]
        self._log.step("route", len(self._route), 0, self._route)

    def mark(self, cell, kind="visited"):
        self._log.step("mark", cell_id("mark", cell), self._log.text("none" if kind is None else str(kind)))

    def say(self, *parts):
        self._log.step("say", self._log.text(" ".join(map(str, parts))))

    def _take_answer(self, answer, line):
        """A solver may return its route. One whose calls have reached a goal has given its answer, whatever it returns."""
        has_answered = len(self._route) > 1 and self._route[-1] in self._goals
        is_ordered = isinstance(answer, (list, tuple, collections.deque)) or "reverse" in type(answer).__name__  # as from reversed(route)
        if has_answered or not is_ordered:
            return
        cells = list(answer)
        if all(map(fits_cell, cells)):
            self._log.step("route", len(cells), 0, cells, line)
