from random import Random

import pytest

from bot.deck.commands import answers
from bot.deck.commands.fighters import read_fighters
from cards import CardsError
from cards.person import Person
from cards.tabletop import initiative
from cards.tabletop.initiative import Fight, Trait
from cards.tabletop.mat import Mat
from cards.tabletop.packs import Pack
from tests.bot.club import text
from tests.bot.deck.cardroom import left, menus

ANN = Person(1, "Ann")


def read(names):
    return [(f.id or f.name, f.draws, f.trait) for f in read_fighters(names)]


def rounds(names, count, seed=1):
    rng = Random(seed)
    mat, fight = Mat.new(Pack.of("jokers"), rng), Fight((), 0).joined_by(read_fighters(names))
    for _ in range(count):
        mat, order = initiative.next_round(mat, fight, ANN, rng)
        assert mat.whole
        yield order


def test_a_trait_follows_a_name_or_a_mention():
    assert read("<@1> quick, Bo hesitant; Orc x2 (Quick), Quick Ben") == [
        (1, 1, Trait.QUICK),
        ("Bo", 1, Trait.HESITANT),
        ("Orc", 2, Trait.QUICK),
        ("Quick Ben", 1, None),
    ]
    with pytest.raises(CardsError, match="always draws two"):
        read("Bo hesitant x3")


QUICK = Trait.QUICK


@pytest.mark.parametrize(
    ("names", "fighters"),
    [
        ("<@1> and Goblins", [1, "Goblins"]),
        ("Goblins and <@1>", ["Goblins", 1]),
        ("<@1>&<@2> vs. Orc, and Troll", [1, 2, "Orc", "Troll"]),
        ("orc AND troll + D&D Sandman", ["orc", "troll", "D&D Sandman"]),
        ("<@1>, quick, Orc", [(1, 1, QUICK), "Orc"]),
        ("<@1> quick Orc", [(1, 1, QUICK), "Orc"]),
        ("<@1>: Quick. <@2>.", [(1, 1, QUICK), 2]),
        ("<@1> - quick and Orc (x2)", [(1, 1, QUICK), ("Orc", 2, None)]),
        ("<@1>, x2, quick", [(1, 2, QUICK)]),
        ("Orc, quick <@1>", ["Orc", (1, 1, QUICK)]),
        ("Elf, quick Orc", ["Elf", ("Orc", 1, QUICK)]),
        ("The quick fox, Orc (big)", ["The quick fox", "Orc (big)"]),
    ],
)
def test_joining_words_and_traits_never_become_fighters(names, fighters):
    assert read(names) == [f if isinstance(f, tuple) else (f, 1, None) for f in fighters]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("quick, Orc", "after a name"),
        ("Elf, x2 Orc", "after a name"),
        ("Orc quick, hesitant", "both"),
        ("and", "1 to 20"),
    ],
)
def test_a_list_that_could_mean_two_things_is_refused(names, cause):
    with pytest.raises(CardsError, match=cause):
        read(names)


async def test_next_round_deals_once_when_the_reply_is_tapped_as_it_arrives(club):
    first = (await club.slash("initiative", names="Orc, Elf")).message
    second = (await club.press(club.ann, "Next round", first)).response.message
    for message in (first, second):
        await club.press(club.ann, "Next round", message)
    assert left(club) == 48
    await club.wait(4)
    await club.press(club.ann, "Next round", second)
    assert left(club) == 46


def test_the_quick_and_the_hesitant_draw_by_their_rules():
    redraws = jokers = 0
    for order in rounds("Ann quick, Bo hesitant, Cy, Di quick", 400):
        numbers = [piece.number for turn in order.turns for piece in turn.cards]
        assert len(set(numbers)) == len(numbers)
        for turn in order.turns:
            kept, *others = ranks = [p.card.rank if p.card else 15 for p in turn.cards]
            if turn.fighter.trait is Trait.QUICK:
                assert kept > 5 >= max(others, default=0)
                redraws += len(others)
            elif turn.fighter.trait is Trait.HESITANT:
                assert (len(ranks), kept) == (2, 15 if 15 in ranks else min(ranks))
                jokers += 15 in ranks
    assert min(redraws, jokers) > 10


def test_long_or_equal_names_can_be_told_apart():
    ends = ("north tower", "south tower")
    names = ", ".join(f"Skeleton archer of the ruined old haunted {end}" for end in ends)
    (order,) = rounds(f"{names}, Orc, Orc", 1)
    north, south, *orcs = (fighter.name for fighter in order.fight.fighters)
    assert (north[-11:], south[-11:], orcs) == (*ends, ["Orc", "Orc 2"])


async def test_a_joker_from_one_fight_is_shuffled_back_for_the_next(club):
    await club.slash("shuffle", deck="jokers")
    while "Joker" not in (await club.slash("initiative", names="A x4, B x4")).content:
        pass
    assert "reshuffled" in (await club.slash("initiative", names="Orc")).content
    assert left(club) == 53


async def test_fighters_come_and_go_through_old_buttons_and_a_restart(club):
    first = (await club.slash("initiative", names="Orc, Elf")).message
    await club.press(club.ann, "Next round", first)
    await club.restart()
    form = await club.press(club.bo, "Add", first)
    joined = (await club.bo.submit_modal(form, {"amount": "Troll, @everyone"})).response
    assert "role" in joined.content
    form = await club.press(club.bo, "Add", first)
    joined = (await club.bo.submit_modal(form, {"amount": "Troll"})).response
    assert ("Joining round 2" in joined.content, left(club)) == (True, 47)

    menu = (await club.press(club.ann, "Remove", first)).response.message
    await club.ann.select(menu, ["Orc"], custom_id=menus(menu)[0]["custom_id"])
    assert "removed **Orc**" in text(club.seen_by(club.cy)[-1])
    await club.wait(5)
    third = (await club.press(club.cy, "Next round", joined.message)).response.content
    assert [name in third for name in ("round 3", "Troll", "Elf", "Orc")] == [*[True] * 3, False]


async def test_a_fight_goes_on_from_a_round_that_was_shown_though_discord_reported_a_failure(
    club, monkeypatch
):
    answer = answers.answer

    async def shown_but_failed(*deal):
        return not await answer(*deal)

    with monkeypatch.context() as patch:
        patch.setattr(answers, "answer", shown_but_failed)
        first = (await club.slash("initiative", names="Orc, Elf")).message
    assert "round 2" in (await club.press(club.ann, "Next round", first)).response.content
    assert "dealt already" in (await club.press(club.ann, "Next round", first)).response.content
