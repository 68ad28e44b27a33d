"""The secret key that is made once for the embedded store, and kept away from its data."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from otherchair.storage.cipher import new_secret
from otherchair.storage.errors import StoreError


def read_or_make(path: Path, store_holds_data: bool) -> str:
    try:
        if not path.exists():
            if store_holds_data:
                raise StoreError(
                    f"The stored data needs its secret key; put {path} back, or set OTHERCHAIR_SECRET_KEY to the key."
                )
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
                draft.write(f"{new_secret()}\n")
                draft.flush()
                os.fsync(draft.fileno())
                # A link appears whole or not at all, and loses to another command that got there first.
                os.link(draft.name, path)
        if secret := path.read_text(encoding="utf-8-sig").strip():
            return secret
    except (OSError, UnicodeDecodeError):
        pass
    raise StoreError(f"Cannot use the secret key file {path}; mend it, or set OTHERCHAIR_SECRET_KEY.")
