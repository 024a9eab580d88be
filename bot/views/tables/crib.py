"""A game of cribbage."""

from collections.abc import Sequence
from dataclasses import replace

from bot.views.cribbage import choice_line
from bot.views.deck import pictured
from bot.views.pictures import canvas, pegboard
from bot.views.reply import Button, Picture, Reply, Style, first_that_fits, lines, rows
from bot.views.tables import crib_words, frame
from bot.views.tables.scene import Scene
from bot.views.text import bold, in_codes, in_signs, in_words, inert, small
from cards.cribbage import pegging
from cards.english import counted, listed
from cards.games.cribbage.rules import Crib, Step
from cards.games.game import Move
from cards.tables.match import Match
from cards.tables.records import Ending, Hand, Presence

_LAST_EVENTS = 4


def _game(hand: Hand | None) -> Crib:
    assert hand
    assert isinstance(hand.game, Crib)
    return hand.game


def _just_finished(scene: Scene) -> Crib | None:
    """A hand's show stays up until everyone has laid away for the next."""
    game, finished = _game(scene.table.hand), scene.table.last_finished
    return _game(finished) if finished and (game.over or not game.starter) else None


def _result(scene: Scene) -> str:
    table, players = scene.table, scene.players()
    assert isinstance(table, Match)
    gone = [bold(player.name) for player in players if player.presence is Presence.LEFT]
    forfeit = f"{listed(gone)} forfeited. " if table.ending is Ending.FORFEIT else ""
    if not (winners := table.winners):
        return f"{forfeit}The game ended with no winner."
    names = listed(bold(players[seat].name) for seat in winners)
    return f"{forfeit}🏆 {names} {'wins' if len(winners) == 1 else 'win'}!"


def _scores(scene: Scene, game: Crib) -> list[str]:
    players, scores = scene.players(), []
    for side, names in enumerate(crib_words.sides(game, [bold(p.name) for p in players])):
        facts = [f"{names} {game.front[side]}"]
        if game.decided:
            facts += filter(None, [crib_words.skunk(game.front[side])])
        elif game.owns_crib(side):
            facts.append(
                "crib" if len(players) < 4 else f"{inert(players[game.dealer].name)}'s crib"
            )
        partners = [player for seat, player in enumerate(players) if game.side(seat) == side]
        scores.append(" · ".join(facts + [r for p in partners for r in frame.remarks(scene, p)]))
    return scores


def _count(game: Crib) -> str:
    return f"Count **{pegging.count(game.pile)}**" + (
        f": {in_words(game.pile)}" if game.pile else ""
    )


def _recent(scene: Scene, game: Crib, each_combo: bool = True) -> str:
    """The last few events, after any earlier score that a player may not have seen yet."""
    names = [inert(player.name) for player in scene.players()]
    play = [event for event in game.log if not crib_words.is_show(event)]
    play = [event for event in play if event.kind != Step.CUT or not game.starter]
    earlier = [event for event in play[-4 * len(names) : -_LAST_EVENTS] if event.amount]
    told = [crib_words.told(event, names, in_signs) for event in earlier + play[-_LAST_EVENTS:]]
    shows = [
        crib_words.shown(event, names, in_signs, each_combo)
        for event in filter(crib_words.is_show, game.log)
    ]
    return lines(*map(small, told), *(f"{scored}\n{small(aloud)}" for scored, aloud in shows))


def _picture(scene: Scene, game: Crib, finished: Crib | None) -> Picture:
    names = [canvas.drawable(p.name, f"Seat {seat}") for seat, p in enumerate(scene.players(), 1)]
    shows = [
        (f"{names[event.seat]}'s crib" if event.kind == Step.CRIB else names[event.seat], event)
        for event in filter(crib_words.is_show, finished.log if finished else ())
    ]
    sides = crib_words.sides(game, names)
    alt = ", ".join(f"{side} {points}" for side, points in zip(sides, game.front, strict=True))
    return Picture.of(pegboard.draw, game, sides, shows, alt=f"The pegboard: {alt}")


def public(scene: Scene) -> Reply:
    game, finished = _game(scene.table.hand), _just_finished(scene)
    if finished:
        state = f"{'Starter' if game.over else 'Last hand, with starter'}: {finished.starter}"
    else:
        state = f"Starter: {game.starter}" if game.starter else ""
    if scene.table.ending:
        prompt = _result(scene)
    elif game.starter:
        prompt = lines(_count(game), frame.turn(scene, "to play"))
    else:
        prompt = frame.turn(scene, "to lay away, under **My cards**")
    top = lines(frame.heading(scene), *_scores(scene, game), state)
    texts = (lines(top, _recent(scene, finished or game, full), prompt) for full in (True, False))
    text = first_that_fits(*texts, lines(top, prompt))
    return Reply(text, _picture(scene, game, finished), frame.controls(scene))


def _review(game: Crib, seat: int) -> str:
    choices = game.advice(seat)
    best, made = choices[0], next(c for c in choices if set(c.discard) == set(game.laid[seat]))
    yours = f"Last hand you laid away {in_signs(made.discard)}, worth {made.total:.2f} on average"
    if best.total - made.total < 0.005:
        return f"{yours}: the best choice."
    return f"{yours}. The best was {in_signs(best.discard)}, worth {best.total:.2f}."


def _may_hint(scene: Scene, game: Crib, seat: int) -> bool:
    return all(p.computer for s, p in enumerate(scene.players()) if game.side(s) != game.side(seat))


def _laying_away(scene: Scene, game: Crib, seat: int) -> tuple[Scene, str, list[list[Button]]]:
    own_crib, advice = game.owns_crib(seat), None
    if scene.hint and _may_hint(scene, game, seat):
        choices = game.advice(seat)
        scene = replace(scene, picked=choices[0].discard)
        advice = lines(
            "Best discards, in mean points:",
            *(f"• {choice_line(c, own_crib)}" for c in choices[:3]),
        )
    lay = Move(Step.LAY_AWAY, cards=scene.picked)
    confirm = [scene.move("Lay away", lay, "success", enabled=len(scene.picked) == game.to_lay)]
    confirm += [scene.button("Hint", "hint", scene.decision)] * _may_hint(scene, game, seat)
    whose = "your" if own_crib else f"{inert(scene.players()[game.dealer].name)}'s"
    prompt = lines(
        advice, f"▶ Tap {counted(game.to_lay, 'card')} for {whose} crib, then **Lay away**."
    )
    pickers = [scene.picker(card, game.to_lay) for card in game.hands[seat]]
    return scene, prompt, [*frame.in_pairs(pickers), confirm]


def _pegging(scene: Scene, game: Crib, seat: int) -> tuple[str, list[list[Button]]]:
    # Out of turn every card stays live: if this view cannot be edited when the turn comes,
    # after a restart or 15 minutes, one tap still plays.
    hand = game.hands[seat]
    allowed = pegging.playable(hand, game.pile) if scene.my_turn else hand
    style: Style = "success" if scene.my_turn else "secondary"
    buttons = [
        scene.move(
            f"{card.rank} {card.suit}", Move(Step.PLAY, cards=(card,)), style, card in allowed
        )
        for card in hand
    ]
    waiting = f"Waiting for {listed(inert(player.name) for player in scene.table.waiting)}."
    state = lines(_recent(scene, game), _count(game)) if game.starter else None
    prompt = lines(state, "▶ Your turn: tap a card." if scene.my_turn else waiting)
    return prompt, frame.in_pairs(buttons)


def private(scene: Scene) -> Reply:
    game, seat, finished = _game(scene.table.hand), scene.seat, _just_finished(scene)
    assert seat is not None
    review = _review(finished, seat) if finished else None
    if scene.table.ending:
        return Reply(lines("The game is over.", review), private=True)
    if game.laid[seat]:
        prompt, buttons = _pegging(scene, game, seat)
    else:
        scene, prompt, buttons = _laying_away(scene, game, seat)
    hand = game.hands[seat]
    text = lines(review, f"Your cards: {in_words(hand) or 'all played'}", prompt)
    return Reply(
        text, pictured([hand], [scene.picked]) if hand else None, rows(*buttons), private=True
    )


def history(scene: Scene, hands: Sequence[Hand]) -> tuple[str, str]:
    names = [player.name for player in scene.players()]
    parts = (crib_words.history(_game(hand), names, hand.number, in_codes) for hand in hands)
    return "cribbage-game.txt", "\n".join(parts)
