-- A number that every promotion of a standby changes, or 0 where no standby is synchronous.
-- Processes know a game's stamp only as `stamp # timeline()`, so a failover voids all that they have cached.
CREATE FUNCTION timeline() RETURNS int LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('synchronous_standby_names') = '' OR pg_is_in_recovery() THEN
    RETURN 0;
  END IF;
  RETURN ('x' || left(pg_walfile_name(pg_current_wal_lsn()), 8))::bit(32)::int;
END $$;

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

  INSERT INTO games (id, ruleset, format, charter, listed, seconds_per_move, seconds_to_start, created_at, version, turn,
                     waiting_for, status, players, roster, entrants, deadline, due_at, finished_at, stamp)
  VALUES (m.id, ruleset, m.format, charter, listed, seconds_per_move, CASE WHEN m.status = 'waiting' THEN m.clock END,
          moment, m.version, m.next_turn, m.waiting_for, m.status, m.players, m.roster, m.entrants,
          moment + m.clock * interval '1 s', moment + least(m.due, m.clock) * interval '1 s', finish,
          coalesce(m.stamp # timeline(), 0))
  ON CONFLICT DO NOTHING;
  IF NOT FOUND THEN
    RETURN NULL;
  END IF;

  INSERT INTO moves (game_id, at, retry_key, request, version, turn, seat, format, revision, is_snapshot,
                     action, events, change, setup)
  VALUES (m.id, moment, m.retry_key, m.request, m.version, m.turn, m.seat, m.format, m.revision, m.snapshot,
          m.action, m.events, m.change, m.setup);
  IF m.listing IS NOT NULL THEN
    PERFORM list_game(m.id, m.listing);
  END IF;
  RETURN extract(epoch FROM moment) * 1000;
END $$;

-- Takes at most one move a game, and gives the time of each that went in.
-- The others lost their version, or their retry key, to an earlier move, or were decided before a rewrite or a failover.
CREATE OR REPLACE FUNCTION append_moves(batch json, finishes int)
RETURNS TABLE (game text, moved_at float8) LANGUAGE plpgsql
-- The one plan that is kept must still be good when the tables have grown.
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  moment timestamp;
  last_finish timestamp;
  new_listing json;
  this_timeline int := timeline();
BEGIN
  LOCK games, moves IN ROW EXCLUSIVE MODE;
  -- Whoever removes or rewrites a game in play takes this lock alone, so that no move of it is in flight.
  moment := database_time() FROM pg_advisory_xact_lock_shared('games'::regclass::bigint);

  -- This row stays locked until the commit. So finishing times are distinct and in the order of their commits,
  -- and a reader of the results feed can never pass a game that has yet to appear.
  IF finishes > 0 THEN
    UPDATE marks SET at = greatest(at, moment - interval '1 ms') + finishes * interval '1 ms'
    WHERE name = 'last-finish' RETURNING at INTO last_finish;
  END IF;

  -- Rows go in by game id, so that two processes cannot deadlock.
  FOR game, moved_at, new_listing IN
    WITH m AS MATERIALIZED (
      SELECT *, coalesce(last_finish - finish * interval '1 ms', moment) AS at
      FROM json_populate_recordset(NULL::new_move, batch) ORDER BY id
    ), inserted AS (
      INSERT INTO moves (game_id, at, retry_key, request, version, turn, seat, format, revision, is_snapshot,
                         action, events, change, setup)
      SELECT id, at, retry_key, request, version, turn, seat, format, revision, snapshot, action, events, change, setup
      FROM m WHERE m.version = (
        SELECT games.version + 1 FROM games WHERE games.id = m.id AND games.stamp = coalesce(m.stamp # this_timeline, 0)
      )
      ON CONFLICT DO NOTHING RETURNING game_id
    )
    UPDATE games SET
      version = m.version, turn = m.next_turn, waiting_for = m.waiting_for,
      deadline = coalesce(CASE WHEN m.keeps_clock THEN games.deadline END, m.at + m.clock * interval '1 s'),
      due_at = least(
        coalesce(CASE WHEN m.keeps_clock THEN games.deadline END, m.at + m.clock * interval '1 s'),
        m.at + m.due * interval '1 s'
      ),
      finished_at = CASE WHEN m.finish IS NOT NULL THEN m.at END,
      format = CASE WHEN m.roster IS NULL THEN games.format ELSE m.format END,
      status = coalesce(m.status, games.status), players = coalesce(m.players, games.players),
      roster = coalesce(m.roster::text, games.roster), entrants = m.entrants::text
    FROM m WHERE games.id = m.id AND games.id = ANY (ARRAY(SELECT game_id FROM inserted))
    RETURNING games.id::text, (extract(epoch FROM m.at) * 1000)::float8, m.listing
  LOOP
    IF new_listing IS NOT NULL THEN
      PERFORM list_game(game::uuid, new_listing);
    END IF;
    RETURN NEXT;
  END LOOP;
END $$;
