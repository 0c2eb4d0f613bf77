"""Runs a student's Python on one maze, inside the sandbox's worker.

It is the counterpart of sandbox/api.js: it answers questions about the maze and
records everything else. Whether a call was legal is for Go to judge.
"""

import builtins
import collections
import io
import linecache
import random
import signal
import sys
import traceback
import types

# A first import takes long enough to count against a program's time, so the usual ones are made here.
import bisect, copy, dataclasses, functools, heapq, itertools, math, queue, typing  # noqa: E401, F401

FILE = "program.py"
MODULE = "program"
# The same number is in student/sentences.go.
MAX_DEPTH = 10_000
# The recorder cuts a longer text.
MAX_TEXT = 500
# The words of a cell's entry in the brief. See student.EncodeTask.
GOAL, X, Y, FLOOR, COST, SIDES, LINKS = range(7)

Position = collections.namedtuple("Position", "x y floor")


def student_frame():
    """Return the innermost frame of the student's code, or None."""
    frame = sys._getframe(1)
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame


def student_line():
    frame = student_frame()
    return frame and frame.f_lineno or 0


class Log:
    """The way out to the recorder. `host` is made in worker.js."""

    def __init__(self, host):
        self.op = host.op.to_py()
        self.write, self.text, self.pulse = host.write, host.text, host.pulse
        self.lines_left = host.maxOutput + 1  # one past the cap tells Go that there was more

    def step(self, name, a=0, b=0, cells=()):
        """Record a step. Every step passes through here."""
        self.write(student_line(), self.op[name], a, b, ",".join(map(str, cells)))

    def print(self, text):
        if self.lines_left > 0:
            self.lines_left -= 1
            self.write(student_line(), self.op["log"], self.text(text[: MAX_TEXT + 1]), 0, "")


class Console(io.TextIOBase):
    """Standard output and error, a line at a time."""

    encoding = "utf-8"

    def __init__(self, log):
        self._log, self._begun = log, ""

    def writable(self):
        return True

    def write(self, text):
        *lines, begun = (self._begun + text).split("\n")
        self._begun = begun[: MAX_TEXT + 1]
        for line in lines:
            self._log.print(line)
        return len(text)

    def end_line(self):
        if self._begun:
            self.write("\n")


def shown(value):
    text = repr(value)
    text = text if len(text) <= 60 else text[:60] + "…"
    return "the text " + text if isinstance(value, str) else text


def is_whole(value):
    return isinstance(value, int) and not isinstance(value, bool)


def cell_id(call, cell):
    if is_whole(cell) and -(2**31) <= cell < 2**31:
        return int(cell)
    raise TypeError(f"maze.{call} needs a cell, which is a whole number such as maze.start, but got {shown(cell)}.")


def from_thousandths(n):
    """A column or row is an int, so that it can index a list."""
    return n / 1000 if n % 1000 else n // 1000


class Maze:
    """What a student's function is given."""

    def __init__(self, brief, state, log):
        self._brief, self._state, self._log = brief, state, log
        # Where each cell's entry begins in the brief, or 0 for an absent cell.
        self._entry = brief[2 : 2 + brief[0]]
        self.start = brief[1]
        self.cells = [cell for cell, at in enumerate(self._entry) if at]
        self.goals = [cell for cell in self.cells if brief[self._entry[cell] + GOAL]]

    def __repr__(self):
        return f"<maze of {len(self.cells)} cells>"

    def _has(self, cell):
        return 0 <= cell < len(self._entry) and self._entry[cell]

    def _find(self, call, cell):
        if at := self._has(cell_id(call, cell)):
            return at
        raise ValueError(f"maze.{call} was asked about cell {cell}, but this maze has no such cell.")

    def _links(self, at):
        """A link is twice the neighbour's id, plus 1 once it is open."""
        return self._brief[at + LINKS : at + LINKS + self._brief[at + SIDES]]

    def _open(self, cell, to):
        if (at := self._has(cell)) and 2 * to in (links := self._links(at)):
            self._brief[at + LINKS + links.index(2 * to)] |= 1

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
        return [link >> 1 for link in self._links(self._find("exits", cell)) if link & 1]

    def is_goal(self, cell):
        return self._brief[self._find("is_goal", cell) + GOAL] == 1

    def position(self, cell):
        at, brief = self._find("position", cell), self._brief
        return Position(from_thousandths(brief[at + X]), from_thousandths(brief[at + Y]), brief[at + FLOOR])

    def cost(self, a, b):
        links, to = self._links(self._find("cost", a)), self._find("cost", b)
        if 2 * b in links or 2 * b + 1 in links:
            return self._brief[to + COST]
        raise ValueError(f"maze.cost was asked about a move from cell {a} to cell {b}, but they are not adjacent.")

    def random(self, n):
        if is_whole(n) and 1 <= n <= 2**32:
            return self._below(n)
        hint = " Is the list empty?" if n == 0 else ""
        raise ValueError(f"maze.random needs a whole number from 1 up, but got {shown(n)}.{hint}")

    def shuffle(self, items):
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

    def retreat(self):
        self._log.step("retreat")

    def route(self, cells):
        if isinstance(cells, (str, set, frozenset)) or not hasattr(cells, "__iter__"):
            hint = " A list’s reverse() returns None: use reversed(cells)." if cells is None else ""
            raise TypeError(f"maze.route needs a list of cells, but got {shown(cells)}.{hint}")
        checked = [cell_id("route", cell) for cell in cells]
        self._log.step("route", len(checked), 0, checked)

    def mark(self, cell, kind="visited"):
        self._log.step("mark", cell_id("mark", cell), self._log.text("none" if kind is None else str(kind)))

    def say(self, *parts):
        self._log.step("say", self._log.text(" ".join(map(str, parts))))


def no_input(prompt=""):
    raise RuntimeError("input() is not available: there is no keyboard here, and your code can reach only the maze.")


class Importer:
    """Comes first among the finders, to refuse Pyodide's bridge to JavaScript in plain words.

    It is a courtesy. What keeps a program in is the sandbox around this worker.
    """

    BRIDGE = ("js", "pyodide", "pyodide_js")

    def find_spec(self, name, path=None, target=None):
        if name in self.BRIDGE:
            raise ModuleNotFoundError(f"{name} is not available: your code can reach only the maze.")


def summary(error):
    """Return the last line of a traceback, with Python's own “Did you mean”."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        return f"ModuleNotFoundError: No module named {error.name!r}. Python here has most of the standard library, and no other packages."
    described = traceback.TracebackException(type(error), error, error.__traceback__, limit=0, compact=True)
    lines = (line.strip() for line in described.format_exception_only() if not line.startswith(" "))
    return next(lines, type(error).__name__).removeprefix(MODULE + ".")


def student_calls(error):
    """Return the function and line of each of the student's calls that an error passed through, outermost first."""
    passed = traceback.walk_tb(error.__traceback__)
    return [(frame.f_code.co_name, line or 0) for frame, line in passed if frame.f_code.co_filename == FILE]


def release(error):
    """Free an error's frames one at a time. Python would do it by a recursion that the browser's stack cannot hold."""
    frames = []
    while error and error.__traceback__:
        frames += [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
        while error.__traceback__:
            error.__traceback__ = error.__traceback__.tb_next
        error = error.__context__
    while frames:
        frames.pop()


def print_traceback(log, calls, message):
    parts = [f"  Line {line}, in {name}\n    {linecache.getline(FILE, line).strip()[:200]}" for name, line in calls[:3] + calls[3:][-4:]]
    if len(calls) > len(parts):
        parts.insert(3, f"  … {len(calls) - len(parts):,} more")
    text = "Traceback (most recent call last):"
    for part in [*parts, message]:
        if len(text) + len(part) < MAX_TEXT:
            text += "\n" + part
        else:
            log.print(text)
            text = part
    log.print(text)


def call(code, entry, maze):
    """Run the program in a module of its own, then its function. Return how that ended."""
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    exec(code, vars(module))
    function = vars(module).get(entry)
    if not callable(function):
        return "missing", 0, ""
    takes = getattr(function, "__code__", None)
    line = takes.co_firstlineno if takes and takes.co_filename == FILE else 0
    try:
        result = function(maze)
    except SystemExit as leaving:
        # A common way out of a deep recursion.
        if leaving.code not in (None, 0):
            raise
        release(leaving)
        result = None
    except TypeError as error:
        if student_calls(error):
            raise
        return "threw", line, f"The function must take one argument, the maze, as in “def {entry}(maze):”."
    if isinstance(result, (types.GeneratorType, types.CoroutineType, types.AsyncGeneratorType)):
        if isinstance(result, types.CoroutineType):
            result.close()  # or Python warns that it was never awaited
        return "threw", line, f"The function {entry} must be a plain one, with no yield or async. As it is, calling it runs none of its lines."
    return "returned", 0, ""


def failure(log, error):
    calls = student_calls(error)
    line = calls[-1][1] if calls else 0
    if isinstance(error, SystemExit):
        early = " before its function was called" if calls and calls[0][0] == "<module>" else ""
        return "threw", line, f"The program exited{early}, with sys.exit({'' if error.code is None else repr(error.code)})."
    message = summary(error)
    print_traceback(log, calls, message)
    return "overflowed" if isinstance(error, RecursionError) else "threw", line, message


def run(source, entry, brief, state, host, watcher=None):
    """Run a program on a maze. Return the name of the last record, its line and its text."""
    log = Log(host)
    console = sys.stdout = sys.stderr = Console(log)
    sys.stdin, builtins.input = io.StringIO(), no_input
    sys.setrecursionlimit(MAX_DEPTH)
    random.seed(int(state))
    # The worker raises this signal now and then, so that any loop has a line when it is stopped.
    signal.signal(signal.SIGINT, lambda *_: log.pulse(student_line()))
    log.pulse(0)  # tells it that it may begin
    linecache.cache[FILE] = len(source), None, source.split("\n"), FILE
    try:
        code = compile(source, FILE, "exec")
    except SyntaxError as error:
        return "misspelt", error.lineno or 0, summary(error)
    except (ValueError, RecursionError, MemoryError) as error:
        return "misspelt", 0, summary(error)
    try:
        try:
            return call(code, entry, Maze(memoryview(brief.to_bytes()).cast("i").tolist(), int(state), log))
        finally:
            sys.setrecursionlimit(MAX_DEPTH)
            console.end_line()
    except BaseException as error:
        ending = failure(log, error)
        if watcher:  # the debugger's, in a second run
            watcher.error = error
        else:
            release(error)
        return ending


def close_bridge():
    """Called once Pyodide has started, which needs these modules itself."""
    for name in [name for name in sys.modules if name.partition(".")[0] in Importer.BRIDGE]:
        del sys.modules[name]
    sys.meta_path.insert(0, Importer())
