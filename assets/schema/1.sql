-- A cell is its place in reading order, from 0.

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,      -- goes up when the moves change, so two copies notice each other
    played_at INTEGER NOT NULL,     -- milliseconds since 1970, at the last move
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    mines INTEGER NOT NULL,
    no_guess INTEGER NOT NULL,
    daily INTEGER,                  -- YYYYMMDD
    start INTEGER,
    known INTEGER NOT NULL,         -- the board could have been seen before
    assisted INTEGER NOT NULL,
    outcome INTEGER NOT NULL,       -- 0 unfinished, 1 won, 2 lost
    time_ms INTEGER NOT NULL,
    cursor INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    bbbv INTEGER,                   -- these three are filled in once the game is over
    cleared INTEGER,
    mistake INTEGER                 -- for a loss: 1 a mistake, 0 bad luck
) STRICT;

CREATE INDEX unfinished ON games (played_at) WHERE outcome = 0;

-- Apart from the games, so that listing those reads little.
CREATE TABLE layouts (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    bitmap BLOB NOT NULL            -- a bit a cell, high bit first; 1 is a mine
) STRICT;

CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind INTEGER NOT NULL,          -- 0 pick, 1 chord, 2 flag, 3 question mark, 4 unmark,
                                    -- 5 flag around, 6 to 8 an idle left, right or double click
    cell INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- The daily boards that have been begun. Deleting a game does not give a second first try.
CREATE TABLE dailies (
    day INTEGER NOT NULL,
    mines INTEGER NOT NULL,
    PRIMARY KEY (day, mines)
) STRICT, WITHOUT ROWID;
