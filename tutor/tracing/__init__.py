"""Recording a search, and everything that is read from the record."""

from tutor.tracing.node import Node
from tutor.tracing.recorder import trace
from tutor.tracing.run import Trace
from tutor.tracing.steps import Step

__all__ = ["Node", "Step", "Trace", "trace"]
