CREATE TABLE push_subscriptions (
    key TEXT PRIMARY KEY, owner TEXT NOT NULL, endpoint TEXT NOT NULL UNIQUE, p256dh TEXT NOT NULL, auth TEXT NOT NULL,
    lang TEXT NOT NULL, contact TEXT NOT NULL, saved_at BIGINT NOT NULL
);
CREATE INDEX push_subscriptions_owner ON push_subscriptions (owner);

CREATE TABLE push_outbox (
    table_id BIGINT NOT NULL, seat TEXT NOT NULL, seq INTEGER NOT NULL, kind TEXT NOT NULL, about TEXT NOT NULL,
    due BIGINT NOT NULL, expires BIGINT NOT NULL, PRIMARY KEY (table_id, seat)
);
CREATE INDEX push_outbox_due ON push_outbox (due)
