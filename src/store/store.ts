import { PrismaPg } from '@prisma/adapter-pg';
import type { Logger } from 'pino';
import { Appender } from './appender.js';
import { CardSetRows } from './card-sets.js';
import { ConnectionPool } from './connection-pool.js';
import type { ConnectionUrl } from './connection-url.js';
import { type DatabaseOptions, openDatabase, serverConfig } from './database.js';
import { Decks } from './decks.js';
import { DueGames } from './due-games.js';
import { attempt } from './failures.js';
import { Games } from './games.js';
import { PrismaClient } from './generated/client.js';
import { type HintListener, Hints } from './hints.js';
import { Lists } from './lists.js';
import { Moves } from './moves.js';
import { Players } from './players.js';
import { RetryKeys } from './retry-keys.js';
import { Seats } from './seats.js';
import { WriteMonitor } from './write-monitor.js';

export interface StoreOptions extends DatabaseOptions {
  /** For LISTEN, where `databaseUrl` leads through a pooler that cannot carry it. */
  listenUrl: ConnectionUrl | null;
  writeQueue: number;
}

export interface Store {
  appender: Appender;
  games: Games;
  lists: Lists;
  seats: Seats;
  moves: Moves;
  dueGames: DueGames;
  cardSets: CardSetRows;
  decks: Decks;
  retryKeys: RetryKeys;
  players: Players;
  listen(listener: HintListener): void;
  /** Tells the other processes that these players may have news. Like any hint, it may be lost. */
  nudge(playerIds: readonly string[]): void;
  onNudge(listener: (playerId: string) => void): void;
  /** Resolves once a synchronous standby, if there is one, has all that was read before this call. */
  confirmReplicated(): Promise<void>;
  /** Fails unless the database takes writes. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Connects, and brings the schema up to date. */
export async function openStore(options: StoreOptions, log: Logger, onBatch: (moves: number) => void): Promise<Store> {
  const database = await openDatabase(options, (line) => log.warn(line));
  const pool = new ConnectionPool(database);
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool, { schema: database.schema }) });
  const monitor = new WriteMonitor(prisma, pool);
  // The embedded database has one process, and so nobody to tell.
  const hints = options.databaseUrl ? new Hints(serverConfig(options.listenUrl ?? options.databaseUrl), log) : null;
  return {
    appender: new Appender(monitor, {
      queueLimit: options.writeQueue,
      onCommit(moves) {
        onBatch(moves.length);
        hints?.send(moves);
      },
    }),
    games: new Games(prisma),
    lists: new Lists(prisma),
    seats: new Seats(prisma, pool),
    moves: new Moves(prisma),
    dueGames: new DueGames(prisma, pool, monitor),
    cardSets: new CardSetRows(pool),
    decks: new Decks(prisma),
    retryKeys: new RetryKeys(prisma),
    players: new Players(prisma),
    listen: (listener) => void hints?.listen(listener),
    nudge: (playerIds) => hints?.nudge(playerIds),
    onNudge: (listener) => hints?.onNudge(listener),
    confirmReplicated: () => attempt(pool.confirmReplicated()),
    ping: () => monitor.assertWritable(),
    async close() {
      hints?.close();
      await prisma.$disconnect();
      await pool.close();
      await database.close();
    },
  };
}
