-- Turns put games in order whatever the clock says. A game takes the next turn when it is begun,
-- and again when it gets a move after another game has had one.
ALTER TABLE games ADD COLUMN first_turn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN last_turn INTEGER NOT NULL DEFAULT 0;
-- Its mines may have been seen since it began: in a retry, or in another copy of the program.
ALTER TABLE games ADD COLUMN exposed INTEGER NOT NULL DEFAULT 0;
-- As the community counts them. Filled in with the other scores.
ALTER TABLE games ADD COLUMN clicks INTEGER;
-- The version of the rules that gave its scores; 0 while it has none. Older ones are redone.
ALTER TABLE games ADD COLUMN scored_by INTEGER NOT NULL DEFAULT 0;
-- Quick play was used in it, so it is compared only with other such games.
ALTER TABLE games ADD COLUMN quick INTEGER NOT NULL DEFAULT 0;
-- The grade that its board was dealt to have: 0 single, 1 pair, 2 chain, 3 count. NULL for none.
ALTER TABLE games ADD COLUMN logic INTEGER;
-- It was played in another program. Such a game takes no turn.
ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;
-- The name that an imported game's file gave.
ALTER TABLE games ADD COLUMN player TEXT;
-- By this an imported game is known again, whatever file it comes in.
ALTER TABLE games ADD COLUMN fingerprint BLOB;
-- No mine was ever flagged. Filled in with the other scores.
ALTER TABLE games ADD COLUMN no_flag INTEGER;
-- Quick play added it to the move before, and an undo takes both back.
ALTER TABLE moves ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;

UPDATE games SET first_turn = turn, last_turn = turn, scored_by = bbbv IS NOT NULL
FROM (SELECT id AS game, row_number() OVER (ORDER BY played_at, id) AS turn FROM games)
WHERE id = game;

DROP INDEX unfinished;
CREATE INDEX unfinished ON games (last_turn) WHERE outcome = 0;
CREATE INDEX turns ON games (last_turn);
CREATE INDEX scoring ON games (scored_by) WHERE outcome != 0;
CREATE UNIQUE INDEX fingerprints ON games (fingerprint) WHERE fingerprint IS NOT NULL;

-- For each kind of logic in a finished game: how often it was met and missed, and how long it took.
CREATE TABLE game_logic (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    name TEXT NOT NULL,
    met INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    times BLOB,
    PRIMARY KEY (game, name)
) STRICT, WITHOUT ROWID;

-- The games whose rows in game_logic have been filled in. A game may need no rows there.
CREATE TABLE game_reviews (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    version INTEGER NOT NULL,       -- of the rules that reviewed it; older ones are redone
    fatal TEXT                      -- the logic that the losing move overlooked
) STRICT;

-- Practice. A day counts from 1970, where the player is.

CREATE TABLE drill_answers (
    id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    skill TEXT NOT NULL,            -- a pattern's name, a rung's, or "guess"
    is_right INTEGER NOT NULL,
    ms INTEGER NOT NULL
) STRICT;

CREATE INDEX answers_by_skill ON drill_answers (skill);

-- The drills that are kept to be asked again. Each is whole, so it outlives its game.
CREATE TABLE drill_cards (
    id INTEGER PRIMARY KEY,
    drill TEXT NOT NULL UNIQUE,
    source TEXT,                    -- "loss", "mistake" or "slow", if it was cut from a game
    level INTEGER NOT NULL,         -- which gap of the schedule it is in
    asked_on INTEGER,
    game INTEGER REFERENCES games ON DELETE CASCADE  -- until it is first asked
) STRICT;

CREATE INDEX cards_by_game ON drill_cards (game) WHERE game IS NOT NULL;

-- The games that drills have been cut from. A game may give none.
CREATE TABLE drilled_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE
) STRICT;

CREATE TABLE lessons (
    id INTEGER PRIMARY KEY,
    lesson TEXT NOT NULL UNIQUE,
    step INTEGER NOT NULL,          -- the one to go on from
    is_done INTEGER NOT NULL
) STRICT;

-- Each score that has been the best of the three-minute run.
CREATE TABLE run_scores (
    score INTEGER PRIMARY KEY
) STRICT;
