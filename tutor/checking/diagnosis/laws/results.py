"""Every call hands back a score."""

import ast

from tutor.checking.diagnosis.anatomy import Anatomy
from tutor.checking.diagnosis.evidence import Call, Evidence
from tutor.checking.diagnosis.laws.breach import Breach
from tutor.checking.diagnosis.source import within
from tutor.tracing.phrases import returned

NOTHING = "returns-none"
MIXUP = "score-move-mixup"


def returns_something(evidence: Evidence, anatomy: Anatomy) -> Breach | None:
    """No path through the search ends without a result."""
    is_silent = all(call.value is None and not call.detail.returned for call in evidence.calls)
    for call in evidence.calls:
        holds_none = not call.children and "None" in (call.detail.returned or "")
        if call.value is not None or call.detail.error or (call.detail.returned and not holds_none):
            continue
        returns = within(anatomy.of(call), ast.Return)
        said = [r for r in returns if r.value and r.lineno == call.exit[1]]
        if call.children and said and not isinstance(said[0].value, ast.Constant):
            continue  # it does return its best, but never found one
        if not call.parent and not call.run.verdict.answer is None:
            continue  # it plays the move instead of returning it
        if is_silent and not call.run.verdict.error and call.parent:
            continue
        lines = [line for line, value in call.path.returns if value is None][-2:] or [call.exit]
        lines = lines if said else [call.exit]
        ends = [
            (file, d.end_lineno or 0)
            for file, n in lines[:1]
            for d in anatomy.functions
            if d.lineno <= n <= (d.end_lineno or 0)
        ]
        return Breach(
            call,
            f"{call} returns {returned(call.node)}.",
            [NOTHING],
            lines[:1] + ends + lines,
            NOTHING,
        )
    for call in evidence.calls:  # the None may have crashed the leaf before it could be returned
        if not call.children and "NoneType" in (call.detail.error or ""):
            lines = [line for line, value in call.path.returns[-2::-1] if value is None]
            seen = f"{call} gets None from a helper, and cannot use it."
            return Breach(call, seen, [NOTHING], lines, NOTHING if call.board.is_over else None)
    return None


def returns_a_score(evidence: Evidence, anatomy: Anatomy) -> Breach | None:
    """What a call hands up is a score, in the shape that its caller expects."""
    sizes = {abs(leaf.value or 0) for leaf in evidence.leaves}
    inner = [call for call in evidence.calls if call.children and not call.detail.error]
    strays = [c for c in inner if c.parent and not _is_found(c) and not _is_own_number(c)]
    moves = [call for call in strays if _names_a_move(call)]
    if moves and len(moves) > 0.7 * len(strays) and any(c.value not in sizes for c in moves):
        call = moves[0]
        seen = f"{call} returns {returned(call.node)}, which is a move and not a score."
        return Breach(
            call, seen, [MIXUP], [call.exit, *(c.exit for c in moves), *call.called_from], MIXUP
        )
    for call in evidence.calls:
        last = call.children[-1] if call.children else None
        error = call.detail.error or ""
        if last and not last.detail.error and error.startswith(("TypeError", "ValueError: ")):
            if last.value is None and not last.detail.returned:
                continue
            seen = f"{last} returns {returned(last.node)}, which {call.code.co_name} cannot use."
            proves = MIXUP if call.exit in last.called_from or last.detail.returned else None
            if "NoneType" in error and not last.detail.returned:
                return None
            return Breach(
                last, seen, [MIXUP, NOTHING], [last.exit, call.exit, *last.called_from], proves
            )
    answers = [(root, root.run.verdict) for root in evidence.roots if root.children]
    scored = [
        root
        for root, verdict in answers
        if isinstance(answer := verdict.answer, int | float)
        and {abs(answer), abs(answer - 1)} & {*map(abs, root.values)}
    ]
    if len(scored) == len(answers) > 1 and sum(v.kind == "illegal" for _, v in answers) > 1:
        seen = f"{scored[0]} answers with its best score, where a move is wanted."
        return Breach(scored[0], seen, [MIXUP], [scored[0].exit], MIXUP)
    return None


def _is_found(call: Call) -> bool:
    return call.value is not None and abs(call.value) in map(abs, call.values)


def _is_own_number(call: Call) -> bool:
    """Say whether it returned what it started with, and not something that it came across."""
    return call.value is not None and not 0 <= call.value <= 9


def _names_a_move(call: Call) -> bool:
    moves = call.board.moves()
    if call.value is None:
        return bool(call.detail.returned)
    return call.value in moves or call.value + 1 in moves
