ALTER TABLE tables ADD COLUMN room BIGINT;
ALTER TABLE tables ADD COLUMN follows_from INTEGER;
CREATE INDEX tables_room ON tables (room) WHERE room IS NOT NULL AND code IS NOT NULL;

CREATE TABLE notices (
    table_id BIGINT NOT NULL, seq INTEGER NOT NULL, events {blob} NOT NULL, PRIMARY KEY (table_id, seq)
) {clustered};

CREATE TABLE kept_groups (room {integer} PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL);

CREATE TABLE group_games (
    room BIGINT NOT NULL, id TEXT NOT NULL, season INTEGER NOT NULL, ended_at BIGINT NOT NULL, result {blob} NOT NULL,
    PRIMARY KEY (room, id)
);

CREATE TABLE group_cards (
    room BIGINT NOT NULL, table_id BIGINT NOT NULL, draw INTEGER NOT NULL, ended_at BIGINT NOT NULL,
    record {blob} NOT NULL, PRIMARY KEY (room, table_id, draw)
);
CREATE INDEX group_cards_ended ON group_cards (ended_at)
