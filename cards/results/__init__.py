"""What tables add up to: leaderboards, and each player's statistics."""
