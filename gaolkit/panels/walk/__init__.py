"""Walkthroughs: a rule's example and its what-ifs, written once as the reader's own taps."""

from gaolkit.panels.learn.script import refused, tap
from gaolkit.panels.walk.script import example, examples, later, what_if

__all__ = ["example", "examples", "later", "refused", "tap", "what_if"]
