"""Finds what a student's program imports: its helper files first, as Python would find them beside it."""

import functools
import importlib.machinery
import linecache
import sys

# Pyodide's ways into JavaScript. To refuse them is a courtesy: what keeps a program in is the sandbox around this worker.
BRIDGE = ("js", "pyodide", "pyodide_js")


@functools.cache
def compiled(source, file):
    """A worker runs one program on many mazes."""
    linecache.cache[file] = len(source), None, source.split("\n"), file
    return compile(source.removeprefix("\ufeff"), file, "exec")


def file_of(path):
    """Return a helper's name in a traceback. It cannot be taken for the program's own."""
    return "./" + path


def forget(is_unwanted):
    for name in [name for name in sys.modules if is_unwanted(name.partition(".")[0])]:
        del sys.modules[name]


class Importer:
    """Comes first among the finders."""

    def __init__(self):
        self._helpers = {}

    def install(self):
        """Called once Pyodide has started, which needs the bridge itself."""
        forget(lambda name: name in BRIDGE)
        sys.meta_path.insert(0, self)

    def offer(self, helpers):
        """Make each helper run afresh when it is imported, even one that has the name of a standard module."""
        # The page has a clew of its own, in place of the one that speaks to the command.
        self._helpers = {path: text for path, text in helpers.items() if path.endswith(".py") and path != "clew.py"}
        tops = {path.partition("/")[0].removesuffix(".py") for path in self._helpers}
        forget(lambda name: name in tops and self.find_spec(name))

    def find_spec(self, name, path=None, target=None):
        stem = name.replace(".", "/")
        for file, is_package in (stem + "/__init__.py", True), (stem + ".py", False):
            if file in self._helpers:
                return importlib.machinery.ModuleSpec(name, self, origin=file, is_package=is_package)
        is_folder = any(file.startswith(stem + "/") for file in self._helpers)
        if is_folder and name not in sys.stdlib_module_names and name != "clew":
            return importlib.machinery.ModuleSpec(name, self, is_package=True)
        if name in BRIDGE:
            raise ModuleNotFoundError(f"{name} is not available: your code can reach only the maze.")
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        if path := module.__spec__.origin:
            module.__file__ = file_of(path)
            exec(compiled(self._helpers[path], file_of(path)), vars(module))
