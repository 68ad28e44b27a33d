"""`otherchair backup` and `otherchair restore`."""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Annotated, BinaryIO, cast

import typer

from otherchair.bot.settings import Settings, load_settings
from otherchair.storage.errors import StoreDamaged, StoreError


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.", show_default=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite the file if it exists.")] = False,
) -> None:
    """Copy everything stored to one encrypted file. The bot may keep running."""
    settings = load_settings()
    if file.exists() and not file.is_file():
        raise StoreError(f"{file} is not a file; give the name of one, such as otherchair.backup.")
    if file.exists() and not replace:
        raise StoreError(f"{file} already exists; choose another name, or add --replace.")
    with _whole_or_not_at_all(file) as draft:
        count = asyncio.run(_backup(settings, draft))
    typer.echo(f"Saved {_conversations(count)} to {file}. It opens only with the secret key: keep that elsewhere.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by `otherchair backup`.", show_default=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Erase what the store holds now.")] = False,
) -> None:
    """Fill the store from a backup. Stop the bot first."""
    from otherchair.bot.app.resources import cipher_for, open_connection
    from otherchair.storage import backup as copying
    from otherchair.storage import maintenance

    settings = load_settings()
    # No new key is made: only the one that made the backup is of any use.
    cipher = cipher_for(settings, holds_data=True)

    async def fill(source: BinaryIO) -> int:
        async with open_connection(settings) as connection:
            await connection.holds_data()
            count = await copying.restore(connection, cipher, source, replace)
            if not settings.redis_url:
                await maintenance.rewrite_file(connection)
            return count

    try:
        with file.open("rb") as given:
            # It is read twice, which a pipe does not allow.
            source = given if given.seekable() else BytesIO(given.read())
            under_current_key = copying.check(cipher, source)
            try:
                count = asyncio.run(fill(source))
            except StoreDamaged:
                if not replace:
                    raise
                from otherchair.storage.embedded import set_aside

                typer.echo(f"The damaged files are now in {set_aside(settings.otherchair_home / 'store', move=True)}.")
                count = asyncio.run(fill(source))
    except OSError as error:
        raise StoreError(f"Cannot read {file} ({error.strerror or error}).") from None
    typer.echo(f"Restored {_conversations(count)}.")
    if not under_current_key:
        typer.echo("They are under the old key: run `otherchair key rotate` before removing OTHERCHAIR_OLD_SECRET_KEY.")


async def _backup(settings: Settings, draft: BinaryIO) -> int:
    from otherchair.bot.app.resources import cipher_for, open_connection
    from otherchair.storage import backup as copying

    async with open_connection(settings) as connection:
        if not await connection.holds_data():
            raise StoreError(
                f"Nothing is stored here; check {'REDIS_URL' if settings.redis_url else 'OTHERCHAIR_HOME'}."
            )
        cipher = cipher_for(settings, holds_data=True)
        # A backup sealed with the wrong key would be found useless only when it was needed.
        await connection.naming_secret(cipher)
        return await copying.write(connection, cipher, draft)


@contextmanager
def _whole_or_not_at_all(file: Path) -> Iterator[BinaryIO]:
    """Only its owner can read the file, and a failure leaves any earlier one as it was."""
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".otherchair-") as folder:
            with tempfile.NamedTemporaryFile(dir=folder, delete=False) as draft:
                yield cast(BinaryIO, draft)
                draft.flush()
                os.fsync(draft.fileno())
            Path(draft.name).replace(file)
    except OSError as error:
        raise StoreError(f"Cannot write {file} ({error.strerror}).") from None


def _conversations(count: int) -> str:
    return f"{count:,} conversation{'' if count == 1 else 's'}"
