"""Exercises that mark themselves: feedback in lessons, seeded problems and worksheets."""

from tutor.practice.feedback import Feedback
from tutor.practice.lessons import mark_answer, mark_example, mark_score, mark_search

__all__ = ["Feedback", "mark_answer", "mark_example", "mark_score", "mark_search"]
