import discord
import pytest

from cards import parse_cards, poker
from tests.bot.club import attached, cards_in, labels


async def test_a_deal_says_who_what_and_how_many_are_left(club):
    reply = await club.slash("deal")
    hand = cards_in(reply.content)
    assert reply.content.startswith(f"**Ann** dealt **{poker.evaluate(hand).category}**")
    assert reply.content.endswith("47 cards left in the deck")
    assert parse_cards(reply.content.replace("\n", " ")) == tuple(hand)
    assert cards_in(reply.attachments[0].description) == hand
    assert (await attached(reply))["cards.png"].startswith(b"\x89PNG")
    again = (await club.bo.click(reply, label="Deal me one")).response
    assert again.content.startswith("**Bo** dealt")
    assert "42 cards left" in again.content


async def test_the_eleventh_hand_opens_a_new_deck(club):
    texts = [(await club.slash("deal")).content for _ in range(11)]
    assert len({card for text in texts[:10] for card in cards_in(text)}) == 50
    assert ["Dealing a new deck." in text for text in texts] == [False] * 10 + [True]


async def test_channels_threads_and_direct_messages_have_their_own_decks(club):
    await club.slash("deal")
    message = await club.ann.send(club.channel, "here")
    await club.env.bot.http.start_thread_with_message(
        club.channel.id, message.id, name="side", auto_archive_duration=60
    )
    in_thread = await club.ann.slash(club.channel.threads[0], "deal")
    in_private = await club.env.create_user("Di").slash("deal")
    for result in (in_thread, in_private):
        assert "47 cards left" in result.response.content
        assert result.response.attachments


async def test_ten_hands_show_and_more_are_attached(club):
    ten = await club.slash("deal", hands=10)
    assert len(set(cards_in(ten.content))) == 50
    many = await club.slash("deal", hands=1000)
    text = (await attached(many))["hands.txt"].decode()
    assert text.startswith("\nDealing a new deck.\n\nHand drawn (1): \n")
    assert (text.count("Hand drawn"), text.count("Dealing a new deck.")) == (1000, 100)
    pairs = text.splitlines().count("Pair")
    assert f"• Pair: {pairs}" in many.content


async def test_without_attach_files_the_reply_is_still_whole(club):
    denied = {club.server.default_role: discord.PermissionOverwrite(attach_files=False)}
    club.channel = club.server.create_text_channel("plain", overwrites=denied)
    one, many = await club.slash("deal"), await club.slash("deal", hands=99)
    assert (one.attachments, many.attachments, len(cards_in(one.content))) == ([], [], 5)
    assert "**Attach Files**" in many.content
    assert "Hand drawn (5)" in many.content
    assert many.content.endswith("```")


async def test_a_face_up_round_names_the_winner_and_comes_from_one_deck(club):
    await club.slash("draw", count=40)
    reply = await club.slash(
        "deal", players=f"{club.ann.mention}, {club.bo.mention} and {club.cy.mention}"
    )
    cards = cards_in(reply.content)
    best = max(range(3), key=lambda n: poker.strength(cards[5 * n : 5 * n + 5]))
    assert reply.content.startswith("Dealing a new deck.")
    assert f"{list(club.members.values())[best].mention} wins: " in reply.content
    assert "37 cards left" in reply.content


async def test_a_face_down_round(club):
    table = await club.slash("deal", players=club.ann.mention + club.bo.mention, private=True)
    assert cards_in(table.content + table.attachments[0].description) == []
    await club.restart()
    own = (await club.bo.click(table, label="My cards")).response
    assert (own.ephemeral, len(cards_in(own.content))) == (True, 5)
    assert "not dealt into" in (await club.cy.click(table, label="My cards")).response.content
    await club.bo.click(table, label="Show")
    assert cards_in(table.content) == cards_in(own.content)
    assert "wins" not in table.content
    assert "already face up" in (await club.bo.click(table, label="Show")).response.content
    await club.ann.click(table, label="Show")
    assert (" wins: " in table.content, labels(table.message)) == (True, [])
    assert table.content.startswith("**Ann** dealt a round.\n<@")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": "Ann"}, '"Ann" is not a person'),
        ({"players": "<@&5>"}, "is not a person"),
        ({"players": "".join(f"<@{n}>" for n in range(1, 12))}, "1 to 10 people"),
        ({"players": "<@1>", "hands": 2}, "Leave out hands"),
    ],
)
async def test_a_bad_round_takes_no_cards(club, options, message):
    reply = await club.slash("deal", **options)
    assert reply.ephemeral
    assert message in reply.content
    assert (await club.slash("deck")).content == "52 cards left in the deck."


async def test_draw_deck_and_shuffle(club):
    assert len(set(cards_in((await club.slash("draw", count=49)).content))) == 49
    result = await club.ann.slash(club.channel, "draw", count=3, private=True)
    assert cards_in(result.response.content) == []
    assert (result.followups[0].ephemeral, len(cards_in(result.followups[0].content))) == (True, 3)
    assert (await club.slash("deck")).content == "0 cards left in the deck."
    refusal = await club.slash("draw")
    assert refusal.ephemeral
    assert "0 cards left" in refusal.content
    assert "**Ann** shuffled" in (await club.ann.click(refusal, label="Shuffle")).response.content
    await club.slash("draw")
    assert "**Bo** shuffled" in (await club.slash("shuffle", club.bo)).content
    assert (await club.slash("deck")).content == "52 cards left in the deck."
