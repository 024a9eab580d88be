"""The picture of both poker games: the seats round the board and the pot."""

from msgspec.structs import replace

from bot.games import pictures
from bot.games.poker import words
from bot.games.scene import Scene
from bot.ui.pictures.canvas import INK, PAPER, RED, row
from bot.ui.pictures.faces import Laid, laid
from bot.ui.pictures.felt import MIDDLE, Cloth, Placed, drawn_as
from bot.ui.pictures.labels import Pot, Tag, Words
from bot.ui.pictures.piles import Fan, Space
from bot.ui.pictures.results import Banner, names
from bot.ui.pictures.seats import Seat, ring
from bot.ui.pictures.signs import Icon
from bot.ui.reply import Picture
from bot.ui.words import phrases, short_chips
from cards import poker
from cards.card import Cards
from cards.games.poker.acts import Act
from cards.games.poker.pots import pots
from cards.games.poker.rules import Poker
from cards.tables.values import Player, Presence
from cards.words import NOTHING, Message, joined, just, number, say, say_as, say_n

_CLOTH = Cloth(oval=True)
_OUT = say_as("of a tournament", "out")
_LEVEL = 172  # of the board


def _last_move(game: Poker, seat: int) -> Tag | None:
    """What a seat has done in this round of betting: checked, bet some chips or gone all in."""
    bet = game.betting.bets[seat]
    if not game.stacks[seat] and not game.over:
        all_in = say("all in {chips}", chips=bet) if bet else say("all in")
        return Tag(all_in, RED, PAPER, chips=bet)
    for event in reversed(game.log):
        if event.kind in (Act.BOARD, Act.EXCHANGE):
            break
        if event.seat == seat and event.kind == Act.CHECK and not bet:
            return Tag(say_as("poker", "checked"))
    return Tag(drawn_as(bet, say("{chips} in front", chips=bet)), chips=bet) if bet else None


def _note(game: Poker, seat: int) -> Tag | None:
    if not game.still_in(seat):
        return Tag(say_as("poker", "folded"))
    if game.over and (won := words.takings(game)[seat]):
        told = say("wins {chips}", chips=won)
        return Tag(drawn_as(number(won, signed=True), told), PAPER, INK, chips=won)
    if game.over:
        hand = words.shown_hands(game).get(seat)
        return Tag(just(hand.category)) if hand and hand.category else None
    if share := words.odds(game).get(seat):
        return Tag(share, PAPER, INK)
    return _last_move(game, seat)


def _with_draw(game: Poker, seat: int, note: Tag | None) -> Tag | None:
    """The note, with how many cards the seat drew, for as long as there is betting."""
    draws = [e.amount for e in game.log if e.kind == Act.EXCHANGE and e.seat == seat]
    if not draws or game.over or not game.still_in(seat):
        return note
    drew = say("drew {cards}", cards=draws[0]) if draws[0] else say("stood pat")
    return replace(note, words=phrases(note.words, drew)) if note else Tag(drew)


def _dealt_in(scene: Scene, game: Poker, at: int, player: Player, gold: Cards) -> Seat:
    seat, live, now = pictures.seat_of(scene, at), game.still_in(at), not scene.looking_back
    shown = at in game.face_up or (at == scene.seat and not seat.holding)
    seat = replace(
        seat,
        # The purse has any rebuy since the hand ended.
        score=pictures.chips(player.purse.chips if game.over and now else game.stacks[at]),
        note=_with_draw(game, at, _note(game, at)),
        backs=game.hand_size * live,
        cards=laid(game.hands[at], gold, not live) if shown and not seat.holding else (),
        dealer=at == len(game.hands) - 1,
        out=not live,
        won=game.over and at in words.takings(game),
    )
    if now and player.entry.out is not None:
        return replace(seat, note=Tag(_OUT))
    if now and player.presence is Presence.LEFT and not seat.won:
        # A leaver folds when their turn comes. One who is all in has no turn, and can still win.
        plays_on = live and (game.shown or game.over or not game.stacks[at])
        note = seat.note if plays_on else None
        left = phrases(note.words if note else None, say("has left"))
        return replace(seat, note=replace(note or Tag(left), words=left), out=not plays_on)
    return seat


def _watching(scene: Scene, player: Player) -> Seat:
    why = say("next hand") if player.purse.chips else say("no chips")
    if player.entry.out is not None:
        why = _OUT
    elif player.presence is Presence.SITTING_OUT:
        why = say("sitting out")
    return Seat(scene.who(player), pictures.chips(player.purse.chips), note=Tag(why), out=True)


def _seats(scene: Scene, game: Poker, gold: Cards) -> list[Placed]:
    """People stay put as the button moves, so they are drawn in the order that they sat down."""
    table, lineup = scene.table, scene.deal.lineup
    others = [
        index
        for index, player in enumerate(() if scene.looking_back else table.players)
        if index not in lineup and (player.entry.out is not None or player in table.seated)
    ]
    drawn = sorted([*lineup, *others[: game.sizes[-1] - len(lineup)]])
    seats = [
        _dealt_in(scene, game, lineup.index(index), table.players[index], gold)
        if index in lineup
        else _watching(scene, table.players[index])
        for index in drawn
    ]
    return ring(seats, 0 if scene.seat is None else drawn.index(lineup[scene.seat]))


def _middle(game: Poker, gold: Cards, crowded: bool) -> list[Placed]:
    main, *sides = [pot.chips for pot in game.pots or pots(game.betting)] or [0]
    if not sides:
        main += sum(game.betting.bets)
    pot, pieces = say("Pot {chips}", chips=main), list[Placed]()
    left, right = ((162, 262), (436, 276)) if crowded else ((50, _LEVEL), (550, _LEVEL))
    if game.board:
        width = 68 if crowded else 76
        places = row(game.board_size, MIDDLE, width * 1.05)
        middle = sum(places[: len(game.board)]) / len(game.board)
        pieces += [(Space(width), (x, _LEVEL)) for x in places[len(game.board) :] if not game.over]
        pieces.append((Fan(laid(game.board, gold), width, 600, say("Board")), (middle, _LEVEL)))
        pieces.append((Pot(main, drawn_as(main, pot), 80), left))
    elif gold:
        pieces.append((Fan(laid(gold[:5], gold), 76, 396), (MIDDLE, _LEVEL)))
        pieces.append((Pot(main, drawn_as(main, pot), 80), left))
    else:
        pieces.append((Pot(main, pot, 300), (MIDDLE, _LEVEL - 10 * (not game.board_size))))
    if sides:
        amounts = joined(" + ", map(short_chips, sides))
        told = say_n("Side pot {chips}", "Side pots {chips}", len(sides), chips=amounts)
        many = say_n(
            "{n} side pot: {chips}", "{n} side pots: {chips}", len(sides), chips=sum(sides)
        )
        pieces.append((Words(drawn_as(many, told) if sides[2:] else told, 84, most=4), right))
    return pieces


def _banner(scene: Scene, game: Poker) -> Banner:
    winners = game.pots[0].winners
    people, won = tuple(scene.people[seat] for seat in winners), words.takings(game)[winners[0]]
    title = say("{player} wins {chips}", player=people[0].name, chips=won)
    if people[1:]:
        title = say("{players} split the pot", players=names(people))
    hand = words.shown_hands(game).get(winners[0])
    if hand and hand.category >= poker.Category.FOUR_OF_A_KIND:
        return Banner(say("{hand}!", hand=hand.category), title, people, Icon.STAR)
    detail: Message = say("with {hand}", hand=words.called(hand)) if hand else NOTHING
    return Banner(title, detail, people)


def picture(scene: Scene, game: Poker) -> Picture:
    seat = scene.seat
    hands = words.shown_hands(game)
    gold = tuple(card for s in game.pots[0].winners for card in hands[s].cards) if hands else ()
    seats = _seats(scene, game, gold)
    pieces = [*_middle(game, gold, len(seats) > 6), *seats]
    if seat is None or not pictures.in_hand(scene):
        return pictures.table(
            scene, pieces, None, _CLOTH, _banner(scene, game) if game.over else None
        )
    cards, live = game.hands[seat], game.still_in(seat)
    if live:
        holding = say("You have {hand}", hand=words.holding(cards + game.board))
        if game.board_size:
            pieces.append((Words(holding, 132, most=3, ink=PAPER), (74, 396)))
        else:
            pieces.append((Words(holding, 400, ink=PAPER), (MIDDLE, _LEVEL + 36)))
    hand = tuple(Laid(card, dim=not live, picked=card in scene.picked) for card in cards)
    return pictures.table(scene, pieces, hand, _CLOTH)
