"""A widget's controls as HTML. Whatever is not already Html is escaped, so text stays text."""

import json
from collections.abc import Iterable
from html import escape

SQUARES = range(1, 10)


class Html(str):
    """Text that is safe to put in a page."""

    __slots__ = ()


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """Return an element. tag("p.note", "Hi", aria_live="polite") has the class "note"."""
    name, *classes = name.split(".")
    given = {"class": " ".join(classes) or None} | attributes
    written = "".join(
        f' {key.replace("_", "-")}="{"true" if value is True else escape(str(value))}"'
        for key, value in given.items()
        if value is not None and value is not False
    )
    inside = "".join(c if isinstance(c, Html) else escape(str(c)) for c in children)
    return Html(f"<{name}{written}>" + ("" if name == "input" else f"{inside}</{name}>"))


def calls(action: str, *arguments: object) -> str:
    """Return the data-act attribute that makes a control call the widget's method of that name."""
    return json.dumps([action, *arguments])


def button(label: object, act: str, on: bool = True, kind: str = "", **attributes: object) -> Html:
    """Return a button. One that is off keeps the keyboard's focus, unlike a disabled one."""
    return tag(f"button{kind}", label, data_act=act, aria_disabled=not on, **attributes)


def menu(label: str, act: str, options: Iterable[str], chosen: str, on: bool = True) -> Html:
    """Return a drop-down list. Its action gets the chosen option as a last argument."""
    items = (tag("option", option, value=option, selected=option == chosen) for option in options)
    box = tag("select", *items, data_act=act, aria_label=label, disabled=not on)
    return tag("label", tag("span", label), box)


def notice(text: str, problem: bool = False) -> Html:
    """Return the sentence that answers the last action. Screen readers announce it."""
    return tag("p.notice.problem" if problem else "p.notice", text, role="status")


def square(number: int, mark: str, act: str, on: bool, note: str = "", last: bool = False) -> Html:
    """Return one square of a tic-tac-toe board."""
    mark = mark.strip(".")
    score = tag("i", note.replace("for ", "for\N{NO-BREAK SPACE}"))
    face = tag("span", tag("small", number), tag("b", mark), score)
    name = [f"Square {number}", mark or "empty", note, "the last reply" * last]
    kind = ".square.last" if last else ".square"
    return button(face, act, on, kind, aria_label=", ".join(filter(None, name)))
