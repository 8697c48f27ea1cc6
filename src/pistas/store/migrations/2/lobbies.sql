ALTER TABLE tables ADD COLUMN deserted INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET deserted = 1 WHERE listed = 1 AND pace > 0 AND stage = 'lobby'
