"""Recording a search, and everything that is read from the record."""

from tutor.tracing.comparison import Comparison, compare
from tutor.tracing.node import Node
from tutor.tracing.recorder import trace
from tutor.tracing.run import Trace
from tutor.tracing.steps import Step

__all__ = ["Comparison", "Node", "Step", "Trace", "compare", "trace"]
