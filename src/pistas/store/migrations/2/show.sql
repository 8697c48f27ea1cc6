CREATE TABLE faces (owner TEXT PRIMARY KEY, face TEXT NOT NULL);

CREATE TABLE awards (
    game_id TEXT NOT NULL, seat TEXT NOT NULL, kind TEXT NOT NULL, PRIMARY KEY (game_id, seat, kind)
) {clustered};

CREATE TABLE audience (
    table_id BIGINT NOT NULL, draw INTEGER NOT NULL, owner TEXT NOT NULL, game_id TEXT NOT NULL, guess TEXT NOT NULL,
    worth INTEGER NOT NULL, card {blob} NOT NULL, points INTEGER, PRIMARY KEY (table_id, draw, owner)
);
CREATE INDEX audience_owner ON audience (owner)
