import type { Address } from './address.js';
import type { Client } from './api/client.js';
import type { GameEvent } from './api/shapes.js';
import { fill, part, say } from './dom.js';
import { mountHelp } from './help.js';
import { waitingRoom } from './lobby/waiting-room.js';
import { drawClock, drawMasthead } from './masthead.js';
import type { Controls } from './play/controls.js';
import { drawPanel } from './play/panel.js';
import { pointAtCards } from './play/pointing.js';
import { countPressesOnce } from './repeats.js';
import { bindKeys } from './replay/keys.js';
import { Log } from './replay/log.js';
import type { Playhead } from './replay/playhead.js';
import type { Frame, Timeline } from './replay/timeline.js';
import { Transport } from './replay/transport.js';
import type { Painter, Picture } from './scene.js';

const CLOCK_TICK_MS = 250;

interface PageParts {
  address: Address;
  client: Client;
  timeline: Timeline;
  playhead: Playhead;
  controls: Controls;
  paint: Painter;
}

/** Keeps every part of the page in step with the playhead and the player's controls. */
export function mountPage({ address, client, timeline, playhead, controls, paint }: PageParts): void {
  const transport = new Transport(playhead, address);
  const log = new Log(playhead);
  const paintRoom = waitingRoom(client, address);
  const board = part('board');
  let picture: Picture | undefined;
  let drawn = '';
  let skipped: GameEvent[] = [];

  function drawBoard({ game, moves }: Frame): Picture {
    const past = moves.filter(({ version }) => version <= game.version);
    const events = past.at(-1)?.events ?? [];
    const before = Number(board.dataset.version);
    const isFresh = before !== game.version;
    const between = playhead.mode === 'live' ? past.slice(0, -1).filter(({ version }) => version > before) : [];
    if (isFresh) skipped = between.flatMap((move) => move.events);
    const scene = { events, recent: past.flatMap((move) => move.events), skipped, controls };
    const painted = paint(game, scene) ?? paintRoom(game, scene);
    // Only a new version is animated, not a redrawing of the same one.
    board.classList.toggle('fresh', isFresh);
    board.dataset.version = String(game.version);
    fill(board, painted.board);
    const call = controls.legal.length > 0 ? ['Your move.'] : [];
    say(part('announcer'), [...events.map(({ text }) => text), ...call].join(' '));
    return painted;
  }

  function draw(isForced: boolean): void {
    const { frame } = playhead;
    const { newest } = timeline;
    transport.draw(newest);
    if (!frame || document.body.dataset.state === 'failed') return;
    document.body.dataset.state = 'ready';
    document.body.classList.toggle('playing', controls.isPlaying);
    document.body.classList.toggle('unstarted', newest.status === 'waiting' && playhead.pinned === null);
    controls.show(frame.game);
    // Redrawing for nothing would cut an animation short, or swallow a click.
    const due = [frame.game.version, controls.legal.length, newest.status].join();
    const isNew = due !== drawn;
    if (isForced || isNew || !picture) picture = drawBoard(frame);
    drawn = due;
    drawPanel(picture, controls, playhead);
    drawMasthead(frame.game, newest, playhead.pinned !== null);
    drawClock(newest, client.server.now());
    log.draw(frame);
    if (isNew) showPlayable(board);
  }

  playhead.onChange = () => draw(false);
  controls.onChange = () => draw(true);
  controls.onAct = () => playhead.goLive();
  mountHelp(timeline.newest);
  countPressesOnce(board, part('panel'));
  pointAtCards(part('panel'), board);
  bindKeys(
    playhead,
    () => controls.isPlaying,
    () => controls.select(null),
  );
  setInterval(() => drawClock(timeline.newest, client.server.now()), CLOCK_TICK_MS);
}

/** Where the table is larger than the screen, scrolls to a card that the player can use, unless one is in sight. */
function showPlayable(board: HTMLElement): void {
  const cards = Array.from(board.querySelectorAll('.playable'));
  const isInSight = (card: Element): boolean => {
    const { x, y, width, height } = card.getBoundingClientRect();
    return card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  if (!cards.some(isInSight)) cards[0]?.scrollIntoView({ block: 'center', inline: 'nearest' });
}
