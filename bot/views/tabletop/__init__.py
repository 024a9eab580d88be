"""The channel's mat, hands, rounds and initiative."""
