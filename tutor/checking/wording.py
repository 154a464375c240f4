"""A Report in words: as text for a terminal, and as HTML for a notebook or a page."""

from typing import TYPE_CHECKING

from tutor.checking import cards
from tutor.checking.solver import positions
from tutor.checking.verdict import Verdict
from tutor.tracing.phrases import counted

if TYPE_CHECKING:
    from tutor.checking.report import Report

SHOWN = 4  # examples of each kind: one row of cards in a notebook
CLASSIC = "The four classic tests"
ODDS = "Against a random player"


def summary(report: "Report") -> str:
    """Give the result in one sentence."""
    side = f" as {report.sides[0]}" if len(report.sides) == 1 else ""
    found = ", ".join(counted(len(verdicts), noun) for noun, verdicts in _findings(report))
    scope = f"{report.checked:,} of " * (not report.complete) + f"{report.total:,} positions{side}"
    if not report.checked:
        return f"{report.name} gave no move in the time allowed."
    if not report.ok:
        return f"{report.name} fails: {found} in {scope}."
    advice = f", with {found}" if found else ""
    return f"{report.name} passes {'all' if report.complete else 'so far, on'} {scope}{advice}."


def remarks(report: "Report") -> list[str]:
    """List what a reader should know before the details."""
    if report.complete or not report.checked:
        return report.notes
    if list(report.verdicts.values())[-1].is_runaway:
        return [*report.notes, "The check stopped at the first move that never came."]
    boards = (board for board in positions() if board.player in report.sides)
    unchecked = next(board for board in boards if board not in report.verdicts)
    done = len(unchecked.moves()) - 1
    reach = f" Every board with up to {counted(done, 'empty square')} was checked." * (done > 0)
    return [*report.notes, f"Time ran out before the emptiest boards.{reach}"]


def as_text(report: "Report") -> str:
    """Write the whole report as plain text."""
    sections = [(title, list(map(repr, shown))) for title, shown in _examples(report)]
    if _reached_classic(report):
        sections.append((CLASSIC, repr(report.classic).splitlines()))
    if report.odds:
        lost = [report.lost_game.sentence] if report.lost_game else []
        sections.append((ODDS, _odds(report) + lost))
    top = "\n".join([report.summary, *remarks(report)])
    return "\n\n".join([top, *("\n  ".join([f"{title}:", *lines]) for title, lines in sections)])


def as_html(report: "Report") -> str:
    """Write the whole report as HTML that needs no script or style sheet."""
    parts = [cards.headline(f"{'✓' if report.ok else '✗'} {report.summary}")]
    parts += map(cards.paragraph, remarks(report))
    if examples := _examples(report):
        parts.append(cards.paragraph(cards.LEGEND))
    for title, shown in examples:
        parts += cards.heading(title), cards.row(verdict._repr_html_() for verdict in shown)
    if _reached_classic(report):
        parts += cards.heading(CLASSIC), report.classic._repr_html_()
    if report.odds:
        parts += cards.heading(ODDS), *map(cards.paragraph, _odds(report))
    if report.lost_game:
        parts.append(report.lost_game._repr_html_())
    return f"<div>{''.join(parts)}</div>"


def _findings(report: "Report") -> list[tuple[str, list[Verdict]]]:
    kinds = {
        "crash": [verdict for verdict in report.crashes if not verdict.hung],
        "hang": [verdict for verdict in report.crashes if verdict.hung],
        "illegal move": report.illegal,
        "blunder": report.blunders,
        "slow win": report.slow_wins,
    }
    return [(noun, verdicts) for noun, verdicts in kinds.items() if verdicts]


def _examples(report: "Report") -> list[tuple[str, list[Verdict]]]:
    examples = []
    for noun, verdicts in _findings(report):
        title = counted(len(verdicts), noun) + " (advice: nothing is lost)" * (noun == "slow win")
        firsts: dict[object, Verdict] = {}
        for verdict in verdicts:  # one board is enough for each different error
            key = (verdict.place, type(verdict.error)) if verdict.error else verdict
            firsts.setdefault(key, verdict)
        shown = list(firsts.values())[:SHOWN]
        if len(shown) < len(verdicts):
            title += ", the smallest board" + "s" * (len(shown) > 1)
        examples.append((title, shown))
    return examples


def _reached_classic(report: "Report") -> bool:
    return any(test.verdict for test in report.classic.values())


def _odds(report: "Report") -> list[str]:
    lines = [f"As {side} it {odds}." for side, odds in report.odds.items()]
    if report.illegal or report.crashes:
        lines.append("A crash or an illegal move counts as a loss.")
    return lines
