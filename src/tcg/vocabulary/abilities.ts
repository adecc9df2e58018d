import type {
  Cost,
  Occasion,
  Placed,
  PlayedAbility,
  StaticAbility,
  Trigger,
  TriggeredAbility,
} from '../model/ability.js';
import type { Effect } from '../model/effect.js';
import type { Rule } from '../model/rule.js';

/** `any` is what a card gets that states no timing: open and attack chances. */
type Timing = Occasion | 'any';

type Terms = Cost & Pick<PlayedAbility, 'only' | 'limit' | 'keepsTurn' | 'enhance'>;

function played(
  kind: PlayedAbility['kind'],
): (timing: Timing | Timing[], terms: Terms, ...effects: Effect[]) => PlayedAbility {
  return (timing, { only, limit, keepsTurn, enhance, ...cost }, ...effects) => ({
    kind,
    timing: [timing].flat().flatMap((each): Occasion[] => (each === 'any' ? ['open', 'attack'] : [each])),
    cost,
    effects,
    ...(only && { only }),
    ...(limit && { limit }),
    ...(keepsTurn && { keepsTurn }),
    ...(enhance && { enhance }),
  });
}

export const activated = played('activated');
export const play = played('play');
export const onCompletion = (...effects: Effect[]): PlayedAbility => play('build', {}, ...effects);
export const when = (trigger: Trigger, ...effects: Effect[]): TriggeredAbility => ({
  kind: 'triggered',
  trigger,
  effects,
});
export const always = (rule: Rule): StaticAbility => ({ kind: 'static', rule });

export const evenIfGone = (ability: TriggeredAbility): TriggeredAbility => ({ ...ability, evenIfGone: true });

function worksFrom(from: NonNullable<Placed['from']>): <Some extends Placed>(ability: Some) => Some {
  return (ability) => ({ ...ability, from });
}

/** The ability works wherever its card is in play. */
export const anywhere = worksFrom('anywhere');
/** For an activated ability, or a static one about deploying the card itself. */
export const whileFaceDown = worksFrom('face-down');
/** For an activated or a triggered ability. */
export const inDiscardPile = worksFrom('discard');
/** For a triggered ability. */
export const inHand = worksFrom('hand');
