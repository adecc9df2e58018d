-- CreateTable
CREATE TABLE "decks" (
    "id" TEXT NOT NULL,
    "format" SMALLINT NOT NULL,
    "document" TEXT NOT NULL,

    CONSTRAINT "decks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "retry_keys" (
    "key" BIGINT NOT NULL,
    "request" BIGINT NOT NULL,

    CONSTRAINT "retry_keys_pkey" PRIMARY KEY ("key")
);
