"""cribbage-scorer, an independent scorer, taking our cards."""

from cribbage_scorer import cribbage_scorer


def theirs(card):
    return "A23456789TJQK".index(card.code[0]) + 1, card.code[1]


def show(five, crib):
    *hand, starter = map(theirs, five)
    return cribbage_scorer.show_calc_score(starter, hand, crib)[0]


def peg(pile, last):
    return cribbage_scorer.play_score_ongoing(list(map(theirs, pile)), last)[1]
