"""Each benchmark runs ours beside a peer on the same seeded work, and checks that they agree."""
