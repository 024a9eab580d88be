-- Today's schema, for people to read. The bot builds it with the steps in upgrades/, and a test
-- holds them to this file. Ids are Discord's, times are Unix seconds, and a snapshot is JSON.
-- An `owner` is a server, or the person in a direct message.

-- Games

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    in_server INTEGER NOT NULL,
    can_attach INTEGER NOT NULL,  -- whether its message may have pictures
    message INTEGER NOT NULL,  -- 0 while it has no public one
    deadline REAL,  -- of the step that is due; NULL once the table is closed
    changed INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    drawn INTEGER NOT NULL DEFAULT 1,  -- false from a table's end until its message shows that
    private INTEGER NOT NULL DEFAULT 0,  -- it has no public message
    origin INTEGER,  -- what it was opened from, so that a second tap finds it: see tables.py
    locale TEXT NOT NULL DEFAULT ''  -- its server's when it opened; empty for English
);
CREATE INDEX public_tables ON tables (channel) WHERE deadline IS NOT NULL AND NOT private;
CREATE INDEX open_tables ON tables (owner) WHERE deadline IS NOT NULL;
CREATE INDEX closed_tables ON tables (changed) WHERE deadline IS NULL;
CREATE INDEX undrawn_tables ON tables (id) WHERE NOT drawn;
CREATE INDEX tables_by_origin ON tables (origin) WHERE origin IS NOT NULL;

-- Who is at each open table, or in its line.
CREATE TABLE seats (
    player INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (player, table_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_table ON seats (table_id);

-- The tables in public threads.
CREATE TABLE threads (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    parent INTEGER NOT NULL  -- the channel above the thread
);
CREATE INDEX threads_by_parent ON threads (parent);

-- Who opened each table outside the servers that have added the bot, so as to limit them.
CREATE TABLE visits (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    visitor INTEGER NOT NULL
);
CREATE INDEX visits_by_visitor ON visits (visitor);

-- The pings that stand in a table's channel, so that a restart neither repeats nor forgets one.
CREATE TABLE pings (
    table_id INTEGER NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    message INTEGER NOT NULL,  -- 0 if it was removed before its turn was over
    player INTEGER NOT NULL,  -- their index at the table, or -1 for an invitation
    decision INTEGER NOT NULL,  -- the number of their turn, or the revision of the terms
    PRIMARY KEY (table_id, message, player)
) WITHOUT ROWID;

-- The last day's pings, for the limit on them. It holds digests in place of ids.
CREATE TABLE pings_sent (
    id BLOB PRIMARY KEY,  -- who was pinged, and about what
    sender BLOB NOT NULL,
    pair BLOB NOT NULL,  -- the sender, and who was pinged
    at REAL NOT NULL,
    answered INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX pings_by_sender ON pings_sent (sender);
CREATE INDEX pings_by_age ON pings_sent (at);

-- The options that each person last chose for each game, to offer them again.
CREATE TABLE setups (
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,  -- see `Setup.code`
    chosen REAL NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    locale TEXT NOT NULL,
    can_attach INTEGER NOT NULL,
    message INTEGER NOT NULL,  -- 0 until it has one
    live INTEGER NOT NULL,  -- until it has finished, and its message shows that
    changed REAL NOT NULL,  -- when it was made, and then when it stopped being live
    snapshot TEXT NOT NULL
);
CREATE INDEX live_events ON events (owner) WHERE live;
CREATE INDEX past_events ON events (changed) WHERE NOT live;

-- Records

-- Each finished hand.
CREATE TABLE hands (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- The cards as they were first dealt, for games whose finished hands no longer tell.
CREATE TABLE openings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    hands TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- Who played at each table, with their statistics as far as they have been counted.
CREATE TABLE attendance (
    player INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    game TEXT NOT NULL,
    counted INTEGER NOT NULL DEFAULT 0,  -- the last hand that is in stats
    complete INTEGER NOT NULL DEFAULT 0,  -- the table has closed, and all of it is in stats
    stats TEXT,
    secret_until REAL NOT NULL DEFAULT 0,  -- before then it is in nobody's statistics
    PRIMARY KEY (player, owner, table_id)
);
CREATE INDEX attendance_by_table ON attendance (table_id);

-- The leaderboards.
CREATE TABLE standings (
    server INTEGER NOT NULL,
    season INTEGER NOT NULL DEFAULT 1,
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    chips INTEGER NOT NULL,  -- the score, which SQLite keeps as REAL if it has a fraction
    wins INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (server, season, player, game)
) WITHOUT ROWID;
CREATE INDEX standings_by_player ON standings (player);

-- Each person's rating after each of their ranked games.
CREATE TABLE ratings (
    server INTEGER NOT NULL,
    season INTEGER NOT NULL,
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    games INTEGER NOT NULL,  -- 1 for their first, and so on
    contest INTEGER NOT NULL,  -- the id of its table or event, which may since have been deleted
    place INTEGER NOT NULL,
    value REAL NOT NULL,
    doubt REAL NOT NULL,
    PRIMARY KEY (server, season, game, player, games)
) WITHOUT ROWID;
CREATE INDEX ratings_by_player ON ratings (player);
CREATE INDEX ratings_by_contest ON ratings (contest, place);

-- A server's seasons, from the second on.
CREATE TABLE seasons (
    server INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started REAL NOT NULL,
    PRIMARY KEY (server, number)
) WITHOUT ROWID;

-- The daily deal

CREATE TABLE daily_days (
    owner INTEGER NOT NULL,
    number INTEGER NOT NULL,
    date TEXT NOT NULL,
    ends REAL NOT NULL,
    deal TEXT,  -- a snapshot, from when somebody first wants it
    version TEXT,  -- of the program that found the deal; NULL if that replaced one already played
    PRIMARY KEY (owner, number)
);
CREATE INDEX daily_days_by_end ON daily_days (ends);

CREATE TABLE daily_attempts (
    owner INTEGER NOT NULL,
    day INTEGER NOT NULL,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    play TEXT NOT NULL,  -- a snapshot of the hands that are finished
    score INTEGER NOT NULL,
    finished REAL,  -- NULL while it is open, or if it was given up
    season INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    PRIMARY KEY (owner, day, player)
);
CREATE INDEX daily_attempts_by_player ON daily_attempts (player, owner, day);

-- Who has had their attempt, until the day ends. It outlasts an erasure, so it holds no id.
CREATE TABLE daily_tries (digest BLOB PRIMARY KEY, until REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX daily_tries_by_end ON daily_tries (until);

-- Deals that have been found ahead of need. Each is given to one owner.
CREATE TABLE daily_stock (
    game TEXT NOT NULL,
    version TEXT NOT NULL,  -- of the program, since another's computers may play differently
    deal TEXT NOT NULL
);
CREATE INDEX daily_stock_by_game ON daily_stock (version, game);

-- The servers that want a post each day.
CREATE TABLE daily_posts (
    server INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    locale TEXT NOT NULL,
    due REAL NOT NULL,
    wanted REAL NOT NULL  -- when it was turned on, or somebody last played
);
CREATE INDEX daily_posts_by_time ON daily_posts (due);

-- The channel's deck. An `author` is the person whose limit a row counts against.

CREATE TABLE decks (
    channel INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    message INTEGER,
    touched REAL NOT NULL,
    snapshot TEXT NOT NULL,
    pack INTEGER REFERENCES packs,  -- if its cards are home-made
    author INTEGER
);
CREATE INDEX decks_by_pack ON decks (pack) WHERE pack IS NOT NULL;
CREATE INDEX decks_by_author ON decks (author) WHERE author IS NOT NULL;

-- Face-down deals.
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    touched REAL NOT NULL,
    snapshot TEXT NOT NULL,
    pack INTEGER REFERENCES packs ON DELETE CASCADE,
    author INTEGER
);
CREATE INDEX rounds_by_pack ON rounds (pack) WHERE pack IS NOT NULL;
CREATE INDEX rounds_by_author ON rounds (author) WHERE author IS NOT NULL;

-- Orders of turns, from /initiative.
CREATE TABLE fights (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    touched REAL NOT NULL,
    snapshot TEXT NOT NULL,
    author INTEGER
);
CREATE INDEX fights_by_author ON fights (author) WHERE author IS NOT NULL;

CREATE TABLE saved_decks (
    owner INTEGER NOT NULL,
    key TEXT NOT NULL,  -- the name, in the form in which it is looked up
    name TEXT NOT NULL,
    author INTEGER NOT NULL,
    size INTEGER NOT NULL,
    pack INTEGER NOT NULL REFERENCES packs,
    PRIMARY KEY (owner, key)
);
CREATE INDEX saved_decks_by_author ON saved_decks (author);
CREATE INDEX saved_decks_by_pack ON saved_decks (pack);

-- The cards of a home-made deck, stored once for all that use them.
CREATE TABLE packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- so that a deleted pack's id never means other cards
    author INTEGER,
    digest BLOB,
    bytes INTEGER NOT NULL,
    name TEXT NOT NULL,
    places TEXT NOT NULL,  -- for each card, an index into faces
    faces TEXT,  -- each different card's name and text
    UNIQUE (author, digest)
);

-- A pack goes once no saved deck and no channel uses it.
CREATE TRIGGER saved_decks_deleted AFTER DELETE ON saved_decks
WHEN old.pack IS NOT NULL BEGIN
    DELETE FROM packs WHERE id = old.pack
        AND NOT EXISTS (SELECT 1 FROM saved_decks WHERE pack = old.pack)
        AND NOT EXISTS (SELECT 1 FROM decks WHERE pack = old.pack);
END;
CREATE TRIGGER saved_decks_repacked AFTER UPDATE OF pack ON saved_decks
WHEN old.pack IS NOT NULL BEGIN
    DELETE FROM packs WHERE id = old.pack
        AND NOT EXISTS (SELECT 1 FROM saved_decks WHERE pack = old.pack)
        AND NOT EXISTS (SELECT 1 FROM decks WHERE pack = old.pack);
END;
CREATE TRIGGER decks_deleted AFTER DELETE ON decks
WHEN old.pack IS NOT NULL BEGIN
    DELETE FROM packs WHERE id = old.pack
        AND NOT EXISTS (SELECT 1 FROM saved_decks WHERE pack = old.pack)
        AND NOT EXISTS (SELECT 1 FROM decks WHERE pack = old.pack);
END;
CREATE TRIGGER decks_repacked AFTER UPDATE OF pack ON decks
WHEN old.pack IS NOT NULL BEGIN
    DELETE FROM packs WHERE id = old.pack
        AND NOT EXISTS (SELECT 1 FROM saved_decks WHERE pack = old.pack)
        AND NOT EXISTS (SELECT 1 FROM decks WHERE pack = old.pack);
END;

-- Servers, and the bot itself

CREATE TABLE settings (
    server INTEGER PRIMARY KEY,
    rules TEXT NOT NULL,  -- how /cribbage counts
    timer INTEGER,  -- NULL for each game's own
    pings INTEGER NOT NULL,
    zone TEXT NOT NULL DEFAULT 'UTC',  -- its key in the tz database
    language TEXT  -- a catalogue's name, or 'en'; NULL to follow Discord
);

-- The requests to erase that are not yet finished.
CREATE TABLE erasures (
    who INTEGER PRIMARY KEY,  -- a person or a server
    newest_table INTEGER NOT NULL,
    parts_done INTEGER NOT NULL
);

-- One row: when the bot last heard players, so that a restart can tell how long it was down.
CREATE TABLE last_alive (at REAL NOT NULL);
