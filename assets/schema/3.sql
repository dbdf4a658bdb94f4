-- Format 3.

-- It is an imported game under a name that the player has not claimed, so it counts in nothing.
ALTER TABLE games ADD COLUMN by_other INTEGER NOT NULL DEFAULT 0;
-- The player has said whether its name is theirs. All games under one name agree in both columns.
ALTER TABLE games ADD COLUMN name_settled INTEGER NOT NULL DEFAULT 0;

CREATE INDEX players ON games (player, by_other, name_settled) WHERE player IS NOT NULL;

-- The rescue files whose contents are in this database, so that none is taken in twice.
CREATE TABLE rescues (
    hash INTEGER PRIMARY KEY
) STRICT;
