CREATE TABLE pulse (id INTEGER PRIMARY KEY, at BIGINT NOT NULL);
CREATE TABLE outages (began BIGINT PRIMARY KEY, ended BIGINT NOT NULL);

CREATE TABLE tables (
    id {integer} PRIMARY KEY, code TEXT UNIQUE, due BIGINT, closed_at BIGINT,
    game TEXT NOT NULL DEFAULT '', lang TEXT NOT NULL DEFAULT '', stage TEXT NOT NULL DEFAULT 'lobby',
    pace INTEGER NOT NULL DEFAULT 0, listed INTEGER NOT NULL DEFAULT 0, welcome INTEGER NOT NULL DEFAULT 0,
    awaited TEXT NOT NULL DEFAULT '', deadline BIGINT, kept INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_listed ON tables (game, lang, welcome) WHERE listed = 1;
CREATE INDEX tables_closed ON tables (closed_at) WHERE closed_at IS NOT NULL AND kept = 0;

CREATE TABLE log (
    table_id BIGINT NOT NULL, seq INTEGER NOT NULL, at BIGINT NOT NULL, move BIGINT, events {blob} NOT NULL,
    due BIGINT, dealt TEXT, PRIMARY KEY (table_id, seq)
) {clustered};

CREATE TABLE seats (
    table_id BIGINT NOT NULL, seat TEXT NOT NULL, name TEXT NOT NULL, owner TEXT, gone TEXT,
    PRIMARY KEY (table_id, seat)
) {clustered};
CREATE INDEX seats_owner ON seats (owner, table_id) WHERE owner IS NOT NULL;

CREATE TABLE tokens (
    table_id BIGINT NOT NULL, digest TEXT NOT NULL, seat TEXT NOT NULL, owner TEXT, key TEXT,
    PRIMARY KEY (table_id, digest)
) {clustered};
CREATE INDEX tokens_digest ON tokens (digest);
CREATE INDEX tokens_key ON tokens (key) WHERE key IS NOT NULL;

CREATE TABLE chat (
    table_id BIGINT NOT NULL, seq INTEGER NOT NULL, seat TEXT NOT NULL, team TEXT, held_in TEXT NOT NULL,
    text TEXT NOT NULL, PRIMARY KEY (table_id, seq)
) {clustered};

CREATE TABLE presence (
    table_id BIGINT NOT NULL, node TEXT NOT NULL, seat TEXT NOT NULL, heard BIGINT NOT NULL, until BIGINT NOT NULL,
    PRIMARY KEY (table_id, node, seat)
);

CREATE TABLE games (
    id TEXT PRIMARY KEY, table_id BIGINT NOT NULL, last_seq INTEGER NOT NULL, game TEXT NOT NULL, lang TEXT NOT NULL,
    ended_at BIGINT NOT NULL, ending TEXT NOT NULL, public INTEGER NOT NULL, rated INTEGER
);
CREATE INDEX games_table ON games (table_id);
CREATE INDEX games_ended ON games (ended_at);
CREATE INDEX games_to_rate ON games (ended_at) WHERE rated = 0;

CREATE TABLE results (
    game_id TEXT NOT NULL, seat TEXT NOT NULL, owner TEXT, ended_at BIGINT NOT NULL, team TEXT,
    score INTEGER NOT NULL, place INTEGER NOT NULL, won INTEGER NOT NULL, quit INTEGER NOT NULL,
    started INTEGER NOT NULL, targets INTEGER NOT NULL, targets_hit INTEGER NOT NULL, guessed INTEGER NOT NULL,
    solved INTEGER NOT NULL, clues_to_solve INTEGER NOT NULL, rating INTEGER, rating_change INTEGER,
    PRIMARY KEY (game_id, seat)
) {clustered};
CREATE INDEX results_owner ON results (owner, ended_at, game_id, seat) WHERE owner IS NOT NULL;

CREATE TABLE profiles (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE, created_at BIGINT NOT NULL,
    password TEXT NOT NULL, recovery TEXT NOT NULL
);
CREATE TABLE sessions (
    key TEXT PRIMARY KEY, owner TEXT NOT NULL, device TEXT NOT NULL, began_at BIGINT NOT NULL, used_at BIGINT NOT NULL
);
CREATE INDEX sessions_owner ON sessions (owner);

CREATE TABLE ratings (
    owner TEXT NOT NULL, game TEXT NOT NULL, mu DOUBLE PRECISION NOT NULL, sigma DOUBLE PRECISION NOT NULL,
    points INTEGER NOT NULL, games INTEGER NOT NULL, ranked INTEGER NOT NULL, PRIMARY KEY (owner, game)
) {clustered};
CREATE INDEX ratings_board ON ratings (game, points DESC, owner) WHERE ranked = 1;

CREATE TABLE reports (
    id TEXT PRIMARY KEY, at BIGINT NOT NULL, kind TEXT NOT NULL, reporter TEXT, owner TEXT, subject TEXT NOT NULL,
    reason TEXT NOT NULL, note TEXT NOT NULL, evidence TEXT NOT NULL, game_id TEXT NOT NULL, deck TEXT NOT NULL
);
CREATE INDEX reports_reporter ON reports (reporter) WHERE reporter IS NOT NULL;
CREATE INDEX reports_owner ON reports (owner) WHERE owner IS NOT NULL;
CREATE TABLE bans (owner TEXT PRIMARY KEY, at BIGINT NOT NULL, name TEXT NOT NULL, reason TEXT NOT NULL);

CREATE TABLE daily_cards (
    lang TEXT NOT NULL, day INTEGER NOT NULL, lap INTEGER NOT NULL, answer TEXT NOT NULL, card {blob} NOT NULL,
    PRIMARY KEY (lang, day), UNIQUE (lang, lap, answer)
);

CREATE TABLE daily (
    owner TEXT NOT NULL, day INTEGER NOT NULL, lang TEXT NOT NULL, shown INTEGER NOT NULL, answers TEXT NOT NULL,
    outcome TEXT, moves INTEGER NOT NULL, PRIMARY KEY (owner, day, lang)
) {clustered};

CREATE TABLE decks (
    id TEXT PRIMARY KEY, edit_key TEXT NOT NULL, owner TEXT, name TEXT NOT NULL, lang TEXT NOT NULL,
    version INTEGER NOT NULL, saved_at BIGINT NOT NULL, cards {blob} NOT NULL
);
CREATE INDEX decks_owner ON decks (owner) WHERE owner IS NOT NULL
