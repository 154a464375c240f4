"""Checking a program against perfect play, and naming its bug."""

from tutor.checking.diagnosis import Finding, diagnose
from tutor.checking.gallery import add_bug, smallest_difference
from tutor.checking.report import Report
from tutor.checking.sweep import check

__all__ = ["Finding", "Report", "add_bug", "check", "diagnose", "smallest_difference"]
