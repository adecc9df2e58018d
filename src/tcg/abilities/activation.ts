import type { Seat } from '../../engine/seat.js';
import type { Card } from '../cards/card.js';
import { type ActionOf, noSuchCard, refuseAction, type TcgAction, type TcgRefusal } from '../contract/actions.js';
import type { Verdict } from '../flow/decision.js';
import { innermost, openDamage } from '../flow/frames.js';
import { cardOf, inArena, nameOf, sideOf, sourceOf, type TcgState, type Unit, withId } from '../state.js';
import type { Ability, PlayedAbility, Timing } from './ability.js';
import type { Stats, StatsTable } from './in-force.js';
import { luckyReroll } from './keywords.js';
import { beginPlay, fits, judgeTerms, judgeTiming, type Occasion, type Play } from './plays.js';
import { countUse, useKey } from './triggers.js';

/* Using a unit's activated ability. */

/** A unit's printed abilities, and after them the reroll that Lucky allows, if it has Lucky. */
export function abilitiesOf(card: Card, { keywords: { lucky } }: Stats): readonly Ability[] {
  return lucky ? [...card.abilities, luckyReroll(lucky, { force: 0 })] : card.abilities;
}

/** Lucky is static, so what taxes activated abilities spares its reroll. */
function priceOf(card: Card, { abilityCost }: Stats, { cost }: PlayedAbility, index: number): number {
  return Math.max(0, (cost.force ?? 0) + (index < card.abilities.length ? abilityCost : 0));
}

/** The list that limits an ability to once for each instance of damage, or once an attack. None means once a turn. */
function usedOnOccasion(state: TcgState, timing: Timing): string[] | undefined {
  if (timing === 'prevention') return openDamage(state)?.used;
  return timing === 'attack' || timing === 'reroll' ? innermost(state, 'attack')?.used : undefined;
}

function judgeRepeat(state: TcgState, { source, ability, index }: Play): TcgRefusal | null {
  const key = useKey(source, index);
  const used = usedOnOccasion(state, ability.timing);
  if (!(used ? used.includes(key) : key in state.thisTurn.uses)) return null;
  const occasion = ability.timing === 'prevention' ? 'against this damage' : `this ${used ? 'attack' : 'turn'}`;
  return refuseAction('already-used', `${nameOf(state, source)} has used that ability ${occasion}, and may only once.`);
}

export function judgeActivation(
  state: TcgState,
  stats: StatsTable,
  seat: Seat,
  action: ActionOf<'activate'>,
  occasion: Occasion,
): Verdict {
  const unit = withId(sideOf(state, seat).units, action.id);
  if (!unit) return noSuchCard('one of your face-up units');
  const card = cardOf(state, unit);
  if (unit.zone === 'build')
    return refuseAction('wrong-zone', `The abilities of ${card.name} are off in the build zone.`);
  const index = action.ability;
  const ability = abilitiesOf(card, stats(unit))[index];
  if (ability?.kind !== 'activated') {
    return refuseAction('no-such-ability', `${card.name} has no activated ability ${index}. See its \`abilities\`.`);
  }
  const play: Play = { source: sourceOf(unit), chosen: [], arena: null, ability, index };
  const force = priceOf(card, stats(unit), ability, index);
  return (
    judgeTiming(state, play, occasion) ??
    judgeRepeat(state, play) ??
    (ability.cost.tap && unit.tapped
      ? refuseAction('unit-tapped', `${card.name} must be untapped to pay for that.`)
      : null) ??
    judgeTerms(state, play, force) ??
    ((game) => {
      const used = usedOnOccasion(state, ability.timing);
      if (used) used.push(useKey(unit, index));
      else countUse(state, unit, index);
      beginPlay(game, play, force);
    })
  );
}

/** It leaves out what cannot be paid for, since a crowded table has thousands of abilities to judge. */
export function activationCandidates(
  state: TcgState,
  stats: StatsTable,
  units: readonly Unit[],
  occasion: Occasion,
): TcgAction[] {
  const candidates: TcgAction[] = [];
  for (const unit of units) {
    if (!inArena(unit)) continue;
    const card = cardOf(state, unit);
    const abilities = occasion === 'reroll' ? abilitiesOf(card, stats(unit)) : card.abilities;
    abilities.forEach((each, ability) => {
      if (each.kind !== 'activated' || !fits(each.timing, occasion)) return;
      if (priceOf(card, stats(unit), each, ability) > sideOf(state, unit.seat).force) return;
      candidates.push({ type: 'activate', id: unit.id, ability });
    });
  }
  return candidates;
}
