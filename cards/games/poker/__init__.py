"""Hold'em and five-card draw: their shared betting, and their computer player."""
