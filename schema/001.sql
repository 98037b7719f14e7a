-- Version 1. A change goes into the next numbered file; each runs once, in a transaction.
-- The daemon writes sessions, starts, inputs and events. Triggers derive the rest from those.

CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    run INTEGER NOT NULL,     -- random for each run of the daemon
    number INTEGER NOT NULL,  -- within the run: the two name a session in any database
    sport TEXT NOT NULL,
    level TEXT,
    format TEXT,
    started_ms INTEGER NOT NULL,  -- since 1970; for show only, since clocks get set
    start_t REAL NOT NULL,
    duration_s REAL NOT NULL DEFAULT 0,
    swings INTEGER NOT NULL DEFAULT 0,
    ending TEXT NOT NULL DEFAULT 'open' CHECK (ending IN ('open', 'finished', 'left', 'cut')),
    result TEXT,  -- JSON
    UNIQUE (run, number)
);
CREATE INDEX sessions_by_sport ON sessions (sport);
CREATE INDEX sessions_open ON sessions (id) WHERE ending = 'open';

CREATE TABLE starts (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    setup TEXT NOT NULL,    -- JSON
    filters BLOB NOT NULL,  -- the detectors' state, in zlib format
    filters_size INTEGER NOT NULL
);

CREATE TABLE inputs (
    id INTEGER PRIMARY KEY,
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    t_ms INTEGER NOT NULL,     -- when the block's first input arrived
    lead_in INTEGER NOT NULL,  -- 1: from before the session
    block BLOB NOT NULL
);
CREATE INDEX inputs_by_session ON inputs (session_id);

CREATE TABLE events (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    event INTEGER NOT NULL,  -- from 0
    json TEXT NOT NULL,      -- exactly as screens got it
    type TEXT AS (json ->> 'type'),
    t REAL AS (json ->> 't'),
    PRIMARY KEY (session_id, event)
);

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    sessions INTEGER NOT NULL DEFAULT 0,
    swings INTEGER NOT NULL DEFAULT 0
);

-- Figures are filled in as the session ends, so that progress never has to read every swing.
CREATE TABLE seats (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    player INTEGER NOT NULL,  -- from 1, as in events
    kind TEXT NOT NULL,
    dongle TEXT,
    player_id INTEGER REFERENCES players,  -- NULL for a guest or a CPU
    discipline TEXT NOT NULL,              -- the sport, with practice as badminton
    swings INTEGER NOT NULL DEFAULT 0,
    peak_dps REAL,
    best_dps REAL,
    power REAL,
    timing_s REAL,
    timing_error_s REAL,
    clears INTEGER,
    smashes INTEGER,
    drops INTEGER,
    drives INTEGER,
    longest_rally INTEGER,
    tempo REAL,
    aim_deg REAL,
    aim_scatter_deg REAL,
    to_par INTEGER,
    PRIMARY KEY (session_id, player)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id, session_id);
CREATE INDEX seats_by_discipline ON seats (player_id, discipline, session_id);
CREATE INDEX seats_by_rally ON seats (player_id, longest_rally) WHERE longest_rally IS NOT NULL;
CREATE INDEX seats_by_speed ON seats (player_id, discipline, best_dps) WHERE best_dps IS NOT NULL;
CREATE INDEX seats_by_round ON seats (player_id, to_par) WHERE to_par IS NOT NULL;

CREATE TABLE swings (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    event INTEGER NOT NULL,  -- its final `swing`, or its `putt`
    kind TEXT NOT NULL,      -- stroke or putt
    player INTEGER,
    dongle TEXT,
    commit_s REAL,
    contact_s REAL,
    peak_dps REAL,
    power REAL,
    stroke_id INTEGER,
    shot TEXT,
    vertical REAL,
    lateral REAL,
    clipped INTEGER,
    timing_s REAL,
    land_x REAL,  -- as the hitter sees it: the far court has positive y
    land_y REAL,
    speed_mps REAL,
    heading_deg REAL,
    backswing_s REAL,
    forward_s REAL,
    holed INTEGER,
    PRIMARY KEY (session_id, event)
) WITHOUT ROWID;

-- From events to swings

CREATE TRIGGER stroke_settles AFTER INSERT ON events
WHEN new.type = 'swing' AND new.json ->> 'phase' = 'final' BEGIN
    -- In practice, a dongle that came late gets a seat too.
    INSERT INTO seats (session_id, player, kind, dongle, discipline)
    SELECT id, (SELECT coalesce(max(player), 0) + 1 FROM seats WHERE session_id = id),
           'dongle', new.json ->> 'dongle', 'badminton'
    FROM sessions
    WHERE id = new.session_id AND sport = 'practice' AND NOT EXISTS (
        SELECT 1 FROM seats WHERE session_id = id AND dongle = new.json ->> 'dongle');

    INSERT INTO swings (session_id, event, kind, player, dongle, stroke_id, commit_s, contact_s,
                        peak_dps, power, shot, vertical, lateral, clipped)
    VALUES (new.session_id, new.event, 'stroke',
            (SELECT min(player) FROM seats
             WHERE session_id = new.session_id AND dongle = new.json ->> 'dongle'),
            new.json ->> 'dongle', new.json ->> 'id', new.json ->> 'commit_s',
            new.json ->> 'contact_s', new.json ->> 'peak_dps', new.json ->> 'power',
            new.json ->> 'shot', new.json ->> 'vertical', new.json ->> 'lateral',
            new.json ->> 'clipped');
END;

CREATE TRIGGER stroke_is_withdrawn AFTER INSERT ON events
WHEN new.type = 'swing' AND new.json ->> 'phase' = 'withdrawn' BEGIN
    DELETE FROM swings WHERE session_id = new.session_id AND event = (
        SELECT event FROM swings
        WHERE session_id = new.session_id AND stroke_id = new.json ->> 'id'
            AND dongle = new.json ->> 'dongle'
        ORDER BY event DESC);
END;

-- Only the flight tells which of two players who share a dongle has swung.
CREATE TRIGGER stroke_hits AFTER INSERT ON events
WHEN new.type = 'flight' AND new.json ->> 'id' IS NOT NULL BEGIN
    UPDATE swings SET
        player = new.json ->> 'by',
        timing_s = new.json ->> 'timing_s',
        land_x = (new.json ->> '$.landing[0]') * iif(new.json ->> 'by' = 1, 1, -1),
        land_y = (new.json ->> '$.landing[1]') * iif(new.json ->> 'by' = 1, 1, -1)
    WHERE session_id = new.session_id AND event = (
        SELECT event FROM swings
        WHERE session_id = new.session_id AND stroke_id = new.json ->> 'id' AND dongle = (
            SELECT dongle FROM seats
            WHERE session_id = new.session_id AND player = new.json ->> 'by')
        ORDER BY event DESC);
END;

CREATE TRIGGER rally_ends AFTER INSERT ON events WHEN new.type = 'point' BEGIN
    UPDATE seats SET longest_rally = new.json ->> 'shots'
    WHERE session_id = new.session_id AND coalesce(longest_rally, 0) < new.json ->> 'shots';
END;

-- A putt from a keyboard or mouse has no peak, and no motion behind it.
CREATE TRIGGER putt_is_played AFTER INSERT ON events WHEN new.type = 'putt' BEGIN
    INSERT INTO swings (session_id, event, kind, player, dongle, commit_s, contact_s, peak_dps,
                        power, speed_mps, heading_deg, backswing_s, forward_s)
    SELECT session_id, new.event, 'putt', player, iif(new.json ->> 'peak_dps' > 0, dongle, NULL),
           round((new.json ->> 'contact_s') - (new.json ->> 'forward_s'), 6),
           new.json ->> 'contact_s', nullif(new.json ->> 'peak_dps', 0), new.json ->> 'power',
           new.json ->> 'speed_mps', new.json ->> 'heading_deg',
           nullif(new.json ->> 'backswing_s', 0), nullif(new.json ->> 'forward_s', 0)
    FROM seats
    WHERE session_id = new.session_id AND player = new.json ->> 'player' AND kind != 'cpu';
END;

CREATE TRIGGER putt_rolls AFTER INSERT ON events WHEN new.type = 'roll' BEGIN
    UPDATE swings SET holed = new.json ->> 'holed'
    WHERE session_id = new.session_id AND player = new.json ->> 'player'
        AND event = (SELECT max(event) FROM swings WHERE session_id = new.session_id);
END;

-- Counts and figures

CREATE TRIGGER swing_comes AFTER INSERT ON swings BEGIN
    UPDATE sessions SET swings = swings + 1 WHERE id = new.session_id;
END;

CREATE TRIGGER swing_goes AFTER DELETE ON swings BEGIN
    UPDATE sessions SET swings = swings - 1 WHERE id = old.session_id;
END;

CREATE TRIGGER session_ends AFTER UPDATE OF ending ON sessions WHEN new.ending != 'open' BEGIN
    UPDATE seats SET
        (swings, peak_dps, best_dps, power, timing_s, timing_error_s, clears, smashes, drops,
         drives, tempo, aim_deg, aim_scatter_deg) = (
            SELECT count(*), round(avg(peak_dps), 1), max(peak_dps), round(avg(power), 3),
                   round(avg(timing_s), 4), round(avg(abs(timing_s)), 4),
                   sum(shot = 'clear'), sum(shot = 'smash'), sum(shot = 'drop'),
                   sum(shot = 'drive'), round(avg(backswing_s / forward_s), 2),
                   round(avg(heading_deg), 2),
                   round(sqrt(max(0, avg(heading_deg * heading_deg)
                                     - avg(heading_deg) * avg(heading_deg))), 2)
            FROM swings WHERE session_id = new.id AND swings.player = seats.player),
        to_par = new.result ->> printf('$.to_par[%d]', player - 1)
    WHERE session_id = new.id;

    DELETE FROM seats WHERE session_id = new.id AND swings = 0 AND new.sport = 'practice';
END;

-- A player exists for as long as they have a seat.

CREATE TRIGGER seat_comes AFTER INSERT ON seats BEGIN
    UPDATE players SET sessions = sessions + 1, swings = swings + new.swings
    WHERE id = new.player_id;
END;

CREATE TRIGGER seat_changes AFTER UPDATE OF player_id, swings ON seats BEGIN
    UPDATE players SET sessions = sessions + 1, swings = swings + new.swings
    WHERE id = new.player_id;
    UPDATE players SET sessions = sessions - 1, swings = swings - old.swings
    WHERE id = old.player_id;
END;

CREATE TRIGGER seat_goes AFTER DELETE ON seats BEGIN
    UPDATE players SET sessions = sessions - 1, swings = swings - old.swings
    WHERE id = old.player_id;
END;

CREATE TRIGGER player_goes AFTER UPDATE OF sessions ON players WHEN new.sessions = 0 BEGIN
    DELETE FROM players WHERE id = new.id;
END;

-- What the pages show, for anyone with sqlite3

CREATE VIEW history AS
SELECT id, strftime('%Y-%m-%dT%H:%M:%SZ', started_ms / 1000, 'unixepoch') AS started, sport, level,
       format, start_t, duration_s, swings, ending, result
FROM sessions;

CREATE VIEW progress AS
SELECT name, started, sport, format, seats.*
FROM seats JOIN history ON history.id = session_id JOIN players ON players.id = player_id;

CREATE VIEW shot_mix AS
SELECT player_id, name, sum(clears) AS clears, sum(smashes) AS smashes, sum(drops) AS drops,
       sum(drives) AS drives
FROM progress WHERE discipline = 'badminton' GROUP BY player_id;

CREATE VIEW landings AS
SELECT player_id, name, session_id, event, shot, land_x AS x, land_y AS y
FROM seats CROSS JOIN swings USING (session_id, player) JOIN players ON players.id = player_id
WHERE discipline = 'badminton' AND land_x IS NOT NULL;

CREATE VIEW putts AS
SELECT player_id, name, session_id, event, heading_deg AS aim_error_deg, speed_mps,
       round(backswing_s / forward_s, 2) AS tempo, holed
FROM seats CROSS JOIN swings USING (session_id, player) JOIN players ON players.id = player_id
WHERE discipline = 'golf';

CREATE VIEW rounds AS
SELECT player_id, name, session_id, started, format, to_par FROM progress WHERE to_par IS NOT NULL;

CREATE VIEW records AS
SELECT id AS player_id, name, sessions, swings,
       (SELECT max(longest_rally) FROM seats
        WHERE player_id = id AND longest_rally IS NOT NULL) AS longest_rally,
       (SELECT max(best_dps) FROM seats
        WHERE player_id = id AND discipline = 'badminton' AND best_dps IS NOT NULL) AS best_dps,
       (SELECT min(to_par) FROM seats WHERE player_id = id AND to_par IS NOT NULL) AS best_round
FROM players;
