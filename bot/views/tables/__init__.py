"""A table's messages. `public` and `private` frame what each game's `GameView` gives them."""
