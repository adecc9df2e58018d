import type { Address } from './address.js';
import type { Client } from './api/client.js';
import { fill, part, say } from './dom.js';
import { drawClock, drawMasthead } from './masthead.js';
import { withoutTable } from './notices.js';
import { Controls } from './play/controls.js';
import { drawPanel } from './play/panel.js';
import { bindKeys } from './replay/keys.js';
import { Log } from './replay/log.js';
import type { Playhead } from './replay/playhead.js';
import type { Frame, Timeline } from './replay/timeline.js';
import { Transport } from './replay/transport.js';
import type { Painter, Picture } from './scene.js';

const CLOCK_TICK_MS = 250;

export interface PageParts {
  address: Address;
  client: Client;
  timeline: Timeline;
  playhead: Playhead;
  paint: Painter;
}

/** Keeps every part of the page in step with the playhead and the player's controls. */
export function mountPage({ address, client, timeline, playhead, paint }: PageParts): void {
  const controls = new Controls(client, timeline);
  const transport = new Transport(playhead, address);
  const log = new Log(playhead);
  const board = part('board');
  let picture: Picture | undefined;
  const drawn = { board: '', panel: '' };

  function drawBoard({ game, moves }: Frame): Picture {
    const past = moves.filter(({ version }) => version <= game.version);
    const events = past.at(-1)?.events ?? [];
    const scene = { events, recent: past.flatMap((move) => move.events), controls };
    const painted = paint(game, scene) ?? withoutTable(game, scene);
    // Only a new version is animated, not a redrawing of the same one.
    board.classList.toggle('fresh', board.dataset.version !== String(game.version));
    board.dataset.version = String(game.version);
    fill(board, painted.board);
    const call = controls.legal.length > 0 ? ['Your move.'] : [];
    say(part('announcer'), [...events.map(({ text }) => text), ...call].join(' '));
    return painted;
  }

  function draw(isForced: boolean): void {
    const { frame, mode } = playhead;
    const { newest } = timeline;
    transport.draw();
    if (!frame || document.body.dataset.state === 'failed') return;
    document.body.dataset.state = 'ready';
    controls.show(frame.game);
    // Redrawing for nothing would cut an animation short, or swallow a click.
    const due = {
      board: [frame.game.version, controls.legal.length].join(),
      panel: [frame.game.version, controls.isCurrent, mode, newest.status].join(),
    };
    if (isForced || !picture || due.board !== drawn.board) picture = drawBoard(frame);
    if (isForced || due.panel !== drawn.panel) drawPanel(newest, picture, controls, playhead);
    Object.assign(drawn, due);
    drawMasthead(frame.game, newest);
    drawClock(newest, client.now());
    log.draw(frame);
  }

  playhead.onChange = () => draw(false);
  controls.onChange = () => draw(true);
  controls.onAct = () => playhead.goLive();
  bindKeys(playhead, () => controls.select(null));
  setInterval(() => drawClock(timeline.newest, client.now()), CLOCK_TICK_MS);
}
