"""Walkthroughs: a rule's example and its what-ifs, written once as the reader's own taps."""
