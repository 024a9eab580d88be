from bot.views.pictures import odds as picture
from bot.views.reply import Picture, Reply, first_that_fits, lines
from bot.views.text import in_signs, in_words, small
from cards.english import counted
from cards.poker import odds_words
from cards.poker.odds import Odds


def _text(odds: Odds, with_counts: bool) -> str:
    body = []
    for hand, equity, outs in zip(odds.hands, odds.equities, odds.outs, strict=True):
        counts = f" ({odds_words.counts(equity)})" if with_counts else ""
        body += [
            f"**{odds_words.percent(equity.share)}** share · {in_words(hand)}",
            small(odds_words.rates(equity) + counts),
            small(
                f"Goes ahead with {counted(len(outs), 'card')}: {in_signs(outs)}" if outs else ""
            ),
        ]
    board = f"Board: {in_words(odds.board)}" if odds.board else "Before the flop"
    return lines(board, *body, small(odds_words.method(odds)))


def answer(odds: Odds) -> Reply:
    shares = zip(odds.hands, odds.equities, strict=True)
    alt = "; ".join(f"{in_words(hand)}: {odds_words.percent(e.share)}" for hand, e in shares)
    text = first_that_fits(_text(odds, with_counts=True), _text(odds, with_counts=False))
    return Reply(text, Picture.of(picture.draw, odds, alt=alt))
