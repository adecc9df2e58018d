-- CreateTable
CREATE TABLE "games" (
    "id" UUID NOT NULL,
    "ruleset" TEXT NOT NULL,
    "format" SMALLINT NOT NULL,
    "charter" TEXT NOT NULL,
    "listed" BOOLEAN NOT NULL,
    "seconds_per_move" INTEGER,
    "created_at" TIMESTAMP(3) NOT NULL,
    "version" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "waiting_for" INTEGER[],
    "status" TEXT NOT NULL,
    "players" TEXT[],
    "roster" TEXT NOT NULL,
    "entrants" TEXT,
    "deadline" TIMESTAMP(3),
    "due_at" TIMESTAMP(3),
    "finished_at" TIMESTAMP(3),

    CONSTRAINT "games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "moves" (
    "game_id" UUID NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "retry_key" BIGINT,
    "request" BIGINT,
    "version" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "seat" SMALLINT,
    "format" SMALLINT NOT NULL,
    "revision" SMALLINT NOT NULL,
    "is_snapshot" BOOLEAN NOT NULL,
    "action" TEXT NOT NULL,
    "events" TEXT NOT NULL,
    "change" TEXT NOT NULL,
    "setup" TEXT,

    CONSTRAINT "moves_pkey" PRIMARY KEY ("game_id","version")
);

-- CreateTable
CREATE TABLE "card_sets" (
    "id" TEXT NOT NULL,
    "format" SMALLINT NOT NULL,
    "document" TEXT NOT NULL,

    CONSTRAINT "card_sets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "marks" (
    "name" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "marks_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE INDEX "games_listed_created_at_id_idx" ON "games"("listed", "created_at", "id");

-- CreateIndex
CREATE INDEX "games_listed_status_created_at_id_idx" ON "games"("listed", "status", "created_at", "id");

-- CreateIndex
CREATE INDEX "games_listed_ruleset_created_at_id_idx" ON "games"("listed", "ruleset", "created_at", "id");

-- CreateIndex
CREATE INDEX "games_players_idx" ON "games" USING GIN ("players");

-- CreateIndex
CREATE INDEX "games_finished_at_idx" ON "games"("finished_at");

-- CreateIndex
CREATE INDEX "games_due_at_idx" ON "games"("due_at");

-- CreateIndex
CREATE UNIQUE INDEX "moves_game_id_retry_key_key" ON "moves"("game_id", "retry_key");

-- Every move rewrites its game's row. Free space lets it stay on its page, and so out of the indexes.
ALTER TABLE "games" SET (fillfactor = 70);

INSERT INTO "marks" ("name", "at") VALUES ('heartbeat', timezone('utc', now())), ('last-finish', 'epoch');
