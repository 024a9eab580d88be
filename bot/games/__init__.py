"""What each game looks like at a table: a folder for each, listed in `index`.

The folders use the same file names. `view` has the cue, the news and the buttons. `words` tells
what happened, and has the game's record. `teacher` has the lesson and the hints. `picture` draws.
The files beside them hold what all games share, or a family of them does.
"""
