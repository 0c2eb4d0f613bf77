"""Runs a student's Python on one maze, inside the sandbox's worker."""

import builtins
import io
import json
import linecache
import random
import sys
import threading
import time
import traceback
import types

# A first import is slow, so the usual ones are made here, once for all programs.
import bisect, collections, copy, dataclasses, enum, functools, heapq, itertools, math, queue, typing  # noqa: E401, F401

from clew import Maze
from importer import Importer, compiled, file_of
from meter import Meter

# A student's helpers may have these names.
del sys.modules["importer"], sys.modules["meter"]

FILE = "program.py"
MODULE = "program"
# The recorder cuts a longer text.
MAX_TEXT = 500
# The calls of maze and print are a program's work too.
COUNTED = {sys._getframe().f_code.co_filename, Maze.exits.__code__.co_filename}

importer = Importer()


def student_line():
    """Return the line that is running in the program's own file, or 0."""
    frame = sys._getframe(1)
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame and frame.f_lineno or 0


def in_helper(file, line):
    return "" if file == FILE else f" (in {file.removeprefix('./')}, line {line})"


class Stopped(BaseException):
    """Unwinds a program whose run is over."""


class Log:
    """The way out to the recorder. `host` is made in worker.js."""

    def __init__(self, host, rules, own_files):
        self.op, self.write, self.text, self.end = rules["op"], host.write, host.text, host.end
        self.lines_left = rules["maxOutput"] + 1  # one past the cap tells Go that there was more
        self.steps_left = rules["maxSteps"]
        self.meter = Meter(rules["maxWork"], own_files, COUNTED, self.stop)
        self.has_recursed = False
        self.note("recursion", 0)

    def called(self):
        """Begin each of the program's calls on the maze."""
        if not self.has_recursed and self.meter.is_recursing():
            self.has_recursed = True
            self.note("recursion", 1)

    def note(self, name, a):
        """Record what is no step."""
        self.write(self.op[name], student_line(), a, 0, "")

    def step(self, name, a=0, b=0, cells=(), line=0):
        self.called()
        self.steps_left -= 1
        if self.steps_left < 0:
            line, _ = self.hang()
        self.write(self.op[name], line or student_line(), a, b, ",".join(map(str, cells)))

    def print(self, text):
        if self.lines_left > 0:
            self.lines_left -= 1
            self.note("log", self.text(text[: MAX_TEXT + 1]))

    def hang(self):
        """Return the line to blame for a run that does not end, and more words if its loop is in a helper."""
        file, line = self.meter.hanging_loop() or (FILE, student_line())
        return line if file == FILE else student_line(), in_helper(file, line)

    def stop(self):
        # The run ends here, since the program may catch any exception.
        self.end(self.op["timedOut"], *self.hang())
        raise Stopped


class Console(io.TextIOBase):
    """Standard output and error, a line at a time."""

    encoding = "utf-8"

    def __init__(self, log):
        self._log, self._begun = log, ""

    def writable(self):
        return True

    def reconfigure(self, **_):
        """A program may ask for UTF-8, which this is."""

    def write(self, text):
        *lines, begun = (self._begun + text).split("\n")
        self._begun = begun[: MAX_TEXT + 1]
        for line in lines:
            self._log.print(line)
        return len(text)

    def end_line(self):
        if self._begun:
            self.write("\n")


def no_input(prompt=""):
    raise RuntimeError("input() is not available: there is no keyboard here, and your code can reach only the maze.")


def run_at_once(thread):
    """Stand in for Thread.start. Students use a thread to get a deeper stack, and then wait for it."""
    thread.run()


def no_waiting(self, timeout=None):
    if timeout is None:
        raise RuntimeError("This would wait for ever. Is it a get() from a queue that is empty?")
    time.sleep(timeout)
    return False


def summary(error):
    """Return the last line of a traceback, with Python's own “Did you mean”."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        return f"ModuleNotFoundError: No module named {error.name!r}. Python here has most of the standard library, and no other packages."
    described = traceback.TracebackException(type(error), error, error.__traceback__, limit=0, compact=True)
    lines = (line.strip() for line in described.format_exception_only() if not line.startswith(" "))
    return next(lines, type(error).__name__).removeprefix(MODULE + ".")


def student_calls(error):
    """Return the file, function and line of each of the student's calls that an error passed through, outermost first."""
    passed = ((frame.f_code, line or 0) for frame, line in traceback.walk_tb(error.__traceback__))
    calls = [(code.co_filename, code.co_name, line) for code, line in passed if code.co_filename.startswith((FILE, file_of("")))]
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(file_of("")):
        calls.append((error.filename, "<module>", error.lineno or 0))
    return calls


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
    def describe(file, name, line):
        where = f"Line {line}" if file == FILE else f"Line {line} of {file.removeprefix('./')}"
        return f"  {where}, in {name}\n    {linecache.getline(file, line).strip()[:200]}"

    parts = [describe(*call) for call in calls[:3] + calls[3:][-4:]]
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


def watch_return(code):
    """Return a list that will hold the line at which a function last returned."""
    tool, event, lines = sys.monitoring.PROFILER_ID, sys.monitoring.events.PY_RETURN, [0]

    def returned(*_):
        lines[0] = sys._getframe(1).f_lineno

    if code and code.co_filename == FILE:
        sys.monitoring.register_callback(tool, event, returned)
        sys.monitoring.set_local_events(tool, code, event)
    return lines


def call(code, entry, maze):
    """Run the program in a module of its own, then its function. Return how that ended."""
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    module.__file__ = FILE
    exec(code, vars(module))
    function = vars(module).get(entry)
    if not callable(function):
        return "missing", 0, ""
    takes = getattr(function, "__code__", None)
    line = takes.co_firstlineno if takes and takes.co_filename == FILE else 0
    returned_at = watch_return(takes)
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
        return "threw", line, f"The function {entry} must not use yield or async. With them, calling it runs none of its lines."
    if entry == "solve":
        maze._take_answer(result, returned_at[0])
    return "returned", 0, ""


def failure(log, error):
    calls = student_calls(error)
    if isinstance(error, RecursionError) and len(calls) > 1:
        calls.pop()  # it had hardly begun, and the line to show is the one that called it
    line = next((line for file, _, line in reversed(calls) if file == FILE), 0)
    if isinstance(error, SystemExit):
        early = " before its function was called" if calls and calls[0][1] == "<module>" else ""
        return "threw", line, f"The program exited{early}, with sys.exit({'' if error.code is None else repr(error.code)})."
    message = summary(error)
    print_traceback(log, calls, message)
    if isinstance(error, RecursionError):
        return "overflowed", line, message
    return "threw", line, message + (in_helper(calls[-1][0], calls[-1][2]) if calls else "")


def run(job, task, host, watcher=None):
    """Run a program on a maze. Return the name of the last record, its line and its text."""
    program, rules = json.loads(job)
    try:
        code = compiled(program["source"], FILE)
    except SyntaxError as error:
        return "misspelt", error.lineno or 0, summary(error)
    except (ValueError, RecursionError, MemoryError) as error:
        return "misspelt", 0, summary(error)
    importer.offer(program["helpers"])
    random.seed(int(rules["random"]))
    sys.setrecursionlimit(rules["maxDepth"])
    words = memoryview(task.to_bytes()).cast("i").tolist()
    log = Log(host, rules, {FILE, *map(file_of, program["helpers"])})
    console = sys.stdout = sys.stderr = Console(log)
    sys.stdin, builtins.input = io.StringIO(), no_input
    time.sleep, threading.Condition.wait = host.sleep, no_waiting
    threading.Thread.start, threading.Thread.join = run_at_once, lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0
    try:
        try:
            return call(code, rules["entry"], Maze(words, int(rules["random"]), log))
        finally:
            log.meter.lift_limit()
            sys.setrecursionlimit(rules["maxDepth"])
            console.end_line()
    except Stopped:
        return "timedOut", 0, ""
    except BaseException as error:
        ending = failure(log, error)
        if watcher:  # the debugger's, in a second run
            watcher.error = error
        else:
            release(error)
        return ending
