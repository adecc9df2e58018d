-- The writes that take more than one statement. Each is one call, so nothing is ever half-applied.
-- They are functions so that Postgres plans them once a connection, which a pooler cannot undo.

-- The one clock that all processes share.
CREATE FUNCTION database_time() RETURNS timestamp LANGUAGE sql
AS $$ SELECT date_trunc('milliseconds', timezone('utc', clock_timestamp())) $$;

-- A move, and what it makes of its game's row. src/store/appender.ts sends these as JSON.
CREATE TYPE new_move AS (
  id uuid, version int, turn int, seat smallint, format smallint, revision smallint, snapshot boolean,
  retry_key bigint, request bigint, action json, events json, change json, setup json,
  next_turn int, waiting_for int[],
  -- Seconds from the move to its deadline, and until some process must look at the game.
  clock int, due int,
  -- Null unless they change.
  status text, players text[], roster json,
  entrants json,
  -- For a move that ends its game: its number among those in the batch that do, from 0.
  finish int
);

-- Gives the time of the creation, in milliseconds since 1970, or null if the id is taken.
CREATE FUNCTION create_game(ruleset text, charter text, listed boolean, seconds_per_move int, first json)
RETURNS float8 LANGUAGE plpgsql AS $$
DECLARE
  m new_move := json_populate_record(NULL::new_move, first);
  moment timestamp := database_time();
BEGIN
  INSERT INTO games (id, ruleset, format, charter, listed, seconds_per_move, created_at, version, turn, waiting_for,
                     status, players, roster, entrants, deadline, due_at)
  VALUES (m.id, ruleset, m.format, charter, listed, seconds_per_move, moment, m.version, m.next_turn, m.waiting_for,
          m.status, m.players, m.roster, m.entrants, moment + m.clock * interval '1 s', moment + m.due * interval '1 s')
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
CREATE FUNCTION append_moves(batch json, finishes int)
RETURNS TABLE (game text, moved_at float8) LANGUAGE plpgsql
-- The one plan that is kept must still be good when the tables have grown.
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  moment timestamp := database_time();
  last_finish timestamp;
BEGIN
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

-- Records that a server is up. After a longer silence than `downtime`, every running clock first gets that time back.
CREATE FUNCTION beat(downtime interval) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  previous timestamp;
  moment timestamp;
BEGIN
  SELECT at INTO previous FROM marks WHERE name = 'heartbeat' FOR UPDATE;
  moment := database_time();
  IF moment - previous > downtime THEN
    -- No clock gets more than a whole move's time, since it may have been started during the silence.
    UPDATE games SET (deadline, due_at) = (
      SELECT extended, extended
      FROM least(deadline + (moment - previous), moment + seconds_per_move * interval '1 s') AS extended
    )
    WHERE due_at IS NOT NULL AND deadline IS NOT NULL;
  END IF;
  -- Read afresh, or a slow update above would itself look like downtime, for ever.
  UPDATE marks SET at = greatest(previous, database_time()) WHERE name = 'heartbeat';
END $$;
