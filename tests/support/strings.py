"""Finds the text that the interface shows. `python -m tests.support.strings PATH...` lists what lacks a translation."""

import ast
import json
import re
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

from jinja2 import nodes

from classroom.i18n import LOCALES, catalogue
from classroom.web.pages import environment
from classroom.web.routes import script_strings

ROOT = Path(__file__).parents[2]

# Labels often reach `_` through a table or a loop. So in the application any literal that reads like prose counts.
_PROSE = re.compile(
    r"[A-Z][a-z]+(?:$|[ ,:?!'…]|\. |\.$|-[a-z])|(?:[AI]|(?!PRAGMA)[A-Z]{2,}) [a-z{]|\{\w+[^}]*\}\S* [a-z]"
)
_TRANSLATING = re.compile(r"_|_html|plain|translate")
_NAMES = {"Cc", "Cs", "Voice Classroom", "Voice Classroom server", "Excel", "Value error, "}
_NOT_INTERFACE = (
    # For the terminal.
    *("classroom/cli/", "classroom/doctor.py", "classroom/migrations/", "classroom/server.py"),
    # Content: the demo's people and their words, and the fields of an Anki note.
    *("classroom/demo/", "classroom/courseware/anki.py"),
)
_LOGGING = re.compile(r"(?:_?log|logger|logging)\.\w+|.*getLogger.*|relationship|TypeVar", re.IGNORECASE)
_LIBRARY_ERRORS = {"evaluator": r"(?!Value|Attribute|Type|Key|Runtime|NotImplemented)\w+Error", "speech": "TextError"}


@cache
def shown():
    """By English text, the files in which it stands."""
    found = defaultdict(set)
    for package in ("classroom", "dashboard", "evaluator", "speech"):
        for path in (ROOT / package).rglob("*.py"):
            name = path.relative_to(ROOT).as_posix()
            for text in in_python(path.read_text("utf-8"), name):
                found[text].add(name)
    for template in environment().list_templates():
        source, path, _fresh = environment().loader.get_source(environment(), template)
        for text in in_template(source):
            found[text].add(Path(path).relative_to(ROOT).as_posix())
    for text in script_strings():
        found[text].add("classroom/*/static/*.js")
    return found


def in_python(source, name):
    package, tree = name.partition("/")[0], ast.parse(source)
    errors = _LIBRARY_ERRORS.get(package, _LIBRARY_ERRORS["evaluator"])
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
        called = ast.unparse(call.func).rpartition(".")[2]
        is_error = re.fullmatch(errors, called) and not name.startswith(("classroom/cli/", "speech/training/"))
        if is_error or (package not in _LIBRARY_ERRORS and _TRANSLATING.fullmatch(called)):
            first = call.args[0]
            branches = (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,)
            yield from (
                each.value for each in branches if isinstance(each, ast.Constant) and isinstance(each.value, str)
            )
    if name == "speech/scoring.py" or (package not in _LIBRARY_ERRORS and not name.startswith(_NOT_INTERFACE)):
        yield from (text for text in _literals(tree) if _PROSE.match(text) and text not in _NAMES)


def _literals(node):
    """Every string but docstrings, annotations, parts of f-strings, log lines and the messages of faults."""
    match node:
        case ast.Constant(value=str()):
            yield node.value
            return
        case ast.Expr(value=ast.Constant()) | ast.arg() | ast.Assign(targets=[ast.Name(id="__all__")]):
            return
        case ast.JoinedStr():
            children = [each for each in node.values if not isinstance(each, ast.Constant)]
        case ast.Call() if _LOGGING.fullmatch(ast.unparse(node.func)) or ast.unparse(node.func).endswith("Error"):
            return
        case _:
            types = (getattr(node, "annotation", None), getattr(node, "returns", None))
            children = [each for each in ast.iter_child_nodes(node) if each not in types]
    for child in children:
        yield from _literals(child)


def in_template(source):
    tree = environment().parse(source)
    for call in tree.find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name == "_":
            first = call.args[0]
            branches = (first.expr1, first.expr2) if isinstance(first, nodes.CondExpr) else (first,)
            yield from (each.value for each in branches if isinstance(each, nodes.Const))
    for each in tree.find_all(nodes.Const):
        if isinstance(each.value, str) and _PROSE.match(each.value) and each.value not in _NAMES:
            yield each.value


def untranslated():
    return {
        text: sorted(files)
        for text, files in shown().items()
        if not all(catalogue().get(text, {}).get(locale) for locale in LOCALES if locale != "en")
    }


if __name__ == "__main__":
    for text, files in sorted(untranslated().items(), key=lambda entry: entry[1]):
        if any(file.startswith(tuple(sys.argv[1:]) or "") for file in files):
            print(f"{json.dumps(text, ensure_ascii=False)}:  # {files[0]}")
