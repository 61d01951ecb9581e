"""The steps that games on a board of squares share. A figure's number counts from 1."""

from dataclasses import dataclass

from gaolkit.core.grid import Square


@dataclass(frozen=True, slots=True)
class Deploy:
    number: int
    square: Square

    def __str__(self) -> str:
        return f"{self.number}@{self.square}"


@dataclass(frozen=True, slots=True)
class Activate:
    number: int

    def __str__(self) -> str:
        return f"#{self.number}"


@dataclass(frozen=True, slots=True)
class Move:
    square: Square

    def __str__(self) -> str:
        return self.square
