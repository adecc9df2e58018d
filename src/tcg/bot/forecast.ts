import type { Seat } from '../../engine/seat.js';
import { countHits, hitsOn, NATURAL_SIX } from '../battle/dice.js';
import { SEATS } from '../state.js';
import { type Board, type Front, fighter, type Strike, withFighter } from './board.js';
import { blowAgainst, canHurt, type Fighter, NO_BLOW } from './fighter.js';
import { afterBlow, type Blow, harmOf, oddsOfRoll, sureBlow, type Vitals } from './odds.js';
import { shortlist } from './shortlist.js';

/* Plays out the rest of the turn on averages, taking each unit's fate as independent of the others'. */

/** How one side stands in an arena once this turn's battle is over. */
export interface Standing {
  /** The chance that it has a unit there. */
  presence: number;
  /** The strength of its units there, and of those in its build zone. */
  strength: number;
}

interface Combatant extends Vitals {
  unit: Fighter;
  waiting: boolean;
}

const MOST_IN_BATTLE = 16;
/** Killing a unit before it acts also saves its attack. */
const UNSPENT_TARGET = 1.7;
const WOUND_SHARE = 0.6;
const TOUGHNESS_PER_SHIELD = 0.25;
const TOUGHNESS_OF_ARMOR = 0.5;
/** Less than all, or a unit would wait in the build zone for ever. */
const RESERVE_SHARE = 0.7;

export function struck(unit: Fighter, blow: Blow): Fighter {
  return { ...unit, ...afterBlow(unit, blow) };
}

function blowOf({ roll }: Strike, attacker: Fighter, defender: Fighter): Blow {
  if (!roll) return blowAgainst(attacker, defender);
  if (!canHurt(attacker, defender)) return NO_BLOW;
  const least = hitsOn(defender.keywords, attacker.keywords.accuracy);
  const critical = attacker.keywords['critical-hit'] ?? 0;
  const hasSix = roll.kept.includes(NATURAL_SIX);
  return {
    odds: oddsOfRoll(roll.again, least, hasSix ? 0 : critical),
    extra: countHits(roll.kept, least) + (hasSix ? critical : 0) - defender.guard,
  };
}

/** Lands the attack in progress, and any pending damage. */
export function settled(board: Board): Board {
  const { strike, pending } = board;
  if (!strike && pending.length === 0) return board;
  let after: Board = { ...board, strike: null, pending: [] };
  const [attacker, defender] = [fighter(board, strike?.attacker), fighter(board, strike?.defender)];
  if (strike && attacker?.fielded && attacker.alive > 0 && defender?.fielded) {
    after = withFighter(after, struck(defender, blowOf(strike, attacker, defender)));
  }
  for (const { unit, amount } of pending) {
    const target = fighter(after, unit);
    if (target) after = withFighter(after, struck(target, sureBlow(amount)));
  }
  return after;
}

function attackBest({ unit, alive }: Combatant, field: readonly Combatant[]): void {
  const turnsCoat = unit.statuses.includes('commandeered');
  let choice: { target: Combatant; blow: Blow; gain: number } | undefined;
  for (const target of field) {
    const other = target.unit;
    if ((other.seat === unit.seat) !== turnsCoat || other === unit || other.statuses.includes('unattackable')) continue;
    const blow = blowAgainst(unit, other);
    const { kill, left } = harmOf(blow, target.life);
    const share = kill * (target.waiting ? UNSPENT_TARGET : 1) + WOUND_SHARE * (1 - left / target.life);
    const gain = target.alive * other.might * share;
    if (gain > (choice?.gain ?? 0)) choice = { target, blow, gain };
  }
  if (!choice) return;
  const after = afterBlow(choice.target, choice.blow, alive);
  choice.target.alive = after.alive;
  choice.target.life = after.life;
}

/** As in Lanchester's square law, a side is as strong as its total threat times its total life. */
function standingOf(seat: Seat, combatants: readonly Combatant[]): Standing {
  let [might, toughness, absence] = [0, 0, 1];
  for (const { unit, alive, life } of combatants) {
    if (unit.seat !== seat) continue;
    const { shields = 0, armor = 0 } = unit.keywords;
    const share = unit.fielded ? alive : alive * RESERVE_SHARE;
    might += share * unit.might;
    toughness += share * (life + unit.guard) * (1 + TOUGHNESS_PER_SHIELD * shields + TOUGHNESS_OF_ARMOR * armor);
    if (unit.fielded) absence *= 1 - alive;
  }
  return { presence: 1 - absence, strength: Math.sqrt(might * Math.max(0, toughness)) };
}

function fight({ units, quiet }: Front): Standing[] {
  const combatants = units.map((unit) => ({ unit, alive: unit.alive, life: unit.life, waiting: !unit.tapped }));
  const fielded = quiet ? [] : combatants.filter(({ unit, alive }) => unit.fielded && alive > 0);
  const field = shortlist(fielded, MOST_IN_BATTLE).toSorted(
    (one, other) => other.unit.speed - one.unit.speed || one.unit.seat - other.unit.seat,
  );
  for (const combatant of field) {
    if (combatant.waiting) attackBest(combatant, field);
    combatant.waiting = false;
  }
  return SEATS.map((seat) => standingOf(seat, combatants));
}

/** Most imagined plays change one front, and share the other two. */
const FORECASTS = new WeakMap<Front, Standing[]>();

/** By seat. */
export function forecast(front: Front): Standing[] {
  const known = FORECASTS.get(front);
  if (known) return known;
  const standings = fight(front);
  FORECASTS.set(front, standings);
  return standings;
}
