ALTER TABLE daily ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily ADD COLUMN utc_offset INTEGER;
CREATE INDEX daily_day ON daily (lang, day, outcome, shown)
