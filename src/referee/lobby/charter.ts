import type { Rig } from '../../engine/random.js';
import type { Caller } from '../access.js';
import { commitmentTo, deriveToken, hashOf, issuedTo, randomHex } from '../credentials.js';
import { CHARTER_DEFAULTS, type Charter, type TimeOutRule, type Visibility } from '../game.js';

/** What a creator may choose for a game, apart from its seats and options. */
export interface Terms {
  visibility?: Visibility;
  secondsPerMove?: number | null;
  secondsToStart?: number | null;
  onTimeOut?: TimeOutRule;
  tags?: string[];
  adjudicated?: boolean;
  rig?: Partial<Rig> & { seed?: string };
}

/** All that a new game's tokens are derived from. */
export interface Origin {
  creator: Caller;
  key: string;
  salt: string;
}

export interface GameTokens {
  hostToken: string;
  inviteCode: string;
  watchToken: string;
}

export function gameTokensOf({ creator, key, salt }: Origin): GameTokens {
  return {
    hostToken: issuedTo(creator, deriveToken(key, salt, 'host')),
    inviteCode: deriveToken(key, salt, 'invite'),
    watchToken: deriveToken(key, salt, 'watch'),
  };
}

export function seatTokenOf({ creator, key, salt }: Origin, holder: string | number): string {
  return issuedTo(creator, deriveToken(key, salt, 'seat', holder));
}

export function charterOf(terms: Terms, options: unknown, origin: Origin): Charter {
  const { rig } = terms;
  const seed = rig?.seed?.toLowerCase() ?? randomHex(32);
  const { hostToken, watchToken, inviteCode } = gameTokensOf(origin);
  return {
    ...CHARTER_DEFAULTS,
    options,
    visibility: terms.visibility ?? 'public',
    secondsPerMove: terms.secondsPerMove ?? null,
    secondsToStart: terms.secondsToStart ?? null,
    onTimeOut: terms.onTimeOut ?? CHARTER_DEFAULTS.onTimeOut,
    tags: terms.tags ?? CHARTER_DEFAULTS.tags,
    adjudicated: terms.adjudicated ?? false,
    host: origin.creator.player?.id ?? null,
    seed,
    commitment: commitmentTo(seed),
    rig: rig ? { shuffle: rig.shuffle ?? true, rolls: rig.rolls ?? [], coins: rig.coins ?? [] } : null,
    salt: origin.salt,
    hostHash: hashOf(hostToken),
    watchHash: hashOf(watchToken),
    inviteHash: hashOf(inviteCode),
  };
}
