"""The obvious script for a clean cribbage file, as the peer of `cards cribbage`."""

import sys

RANKS = "two three four five six seven eight nine ten jack queen king ace"
VALUES = dict(zip(RANKS.split(), [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11], strict=True))


def points(hand: list[list[str]]) -> int:
    total = 5
    for card in hand:
        if card[1] != hand[0][1]:
            total = 0
    for i in range(5):
        for j in range(i + 1, 5):
            if hand[i][0] == hand[j][0]:
                total += 2
            if VALUES[hand[i][0]] + VALUES[hand[j][0]] == 15:
                total += 2
    return total


def main() -> None:
    with open(sys.argv[1]) as file:  # noqa: PTH123
        for number, line in enumerate(file, 1):
            words = line.split()
            hand = [[words[i], words[i + 1]] for i in range(0, 10, 2)]
            names = ", ".join(f"{rank.capitalize()} {suit.capitalize()}" for rank, suit in hand)
            print(f"Hand {number}: {names}")
            print(f"Points scored: {points(hand)}")
            print()


if __name__ == "__main__":
    main()
