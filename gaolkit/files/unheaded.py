"""Cells that were copied without their headings, which are read only if they have one meaning."""

from gaolkit.core import MalformedInput
from gaolkit.files import cells
from gaolkit.files.form import Entry, Form, Reading
from gaolkit.files.sheets import Row, rows, separators


def readings(text: str, form: Form) -> list[Reading]:
    """Every way in which the rows could be a name and then the form's values."""
    if len(form.numbers) > 2:
        return []
    for separator in separators(text):
        try:
            filled = [row for row in rows(text, separator) if not row.is_blank]
        except MalformedInput:
            continue
        body = filled[next((n for n, row in enumerate(filled) if row.filled[1:]), len(filled)) :]
        titles = [row.filled[0] for row in filled[: len(filled) - len(body)]]
        orders = dict.fromkeys([form.numbers, form.numbers[::-1]])
        ways = [[_entry(row, form, order) for row in body] for order in orders]
        if body and all(ways[0]):
            return [Reading(list(filter(None, way)), titles, []) for way in ways]
    return []


def _entry(row: Row, form: Form, order: tuple[str, ...]) -> Entry | None:
    name, *values = row.filled
    if order:
        fits = len(values) == len(order) and all(cells.number(v) is not None for v in values)
        return (
            Entry(row.line, dict(zip(("name", *order), row.filled, strict=True))) if fits else None
        )
    texts = {"name": name}
    for value in values:
        key, word = form.word(value.lower()) or ("hero", value)
        if key in texts:
            return None
        texts[key] = word
    return Entry(row.line, texts) if all(column.key in texts for column in form.needed) else None
