CREATE TABLE runs (
    owner TEXT NOT NULL, id TEXT NOT NULL, lang TEXT NOT NULL, card INTEGER NOT NULL, points INTEGER NOT NULL,
    ended INTEGER NOT NULL, state TEXT NOT NULL, moves INTEGER NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (owner, id)
) {clustered};
CREATE INDEX runs_id ON runs (id, at);

CREATE TABLE run_cards (
    id TEXT NOT NULL, number INTEGER NOT NULL, answer TEXT NOT NULL, card {blob} NOT NULL, PRIMARY KEY (id, number)
)
