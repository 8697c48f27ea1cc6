ALTER TABLE tables ADD COLUMN first_seq INTEGER;
ALTER TABLE tables ADD COLUMN opening {blob};
ALTER TABLE games ADD COLUMN first_seq INTEGER;
ALTER TABLE games ADD COLUMN opening {blob}
