"""Speaks to `clew check`. There is no need to change this file."""

import collections
import os
import random
import sys

# The calls get the real input and output to themselves. Whatever else is printed goes to the console.
_calls = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
_answers = os.fdopen(os.dup(0), encoding="utf-8")
os.dup2(2, 1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
sys.stdout = sys.stderr

# As in the page: the maze decides the random module's numbers, and a large maze has room for recursion.
random.seed(int(os.environ.get("CLEW_RANDOM", 0)))
sys.setrecursionlimit(10_000)

Position = collections.namedtuple("Position", "x y floor")

_recursive = False


def _in_recursion():
    """Whether one of your functions is running inside itself."""
    running = set()
    frame = sys._getframe()
    while frame:
        code = frame.f_code
        if id(code) in running and not code.co_filename.startswith("<frozen"):
            return True
        running.add(id(code))
        frame = frame.f_back
    return False


def _tell(*parts):
    global _recursive
    if not _recursive and _in_recursion():
        _recursive = True
        print("recursive yes", file=_calls)
    line = " ".join(map(str, parts))
    print(line.replace("\n", " "), file=_calls, flush=True)


def _ask(*parts):
    _tell(*parts)
    answer = _answers.readline()
    if not answer:
        sys.exit("Run this with clew check, as in: clew check gen -- python3 main.py")
    return answer.split()


def _numbers(*parts):
    return [int(word) for word in _ask(*parts)]


class Maze:
    """A cell is a whole number."""

    def __init__(self):
        _tell("recursive no")
        self.cells = _numbers("cells")
        self.start = _numbers("start")[0]
        self.goals = _numbers("goals")
        self._route = [self.start]

    def neighbours(self, cell):
        """The adjacent cells, wall or no wall."""
        return _numbers("neighbours", cell)

    neighbors = neighbours

    def exits(self, cell):
        """The adjacent cells with no wall between."""
        return _numbers("exits", cell)

    def is_goal(self, cell):
        return _ask("isGoal", cell) == ["true"]

    def position(self, cell):
        """From the top left: column and row on a grid, otherwise the centre."""
        return Position(*(float(word) if "." in word else int(word) for word in _ask("position", cell)))

    def cost(self, a, b):
        """The cost of the move from a to its neighbour b."""
        return _numbers("cost", a, b)[0]

    def random(self, n):
        """A whole number from 0 to n - 1, decided by the maze's seed."""
        return _numbers("random", n)[0]

    def shuffle(self, items):
        """Puts a list in random order, and returns it."""
        for i in range(len(items) - 1, 0, -1):
            j = self.random(i + 1)
            items[i], items[j] = items[j], items[i]
        return items

    def carve(self, a, b):
        """Removes the wall between two adjacent cells."""
        _tell("carve", a, b)

    def advance(self, cell):
        """Extends the route by one cell."""
        _tell("advance", cell)
        if self._route != [cell]:
            self._route.append(cell)

    def retreat(self):
        """Takes the route's last cell back."""
        _tell("retreat")
        del self._route[-1:]

    def route(self, cells):
        """Replaces the route by these cells, the start first. [] is no route."""
        self._route = list(cells)
        _tell("route", *self._route)

    def mark(self, cell, kind="visited"):
        """Colours a cell in a replay: "visited", "frontier", "dead-end" or "none"."""
        _tell("mark", cell, "none" if kind is None else kind)

    def say(self, *parts):
        """Makes a step with this sentence."""
        _tell("say", *parts)


def run(generate, solve):
    """Calls the half that is being checked. Only a solver's maze has goals."""
    maze = Maze()
    if not maze.goals:
        generate(maze)
        return
    # A list of cells that solve returns is its route, unless it has already made one to a goal.
    returned = solve(maze)
    if "reverse" in type(returned).__name__:  # as from reversed(route)
        returned = list(returned)
    is_route = isinstance(returned, (list, tuple, collections.deque)) and all(type(cell) is int for cell in returned)
    has_answered = len(maze._route) > 1 and maze._route[-1] in maze.goals
    if is_route and not has_answered:
        maze.route(returned)
