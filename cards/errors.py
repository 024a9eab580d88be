"""The one error that bad input raises."""


class CardsError(ValueError):
    """A mistake in the input or an illegal move. The message is plain text, fit to show a user."""
