from bot.views.reply import Reply

HELP = Reply(
    """\
**Play**
`/play holdem`, `draw` or `cribbage`: with friends or computers
`/leaderboard`: this server's chips and wins
**This channel's deck**
`/deal` five cards, or `/deal players: @Alice @Bob private: True`
`/draw count: 3`, `/deck`, `/shuffle`
**Settle an argument**
`/evaluate AS AD AH AC 2D`, or two hands with `vs`
`/odds AsKs vs QdQh board: 2s 7s 9d`
`/cribbage cards: 5H 5S JC 4D 6S`, or attach a file
`/discard 5H 5S JC 4D 6S 9C crib: mine`
-# Write cards as AS, 10h or Ace of Spades. Chips are free and worth nothing.""",
    private=True,
)
