import Type from 'typebox';
import { refuse } from '../engine/refusal.js';
import type { Ruleset } from '../engine/ruleset.js';
import { closed, named } from '../engine/schema.js';
import { type Api, NEEDS_TOKEN, playerOf, replyOf, TAKES_TOKEN } from '../http/api.js';
import { problems } from '../http/problems.js';
import type { Player } from '../store/players.js';
import type { Records } from '../store/seats.js';
import type { Store } from '../store/store.js';
import { PLAYER_FIELDS } from './account-routes.js';
import { ME_PROBLEMS, me } from './me.js';

const NO_RESULTS = { won: 0, drawn: 0, lost: 0 };

export function profileRoutes(app: Api, store: Pick<Store, 'players' | 'seats'>, rulesets: readonly Ruleset[]): void {
  const games = Type.Integer({ minimum: 0 });
  const PlayerRecord = named('PlayerRecord', 'A player’s results in one game’s rules.', {
    won: games,
    drawn: games,
    lost: games,
  });
  const PlayerProfile = named('PlayerProfile', 'A player, with their results.', {
    ...PLAYER_FIELDS,
    records: named(
      'PlayerRecords',
      'By ruleset. A game that was rigged, cancelled or adjudicated, or had a bot or a `heldByHost` seat, does not count.',
      Object.fromEntries(rulesets.map(({ id }) => [id, PlayerRecord])),
    ),
  });
  const common = { tags: ['Players'], querystring: closed({}) };

  async function profileOf(player: Player, isOwn: boolean): Promise<Player & { records: Records }> {
    const found = await store.seats.records(player.id, isOwn);
    return { ...player, records: Object.fromEntries(rulesets.map(({ id }) => [id, found[id] ?? NO_RESULTS])) };
  }

  const own = {
    ...common,
    operationId: 'getMe',
    summary: 'Read my name and records',
    description: 'These count private games too.',
    security: NEEDS_TOKEN,
    response: { 200: replyOf('The token’s player.', PlayerProfile), ...problems(...ME_PROBLEMS) },
  };
  app.get('/v1/players/me', { schema: own }, (request) => profileOf(me(request), true));

  const anyone = {
    ...common,
    operationId: 'getPlayer',
    summary: 'Read a player’s name and records',
    description: 'Private games count only for that player’s own token.',
    security: TAKES_TOKEN,
    params: Type.Object({ id: Type.String({ description: 'The player’s id.' }) }),
    response: { 200: replyOf('The player.', PlayerProfile), ...problems('not-found') },
  };
  app.get('/v1/players/:id', { schema: anyone }, async (request) => {
    const { id } = request.params;
    const name = (await store.players.names([id])).get(id);
    if (name === undefined) throw refuse('not-found', 'There is no such player. Use an id from `seats[].player`.');
    return profileOf({ id, name }, playerOf(request)?.id === id);
  });
}
