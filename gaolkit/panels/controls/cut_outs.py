"""The parts of a print-and-play sheet."""

from collections.abc import Iterable

import htpy as h


def cut_outs(label: str, pictures: Iterable[h.Node], small: bool = False) -> h.Element:
    """Tokens in rows that no page break divides. Several `small` ones fit in a square."""
    return h.div(class_=["cut-outs", small and "crowd"], role="img", aria_label=label)[pictures]


def to_print(board: h.Node, *pieces: h.Node) -> h.Element:
    return h.div(".print-and-play")[board, pieces]
