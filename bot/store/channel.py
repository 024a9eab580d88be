"""Where something is played, and so who owns what is stored of it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Channel:
    """A channel or thread, and whose it is: a server's, or a person's in a direct message."""

    id: int
    owner: int
    in_server: bool
