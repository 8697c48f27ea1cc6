CREATE TABLE meetings (
    owner TEXT NOT NULL, game TEXT NOT NULL, rival TEXT NOT NULL, times INTEGER NOT NULL, at BIGINT NOT NULL,
    PRIMARY KEY (owner, game, rival)
) {clustered};
CREATE INDEX meetings_at ON meetings (at)
