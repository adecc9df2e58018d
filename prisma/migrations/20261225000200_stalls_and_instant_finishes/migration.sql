-- Each function takes its table locks before it reads the clock, so that no wait for them is charged to a player.

-- Gives the time of the creation, in milliseconds since 1970, or null if the id is taken.
CREATE OR REPLACE FUNCTION create_game(ruleset text, charter text, listed boolean, seconds_per_move int, first json)
RETURNS float8 LANGUAGE plpgsql AS $$
DECLARE
  m new_move := json_populate_record(NULL::new_move, first);
  moment timestamp;
  finish timestamp;
BEGIN
  LOCK games, moves IN ROW EXCLUSIVE MODE;
  moment := database_time();

  -- A game may be over as soon as it is dealt. It takes its place in the results feed as in append_moves.
  IF m.status = 'finished' THEN
    UPDATE marks SET at = greatest(at + interval '1 ms', moment) WHERE name = 'last-finish' RETURNING at INTO finish;
    moment := finish;
  END IF;

  INSERT INTO games (id, ruleset, format, charter, listed, seconds_per_move, created_at, version, turn, waiting_for,
                     status, players, roster, entrants, deadline, due_at, finished_at)
  VALUES (m.id, ruleset, m.format, charter, listed, seconds_per_move, moment, m.version, m.next_turn, m.waiting_for,
          m.status, m.players, m.roster, m.entrants, moment + m.clock * interval '1 s', moment + m.due * interval '1 s',
          finish)
  ON CONFLICT DO NOTHING;
  IF NOT FOUND THEN
    RETURN NULL;
  END IF;

  INSERT INTO moves (game_id, at, retry_key, request, version, turn, seat, format, revision, is_snapshot,
                     action, events, change, setup)
  VALUES (m.id, moment, m.retry_key, m.request, m.version, m.turn, m.seat, m.format, m.revision, m.snapshot,
          m.action, m.events, m.change, m.setup);
  RETURN extract(epoch FROM moment) * 1000;
END $$;

-- Takes at most one move a game, and gives the time of each that went in.
-- The others lost their version, or their retry key, to an earlier move.
CREATE OR REPLACE FUNCTION append_moves(batch json, finishes int)
RETURNS TABLE (game text, moved_at float8) LANGUAGE plpgsql
-- The one plan that is kept must still be good when the tables have grown.
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  moment timestamp;
  last_finish timestamp;
BEGIN
  LOCK games, moves IN ROW EXCLUSIVE MODE;
  moment := database_time();

  -- This row stays locked until the commit. So finishing times are distinct and in the order of their commits,
  -- and a reader of the results feed can never pass a game that has yet to appear.
  IF finishes > 0 THEN
    UPDATE marks SET at = greatest(at, moment - interval '1 ms') + finishes * interval '1 ms'
    WHERE name = 'last-finish' RETURNING at INTO last_finish;
  END IF;

  -- Rows go in by game id, so that two processes cannot deadlock.
  RETURN QUERY
  WITH m AS MATERIALIZED (
    SELECT *, coalesce(last_finish - finish * interval '1 ms', moment) AS at
    FROM json_populate_recordset(NULL::new_move, batch) ORDER BY id
  ), inserted AS (
    INSERT INTO moves (game_id, at, retry_key, request, version, turn, seat, format, revision, is_snapshot,
                       action, events, change, setup)
    SELECT id, at, retry_key, request, version, turn, seat, format, revision, snapshot, action, events, change, setup
    FROM m WHERE m.version = (SELECT games.version + 1 FROM games WHERE games.id = m.id)
    ON CONFLICT DO NOTHING RETURNING game_id
  )
  UPDATE games SET
    version = m.version, turn = m.next_turn, waiting_for = m.waiting_for,
    deadline = m.at + m.clock * interval '1 s', due_at = m.at + m.due * interval '1 s',
    finished_at = CASE WHEN m.finish IS NOT NULL THEN m.at END,
    status = coalesce(m.status, games.status), players = coalesce(m.players, games.players),
    roster = coalesce(m.roster::text, games.roster), entrants = m.entrants::text
  FROM m WHERE games.id = m.id AND games.id = ANY (ARRAY(SELECT game_id FROM inserted))
  RETURNING games.id::text, (extract(epoch FROM m.at) * 1000)::float8;
END $$;

-- Until this time no process may record a heartbeat. Once it has passed, all downtime before it has been given back.
INSERT INTO marks (name, at) VALUES ('pause-end', 'epoch');

-- Reports that a process has been unable to commit moves for the time `lost`, and may be for `further`.
-- That becomes a gap in the heartbeat, even if other processes have been beating.
CREATE FUNCTION pause_clocks(lost interval, further interval) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  moment timestamp := database_time();
BEGIN
  PERFORM FROM marks WHERE name = 'heartbeat' FOR UPDATE;
  UPDATE marks SET at = least(at, greatest(moment - lost, (SELECT at FROM marks WHERE name = 'pause-end')))
  WHERE name = 'heartbeat';
  UPDATE marks SET at = database_time() + further WHERE name = 'pause-end';
END $$;

-- Records that moves can be committed. After a longer gap than `downtime`, every running clock first gets it back.
CREATE OR REPLACE FUNCTION beat(downtime interval) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  previous timestamp;
  moment timestamp;
BEGIN
  -- A table lock that holds up moves holds up the heartbeat too.
  LOCK games, moves IN ROW EXCLUSIVE MODE;
  SELECT at INTO previous FROM marks WHERE name = 'heartbeat' FOR UPDATE;
  moment := database_time();
  IF moment < (SELECT at FROM marks WHERE name = 'pause-end') THEN
    RETURN;
  END IF;
  IF moment - previous > downtime THEN
    -- No clock gets more than a whole move's time, since it may have been started during the gap.
    UPDATE games SET (deadline, due_at) = (
      SELECT extended, extended
      FROM least(deadline + (moment - previous), moment + seconds_per_move * interval '1 s') AS extended
    )
    WHERE due_at IS NOT NULL AND deadline IS NOT NULL;
    UPDATE marks SET at = moment WHERE name = 'pause-end';
  END IF;
  -- Read afresh, or a slow update above would itself look like downtime, for ever.
  UPDATE marks SET at = greatest(previous, database_time()) WHERE name = 'heartbeat';
END $$;

-- Games that were over at creation had no finishing time. They join the results feed at its end,
-- since its readers have passed the times when they were created.
WITH missed AS (
  SELECT id, row_number() OVER (ORDER BY created_at DESC, id) - 1 AS from_last
  FROM games WHERE status = 'finished' AND finished_at IS NULL
), last AS (
  UPDATE marks SET at = greatest(at, database_time()) + (SELECT count(*) FROM missed) * interval '1 ms'
  WHERE name = 'last-finish' AND EXISTS (SELECT FROM missed) RETURNING at
)
UPDATE games SET finished_at = last.at - from_last * interval '1 ms' FROM missed, last WHERE games.id = missed.id;
