"""Edits to how a board is changed, chosen and read."""

import ast
from collections.abc import Iterator
from itertools import product

from tutor.checking.diagnosis.anatomy import Anatomy, callee, parameters
from tutor.checking.diagnosis.edits.moves import (
    alone_and_together,
    arguments,
    negated,
    opposites,
    other_players,
    variables,
)
from tutor.checking.diagnosis.source import Edit, assigned, names_in, within
from tutor.games.tictactoe import LINES


def blanks(anatomy: Anatomy) -> list[str]:
    """Return what the program may write for an empty square: whatever it compares cells with."""
    tests = within(anatomy.functions, ast.Compare)
    parts = [part for test in tests for part in (test.left, *test.comparators)]
    found = [
        p
        for p in parts
        if isinstance(p, ast.Constant | ast.Attribute) or getattr(p, "id", "").isupper()
    ]
    return [*dict.fromkeys([*map(anatomy.source.text, found), "None", "0", '""'])]


def undo_the_move(anatomy: Anatomy) -> Iterator[Edit]:
    """Take the trial move back after the search, or make it on a real copy."""
    source = anatomy.source
    undos: dict[str, list[Edit]] = {"moved": []}
    trial_moves = [*filter(anatomy.is_trial_move, within(anatomy.functions, ast.Assign))]
    for call in anatomy.descents([*anatomy.searches, *anatomy.helpers]):
        statement = source.around(call, ast.stmt)
        assert statement
        block = source.block(statement)
        place = block.index(statement)
        for earlier in block[:place]:
            for way, text in _reversals(anatomy, earlier):
                undos.setdefault(way, []).append([source.insert(statement, text)])
        for later in within(block[place + 1 :], ast.stmt)[1:]:  # an undo that can be jumped over
            if isinstance(later, ast.Expr | ast.AugAssign) or later in trial_moves:
                moved = [source.remove(later), source.insert(statement, source.dedented(later))]
                undos.setdefault("moved", []).append(moved)
        for later in block[place + 1 :]:
            for part in within(later, ast.Assign):
                if part in trial_moves:
                    yield from ([source.replace(part.value, blank)] for blank in blanks(anatomy))
    for edits in undos.values():
        yield from alone_and_together(edits)
    copies = []
    for store in within([*anatomy.searches, *anatomy.helpers], ast.expr):
        is_stored = isinstance(source.parent[store], ast.Assign | ast.Return | ast.Call)
        match store:
            case ast.Subscript(board, ast.Slice(None, None)) | ast.Call(
                ast.Attribute(board, "copy"), []
            ):
                pass
            case ast.Call(_, [board]) if callee(store) in ("list", "copy", "dict"):
                pass
            case ast.Name(_, ast.Load()) | ast.Attribute(_, _, ast.Load()) if (
                is_stored and getattr(source.parent[store], "value", None) is store
            ):
                board = store
            case _:
                continue
        copies.append([source.replace(store, f"copy.deepcopy({source.text(board)})")])
    yield from alone_and_together(copies) if len(copies) < 8 else copies
    for helper in anatomy.helpers:
        for store in anatomy.shared_stores([helper]):
            for name in sorted(names_in(store.targets[0]) & {*parameters(helper)}):
                yield [source.insert(store, f"{name} = copy.deepcopy({name})", before=True)]
            yield from ([source.replace(store.value, blank)] for blank in blanks(anatomy))


def _reversals(anatomy: Anatomy, statement: ast.stmt) -> Iterator[tuple[str, str]]:
    """Yield statements that might undo this one, each with a name for that way of doing it."""
    text = anatomy.source.text
    match statement:
        case ast.Assign([ast.Subscript() as square]):
            for blank in [*blanks(anatomy), text(square.slice)]:
                yield blank, f"{text(square)} = {blank}"
        case ast.AugAssign(target, ast.BitOr() | ast.BitXor(), value):
            yield "^", f"{text(target)} ^= {text(value)}"
        case ast.Expr(ast.Call() as call):
            given = [*map(text, call.args)]
            names = [d.name for d in anatomy.source.definitions if d not in anatomy.searches]
            for name, count in product([*names, "remove", "pop"], range(len(given) + 1)):
                start = text(call.func).removesuffix(callee(call))
                yield f"{name}{count}", f"{start}{name}({', '.join(given[:count])})"
            for store in anatomy.shared_stores(anatomy.used_by([call])):  # such as who has won
                if isinstance(field := store.targets[0], ast.Attribute):
                    owner = text(call.func).removesuffix(callee(call))
                    yield field.attr, f"{owner}{field.attr} = None"
            for blank in blanks(anatomy):
                yield f"({blank})", f"{text(call.func)}({', '.join([*given[:-1], blank])})"


def read_the_right_board(anatomy: Anatomy) -> Iterator[Edit]:
    """Use another variable where a function reads a board."""
    source = anatomy.source
    for definition in [*anatomy.helpers, *anatomy.searches]:
        uses: dict[str, list[ast.expr]] = {}
        for node in within(definition.body, ast.expr):
            if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
                uses.setdefault(source.text(node), []).append(node)
        own = variables(source, definition)
        boards = [name for name in uses if name in _boards(anatomy)]
        for old, new in product(boards, [n for n in own if n in _boards(anatomy) or n not in uses]):
            changes = [[source.replace(node, new)] for node in uses[old]]
            if old != new:
                yield [change for edit in changes for change in edit]
                yield from alone_and_together(changes[:6])
    for call in within(anatomy.searches, ast.Call):  # a helper whose board has a default
        if callee(call) in (helper.name for helper in anatomy.helpers):
            for name in variables(source, call):
                if name in _boards(anatomy):
                    given = ", ".join([*map(source.text, call.args), name])
                    yield [source.replace(call, f"{source.text(call.func)}({given})")]


def _boards(anatomy: Anatomy) -> set[str]:
    """Return the expressions that are indexed, looped over or passed on as a board is."""
    if "_boards" not in vars(anatomy):
        code, text = anatomy.functions, anatomy.source.text
        found = [node.value for node in within(code, ast.Subscript)]
        found += [node.value for node in within(code, ast.Attribute)]
        found += [
            test.comparators[0]
            for test in within(code, ast.Compare)
            if isinstance(test.ops[0], ast.In | ast.NotIn)
        ]
        known = {definition.name for definition in code}
        found += [a for c in within(code, ast.Call) if callee(c) in known for a in c.args[:1]]
        vars(anatomy)["_boards"] = {*map(text, found)}
    return vars(anatomy)["_boards"]  # type: ignore[no-any-return]


def mend_the_win_check(anatomy: Anatomy) -> Iterator[Edit]:
    """Add a line, change one square of one, or name another winner."""
    source, code = anatomy.source, anatomy.win_checks
    for table in [*within(code, ast.List), *within(code, ast.Tuple), *within(code, ast.Set)]:
        if len(table.elts) > 1 and len(within(table, ast.Constant)) > 4:
            last = table.elts[-1]
            for line in _spellings(last):
                yield [source.replace(last, f"{source.text(last)}, {line}")]
    for test in within(code, ast.Compare):
        if isinstance(test.left, ast.Subscript) and isinstance(test.comparators[0], ast.Subscript):
            for blank in blanks(anatomy):
                yield [source.replace(test, f"{blank} != {source.text(test)}")]
    for statement in within(code, ast.Return):
        if statement.value and not isinstance(statement.value, ast.BoolOp):
            yield from other_players(anatomy, statement.value)
            yield [negated(source, statement.value)]
    marks = [c for c in within(code, ast.Constant) if c.value in ("X", "O")]
    yield from alone_and_together([[*opposites(anatomy, mark)] for mark in marks[:4]])
    numbers = [c for c in within(code, ast.Constant) if type(c.value) is int]
    largest = max((number.value for number in numbers if isinstance(number.value, int)), default=0)
    indexes = [s.slice for s in within(code, ast.Subscript) if isinstance(s.slice, ast.Name)]
    for node in [*numbers, *indexes]:
        loops = [loop for loop in source.ancestry(node) if isinstance(loop, ast.For)]
        counters = [name for loop in loops for name in sorted(assigned(loop.target))]
        for new in [*counters, *map(str, range(min(max(largest + 1, 3), 9) + 1))]:
            if new != source.text(node):
                yield [source.replace(node, new)]
    for call in within(anatomy.scoring, ast.Call):
        for argument in arguments(call)[-1:]:
            yield from other_players(anatomy, argument)


def _spellings(example: ast.expr) -> Iterator[str]:
    """Yield the eight lines, written as an entry of the program's own table is."""
    brackets = (
        "[]" if isinstance(example, ast.List) else "{}" if isinstance(example, ast.Set) else "()"
    )
    for line in LINES:
        if isinstance(example, ast.Constant):
            yield from (
                f"{sum(1 << cell for cell in line):#011b}",
                repr("".join(str(cell + 1) for cell in line)),
            )
            continue
        for cells in (line, [cell + 1 for cell in line], [divmod(cell, 3) for cell in line]):
            yield brackets[0] + ", ".join(map(str, cells)) + brackets[1]
