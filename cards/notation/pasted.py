"""What version 1.0 wrote around its cards, so that those texts can still be pasted back.

This is frozen. It does not follow the wording of replies, and nothing is to be added to it.
"""

import re

_HAND_NAME = "(?:Royal |Straight )?Flush|(?:Four|Three) of a kind|Full House|Straight|Two pair|Pair"
_FOOTER = r"(?:▶ (?:Tap|Your turn)|(?:Simplified|Standard|Crib) rules:)[^♠♦♥♣]{0,160}$"

HEADING = re.compile(
    rf"[\s\S]{{0,120}}?(?:(?:{_HAND_NAME}|Nothing)\**: [\s\S]{{0,80}}?"
    r"|(?: drew|\d points?|, suited|, offsuit|pocket \**Pair)\**\s)"
    r"(?=\b\w{1,5} of (?:Spades|Diamonds|Hearts|Clubs))"
)
FOOTER = re.compile(rf"(?<!^)(?={_FOOTER})(?:▶|\w+ rules: (?:an ace|the last|as standard))[\s\S]*")
PHRASES = re.compile(
    rf"\b(?:{_HAND_NAME}|Nothing|Points scored: \d{{1,2}}|Left out:|Starter:|Board:"
    r"|Dealing a new deck|Hand drawn \(\d{1,9}\)|\d{1,2} cards? left in the deck)(?!\w)|-# "
    r"|About 1 in [\d,.]{1,9} \w{3,5}-card hands \([\d.]{1,9}%\)"
    r"|• [A-Z][a-z -]{2,24} `?(?:\w{1,2}[♠♦♥♣]\s?){1,5}`?: \d\d?"
    rf"|{_FOOTER}"
)
