"""check() against figures that were worked out independently of it."""

from functools import cache, partial

import pytest

import tutor
from tutor import BUGS, TicTacToe
from tutor.checking.program import Program
from tutor.checking.solver import positions, tree_size
from tutor.checking.verdict import judge
from tutor.search.broken_signs import signed_negamax

check = cache(tutor.check)


@cache
def scoring(win, loss):
    def score(position, depth, player):
        if position.winner is None:
            return 0
        return win(depth) if position.winner == player else loss(depth)

    return partial(signed_negamax, score=score)


def percent(odds):
    return tuple(round(100 * float(chance), 2) for chance in odds)


UNBEATEN = (80.63, 19.37, 0)
TABLE = {
    "fix": (BUGS["non-zero-sum"].fixed, (7, 7, 7, 9), 9, 0, 0, UNBEATEN),
    "flat": (BUGS["no-depth-preference"].broken, (10, 10, 10, 10), 4, 0, 392, UNBEATEN),
    "non-zero-sum": (BUGS["non-zero-sum"].broken, (13, 13, 13, 11), 4, 745, 720, (83.6, 0, 16.4)),
    "down from 0": (
        scoring(lambda d: 10 - d, lambda d: 10 + d), (7, 7, 7, 9), 9, 1833, 0, (0.32, 0, 99.68),
    ),
    "down from 9": (
        scoring(lambda d: 19 - d, lambda d: 1 + d), (16, 16, 16, 18), 9, 560, 0, (78.1, 0, 21.9),
    ),
    "slow": (BUGS["slow-win"].broken, (13, 13, 13, 11), 4, 0, 720, UNBEATEN),
    "quick": (
        scoring(lambda d: 10 - d, lambda d: 10 - d), (7, 7, 7, 9), 9, 961, 0, (81.27, 0, 18.73),
    ),
    "perspective-flip": (
        BUGS["perspective-flip"].broken, (-10,) * 4, 4, 1695, 293, (38.73, 20.85, 40.42),
    ),
    "shared-identity": (
        BUGS["shared-identity"].broken, (-7, -7, -7, -9), 4, 1739, 612, (7.72, 73.97, 18.31),
    ),
}  # fmt: skip


@pytest.mark.parametrize("row", TABLE)
def test_the_bug_table(row):
    search, scores, move, blunders, slow_wins, odds = TABLE[row]
    board, report = TicTacToe("OXX/.O./.X."), check(search)
    assert tuple(tutor.trace(search, board).scores.values()) == scores
    assert report.on(board).played == move
    assert (len(report.blunders), len(report.slow_wins)) == (blunders, slow_wins)
    assert report.ok == (blunders == 0)
    assert percent(report.odds["O"]) == odds
    assert sum(report.odds["O"]) == 1


def test_the_positions():
    assert [len(positions(plays)) for plays in ("both", "X", " o ")] == [4520, 2423, 2097]
    assert tree_size(TicTacToe()) == 549_946


def test_the_depth_bug_looks_unbeatable_but_loses():
    report = check(BUGS["non-zero-sum"].broken)
    assert percent(report.odds["X"])[2] == 0.52
    assert str(report.lost_game) == str(report.lost_games["O"]) == "X1 O3 X4 O5 X7"
    assert report.lost_game.mistake.played == 3
    assert report.lost_game.positions[-1].winner == "X"
    assert (report.on("..OOXXXOX").played, report.on("..OOXXXOX").right) == (2, (1,))
    sizes = [len(verdict.position.moves()) for verdict in report.blunders]
    assert sizes == sorted(sizes)


def test_shared_identity_is_perfect_against_a_human():
    report = tutor.check(BUGS["shared-identity"].broken, "O", opponent="human")
    assert report.ok and not report.slow_wins and report.lost_game is None


def test_the_classic_tests_pass_under_minimax_and_fail_after_the_port():
    before = tutor.check(tutor.minimax, order=tutor.centre_first).classic
    assert list(before) == ["win", "block", "fork", "centre"]
    assert [test.result for test in before.values()] == ["passes"] * 4
    assert not any(test.failures for test in before.values())
    after = check(BUGS["perspective-flip"].broken).classic
    assert before and not after
    assert after.failed == ["win", "block", "fork"]
    assert after["center"].passed and after["centre"].result == "a preference"


@pytest.mark.parametrize("name", list(BUGS))
def test_each_bug_fails_on_its_boards_and_its_fix_passes(name):
    bug = BUGS[name]
    for label, board in bug.positions.items():
        verdict = judge(Program(bug.broken), board)
        assert verdict.kind == ("slow win" if label == "dawdles" else "blunder")
        assert check(bug.fixed).on(board).kind == "fine"
    assert check(bug.fixed).ok


@pytest.mark.parametrize("name", list(BUGS))
def test_a_search_plays_the_move_that_its_trace_shows(name):
    program = Program(BUGS[name].broken)
    for board in positions()[:4000:23]:
        assert program.ask(board) == tutor.trace(BUGS[name].broken, board).move
