CREATE TABLE plays (
    table_id BIGINT NOT NULL, seq INTEGER NOT NULL, card TEXT NOT NULL, game TEXT, outcome TEXT, clue INTEGER,
    up INTEGER, down INTEGER, PRIMARY KEY (table_id, seq)
) {clustered};
INSERT INTO plays (table_id, seq, card) SELECT table_id, seq, dealt FROM log WHERE dealt IS NOT NULL;

CREATE TABLE card_totals (
    card TEXT PRIMARY KEY, plays INTEGER NOT NULL, voided INTEGER NOT NULL, up INTEGER NOT NULL, down INTEGER NOT NULL,
    telling INTEGER NOT NULL, solved INTEGER NOT NULL, early INTEGER NOT NULL, clues INTEGER NOT NULL
) {clustered};
CREATE TABLE retired_cards (card TEXT PRIMARY KEY);

CREATE TABLE wordings (
    deck TEXT NOT NULL, card TEXT NOT NULL, key TEXT NOT NULL, text TEXT NOT NULL, times INTEGER NOT NULL,
    accepted INTEGER, PRIMARY KEY (deck, card, key)
)
