"""Hold'em and five-card draw."""

from collections.abc import Sequence

from bot.views.deck import pictured
from bot.views.pictures import poker_table
from bot.views.reply import Button, Picture, Reply, button_id, first_that_fits, lines, rows
from bot.views.tables import frame, poker_words
from bot.views.tables.scene import Scene
from bot.views.text import bold, in_codes, in_signs, in_words, inert, named, small
from cards import poker
from cards.card import Cards
from cards.english import counted
from cards.games.game import Move
from cards.games.poker.draw import Draw
from cards.games.poker.holdem import Holdem
from cards.games.poker.pots import pots
from cards.games.poker.rules import Act, Poker
from cards.phh import writer
from cards.poker.odds_words import percent
from cards.poker.ranking import making
from cards.tables.records import Hand

_LAST_ACTIONS = 6


def _game(hand: Hand | None) -> Poker:
    assert hand
    assert isinstance(hand.game, Poker)
    return hand.game


def _drawing(game: Poker) -> bool:
    return isinstance(game, Draw) and bool(game.drawing)


def _moves(scene: Scene, game: Poker) -> list[Button]:
    betting = game.betting
    stay = Move(Act.CALL if betting.to_call else Act.CHECK)
    # Where a call takes the last chip, that call is the all-in.
    all_in = (
        Move(Act.RAISE, betting.raises[-1])
        if betting.raises
        else Move(Act.CALL, betting.to_call or 1)
    )
    can_shove = bool(betting.raises) or betting.to_call == game.stacks[game.waiting[0]]
    return [
        scene.move("Fold", Move(Act.FOLD), "danger"),
        scene.move(f"Call {betting.to_call:,}" if betting.to_call else "Check", stay, "success"),
        Button(
            "Raise", button_id("raise", scene.id, scene.decision), "primary", bool(betting.raises)
        ),
        scene.move("All in", all_in, enabled=can_shove),
    ]


def _raises(scene: Scene, game: Poker) -> list[Button]:
    betting = game.betting
    if not (allowed := betting.raises):
        return []
    sizes = {betting.pot_raise(1): "Pot", betting.pot_raise(0.5): "Half pot", allowed[0]: "Minimum"}
    return [
        *(
            scene.move(f"{label} {amount:,}", Move(Act.RAISE, amount), "primary")
            for amount, label in sorted(sizes.items())
            if amount < allowed[-1]
        ),
        scene.button("Amount…", "amount", scene.decision, allowed[0], allowed[-1], style="primary"),
    ]


def _all_in_odds(game: Poker, names: Sequence[str]) -> str | None:
    if not isinstance(game, Holdem) or not game.shown or len(board := game.board_when_shown) == 5:
        return None
    live = game.betting.live
    shares = poker.equity([game.hands[seat] for seat in live], board)
    when = f"on the {poker_words.STREETS[len(board)]}" if board else "before the flop"
    odds = (f"{names[seat]} {percent(e.share)}" for seat, e in zip(live, shares, strict=True))
    return f"Odds when all in {when}: {', '.join(odds)}"


def _seats(scene: Scene, game: Poker, order: Sequence[int]) -> list[str]:
    players, hands, seats = scene.players(), poker_words.shown_hands(game), []
    for seat in order:
        facts = [f"{bold(players[seat].name)} {game.stacks[seat]:,}"]
        facts += ["button"] * (seat == len(players) - 1)
        facts += [f"bet {game.betting.bets[seat]:,}"] * bool(game.betting.bets[seat])
        if seat in hands:
            facts.append(f"{in_signs(game.hands[seat])} {hands[seat].category}")
        elif seat not in game.betting.live:
            facts.append("folded")
        elif not game.stacks[seat]:
            facts.append("all in")
        seats.append(" · ".join(facts + frame.remarks(scene, players[seat])))
    return seats


def _pot(game: Poker) -> str:
    side = [f"{pot.chips:,}" for pot in pots(game.betting)[1:]]
    return f"Pot **{game.betting.pot:,}**" + (f" (side pots: {', '.join(side)})" if side else "")


def public(scene: Scene) -> Reply:
    if scene.table.ending:
        return frame.standings(scene)
    hand, game, players = scene.table.hand, _game(scene.table.hand), scene.players()
    assert hand
    order = sorted(range(len(players)), key=hand.players.__getitem__)
    names = [inert(player.name) for player in players]
    events = [event for event in game.log if event.kind != Act.SHOW][-_LAST_ACTIONS:]
    recent = small(" · ".join(poker_words.told(event, names, in_signs) for event in events))
    moves, best = [], tuple[poker.Evaluation, ...]()
    if game.over:
        paid = poker_words.payouts(game, [bold(player.name) for player in players], in_signs)
        outcome = lines(
            _all_in_odds(game, names), *(f"🏆 {won}\n{small(why)}" for won, why in paid)
        )
        best = tuple(
            h for s, h in poker_words.shown_hands(game).items() if s in game.pots[0].winners
        )
    elif _drawing(game):
        outcome = lines(_pot(game), frame.turn(scene, "to exchange cards, under **My cards**"))
    else:
        outcome, moves = lines(_pot(game), frame.turn(scene, "to act")), _moves(scene, game)

    top, board = frame.heading(scene), f"Board: {in_words(game.board)}" if game.board else None
    seats = lines(*_seats(scene, game, order), frame.outside_the_hand(scene))
    text = first_that_fits(
        lines(top, seats, board, recent, outcome),
        lines(top, seats, board, outcome),
        lines(top, board, outcome),
    )
    marked = [card for result in best for card in result.cards]
    png = poker_table.draw(game, [player.name for player in players], order, marked)
    alt = f"The table, with {len(players)} players. {board or ''}".strip()
    return Reply(text, Picture.of(bytes, png, alt=alt), rows(moves, *frame.controls(scene)))


def _holding(cards: Cards) -> tuple[str, Cards]:
    if len(cards) >= 5:
        result = poker.evaluate(cards)
        return named(result), making(result)
    high, low = cards
    if high.rank is low.rank:
        return "a pocket **Pair**", cards
    return f"**{high.rank} high**, {'suited' if high.suit is low.suit else 'offsuit'}", ()


def private(scene: Scene) -> Reply:
    game, seat = _game(scene.table.hand), scene.seat
    assert seat is not None
    cards = game.hands[seat]
    made, marked = _holding(cards + game.board)
    prompt, buttons = None, []
    if seat not in game.betting.live:
        prompt = "You folded."
    elif scene.my_turn and _drawing(game):
        marked, prompt = scene.picked, "▶ Tap the cards to exchange, then confirm."
        label = f"Exchange {counted(len(marked), 'card')}" if marked else "Stand pat"
        confirm = scene.move(label, Move(Act.EXCHANGE, cards=marked), "success")
        buttons = [*frame.in_pairs([scene.picker(card, 5) for card in cards]), [confirm]]
    elif scene.my_turn:
        prompt = f"▶ Your turn. Pot {game.betting.pot:,}, stack {game.stacks[seat]:,}."
        prompt += " Raises are to the amount shown." * bool(game.betting.raises)
        fold, stay, _, all_in = _moves(scene, game)
        buttons = [_raises(scene, game), [fold, stay, all_in]]
    board = small(f"Board: {in_words(game.board)}") if game.board else None
    text = lines(f"You have {made}", in_words(cards), board, prompt)
    return Reply(text, pictured([cards], [marked]), rows(*buttons), private=True)


def history(scene: Scene, hands: Sequence[Hand]) -> tuple[str, str]:
    parts = []
    for hand in hands:
        game, names = _game(hand), [player.name for player in scene.players(hand)]
        if isinstance(game, Holdem):
            parts.append(writer.section(game, names, hand.number))
        else:
            parts.append(poker_words.history(game, names, hand.number, in_codes))
    return "holdem.phhs" if scene.table.rules is Holdem else "draw.txt", "\n".join(parts)
