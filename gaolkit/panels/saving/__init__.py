"""Panels as saves and links, and the guarantee that nothing of the reader's is lost."""
