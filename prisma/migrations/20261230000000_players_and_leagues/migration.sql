-- AlterTable
ALTER TABLE "games" ADD COLUMN "seconds_to_start" INTEGER, ADD COLUMN "stamp" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "players" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "name_key" TEXT,
    "token_hash" TEXT,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "seats" (
    "game_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "is_host" BOOLEAN NOT NULL,
    "holds" INTEGER[],
    "is_asked" BOOLEAN NOT NULL,
    "outcome" TEXT,
    "ruleset" TEXT NOT NULL,
    "listed" BOOLEAN NOT NULL,
    "status" TEXT NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,
    "finished_at" TIMESTAMP(3),

    CONSTRAINT "seats_pkey" PRIMARY KEY ("game_id","player_id","is_host")
);

-- CreateTable
CREATE TABLE "tags" (
    "game_id" UUID NOT NULL,
    "tag" TEXT NOT NULL,
    "listed" BOOLEAN NOT NULL,
    "status" TEXT NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,
    "finished_at" TIMESTAMP(3),

    CONSTRAINT "tags_pkey" PRIMARY KEY ("game_id","tag")
);

-- CreateIndex
CREATE UNIQUE INDEX "players_name_key_key" ON "players"("name_key");

-- CreateIndex
CREATE UNIQUE INDEX "players_token_hash_key" ON "players"("token_hash");

-- CreateIndex
CREATE INDEX "seats_by_creation" ON "seats"("player_id", "is_host", "listed", "status", "created_at", "game_id");

-- CreateIndex
CREATE INDEX "seats_by_finish" ON "seats"("player_id", "is_host", "listed", "finished_at");

-- CreateIndex
CREATE INDEX "seats_by_outcome" ON "seats"("player_id", "outcome", "ruleset", "listed");

-- CreateIndex
CREATE INDEX "tags_by_creation" ON "tags"("tag", "listed", "status", "created_at", "game_id");

-- CreateIndex
CREATE INDEX "tags_by_finish" ON "tags"("tag", "listed", "finished_at");

-- The functions keep their signatures, and so their grants. What an earlier release does not send is null.
ALTER TYPE new_move
  -- That of the game's row when the move was decided.
  ADD ATTRIBUTE stamp int,
  -- Whether a deadline that is running stays as it is.
  ADD ATTRIBUTE keeps_clock boolean,
  -- The game's tags and its players' seats. Null unless it has some, and the seating changes.
  ADD ATTRIBUTE listing json;

-- Brings a game's rows in `seats` and `tags` up to date with its row in `games`, which the caller has just written.
CREATE FUNCTION list_game(game uuid, listing json) RETURNS void LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
BEGIN
  -- Serving has no right to delete, so the row of a guest who has left stays, under a status that no list asks for.
  UPDATE seats SET status = 'left'
  WHERE game_id = game AND NOT is_host AND status <> 'left' AND player_id <> ALL (ARRAY(
    SELECT player FROM json_to_recordset(listing -> 'seats') AS s(player uuid, "isHost" boolean) WHERE NOT "isHost"
  ));

  INSERT INTO seats (game_id, player_id, is_host, holds, is_asked, outcome, ruleset, listed, status, created_at, finished_at)
  SELECT id, s.player, s."isHost", s.holds, s."isAsked", s.outcome, ruleset, listed, status, created_at, finished_at
  FROM games, json_to_recordset(listing -> 'seats')
    AS s(player uuid, "isHost" boolean, holds int[], "isAsked" boolean, outcome text)
  WHERE id = game
  ON CONFLICT (game_id, player_id, is_host) DO UPDATE SET
    holds = excluded.holds, is_asked = excluded.is_asked, outcome = excluded.outcome,
    status = excluded.status, finished_at = excluded.finished_at;

  INSERT INTO tags (game_id, tag, listed, status, created_at, finished_at)
  SELECT id, t.tag, listed, status, created_at, finished_at
  FROM games, json_array_elements_text(listing -> 'tags') AS t(tag)
  WHERE id = game
  ON CONFLICT (game_id, tag) DO UPDATE SET status = excluded.status, finished_at = excluded.finished_at
  WHERE tags.status <> excluded.status;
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
          moment + m.clock * interval '1 s', moment + least(m.due, m.clock) * interval '1 s', finish, coalesce(m.stamp, 0))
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
-- The others lost their version, or their retry key, to an earlier move, or were decided on a game that has been rewritten.
CREATE OR REPLACE FUNCTION append_moves(batch json, finishes int)
RETURNS TABLE (game text, moved_at float8) LANGUAGE plpgsql
-- The one plan that is kept must still be good when the tables have grown.
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  moment timestamp;
  last_finish timestamp;
  new_listing json;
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
        SELECT games.version + 1 FROM games WHERE games.id = m.id AND games.stamp = coalesce(m.stamp, 0)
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

-- Records that moves can be committed. After a longer gap than `downtime`, every running clock first gets it back.
CREATE OR REPLACE FUNCTION beat(downtime interval) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  previous timestamp;
  moment timestamp;
BEGIN
  -- A lock that holds up moves holds up the heartbeat too.
  LOCK games, moves, seats, tags IN ROW EXCLUSIVE MODE;
  PERFORM pg_advisory_xact_lock_shared('games'::regclass::bigint);
  SELECT at INTO previous FROM marks WHERE name = 'heartbeat' FOR UPDATE;
  moment := database_time();
  IF moment < (SELECT at FROM marks WHERE name = 'pause-end') THEN
    RETURN;
  END IF;
  IF moment - previous > downtime THEN
    -- No clock gets more than its whole time, since it may have been started during the gap.
    -- What was due before its deadline is a bot's turn, and stays due.
    UPDATE games SET (deadline, due_at) = (
      SELECT extended, CASE WHEN due_at < deadline THEN due_at ELSE extended END
      FROM least(
        deadline + (moment - previous),
        moment + CASE WHEN status = 'waiting' THEN seconds_to_start ELSE seconds_per_move END * interval '1 s'
      ) AS extended
    )
    WHERE due_at IS NOT NULL AND deadline IS NOT NULL;
    UPDATE marks SET at = moment WHERE name = 'pause-end';
  END IF;
  -- Read afresh, or a slow update above would itself look like downtime, for ever.
  UPDATE marks SET at = greatest(previous, database_time()) WHERE name = 'heartbeat';
END $$;
