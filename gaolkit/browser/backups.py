"""The static site's calls for "Back up everything". `things` is JSON with what is stored."""

import json
from base64 import b64decode

from gaolkit.core import GaolkitError
from gaolkit.storage import backup


def write(things: str) -> str:
    """JSON with the file's `name` and `text`."""
    return json.dumps({"name": backup.FILE_NAME, "text": backup.write_backup(json.loads(things))})


def restore(things: str, packed: str, secret: str) -> str:
    """JSON with the `changes` to store, and what the reader is `told`.

    `packed` is the file's bytes in Base64.
    """
    try:
        restored = backup.restore(json.loads(things), b64decode(packed), secret)
    except GaolkitError as error:
        restored = backup.Restored({}, str(error))
    return json.dumps(restored._asdict())


def merged(ours: str, theirs: str) -> str:
    """One save that holds both, for a panel that was once saved on two pages."""
    return backup.merged_save(ours, theirs)
