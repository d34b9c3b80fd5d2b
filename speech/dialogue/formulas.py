"""A scene's arithmetic: `order[dish] += count`, `total(order) > 100 and not paid`.

A formula is parsed with Python's grammar, then built from the few operations below. It is never run as Python.
Kinds are checked as it is built, so a misspelt name is an error in the file and no surprise in a lesson.
"""

import ast
import math
import operator
import unicodedata
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from speech.dialogue.document import Node, SceneError

Values = dict[str, Any]
"""Numbers, truths, option keys and baskets (option key to count), by name. Plain JSON."""

MAX_NUMBER = 1e11
_MAX_LENGTH = 240
_ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_ORDER = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}
_EQUALITY = {ast.Eq: operator.eq, ast.NotEq: operator.ne}


@dataclass(frozen=True)
class Kind:
    name: Literal["number", "truth", "text", "option", "basket"]
    slot: str = ""

    def __str__(self) -> str:
        return {"option": f"a {self.slot}", "basket": f"a basket of {self.slot}", "truth": "true or false"}.get(
            self.name, f"a {self.name}"
        )


NUMBER, TRUTH, TEXT = Kind("number"), Kind("truth"), Kind("text")


@dataclass(frozen=True)
class Formula:
    kind: Kind
    value: Callable[[Values], Any]


@dataclass(frozen=True)
class Scope:
    """What a formula may name: state, the slots of its answer, and each option's details by slot and key."""

    state: Mapping[str, Kind]
    heard: Mapping[str, Kind]
    details: Mapping[str, Mapping[str, Mapping[str, float | str]]]


def formula(node: Node, scope: Scope, kind: Kind | None = None) -> Formula:
    statement = _parse(node)
    if not isinstance(statement, ast.Expr):
        raise node.fault("expected a formula such as 'count > 2'. To compare two things, write '=='.")
    return _Builder(node, scope).build(statement.value, kind)


def action(node: Node, scope: Scope) -> Callable[[Values], None]:
    """`name = formula` or `basket[option] = formula`, also with `+=` and the like, as a function that changes values."""
    statement = _parse(node)
    if isinstance(statement, ast.AugAssign):
        target: ast.expr = statement.target
        source: ast.expr = ast.BinOp(statement.target, statement.op, statement.value)
    elif isinstance(statement, ast.Assign) and len(statement.targets) == 1:
        target, source = statement.targets[0], statement.value
    else:
        raise node.fault("expected a change such as 'people = count' or 'order[dish] += 1'.")
    holder = target.value if isinstance(target, ast.Subscript) else target
    if not isinstance(holder, ast.Name) or holder.id not in scope.state:
        raise node.unknown("there is no '{name}' under '{part}:'.", ast.unparse(holder), scope.state, part="state")
    name, builder = holder.id, _Builder(node, scope)
    new = builder.build(source, builder.build(target).kind).value
    if not isinstance(target, ast.Subscript):
        return lambda values: values.update({name: new(values)})
    key = builder.build(target.slice, Kind("option", scope.state[name].slot)).value

    def put(values: Values) -> None:
        counts = {**values[name], key(values): new(values)}
        values[name] = {option: count for option, count in counts.items() if count > 0}

    return put


def _parse(node: Node) -> ast.stmt:
    source = unicodedata.normalize("NFKC", node.text()).translate(str.maketrans("“”‘’", "\"\"''"))
    if len(source) > _MAX_LENGTH:
        raise node.fault("a formula may have {most} characters at most.", most=_MAX_LENGTH)
    try:
        with warnings.catch_warnings(action="ignore"):
            (statement,) = ast.parse(source).body
    except (SyntaxError, ValueError, MemoryError):
        raise node.fault("'{formula}' cannot be read as one formula.", formula=source) from None
    return statement


@dataclass(frozen=True)
class _Builder:
    node: Node
    scope: Scope

    def build(self, tree: ast.expr, kind: Kind | None = None) -> Formula:
        if kind and kind.name == "option" and isinstance(tree, ast.Constant) and isinstance(key := tree.value, str):
            if key not in self.scope.details[kind.slot]:
                raise self.node.unknown(
                    "the slot '{slot}' has no option '{name}'.", key, self.scope.details[kind.slot], slot=kind.slot
                )
            return Formula(kind, lambda _: key)
        if kind and kind.name == "basket" and isinstance(tree, ast.Name) and tree.id == "empty":
            return Formula(kind, lambda _: {})
        built = self._any(tree)
        if kind and built.kind != kind:
            raise self.node.fault(
                "'{formula}' is {found}, but {kind} is needed here.",
                formula=ast.unparse(tree),
                found=built.kind,
                kind=kind,
            )
        return built

    def _any(self, tree: ast.expr) -> Formula:
        match tree:
            case ast.Constant(value=int() | float() as constant) if abs(constant) <= MAX_NUMBER:
                return Formula(TRUTH if isinstance(constant, bool) else NUMBER, lambda _: constant)
            case ast.Name(id="true" | "false" as word):
                return Formula(TRUTH, lambda _: word == "true")
            case ast.Name(id=name):
                if not (kind := self.scope.state.get(name) or self.scope.heard.get(name)):
                    known = [*self.scope.state, *self.scope.heard]
                    raise self.node.unknown(
                        "'{name}' is neither state nor a slot that this answer always fills.", name, known
                    )
                return Formula(kind, operator.itemgetter(name))
            case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
                return self._number(_ARITHMETIC[type(op)], left, right)
            case ast.UnaryOp(ast.USub(), operand):
                return self._number(operator.neg, operand)
            case ast.UnaryOp(ast.Not(), operand):
                truth = self.build(operand, TRUTH).value
                return Formula(TRUTH, lambda values: not truth(values))
            case ast.BoolOp(connective, operands):
                truths = [self.build(operand, TRUTH).value for operand in operands]
                combine = all if isinstance(connective, ast.And) else any
                return Formula(TRUTH, lambda values: combine(each(values) for each in truths))
            case ast.Compare(left, [comparison], [right]) if type(comparison) in _ORDER | _EQUALITY:
                first = self.build(left, NUMBER if type(comparison) in _ORDER else None)
                second, compare = self.build(right, first.kind), (_ORDER | _EQUALITY)[type(comparison)]
                return Formula(TRUTH, lambda values: compare(first.value(values), second.value(values)))
            case ast.Subscript(holder, index):
                basket = self._of("basket", holder)
                key = self.build(index, Kind("option", basket.kind.slot)).value
                return Formula(NUMBER, lambda values: basket.value(values).get(key(values), 0))
            case ast.Attribute(holder, detail):
                option = self._of("option", holder)
                kind, table = self._detail(option.kind.slot, detail)
                return Formula(kind, lambda values: table[option.value(values)])
            case ast.Call(ast.Name(id="total" | "size" as name), [holder], []):
                return self._sum(self._of("basket", holder), priced=name == "total")
            case ast.Call(ast.Name(id="min" | "max" as name), [left, right], []):
                return self._number(min if name == "min" else max, left, right)
            case ast.Call(ast.Name(id="round"), [operand], []):
                # Shops round a half up; Python rounds it to the even number.
                return self._number(lambda number: math.floor(number + 0.5), operand)
        raise self.node.fault("'{formula}' is not allowed in a formula.", formula=ast.unparse(tree))

    def _of(self, name: str, tree: ast.expr) -> Formula:
        built = self._any(tree)
        if built.kind.name != name:
            raise self.node.fault(
                "'{formula}' is {found}, which is no {name}.", formula=ast.unparse(tree), found=built.kind, name=name
            )
        return built

    def _detail(self, slot: str, detail: str) -> tuple[Kind, dict[str, Any]]:
        options = self.scope.details[slot]
        if lacking := [key for key, details in options.items() if detail not in details]:
            raise self.node.fault(
                "the {slot} '{option}' has no '{detail}:'.", slot=slot, option=lacking[0], detail=detail
            )
        table = {key: details[detail] for key, details in options.items()}
        return (TEXT if any(isinstance(value, str) for value in table.values()) else NUMBER), table

    def _sum(self, basket: Formula, *, priced: bool) -> Formula:
        kind, prices = self._detail(basket.kind.slot, "price") if priced else (NUMBER, {})
        if kind != NUMBER:
            raise self.node.fault(
                "the price of every {slot} must be a plain number, such as 12.5.", slot=basket.kind.slot
            )
        return Formula(
            NUMBER,
            lambda values: self._tidy(sum(count * prices.get(key, 1) for key, count in basket.value(values).items())),
        )

    def _number(self, operation: Callable[..., float], *operands: ast.expr) -> Formula:
        numbers = [self.build(operand, NUMBER).value for operand in operands]

        def value(values: Values) -> float:
            try:
                return self._tidy(operation(*(number(values) for number in numbers)))
            except ZeroDivisionError:
                raise SceneError(self.node.line, "this divides by zero.") from None

        return Formula(NUMBER, value)

    def _tidy(self, number: float) -> float:
        """Rounded, so that 0.1 + 0.2 == 0.3."""
        if abs(number) > MAX_NUMBER:
            raise SceneError(self.node.line, "this number grows too large.")
        return round(number, 6)
