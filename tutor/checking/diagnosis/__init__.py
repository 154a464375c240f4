"""Naming a program's bug: find a failing board, test the laws of search, then try small edits."""

from tutor.checking.diagnosis.finding import Finding
from tutor.checking.diagnosis.inquiry import diagnose

__all__ = ["Finding", "diagnose"]
