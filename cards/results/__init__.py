"""What tables add up to: leaderboards, ratings, and each player's statistics."""
