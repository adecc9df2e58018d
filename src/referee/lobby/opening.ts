import { isRefusal, type Refusal } from '../../engine/refusal.js';
import type { Caller } from '../access.js';
import { deriveGameId, type Keyed, randomHex, retryOf } from '../credentials.js';
import { type Committed, keyReused } from '../log/commit.js';
import type { GameBasis, Proposal } from '../log/rows.js';
import { type GameTokens, gameTokensOf, type Origin, seatTokenOf } from './charter.js';
import type { Parts } from './parts.js';

/** A game that is decided, and not yet stored. */
export interface Draft extends Omit<GameBasis, 'id'> {
  first: Proposal;
}

export interface Created extends Committed {
  tokens: GameTokens & { seatTokens: (string | null)[] };
}

/** Stores a draft as a new game, once for each key. A retry gets the first attempt's game and tokens. */
export async function openGame(
  { log, cache, committer }: Parts,
  creator: Caller,
  keyed: Keyed | undefined,
  makeDraft: (origin: Origin) => Promise<Draft | Refusal>,
): Promise<Created | Refusal> {
  const key = keyed?.key ?? randomHex(32);
  const id = deriveGameId(key);
  const retry = keyed && retryOf(creator.token, keyed);

  const draft = await makeDraft({ creator, key, salt: randomHex(16) });
  if (!isRefusal(draft)) {
    const game = await log.create({ id, ruleset: draft.ruleset, charter: draft.charter }, draft.first, retry);
    if (game) {
      committer.publish(game);
      return withTokens({ game, replayed: false }, creator, key);
    }
  }
  const existing = retry && (await cache.fresh(id));
  const earlier = existing && (await committer.replay(existing, retry));
  if (!earlier) return isRefusal(draft) ? draft : keyReused();
  return isRefusal(earlier) ? earlier : withTokens(earlier, creator, key);
}

/** At version 0, the seats that have a token are those that the creator got. */
function withTokens(created: Committed, creator: Caller, key: string): Created {
  const { charter, position } = created.game;
  const origin = { creator, key, salt: charter.salt };
  const { hostToken, ...others } = gameTokensOf(origin);
  const seatTokens = position.seats.map(({ tokenHash }, seat) => (tokenHash ? seatTokenOf(origin, seat) : null));
  return { ...created, tokens: { hostToken, seatTokens, ...others } };
}
