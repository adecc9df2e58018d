import { itemAt, range } from '../../engine/lists.js';
import type { CombatEffect, EffectOf, PlayerEffect, Rule, UnitEffect } from '../abilities/ability.js';
import { hitsOn } from '../battle/dice.js';
import { builtInCard } from '../cards/catalogue.js';
import { opponentOf } from '../state.js';
import { BUILD_POINT, favourite } from './appraisal.js';
import { type Board, fighter, fighters, ownHand, ownSide, withEach, withFighter, withGain } from './board.js';
import { type Fighter, modified } from './fighter.js';
import { struck } from './forecast.js';
import { AVERAGE_CARD, worthOfWorst } from './lore.js';
import { type Blow, oddsOfRoll, sureBlow } from './odds.js';
import { type Cast, seatNamed, seemsTrue, unitsMeant } from './reading.js';

/* What each effect that takes no choice is expected to do to the board. */

/** A card picked from a deck or a hand is better than one drawn. */
const PICKED_CARD = 1.5;

function give(board: Board, cast: Cast, { units, modifiers, until }: EffectOf<'give'>): Board {
  const meant = unitsMeant(board, cast, units);
  if (until === 'turn') return withEach(board, meant, (unit) => modified(unit, modifiers));
  // Within one attack only the attacker's numbers and the defender's keywords count.
  const keywords = modifiers.filter(({ kind }) => kind === 'keyword');
  const { attacker, defender } = board.strike ?? {};
  const involved = meant.filter(({ id }) => id === attacker || id === defender);
  const defences = keywords.filter((each) => 'keyword' in each && ['armor', 'shields'].includes(each.keyword));
  return withEach(board, involved, (unit) => modified(unit, unit.id === attacker ? modifiers : defences));
}

function decree(board: Board, cast: Cast, rule: Rule): Board {
  if (rule.kind === 'no-damage-from') {
    const silenced = fighters(board).filter(({ arena }) => arena === rule.type);
    return withEach(board, silenced, (unit) => ({ ...unit, harmless: true }));
  }
  if (rule.kind !== 'modify' || (rule.while && !seemsTrue(board, cast, rule.while))) return board;
  return withEach(board, unitsMeant(board, cast, rule.units), (unit) => modified(unit, rule.modifiers));
}

function affected(unit: Fighter, effect: Exclude<UnitEffect, { kind: 'give' | 'decree' }>): Fighter {
  switch (effect.kind) {
    case 'tap':
    case 'untap':
      return { ...unit, tapped: effect.kind === 'tap' };
    case 'retreat':
      return { ...unit, fielded: false, tapped: true };
    case 'advance':
      return { ...unit, fielded: true };
    case 'discard':
      return { ...unit, alive: 0 };
    case 'heal':
      return {
        ...unit,
        life: effect.amount === 'all' ? unit.health : Math.min(unit.health, unit.life + effect.amount),
      };
    case 'wound':
      return struck(unit, sureBlow(effect.amount));
  }
}

export function afterUnitEffect(board: Board, cast: Cast, effect: UnitEffect): Board {
  if (effect.kind === 'give') return give(board, cast, effect);
  if (effect.kind === 'decree') return decree(board, cast, effect.rule);
  return withEach(board, unitsMeant(board, cast, effect.units), (unit) => affected(unit, effect));
}

/** Damage that its owner may try to prevent. */
export function hurt(unit: Fighter, { odds, extra }: Blow): Fighter {
  return unit.statuses.includes('invulnerable') ? unit : struck(unit, { odds, extra: extra - unit.guard });
}

/** The positions of the dice to roll again: misses in our own attack, and hits in the opponent's. */
export function diceToReroll(board: Board, least: number, most: number): number[] {
  const { attack } = board.sight.state;
  const dice = attack?.dice ?? [];
  const isOurs = fighter(board, attack?.attacker)?.seat === board.sight.you;
  const unwanted = dice.filter((die) => die < (attack?.hitsOn ?? 0) === isOurs).length;
  const worstFirst = range(dice.length).sort((a, b) => (itemAt(dice, a) - itemAt(dice, b)) * (isOurs ? 1 : -1));
  return worstFirst.slice(0, Math.min(most, Math.max(least, unwanted)));
}

function reroll(board: Board, { dice }: EffectOf<'reroll'>): Board {
  const { strike } = board;
  if (!strike?.roll) return board;
  const rolled = strike.roll.kept;
  const least = typeof dice === 'number' ? dice : { all: rolled.length, some: 1, any: 0 }[dice];
  const picked = diceToReroll(board, least, typeof dice === 'number' ? dice : rolled.length);
  const kept = rolled.filter((_, position) => !picked.includes(position));
  return { ...board, strike: { ...strike, roll: { kept, again: picked.length } } };
}

export function preventable({ pending }: Board, { amount }: EffectOf<'prevent'>): number {
  const threatened = pending.find(({ open }) => open)?.amount ?? 0;
  return amount === 'all' ? threatened : Math.min(amount, threatened);
}

export function afterCombatEffect(board: Board, cast: Cast, effect: CombatEffect): Board {
  switch (effect.kind) {
    case 'damage':
      return withEach(board, unitsMeant(board, cast, effect.units), (unit) => hurt(unit, sureBlow(effect.amount)));
    case 'damage-dice':
      return withEach(board, unitsMeant(board, cast, effect.units), (unit) =>
        hurt(unit, { odds: oddsOfRoll(effect.dice, hitsOn(unit.keywords)), extra: 0 }),
      );
    case 'prevent': {
      const stopped = preventable(board, effect);
      const pending = board.pending.map((each) => (each.open ? { ...each, amount: each.amount - stopped } : each));
      return { ...board, pending };
    }
    case 'deflect': {
      const targets = unitsMeant(board, cast, { owner: 'opponent', beside: 'endangered' });
      const boards = targets.map((unit) => withFighter(board, hurt(unit, sureBlow(cast.prevented))));
      return favourite(boards, cast.seat) ?? board;
    }
    case 'redirect': {
      const [defender] = unitsMeant(board, cast, effect.to);
      return board.strike && defender ? { ...board, strike: { ...board.strike, defender: defender.id } } : board;
    }
    case 'reroll':
      return reroll(board, effect);
  }
}

function discardCards(board: Board, cast: Cast, effect: EffectOf<'discard-cards'>): Board {
  const seat = seatNamed(cast, effect.player);
  const { handCount } = itemAt(board.sight.state.sides, seat);
  const count = effect.count === 'all' ? handCount : effect.count;
  // Any shortfall comes out of the cards that the same play has just drawn.
  const drawn = effect.count === 'all' ? 0 : Math.max(0, count - handCount);
  const lost =
    seat === board.sight.you
      ? worthOfWorst(ownHand(board), count) + drawn * AVERAGE_CARD
      : Math.min(count, handCount) * AVERAGE_CARD;
  return withGain(board, seat, { stock: -lost });
}

function recoverable(board: Board, { cards, max }: EffectOf<'recover'>): number {
  const found = ownSide(board).discard.filter(({ card }) => {
    const type = builtInCard(card)?.type;
    return type !== undefined && (cards.types?.includes(type) ?? true);
  });
  return Math.min(max, found.length);
}

export function afterPlayerEffect(board: Board, cast: Cast, effect: PlayerEffect): Board {
  const { sides } = board.sight.state;
  const { deckCount } = itemAt(sides, cast.seat);
  const gain = (stock: number): Board => withGain(board, cast.seat, { stock });
  switch (effect.kind) {
    case 'force': {
      const force = effect.change === 'prevented' ? cast.prevented : effect.change;
      return withGain(board, seatNamed(cast, effect.player), { force });
    }
    case 'build-points':
      return withGain(board, seatNamed(cast, effect.player), { stock: effect.change * BUILD_POINT });
    case 'draw':
      return gain(Math.min(effect.count, deckCount) * AVERAGE_CARD);
    case 'discard-cards':
      return discardCards(board, cast, effect);
    case 'search':
    case 'dig':
      return gain(Math.min(1, deckCount) * PICKED_CARD);
    case 'recover':
      return gain(recoverable(board, effect) * AVERAGE_CARD);
    case 'look-at-hand':
      return board;
    case 'pick-discard':
      return gain(Math.min(1, itemAt(sides, opponentOf(cast.seat)).handCount) * AVERAGE_CARD);
  }
}
