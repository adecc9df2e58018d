import type { Api, Services } from '../http/api.js';
import type { Store } from '../store/store.js';
import { registerRoute, replaceTokenRoute } from './account-routes.js';
import { Feeds } from './feeds.js';
import { myGamesRoute, myStreamRoute } from './game-routes.js';
import { playersConcerned } from './news.js';
import { profileRoutes } from './profile-routes.js';

/** Everything under /v1/players. */
export function playerRoutes(app: Api, services: Services, store: Store): void {
  const feeds = new Feeds(store);
  services.referee.onCommit((game) => {
    const concerned = playersConcerned(game);
    if (concerned.length === 0) return;
    feeds.nudge(concerned);
    store.nudge(concerned);
  });
  store.onNudge((playerId) => feeds.nudge([playerId]));
  app.addHook('onClose', async () => feeds.stop());

  registerRoute(app, store.players, services.creation);
  profileRoutes(app, store, services.rulesets);
  replaceTokenRoute(app, store.players);
  myGamesRoute(app, services);
  myStreamRoute(app, services, feeds);
}
