"""What all tables show around their game: the lobby, whose turn it is, and the standings."""

from bot.views.reply import Button, Reply, Rows, lines, rows
from bot.views.tables.scene import Scene
from bot.views.text import bold, inert, small
from cards.english import counted, listed
from cards.games.game import MatchGame
from cards.games.poker.rules import small_blind
from cards.tables.match import Match
from cards.tables.records import Ending, Player, Presence
from cards.tables.ring import Ring
from cards.tables.table import Table

_MOST_STANDINGS = 25


def _duration(seconds: int) -> str:
    size, unit = next(
        u for u in ((3600, "hour"), (60, "minute"), (1, "second")) if not seconds % u[0]
    )
    return counted(seconds // size, unit)


def countdown(scene: Scene) -> str:
    return f"<t:{round(scene.deadline or 0)}:R>"


def heading(scene: Scene) -> str:
    table = scene.table
    if table.ending:
        return f"### Game over\n{small(table.rules.title)}"
    return f"### {table.rules.title}" + (f" · hand {table.hand.number}" if table.hand else "")


def turn(scene: Scene, doing: str) -> str:
    names = listed(bold(player.name) for player in scene.table.waiting)
    return f"▶ {names} {doing} · time is up {countdown(scene)}"


def remarks(scene: Scene, player: Player) -> list[str]:
    away = [] if player.presence is Presence.IN else [player.presence.value]
    return ["host"] * (player.id == scene.table.host) + (
        away or ["timed out"] * bool(player.missed)
    )


def controls(scene: Scene) -> Rows:
    table, button = scene.table, scene.button
    history = button("History", "history") if table.hands_finished else None
    my_cards = button("My cards", "cards", style="primary" if table.in_play else "secondary")
    if table.ending:
        played = isinstance(table, Match) and table.hand
        return rows(
            [button("Rematch", "rematch", style="success"), my_cards, history]
            if played
            else [history]
        )
    join, leave, end = button("Join", "join"), button("Leave", "leave"), button("End", "end")
    rebuy = (
        button("Rebuy", "rebuy", style="primary")
        if isinstance(table, Ring) and table.broke
        else None
    )
    if table.in_play:
        seating = [join, leave, rebuy] if isinstance(table, Ring) else [leave]
        return rows([my_cards, history], [*seating, end])
    computer = button("Add computer", "computer", len(table.seated))
    if not table.hand:
        start = button("Start", "hand", 1, style="success")
        return rows([button("Join", "join", style="primary"), leave, computer], [start, end])
    following = button("Next hand", "hand", table.hand.number + 1, style="success")
    return rows([following, rebuy], [join, leave, computer], [history, end])


def _partners(table: Table) -> str | None:
    seats = range(1, len(table.seated) + 1)
    sides = table.rules.sides(len(seats)) if issubclass(table.rules, MatchGame) else len(seats)
    if sides == len(seats):
        return None
    return f"Seats {' against '.join(listed(seats[side::sides]) for side in range(sides))}."


def lobby(scene: Scene) -> Reply:
    table = scene.table
    if table.ending:
        return Reply(lines(heading(scene), "The table closed before a hand was dealt."))
    terms = [
        f"{table.rules.sizes[0]} to {table.rules.sizes[-1]} players",
        f"{_duration(table.timer)} a turn",
    ]
    if isinstance(table, Ring):
        terms += [
            f"{table.stack:,} free chips",
            f"blinds {small_blind(table.blind):,}/{table.blind:,}",
        ]
    seats = [
        " · ".join([f"{n} · {bold(p.name)}", *remarks(scene, p)])
        for n, p in enumerate(table.seated, 1)
    ]
    prompt = "Press **Join** to sit down, and **Start** when everyone is here."
    if isinstance(table, Match) and all(p.id in table.invited for p in table.players):
        prompt = "A rematch! It starts when everyone from the last game has pressed **Join**."
    text = lines(heading(scene), small(" · ".join(terms)), *seats, _partners(table), prompt)
    return Reply(text, rows=controls(scene))


def standings(scene: Scene) -> Reply:
    table = scene.table
    assert isinstance(table, Ring)
    assert table.hand
    ranked = sorted(table.players, key=lambda player: player.bought - player.chips)
    text = lines(
        heading(scene),
        *(
            f"{rank} · {bold(p.name)} {p.chips - p.bought:+,} ({counted(p.chips, 'chip')})"
            for rank, p in enumerate(ranked[:_MOST_STANDINGS], 1)
        ),
        small("The unfinished hand's bets were returned." * (not table.hand.game.over)),
        small("The table closed because nobody was playing." * (table.ending is Ending.ABANDONED)),
    )
    return Reply(text, rows=controls(scene))


def outside_the_hand(scene: Scene) -> str:
    dealt_in = scene.players()
    others = [
        f"{inert(p.name)} ({', '.join(remarks(scene, p) or ['next hand' if p.chips else 'broke'])})"
        for p in scene.table.seated
        if p not in dealt_in
    ]
    return small(f"Not in this hand: {', '.join(others)}") if others else ""


def in_pairs(buttons: list[Button]) -> list[list[Button]]:
    """Three cards in words would wrap on a phone, and move as they are picked."""
    return [buttons[at : at + 2] for at in range(0, len(buttons), 2)]
