"""Counts a program's work: each call, and each turn of a loop. A limit on that stops it at the same point on any machine."""

import copy
import math
import queue
import random
import sys

TOOL, EVENTS, DISABLE = sys.monitoring.PROFILER_ID, sys.monitoring.events, sys.monitoring.DISABLE

# Work in these counts too, since a loop may spend its time there. The rest of the library keeps caches, so its work varies.
LIBRARY = {function.__code__.co_filename for function in (copy.deepcopy, queue.Queue.get, random.Random.choice)}


class Meter:
    """`own` names the student's files, and `counted` any others whose work is theirs. `stop` must not return."""

    def __init__(self, most, own, counted, stop):
        self.own = own
        counted = own | counted | LIBRARY
        spent = 0
        # The work done by the latest turn of each loop. A loop is known by the address of its first instruction.
        turned_at = self._turned_at = {}

        # These two run for every unit of work, so they use no attributes and call nothing.
        def called(code, _):
            nonlocal spent
            if code.co_filename not in counted:
                return DISABLE
            spent += 1
            if spent > most:
                stop()

        def jumped(code, source, target):
            nonlocal spent
            if target > source or code.co_filename not in counted:
                return DISABLE
            spent += 1
            turned_at[id(code) + target] = spent
            if spent > most:
                stop()

        def lift_limit():
            nonlocal most
            most = math.inf

        self.lift_limit = lift_limit
        if not sys.monitoring.get_tool(TOOL):
            sys.monitoring.use_tool_id(TOOL, "meter")
        sys.monitoring.register_callback(TOOL, EVENTS.PY_START, called)
        sys.monitoring.register_callback(TOOL, EVENTS.JUMP, jumped)
        sys.monitoring.set_events(TOOL, EVENTS.PY_START | EVENTS.JUMP)

    def hanging_loop(self):
        """Return the file and line of the outermost loop that still turns, or None. Any around it are waiting for it to end."""
        lately = 0.9 * max(self._turned_at.values(), default=0)
        running = []
        frame = sys._getframe()
        while frame:
            if frame.f_code.co_filename in self.own:
                running.append(frame.f_code)
            frame = frame.f_back
        for code in {id(code): code for code in reversed(running)}.values():
            for start, end, line in code.co_lines():
                if line and any(self._turned_at.get(id(code) + offset, 0) > lately for offset in range(start, end, 2)):
                    return code.co_filename, line
        return None

    def is_recursing(self):
        """Return whether one of the student's functions is on the stack twice."""
        seen = set()
        frame = sys._getframe(2)
        while frame:
            code = frame.f_code
            if code.co_filename in self.own:
                if id(code) in seen:
                    return True
                seen.add(id(code))
            frame = frame.f_back
        return False
