"""The reader's own copy of the chapters, for Jupyter."""
