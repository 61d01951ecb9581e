"""Boards, and the pieces and marks on them."""
