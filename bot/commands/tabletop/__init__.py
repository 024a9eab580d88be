"""Commands and buttons for the channel's deck, beyond those that deal."""
