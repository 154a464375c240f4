"""The views that need a running kernel."""

from tutor.widgets.answer_sheet import exercise
from tutor.widgets.editor import edit
from tutor.widgets.explorer import explore
from tutor.widgets.guessing import mystery
from tutor.widgets.laboratory import lab
from tutor.widgets.match import play

__all__ = ["edit", "exercise", "explore", "lab", "mystery", "play"]
