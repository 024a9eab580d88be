"""The base of every value here that is saved."""

import msgspec


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Its fields are its saved form. None has a default, so a missing key is an error."""


class Player(Record, frozen=True):
    """A person, under the name that they last had."""

    id: int
    name: str


NOBODY = Player(0, "Someone")  # stands in for a person who has been forgotten
