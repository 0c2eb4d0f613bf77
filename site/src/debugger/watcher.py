"""Reads the call stack of a student's Python for the debugger.

It runs none of their code: no __repr__, __iter__ or property, any of which could
change the run. `runner` holds the names of python/runner.py.
"""

import collections
import inspect
import itertools
import json
import queue
import sys
import traceback
import types

FILE, Maze = runner["FILE"], runner["Maze"]  # noqa: F821
# The same list is in kinds.js.
PARAMETER, LOCAL, OUTER, RETURNED = range(4)
TOOL, EVENTS = sys.monitoring.DEBUGGER_ID, sys.monitoring.events
MAX_TEXT, MAX_ITEMS, MAX_FIELDS = 120, 20, 12
COLLECTIONS = {list: "[]", tuple: "()", dict: "{}", set: "{}", frozenset: "{}", collections.deque: "[]"}
CODE = types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type


def base_of(value):
    """Return the built-in collection that a value is one of, or None."""
    return next((base for base in type(value).__mro__ if base in COLLECTIONS), None)


def fields(value):
    found = {}
    for owner in type(value).__mro__:
        for name, slot in vars(owner).items():
            try:
                if name == "__dict__" and type(slot) is types.GetSetDescriptorType:
                    found.update(slot.__get__(value))
                elif type(slot) is types.MemberDescriptorType and "__slots__" in vars(owner):
                    found[name] = slot.__get__(value)
            except AttributeError:
                pass  # a slot that has not been set
    if issubclass(type(value), queue.Queue):
        return {"queue": found.get("queue")}
    return {name: field for name, field in found.items() if type(name) is str}


def write(value, depth=0):
    kind = type(value)
    if kind is int and value.bit_length() > 400:
        return f"a number of {value.bit_length():,} bits"
    if value is None or kind in (int, float, bool, complex, range):
        return repr(value)
    if kind in (str, bytes, bytearray):
        return repr(value[:MAX_TEXT])
    if issubclass(kind, CODE):
        return f"<{kind.__name__} {value.__name__}>"
    if depth > 2:
        return "…"
    if base := base_of(value):
        size, brackets = base.__len__(value), COLLECTIONS[base]
        if base is dict:
            parts = (f"{write(key, depth + 1)}: {write(item, depth + 1)}" for key, item in dict.items(value))
        else:
            parts = (write(item, depth + 1) for item in base.__iter__(value))
        head = ("" if kind in (list, tuple, dict) else kind.__name__) + (f"({size})" if depth == 0 and size > 3 else "")
        opening = (head and head + " ") + brackets[0]
    else:
        named = fields(value)
        size, brackets, opening = len(named), "()", kind.__name__ + "("
        parts = (f"{name}={write(field, depth + 1)}" for name, field in named.items())
    shown = []
    for part in itertools.islice(parts, MAX_ITEMS):
        shown.append(part)
        if sum(map(len, shown)) >= MAX_TEXT:
            break
    return opening + ", ".join(shown + ["…"] * (len(shown) < size)) + brackets[1]


def plain(value, lists=0, objects=0):
    """Return what values.js looks for cells in: whole numbers, in lists and dicts. A dict gives its keys."""
    if value is None or type(value) is bool or type(value) is int and abs(value) < 2**31:
        return value
    if type(value) in (int, float, str) or lists > 1 or issubclass(type(value), CODE):
        return ""
    if base := base_of(value):
        items = itertools.islice(base.__iter__(value), MAX_FIELDS if lists else None)
        return [item if type(item) is int and 0 <= item < 2**31 else plain(item, lists + 1, objects) for item in items]
    if objects > 1 or type(value) is Maze:
        return ""
    named = itertools.islice(fields(value).items(), MAX_FIELDS)
    return {name: plain(field, 2 * lists, objects + 1) for name, field in named}


def is_data(name, value):
    return name.isidentifier() and not name.startswith("__") and not issubclass(type(value), CODE) and type(value).__module__ != "typing"


def variables(frame):
    code, local = frame.f_code, dict(frame.f_locals)
    starred = (code.co_flags & 0b1100).bit_count()
    parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
    found = [(name, PARAMETER, local[name]) for name in parameters if name in local and name.isidentifier()]
    for name, value in local.items():
        if name not in parameters and is_data(name, value):
            found.append((name, OUTER if name in code.co_freevars else LOCAL, value))
    found += [(name, OUTER, value) for name, value in frame.f_globals.items() if name not in local and name not in code.co_varnames and is_data(name, value)]
    return sorted((entry for entry in found if type(entry[2]) is not Maze), key=lambda entry: entry[1])


def is_function(code):
    """The top level and the body of a class run as calls too."""
    return bool(code.co_flags & inspect.CO_OPTIMIZED)


class Watcher:
    """A frame that is held keeps its variables, so the last step can show those of a run that has ended."""

    def __init__(self, entry, on_line):
        self.entry, self.on_line = entry, on_line
        self.main = self.error = None
        self.following = False
        # The latest frame to return, and its value.
        self.answer = None, None
        sys.monitoring.use_tool_id(TOOL, "debugger")
        for event, callback in {EVENTS.PY_START: self.started, EVENTS.LINE: self.at_line, EVENTS.PY_RETURN: self.returned}.items():
            sys.monitoring.register_callback(TOOL, event, callback)
        sys.monitoring.set_events(TOOL, EVENTS.PY_START | EVENTS.PY_RETURN)

    def follow(self, on):
        if on != self.following:
            self.following = on
            sys.monitoring.set_events(TOOL, EVENTS.PY_START | EVENTS.PY_RETURN | (EVENTS.LINE if on else 0))

    def started(self, code, _):
        if code.co_filename != FILE:
            return sys.monitoring.DISABLE
        if not self.main and code.co_name == self.entry:
            self.main = sys._getframe(1)
        if self.following and is_function(code):
            self.on_line()

    def at_line(self, code, _):
        if code.co_filename != FILE:
            return sys.monitoring.DISABLE
        self.on_line()

    def returned(self, code, _, value):
        if code.co_filename != FILE or not is_function(code):
            return sys.monitoring.DISABLE
        frame = sys._getframe(1)
        if self.following or frame is self.main:
            self.answer = frame, value
        if self.following:
            self.on_line()

    def places(self, moment):
        """Return frames and their lines, the innermost first."""
        if self.error:
            return reversed(list(traceback.walk_tb(self.error.__traceback__)))
        if moment == "returned":
            return [(self.main, self.main.f_lineno)] if self.main else []
        return traceback.walk_stack(sys._getframe())

    def answer_of(self, frame):
        returning, value = self.answer
        return [("returns", RETURNED, value)] if returning is frame and (self.following or value is not None) else []

    def stack(self, moment):
        """Return the calls as JSON. A variable has the index of its value, since many frames share one."""
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + 100)
        values, indexes = [], {}

        def index(value):
            if id(value) not in indexes:
                indexes[id(value)] = len(values)
                try:
                    values.append((write(value), plain(value)))
                except Exception:
                    values.append(("(cannot be shown)", ""))
            return indexes[id(value)]

        calls = [
            {
                "name": frame.f_code.co_name.replace("<module>", "top level"),
                "line": line or 0,
                "variables": [(name, kind, index(value)) for name, kind, value in self.answer_of(frame) + variables(frame)],
            }
            for frame, line in self.places(moment)
            if frame.f_code.co_filename == FILE
        ]
        text = json.dumps({"calls": calls, "values": values})
        sys.setrecursionlimit(limit)
        return text
