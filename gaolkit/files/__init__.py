"""Players' own files: rosters and saved games."""

from gaolkit.files.records import load_record, read_record, write_record
from gaolkit.files.rosters import Roster, load_roster, read_roster

__all__ = ["Roster", "load_record", "load_roster", "read_record", "read_roster", "write_record"]
