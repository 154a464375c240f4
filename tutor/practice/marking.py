"""Marks an answer against a problem's key."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from reprlib import repr as brief
from typing import TYPE_CHECKING

from tutor.practice.answers import Answer, leaves_under
from tutor.practice.feedback import Feedback
from tutor.practice.misconceptions import misconceptions
from tutor.practice.replies import is_blank
from tutor.practice.values import Value, read_value
from tutor.tracing.phrases import listed

if TYPE_CHECKING:
    from tutor.practice.problems import Problem

Values = Mapping[str, object]
Branches = Iterable[int | str] | int | str


@dataclass(frozen=True, repr=False)
class Marking(Feedback):
    """Feedback on a problem. faults says what is amiss at each node, by name or leaf number."""

    faults: dict[str, str] = field(default_factory=dict)
    misconception: str | None = None


def mark(problem: "Problem", values: Values, pruned: Branches) -> Marking:
    """Mark an answer. A fault is "wrong", "blank", "unreadable", "sign" or "pruning"."""
    answer, unreadable = _read(problem, values, pruned)
    if not (answer.values or answer.pruned or unreadable):
        return Marking("unanswered", "Fill in the values, then check again.")
    faults = _faults(problem, answer, problem.key) | dict.fromkeys(unreadable, "unreadable")
    if not faults:
        return Marking("right", "Every value" + " and every cut" * problem.prunes + " is correct.")
    matches = [
        mistake
        for mistake in misconceptions(problem)
        if not unreadable and _follows(problem, answer, mistake.answer)
    ]
    # An answer that two different mistakes would give is evidence for neither.
    named = matches[0] if len({mistake.name for mistake in matches}) == 1 else None
    words = [named.advice] if named else []
    words += _sentences(problem, faults, answer)
    return Marking("wrong", " ".join(words), None, faults, named.name if named else None)


def _read(problem: "Problem", values: Values, pruned: Branches) -> tuple[Answer, list[str]]:
    """Return the answer, with each pruned branch as its leaves, and the values that are not any."""
    if not isinstance(values, Mapping):
        raise TypeError('Give the values by node, as in mark({"A": 3, "B": -2}, pruned=[5, 6]).')
    names = {name.casefold(): name for name in problem.nodes}

    def known(given: object) -> str:
        if name := names.get(str(given).strip().casefold()):
            return name
        raise ValueError(f"There is no node {brief(given)}: use a node's name or a leaf's number.")

    read, unreadable = {}, []
    for given, value in values.items():
        if problem.nodes[name := known(given)].is_over:
            raise ValueError(f"Leaf {name} already has its value: fill in only the named nodes.")
        try:
            if not is_blank(value):
                read[name] = read_value(value)
        except ValueError:
            unreadable.append(name)
    if is_blank(pruned):
        pruned = ()
    if isinstance(pruned, str | int):
        pruned = str(pruned).replace(",", " ").split()
    leaves = (leaf for given in pruned for leaf in leaves_under(problem.nodes[known(given)]))
    return Answer(read, frozenset(leaves)), unreadable


def _faults(problem: "Problem", answer: Answer, key: Answer) -> dict[str, str]:
    faults = {}
    for name, node in problem.nodes.items():
        given, wanted = answer.values.get(name), key.values.get(name)
        if node.is_over:
            if (node.leaf_number in answer.pruned) != (node.leaf_number in key.pruned):
                faults[name] = "pruning"
        elif given is None:
            if wanted and not leaves_under(node) <= answer.pruned:  # else the pruning is at fault
                faults[name] = "blank"
        elif wanted is None or not _copies(given, wanted):
            faults[name] = "wrong"
        elif given.relation not in ("=", wanted.relation):
            faults[name] = "sign"
    return faults


def _copies(given: Value, wanted: Value) -> bool:
    """Say whether the numbers agree. A long decimal may be copied as the leaf prints it."""
    return given.same_number(wanted) or given.same_number(read_value(str(Value(wanted.number))))


def _follows(problem: "Problem", answer: Answer, mistaken: Answer) -> bool:
    """Say whether a mistake gives this answer, and the right method does not."""

    def fits(key: Answer) -> bool:
        # With no values at all, the pruning alone is the answer.
        excused = {"sign"} if answer.values else {"blank"}
        return set(_faults(problem, answer, key).values()) <= excused

    return fits(mistaken) and not fits(problem.key)


def _sentences(problem: "Problem", faults: dict[str, str], answer: Answer) -> list[str]:
    """Say where the faults are, without saying what is right."""
    wording = {
        "unreadable": "Write a number, such as 3, -3 or <=3, at {}.",
        "wrong": "Look again at {}.",
        "sign": "The number is right, but the ≤ or ≥ is not, at {}.",
        "blank": "Still to fill in: {}.",
    }
    sentences = [
        sentence.format(listed(names))
        for kind, sentence in wording.items()
        if (names := [name for name, fault in faults.items() if fault == kind])
    ]
    if extra := sorted(answer.pruned - problem.key.pruned):
        leaves = "leaf" if len(extra) == 1 else "leaves"
        sentences.append(f"The search does read {leaves} {listed(extra)}.")
    if problem.key.pruned - answer.pruned:
        sentences.append("There is more to prune.")
    return sentences
