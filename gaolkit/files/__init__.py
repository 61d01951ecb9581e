"""Players' own files: rosters and saved games."""

from gaolkit.files.editions import load_edition, read_edition, write_edition
from gaolkit.files.questions import Unclear
from gaolkit.files.records import load_record, read_record, write_record
from gaolkit.files.rosters import Roster, load_roster, read_roster
from gaolkit.systems.edition import Edition

__all__ = [
    "Edition",
    "Roster",
    "Unclear",
    "load_edition",
    "load_record",
    "load_roster",
    "read_edition",
    "read_record",
    "read_roster",
    "write_edition",
    "write_record",
]
