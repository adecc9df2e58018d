import type { Destination, Effect, EffectOf } from '../model/effect.js';
import type { Amount, ArenaRef, CardFilter, FaceDownCards, Player, Role } from '../model/selectors.js';
import type { Terms } from './effects.js';

// Cards that are not in play

/** Exactly `count` of your own cards, or as many as there are. */
export const pickCards = (
  from: EffectOf<'pick-cards'>['from'],
  count: Amount | 'all',
  to: Destination,
  terms: Terms<'pick-cards'> = {},
): Effect => ({
  kind: 'pick-cards',
  by: 'you',
  player: 'you',
  from,
  min: count === 'all' ? 0 : count,
  max: count,
  to,
  ...terms,
});
export const discardCards = (player: Player, count: Amount | 'all'): Effect =>
  pickCards('hand', count, 'discard', { by: player, player });
export const search = (cards: CardFilter, to: Destination = 'hand'): Effect =>
  pickCards('deck', 1, to, { cards, min: 0 });
export const recover = (max: number, cards: CardFilter): Effect => pickCards('discard', max, 'hand', { cards, min: 0 });
export const lookAtHand = (): Effect => ({ kind: 'show-hand', player: 'opponent' });
/** It follows `lookAtHand`. */
export const pickDiscard = (terms: Terms<'pick-cards'> = {}): Effect =>
  pickCards('hand', 1, 'discard', { player: 'opponent', ...terms });
export const takeTop = (
  player: Player,
  count: Amount,
  seenBy: EffectOf<'take-top'>['seenBy'] = 'you',
  terms: Terms<'take-top'> = {},
): Effect => ({
  kind: 'take-top',
  player,
  count,
  seenBy,
  ...terms,
});
export const discardTop = (player: Player, count: Amount): Effect => takeTop(player, count, 'all', { to: 'discard' });
/** Turns up cards, and sets them aside, until so many that fit have different names. */
export const turnUpUntil = (count: number, until: CardFilter): Effect => takeTop('you', count, 'all', { until });
export const shuffle = (player: Player): Effect => ({ kind: 'shuffle', player });
export const release = (to: EffectOf<'release'>['to'], terms: Terms<'release'> = {}): Effect => ({
  kind: 'release',
  to,
  ...terms,
});
export const revealTop = (): Effect => ({ kind: 'reveal-top', player: 'you' });
export const mayPlayAside = (): Effect => ({ kind: 'may-play-aside', player: 'you' });
export const recall = (card: Role, to: Destination, terms: Terms<'recall'> = {}): Effect => ({
  kind: 'recall',
  card,
  to,
  ...terms,
});
export const dig = (): Effect => ({ kind: 'dig', player: 'you' });

/** Look at the top of your deck, keep some, and put the rest under it. */
export const keepOfTop = (seen: number, kept: number): Effect[] => [
  takeTop('you', seen),
  pickCards('aside', kept, 'hand'),
  pickCards('aside', 'all', 'deck-bottom'),
];
/** Look at the top card of a deck, and discard it or put it back. */
export const lookAndMayDiscard = (player: Player): Effect[] => [
  takeTop(player, 1),
  pickCards('aside', 1, 'discard', { player, min: 0 }),
  pickCards('aside', 'all', 'deck-top', { player }),
];

// Cards that are being built

/** With a filter, the card is shown. */
export const pickFaceDown = (player: Player, cards?: CardFilter): Effect => ({
  kind: 'pick-face-down',
  by: 'you',
  player,
  ...(cards && { cards }),
});
export const addBuildCounters = (on: FaceDownCards, change: Amount): Effect => ({
  kind: 'add-build-counters',
  on,
  change,
});
export const discardFaceDown = (): Effect => ({ kind: 'discard-face-down', card: 'picked' });
export const mayDeploy = (into: ArenaRef): Effect => ({ kind: 'deploy', card: 'picked', into });
export const deploySelf = (): Effect => ({ kind: 'deploy', card: 'self', free: true });
export const lookAtBuilding = (): Effect => ({ kind: 'show-building', player: 'opponent' });
