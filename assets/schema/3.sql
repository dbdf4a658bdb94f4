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

-- Games of one kind are compared with each other.
ALTER TABLE games ADD COLUMN kind TEXT AS (printf('%d,%d,%d,%d,%s,%d,%d,%d,%d',
    width, height, mines, no_guess, logic, daily NOTNULL, quick, imported, by_other));

-- The games of each kind in order, with all that a list needs of each joined in one text. Reading
-- that is several times quicker than reading the columns. A query must spell it just as here.
CREATE INDEX kinds ON games (kind, iif(imported, played_at, last_turn), printf(
    '%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,',
    id, played_at, width, height, mines, no_guess, daily, start, known, assisted, outcome, time_ms,
    cursor, moves, bbbv, cleared, mistake, first_turn, last_turn, exposed, clicks, quick, logic,
    imported, no_flag, by_other));
CREATE INDEX dates ON games (played_at);

-- How many games each kind has. The triggers keep it true, whoever writes.
CREATE TABLE totals (
    kind TEXT NOT NULL,
    outcome INTEGER NOT NULL,
    marked INTEGER NOT NULL,        -- they can set no record
    games INTEGER NOT NULL,
    PRIMARY KEY (kind, outcome, marked)
) STRICT, WITHOUT ROWID;

INSERT INTO totals
SELECT kind, outcome, assisted OR known OR exposed, count(*) FROM games GROUP BY 1, 2, 3;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    INSERT INTO totals VALUES (new.kind, new.outcome, new.assisted OR new.known OR new.exposed, 1)
    ON CONFLICT DO UPDATE SET games = games + 1;
END;

CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
    UPDATE totals SET games = games - 1
    WHERE (kind, outcome, marked) = (old.kind, old.outcome, old.assisted OR old.known OR old.exposed);
END;

CREATE TRIGGER game_changed AFTER UPDATE ON games
WHEN (old.kind, old.outcome, old.assisted, old.known, old.exposed)
  != (new.kind, new.outcome, new.assisted, new.known, new.exposed) BEGIN
    UPDATE totals SET games = games - 1
    WHERE (kind, outcome, marked) = (old.kind, old.outcome, old.assisted OR old.known OR old.exposed);
    INSERT INTO totals VALUES (new.kind, new.outcome, new.assisted OR new.known OR new.exposed, 1)
    ON CONFLICT DO UPDATE SET games = games + 1;
END;
