-- Format 3.

-- It is an imported game under a name that the player has not claimed, so it counts in nothing.
ALTER TABLE games ADD COLUMN by_other INTEGER NOT NULL DEFAULT 0;
-- The player has said whether its name is theirs. All games under one name agree in both columns.
ALTER TABLE games ADD COLUMN name_settled INTEGER NOT NULL DEFAULT 0;

-- How its guesses turned out: 0 by luck, 1 by the fair rule, 2 by the strict one.
ALTER TABLE games ADD COLUMN guesses INTEGER NOT NULL DEFAULT 0;
-- It was played by the rules of the ranked programs, with no pause.
ALTER TABLE games ADD COLUMN ranked INTEGER NOT NULL DEFAULT 0;
UPDATE games SET ranked = 1 WHERE imported AND NOT no_guess;
-- It was left for a new game in its first seconds. It breaks a streak, but is in no list or total.
ALTER TABLE games ADD COLUMN restarted INTEGER NOT NULL DEFAULT 0;

-- For a game whose mines may move. Its row in layouts has the last layout, which fits every move.
CREATE TABLE redraws (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    forgiven INTEGER NOT NULL,
    undone TEXT NOT NULL            -- JSON: the cells that an undo has covered again
) STRICT;

-- For a race: the game that it is against. That is kept whole, as it need not be stored here.
CREATE TABLE rivals (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    name TEXT,
    time_ms INTEGER NOT NULL,
    won INTEGER NOT NULL,
    aided INTEGER NOT NULL,
    pace TEXT NOT NULL,             -- JSON: [ms, open cells] for each point
    moves TEXT NOT NULL             -- JSON: [kind, cell, ms] for each move
) STRICT;

-- The things that the player is told only once, and has been told.
CREATE TABLE told (
    name TEXT PRIMARY KEY
) STRICT;

CREATE INDEX players ON games (player, by_other, name_settled) WHERE player IS NOT NULL;

-- What each wait in the game went on, and where there was a better play, as JSON.
ALTER TABLE game_reviews ADD COLUMN play TEXT;

-- The rescue files whose contents are in this database, so that none is taken in twice.
CREATE TABLE rescues (
    hash INTEGER PRIMARY KEY
) STRICT;

-- Games of one kind are compared with each other.
ALTER TABLE games ADD COLUMN kind TEXT AS (printf('%d,%d,%d,%d,%s,%d,%d,%d,%d,%d,%d',
    width, height, mines, no_guess, logic, daily NOTNULL, quick, imported, by_other, guesses, ranked));

-- The games of each kind in order, with all that a list needs of each joined in one text. Reading
-- that is several times quicker than reading the columns. A query must spell it just as here.
CREATE INDEX kinds ON games (kind, iif(imported, played_at, last_turn), printf(
    '%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,',
    id, played_at, width, height, mines, no_guess, daily, start, known, assisted, outcome, time_ms,
    cursor, moves, bbbv, cleared, mistake, first_turn, last_turn, exposed, clicks, quick, logic,
    imported, no_flag, by_other, guesses, ranked, restarted));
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
    INSERT INTO totals VALUES (new.kind, new.outcome, new.assisted OR new.known OR new.exposed,
        NOT new.restarted)
    ON CONFLICT DO UPDATE SET games = games + (NOT new.restarted);
END;

CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
    UPDATE totals SET games = games - (NOT old.restarted)
    WHERE (kind, outcome, marked) = (old.kind, old.outcome, old.assisted OR old.known OR old.exposed);
END;

CREATE TRIGGER game_changed AFTER UPDATE ON games
WHEN (old.kind, old.outcome, old.assisted, old.known, old.exposed, old.restarted)
  != (new.kind, new.outcome, new.assisted, new.known, new.exposed, new.restarted) BEGIN
    UPDATE totals SET games = games - (NOT old.restarted)
    WHERE (kind, outcome, marked) = (old.kind, old.outcome, old.assisted OR old.known OR old.exposed);
    INSERT INTO totals VALUES (new.kind, new.outcome, new.assisted OR new.known OR new.exposed,
        NOT new.restarted)
    ON CONFLICT DO UPDATE SET games = games + (NOT new.restarted);
END;
