import { type Address, readAddress } from './address.js';
import { Client } from './api/client.js';
import { Server } from './api/server.js';
import type { Game } from './api/shapes.js';
import { readCatalogue } from './arenas/catalogue.js';
import { tcgPainter } from './arenas/table.js';
import { drawConnection } from './masthead.js';
import { showFailure } from './notices.js';
import { mountPage } from './page.js';
import { Controls } from './play/controls.js';
import { Playhead } from './replay/playhead.js';
import { Timeline } from './replay/timeline.js';
import type { Painter } from './scene.js';
import { matchingPainter } from './tiles/table.js';

async function painterFor(game: Game, server: Server): Promise<Painter> {
  switch (game.ruleset) {
    case 'battle-matching':
      return matchingPainter(game.options);
    case 'tcg':
      return tcgPainter(await readCatalogue(server, game.options), game.you);
    default:
      return () => null;
  }
}

async function start(address: Address): Promise<void> {
  let playhead: Playhead | undefined;
  addEventListener('hashchange', () => {
    const { token, version } = readAddress();
    if (token !== address.token) location.reload();
    else if (version !== null) playhead?.pin(version);
  });

  const client = new Client(new Server(drawConnection), address);
  const timeline = new Timeline(client, await client.game());
  const paint = await painterFor(timeline.newest, client.server);
  playhead = new Playhead(timeline);
  playhead.onFailure = (error) => showFailure(error, address);
  const controls = new Controls(client, timeline);
  mountPage({ address, client, timeline, playhead, controls, paint });
  if (address.version === null) playhead.seek(playhead.last);
  else playhead.pin(address.version);
  await timeline.follow();
  // The finished game is still worth showing, if this is refused.
  await controls.followRematch().catch(reportError);
}

const address = readAddress();
start(address).catch((error) => showFailure(error, address));
