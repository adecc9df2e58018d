import type { Logger } from 'pino';
import { catalogueRoutes } from './catalogue/routes.js';
import { sum } from './engine/lists.js';
import type { Ruleset } from './engine/ruleset.js';
import type { Api } from './http/api.js';
import { resolveBearers } from './http/bearer.js';
import { Metrics } from './http/metrics.js';
import { buildHttp } from './http/server.js';
import { playerRoutes } from './players/routes.js';
import { Referee } from './referee/referee.js';
import { RULESETS } from './rulesets.js';
import type { Settings } from './settings.js';
import { openStore } from './store/store.js';
import { warmUp } from './store/warm-up.js';
import { VERSION } from './version.js';
import { BotWorkers } from './workers/bot-workers.js';
import { CardWorker } from './workers/card-worker.js';

/** Puts the whole service together, migrated and ready to listen. Closing it closes every part. */
export async function buildApp(settings: Settings, log: Logger, rulesets: readonly Ruleset[] = RULESETS): Promise<Api> {
  const metrics = new Metrics();
  const store = await openStore(settings, log, (moves) => metrics.batched(moves));
  const workers = { bots: new BotWorkers(), cards: new CardWorker(store.cardSets) };
  const pools = [workers.bots.pool, workers.cards.pool];
  const referee = new Referee(store, rulesets, log, metrics, workers);
  metrics.gauge('holoref_cached_games', 'Games in the cache.', () => referee.cachedGames);
  metrics.gauge('holoref_write_queue', 'Moves that wait for the next commit.', () => store.appender.waiting);
  metrics.gauge('holoref_worker_threads', 'Worker threads that are running.', () =>
    sum(pools.map(({ threads }) => threads)),
  );

  const { app, services } = await buildHttp(settings, {
    referee,
    rulesets,
    metrics,
    log,
    version: VERSION,
    ping: store.ping,
    confirmReplicated: store.confirmReplicated,
  });
  resolveBearers(app, (hash) => store.players.withTokenHash(hash));
  playerRoutes(app, services, store);
  app.register(catalogueRoutes, { store, jobs: workers.cards, creation: services.creation });
  // It only saves time, so a database that is away must not stop the start.
  app.addHook('onReady', () => warmUp(store).catch(() => {}));
  app.addHook('onReady', () => referee.start());
  // From here on nobody can move, so no clock may run out.
  app.addHook('preClose', async () => void referee.stop());
  app.addHook('onClose', async () => {
    await referee.stop();
    await Promise.all(pools.map((pool) => pool.close()));
    await store.close();
  });
  return app;
}
