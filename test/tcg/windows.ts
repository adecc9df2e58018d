import { itemAt } from '../../src/engine/lists.js';
import { revealed } from '../../src/engine/secret.js';
import { hasStandingPass } from '../../src/tcg/board/standing-pass.js';
import { Table } from '../../src/tcg/board/table.js';
import type { TcgEvent } from '../../src/tcg/model/events.js';
import { innermost } from '../../src/tcg/model/frames.js';
import { NOBODY, type TcgState, withId } from '../../src/tcg/model/state.js';
import { tcg } from '../../src/tcg/ruleset.js';
import { effectAsking } from './disclosure.js';
import type { Move } from './random-play.js';

/* Names for the moments at which something hidden is handled. */

export function windowOf(event: TcgEvent): string {
  return event.type === 'cards-moved' ? `${event.from} to ${event.to}` : event.type;
}

/** The question that a play asks, as in `pick from the opponent’s deck to discard`. */
function questionIn(state: TcgState): string[] {
  const [effect] = effectAsking(state);
  if (effect?.kind === 'if-held') return ['asked to show a card'];
  if (effect?.kind === 'pick-face-down')
    return [effect.cards ? 'face-down card to show' : 'face-down card picked blind'];
  if (effect?.kind !== 'pick-cards') return [];
  const { by, player, from, to } = effect;
  return [
    `pick from ${by === player ? 'own' : 'the opponent’s'} ${from} to ${typeof to === 'object' ? 'building' : to}`,
  ];
}

/** What a move decides and brings about. */
export function windowsOf({ game, before, seat, action, outcome }: Move): string[] {
  const frame = before.frames.at(-1);
  const chance = frame?.kind === 'chance' ? frame : undefined;
  const table = new Table(before, game.pool);
  const events = outcome.events.map(revealed);
  const has = (type: TcgEvent['type']): boolean => events.some((event) => event.type === type);
  const aside = before.sides.flatMap((side) => side.aside);
  const { hand, building } = itemAt(before.sides, seat);
  const played = action.type === 'play-card' ? withId(aside, action.id) : undefined;
  const kept = aside.filter(({ keptBy }) => keptBy !== undefined);
  const facts = {
    'card shown from the hand': effectAsking(before)[0]?.kind === 'if-held' && has('ability-triggered'),
    'card left unshown in the hand': effectAsking(before)[0]?.kind === 'if-held' && !has('ability-triggered'),
    'face-down card activated': action.type === 'activate' && withId(building, action.id),
    'face-down card deployed by a play':
      action.type !== 'deploy' &&
      before.sides
        .flatMap((side) => side.building)
        .some(({ id }) => events.some((event) => event.type === 'unit-deployed' && event.unit.id === id)),
    'card kept for its owner': kept.some(({ seenBy }) => seenBy !== null && seenBy !== NOBODY),
    'card kept unseen': kept.some(({ seenBy }) => seenBy === NOBODY),
    'search with a card kept unseen':
      has('deck-shuffled') && itemAt(before.sides, seat).aside.some(({ seenBy }) => seenBy === NOBODY),
    'kept card discarded': kept.some(({ id }) => outcome.state.sides.some(({ discard }) => withId(discard, id))),
    'unseen card may be played':
      chance && aside.some(({ playableBy, seenBy }) => playableBy === seat && seenBy === seat),
    'unseen card is played': played?.seenBy === seat,
    'opponent’s card is played': played && withId(itemAt(before.sides, 1 - seat).aside, played.id),
    'open hand': table.rules('open-hand').length > 0 && hand.length > 0,
    'shown draw': table.rules('shows-draws').length > 0 && has('cards-drawn'),
    'sealed bid': before.sides.some(({ sealedBid }) => sealedBid !== undefined),
    'chance against secret dice': chance && innermost(before, 'attack')?.blind,
    'standing pass begun': action.type === 'pass' && action.until,
    'move against a standing pass': hasStandingPass(before, 1 - seat),
    'attack against a standing pass': hasStandingPass(before, 1 - seat) && action.type === 'attack',
    'rescue chance': chance?.window === 'rescue',
    'build out of step': frame?.kind === 'build' && frame.reserve !== undefined && action.type === 'build',
    'trigger on a forced discard': events.some(
      (event) =>
        event.type === 'ability-triggered' &&
        has('cards-discarded') &&
        withId(itemAt(before.sides, event.seat).hand, event.source.id),
    ),
    'Battle card copied': action.type === 'play-card' && has('card-named'),
    'several cards turned up':
      events.some((event) => event.type === 'cards-moved' && event.from === 'deck-top' && event.count > 1) &&
      has('card-named'),
    'disrupt chance': chance?.window === 'disrupt',
    'disrupt chance with a card revealed':
      chance?.window === 'disrupt' && before.frames.some((each) => each.kind === 'resolution' && each.bound.revealed),
    'revealed card may be played': chance?.playable?.length,
    'revealed card is played': action.type === 'play-card' && chance?.playable?.includes(action.id),
    'own card looked at': before.sides.some(({ aside }, owner) => aside.some(({ seenBy }) => seenBy === owner)),
    'opponent’s card looked at': before.sides.some(({ aside }, owner) =>
      aside.some(({ seenBy }) => seenBy === 1 - owner),
    ),
    'imported card deployed':
      action.type === 'deploy' &&
      itemAt(before.sides, seat).building.some(({ id, card }) => id === action.id && !game.pool.builtIn.byId.has(card)),
  };
  return [
    ...Object.entries(facts).flatMap(([name, holds]) => (holds ? name : [])),
    ...events.map(windowOf),
    ...questionIn(before),
    tcg.prompt(before, seat, game.pool)?.kind ?? action.type,
  ];
}
