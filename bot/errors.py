class SetupError(Exception):
    """The program cannot go on. The message tells whoever runs it what to do."""


class StoreUnavailableError(Exception):
    """The disk is full or the database is locked. Nothing was changed."""
