"""The database file: checking, claiming, migrating and copying it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.errors import SetupError
from bot.store.schema import APPLICATION_ID, FORMAT, upgrade

_OWNER_ONLY = 0o600  # the file holds undealt cards
_BUSY_SECONDS = 1.0
_SCRUB_SECONDS = 0.2  # a scrub's wait for readers: short, since every move waits with it


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SetupError(
            f"Cannot use {path}: {cause}. Check that its folder exists, is writable and has "
            "room, and that no other program has the file open."
        ) from None
    except sqlite3.DatabaseError:
        raise SetupError(
            f"{path} is damaged, or is not a database. It was left untouched. "
            "Restore a backup, or set DEALER_DATABASE to a new file."
        ) from None


def _beside(path: Path, suffix: str) -> Path:
    """A file that goes with the database. SQLite puts its own beside the target of a link."""
    real = path.resolve()
    return real.with_name(real.name + suffix)


def _read_only(path: Path, how: str = "mode=ro") -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True))


def _checked_format(path: Path, how: str = "mode=ro") -> int:
    with _read_only(path, how) as db:
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError
        ours = db.execute("PRAGMA application_id").fetchone() == (APPLICATION_ID,)
        empty = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise SetupError(
            f"{path} is from a newer version of Card Dealer (format {version}; this one reads up "
            f"to {FORMAT}). It was left untouched. Upgrade, or restore an older backup."
        )
    if not ours and not empty:
        raise SetupError(
            f"{path} is another program's database. Set DEALER_DATABASE to a new file."
        )
    return version


def _lock_file(lock: Path, patience: float) -> sqlite3.Connection:
    """A lock, taken with BEGIN EXCLUSIVE. SQLite's, on an empty file, works on every system."""
    if not lock.exists():
        lock.touch(_OWNER_ONLY)
    holder = sqlite3.connect(lock, timeout=patience, isolation_level=None, check_same_thread=False)
    with suppress(sqlite3.OperationalError):  # if it is held, taking it will say so
        holder.execute("PRAGMA journal_mode = OFF")
    return holder


def claim(path: Path) -> sqlite3.Connection:
    """Be the only bot on this file until the result is closed or the process ends."""
    with _explained(path):
        holder = _lock_file(_beside(path, ".lock"), patience=0)
    try:
        holder.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        holder.close()
        raise SetupError(
            f"Another Card Dealer is already running on {path}. Stop it first, "
            "or set DEALER_DATABASE to another file."
        ) from None
    return holder


def connect(path: Path) -> sqlite3.Connection:
    """Open the file, creating or migrating it as needed."""
    with _explained(path):
        if not path.exists():
            path.touch(_OWNER_ONLY)
        version = _checked_format(path)
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                _beside(path, suffix).chmod(_OWNER_ONLY)
        db = sqlite3.connect(
            path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        for pragma in (
            "journal_mode = WAL",
            "synchronous = FULL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            db.execute(f"PRAGMA {pragma}")
        if version < FORMAT:
            upgrade(db)
    return db


def reader(path: Path) -> sqlite3.Connection:
    """A connection that only reads, and never waits for a lock."""
    address = f"{path.resolve().as_uri()}?mode=ro"
    return sqlite3.connect(address, timeout=0, check_same_thread=False, uri=True)


def examine(path: Path) -> int:
    """The file's format, or 0 if it is new. Only reads, and fails as a start would."""
    real = path.resolve()
    with _explained(path):
        if not os.access(real.parent, os.W_OK) or (real.exists() and not os.access(real, os.W_OK)):
            raise sqlite3.OperationalError("it cannot be written")
        if not real.exists():
            return 0
        # Even a reader leaves a -wal and a -shm file behind, unless it is told that none is in use.
        in_use = _beside(path, "-wal").exists()
        return _checked_format(path, "mode=ro" if in_use else "immutable=1")


class Writer:
    """A connection that takes turns with any other process, to write and to checkpoint.

    SQLite's own lock does not cover a checkpoint, and before version 3.51.3 a write by another
    connection during one can corrupt the file.
    """

    def __init__(self, path: Path, patience: float = _BUSY_SECONDS) -> None:
        """Waits up to `patience` seconds for each turn."""
        with _explained(path):
            self._turns = _lock_file(_beside(path, ".turn"), patience)
        try:
            self._db = connect(path)
        except SetupError:
            self._turns.close()
            raise

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._turn(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield self._db

    def scrub(self) -> None:
        """Empty the write-ahead log, which holds earlier copies of what was deleted.

        A backup in progress prevents that. The copies are then overwritten in the course of play.
        """
        self._wait_for_others(_SCRUB_SECONDS)
        with suppress(sqlite3.OperationalError), self._turn():
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        self._wait_for_others(_BUSY_SECONDS)

    def close(self) -> None:
        self._db.close()
        self._turns.close()

    def _wait_for_others(self, seconds: float) -> None:
        self._db.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    @contextmanager
    def _turn(self) -> Iterator[None]:
        self._turns.execute("BEGIN EXCLUSIVE")
        try:
            yield
        finally:
            self._turns.execute("ROLLBACK")


def require(path: Path) -> None:
    """Raises SetupError if there is no such file, rather than let SQLite make one."""
    if not path.is_file():
        raise SetupError(
            f"There is no database at {path}. Run this in the bot's folder, or set DEALER_DATABASE."
        )


def backup(path: Path, target: Path) -> None:
    """Copy one consistent moment of the database, which may be in use."""
    require(path)
    if target.exists():
        raise SetupError(f"{target} already exists. Choose a new name, so that nothing is lost.")
    with _explained(path):
        _checked_format(path)
    partial = target.with_name(target.name + ".partial")
    with _explained(target):
        partial.unlink(missing_ok=True)
        partial.touch(_OWNER_ONLY)
        try:
            with _read_only(path) as source, closing(sqlite3.connect(partial)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # so that the copy needs no -wal file
            partial.rename(target)
        finally:
            partial.unlink(missing_ok=True)
