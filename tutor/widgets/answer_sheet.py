"""A problem to answer on the tree itself. The browser collects the answer; Python marks it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from tutor.drawing.pages import player_file, player_styles
from tutor.drawing.svg import svg
from tutor.practice import Marking, Problem, problem
from tutor.practice.diagram import Diagram, Place
from tutor.practice.feedback import LOOKS
from tutor.widgets.still import Still

HERE = Path(__file__).parent


def exercise(
    kind: str | Problem = "alpha-beta", seed: int | str = 1, **options: Any
) -> "AnswerSheet":
    """Show a problem to fill in and check. It takes a Problem, or the arguments of problem()."""
    if isinstance(kind, Problem):
        if options:
            raise TypeError("A Problem is already set: pass its options to tutor.problem instead.")
        return AnswerSheet(kind)
    first = problem(kind, seed, **options)
    return AnswerSheet(first, None if first.seed is None else partial(problem, kind, **options))


class AnswerSheet(Still, anywidget.AnyWidget):
    """problem is the one on show, and marking the result of the last Check."""

    _esm = player_file("keys.js") + (HERE / "answer_sheet.js").read_text(encoding="utf-8")
    question = traitlets.Dict().tag(sync=True)
    # Kept in the model, so that an answer outlives its view when the page is reloaded.
    answer = traitlets.Dict().tag(sync=True)

    def __init__(self, first: Problem, setter: Callable[[str], Problem] | None = None) -> None:
        super().__init__()
        self._setter = setter
        self._set(first)
        self.on_msg(self._on_request)

    def summary(self) -> str:
        return repr(self.problem)

    def picture(self) -> str:
        return self.problem._repr_html_()

    def _set(self, new: Problem) -> None:
        self.problem = new
        self.marking: Marking | None = None
        diagram = Diagram(new.nodes)
        with self.hold_sync():
            self.answer = {"values": {}, "pruned": []}
            self.question = {
                "heading": f"{new.title}. {new.convention}",
                "instructions": " ".join(new.instructions),
                "prunes": new.prunes,
                "more": self._setter is not None,
                "image": svg(diagram.sheet(edges=False)),
                "root": _describe(diagram.places[0]),
                "css": player_styles() + (HERE / "answer_sheet.css").read_text(encoding="utf-8"),
            }

    def _on_request(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        match request["do"]:
            case "check":
                marking = self.marking = self.problem.mark(request["values"], request["pruned"])
                sign, heading, _ = LOOKS[marking.status]
                # Marking the branches that should have been pruned would give the answer away.
                faults = [name for name, fault in marking.faults.items() if fault != "pruning"]
                verdict = {"status": marking.status, "heading": f"{sign} {heading}"}
                self.send({"marked": verdict | {"message": marking.message, "faults": faults}})
            case "key":
                sheet = Diagram(self.problem.nodes).sheet(self.problem.key)
                self.send({"key": svg(sheet._replace(description=f"Key. {self.problem.key}"))})
            case "steps":
                self.send({"steps": self.problem.run.show(0).html})
            case "next" if self._setter:
                self._set(self._setter(_following(self.problem.seed or "")))


def _following(seed: str) -> str:
    """Return the next seed: 8 after 7, and "quiz-2" after "quiz"."""
    stem = seed.rstrip("0123456789")
    return f"{stem}{int(seed[len(stem) :]) + 1}" if stem != seed else f"{seed}-2"


def _describe(place: Place) -> dict[str, Any]:
    """Return where a node's controls go, and what a screen reader calls them."""
    below = ", ".join(
        f"leaf {child.name} scoring {child.node.value}" if child.node.is_over else child.name
        for child in place.children
    )
    return {
        "name": place.name,
        "label": f"Value of {place.name}, a {place.node.player} node above {below}",
        "branch": f"Prune the branch to {'leaf ' * place.node.is_over}{place.name}",
        "box": place.box,
        "edge": place.edge,
        "cross": place.cross if place.edge else None,
        "children": [_describe(child) for child in place.children],
    }
