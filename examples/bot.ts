/*
 * Plays either game to its end: against the built-in bot, or in the open seat of a waiting game.
 * Usage: npx tsx examples/bot.ts battle-matching|tcg [GAME_ID]
 */
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import createClient from 'openapi-fetch';
import type { components, paths } from '../openapi/schema.js';

type Schemas = components['schemas'];
type Game = Schemas['Game'];
type Action = Schemas['Action'];
type Seated = { game: Game; token: string };

const NAME = 'TypeScript example';
const WAIT_SECONDS = 30;
const MOST_TRIES = 10;
/** The kinds of action that get a game somewhere, best first. */
const FAVOURITES: Action['type'][] = ['battle', 'attack', 'play-unit', 'deploy', 'move', 'build', 'pass'];

/** Sends the same request, key and all, until it gets a real answer. */
async function patientFetch(request: Request): Promise<Response> {
  for (let tries = 1; ; tries++) {
    let seconds = Math.min(10, 0.1 * 2 ** tries) * Math.random();
    try {
      const response = await fetch(request.clone(), { signal: AbortSignal.timeout((WAIT_SECONDS + 10) * 1000) });
      // A reply can also break off in its body.
      await response.clone().arrayBuffer();
      if (![429, 503].includes(response.status) || tries === MOST_TRIES) return response;
      seconds += Number(response.headers.get('Retry-After')) || 0;
    } catch (error) {
      if (tries === MOST_TRIES) throw error;
    }
    await sleep(seconds * 1000);
  }
}

const api = createClient<paths>({ baseUrl: process.env.HOLOREF_URL ?? 'http://127.0.0.1:3000', fetch: patientFetch });

function accepted<T>({ data, error }: { data?: T; error?: Schemas['Problem'] }): T {
  if (data === undefined) throw new Error(error?.detail ?? 'The reply was not one of the API’s.');
  return data;
}

/** Only a request with `Prefer: return=minimal` gets a game without its state. */
function whole(game: Game | Schemas['MinimalGame']): Game {
  return game as Game;
}

async function create(ruleset: Game['ruleset']): Promise<Seated> {
  const body: Schemas['NewGame'] =
    ruleset === 'tcg'
      ? {
          ruleset,
          seats: [
            { name: NAME, autoPass: true },
            { bot: 'strong', autoPass: true },
          ],
        }
      : { ruleset, seats: [{ name: NAME }, { bot: 'strong' }], options: { pairs: 8 } };
  const header = { 'Idempotency-Key': randomUUID() };
  const { game, hostToken } = accepted(await api.POST('/v1/games', { params: { header }, body }));
  return { game, token: hostToken };
}

async function join(id: string): Promise<Seated> {
  const params = { path: { id }, header: { 'Idempotency-Key': randomUUID() } };
  return accepted(await api.POST('/v1/games/{id}/seats', { params, body: { name: NAME } }));
}

/** Your strategy goes here. `game.ruleset` narrows `game.state` to that game's type. */
function choose(game: Game): Action | undefined {
  const actions: Action[] = game.legalActions;
  const favourite = FAVOURITES.find((type) => actions.some((action) => action.type === type));
  const choices = favourite ? actions.filter(({ type }) => type === favourite) : actions;
  return choices.length > 0 ? choices[randomInt(choices.length)] : undefined;
}

/** Makes one move if there is one to make, or else waits for somebody else's. */
async function advance(game: Game, token: string): Promise<Game> {
  const path = { id: game.id };
  const headers = { Authorization: `Bearer ${token}` };
  const action = choose(game);
  if (action) {
    const header = { 'If-Match': `"${game.version}"`, 'Idempotency-Key': randomUUID() };
    const reply = await api.POST('/v1/games/{id}/actions', { params: { path, header }, headers, body: action });
    // On a stale version the game has moved on without us, and the poll below answers at once.
    if (reply.error?.code !== 'stale-version') {
      const { move, game: next } = accepted(reply);
      console.log(`Move ${move.version}: ${JSON.stringify(action)}`);
      return whole(next);
    }
  }
  const query = { after: game.version, wait: WAIT_SECONDS };
  return whole(accepted(await api.GET('/v1/games/{id}', { params: { path, query }, headers })));
}

const [ruleset, id] = process.argv.slice(2);
if (ruleset !== 'battle-matching' && ruleset !== 'tcg') {
  console.error('Usage: npx tsx examples/bot.ts battle-matching|tcg [GAME_ID]');
  process.exit(2);
}

let { game, token } = await (id ? join(id) : create(ruleset));
console.log(`Playing seat ${game.you} of game ${game.id}`);
while (!game.result) game = await advance(game, token);
const winners = game.result.winners.map((seat) => `seat ${seat}`);
console.log(`Finished (${game.result.reason}). Winner: ${winners.join(', ') || 'nobody'}`);
