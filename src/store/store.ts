import { PrismaPg } from '@prisma/adapter-pg';
import type { Logger } from 'pino';
import { Appender } from './appender.js';
import { CardSetStore } from './card-sets.js';
import { type DatabaseOptions, openDatabase, serverConfig } from './database.js';
import { Dues } from './dues.js';
import { attempt } from './failures.js';
import { Games } from './games.js';
import { PrismaClient } from './generated/client.js';
import { type HintListener, Hints } from './hints.js';
import { Moves } from './moves.js';

export interface StoreOptions extends DatabaseOptions {
  /** For LISTEN, where `databaseUrl` leads through a pooler that cannot carry it. */
  listenUrl: string | null;
  writeQueue: number;
}

export interface Store {
  appender: Appender;
  games: Games;
  moves: Moves;
  dues: Dues;
  cardSets: CardSetStore;
  listen(listener: HintListener): void;
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Connects, and brings the schema up to date. */
export async function openStore(options: StoreOptions, log: Logger, onBatch: (moves: number) => void): Promise<Store> {
  const database = await openDatabase(options);
  const prisma = new PrismaClient({ adapter: new PrismaPg(database.config) });
  // The embedded database has one process, and so nobody to tell.
  const hints = options.databaseUrl ? new Hints(serverConfig(options.listenUrl ?? options.databaseUrl), log) : null;
  return {
    appender: new Appender(prisma, {
      queueLimit: options.writeQueue,
      onCommit(moves) {
        onBatch(moves.length);
        hints?.send(moves);
      },
    }),
    games: new Games(prisma),
    moves: new Moves(prisma),
    dues: new Dues(prisma),
    cardSets: new CardSetStore(prisma),
    listen: (listener) => void hints?.listen(listener),
    async ping() {
      await attempt(prisma.$executeRaw`SELECT 1`);
    },
    async close() {
      hints?.close();
      await prisma.$disconnect();
      await database.close();
    },
  };
}
