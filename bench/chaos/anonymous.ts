import { anyOf } from '../player.js';
import type { Client } from './client.js';
import { PATIENCE_MS, type RunState, type Schemas } from './run-state.js';
import { followGame } from './streams.js';
import { cards, matching } from './tables.js';
import { type Testimony, testimonyOf } from './testimony.js';

/* Games with no accounts, played with the host's token. */

const REY = { name: 'Rey' };
const FINN = { name: 'Finn' };
const quickTable = (): object => matching([REY, FINN], 10);
const TABLES = [
  quickTable,
  () => ({ ...matching([REY, { bot: 'random' }], 8), secondsPerMove: 60 }),
  () => cards([REY, FINN]),
  () => cards([REY, { bot: 'strong' }]),
];
const FOLLOWED_SHARE = 0.2;

export async function playAnonymousGame(run: RunState, client: Client): Promise<void> {
  const created = await client.post<Schemas['CreatedGame']>('/v1/games', { body: anyOf(TABLES)() });
  if (created) await playAsHost(run, client, created, 'creation');
}

/** Battle Matching that nobody follows, which is the least work for a move. */
export async function playQuickGame(run: RunState, client: Client): Promise<void> {
  const created = await client.post<Schemas['CreatedGame']>('/v1/games', { body: quickTable() });
  if (created) await playAsHost(run, client, created, 'creation', false);
}

export async function playAsHost(
  run: RunState,
  client: Client,
  { game: first, hostToken: token, seatTokens }: Schemas['CreatedGame'],
  origin: Testimony['origin'],
  isFollowed = Math.random() < FOLLOWED_SHARE,
): Promise<void> {
  const seats = seatTokens.flatMap((each, seat) => (each ? [seat] : []));
  const testimony = testimonyOf(first, origin, seats);
  const following = isFollowed ? followGame(run, first.id) : null;
  const path = `/v1/games/${first.id}`;
  const { clock } = run;
  let game: Schemas['Game'] | null = first;
  for (let movedAt = clock.now(); game && game.status !== 'finished' && clock.now() < movedAt + PATIENCE_MS; ) {
    const { version, legalActions }: Schemas['Game'] = game;
    if (legalActions.length === 0) {
      game = await client.get(`${path}?after=${version}&wait=5`, token);
    } else {
      // No If-Match: the key alone must stop a retry from playing twice.
      const action = anyOf<unknown>(legalActions);
      const reply = await client.post<Schemas['MoveAndGame']>(`${path}/actions`, { token, body: action });
      if (reply) testimony.confirmed.push({ version: reply.move.version, action });
      run.moves++;
      game = reply?.game ?? (await client.get(path, token));
    }
    if (game?.version !== version) movedAt = clock.now();
  }
  if (game?.status !== 'finished')
    run.trouble(
      `Left ${path} at version ${game?.version}, waiting for seat ${game?.waitingFor} of ${JSON.stringify(game?.seats)}.`,
    );
  run.testimonies.push({ ...testimony, streamed: await following, result: game?.result ?? null });
}
