"""What this feature's commands are given at start-up."""

from dataclasses import dataclass, field

from bot.deck.messages import DeckMessages
from bot.deck.transactions.deals import Deals
from bot.deck.transactions.decks import Decks
from bot.deck.transactions.fights import Fights
from bot.deck.transactions.library import Library
from bot.deck.uploads import Uploads
from bot.delivery.jobs import JobQueue
from bot.tables.running import LiveTables


@dataclass(frozen=True, kw_only=True)
class DeckServices:
    decks: Decks
    deals: Deals
    fights: Fights
    library: Library
    messages: DeckMessages
    files: JobQueue
    tables: LiveTables
    uploads: Uploads = field(default_factory=Uploads)
