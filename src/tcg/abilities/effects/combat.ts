import { damageTo, preventDamage, threaten } from '../../battle/damage.js';
import { countHits, hitsOn, rollDice } from '../../battle/dice.js';
import { ask, cardOptions, type Deed, pickedFrom, type Question } from '../../flow/decision.js';
import { innermost, openDamage, type Resolution } from '../../flow/frames.js';
import { type Game, refOf, tell } from '../../game.js';
import { nameOf, type TcgState } from '../../state.js';
import type { CombatEffect, EffectOf } from '../ability.js';
import { statsOf } from '../in-force.js';
import { promptText } from '../resolution.js';
import { select, unitInRole } from '../selection.js';

/** Dice of damage respect Armor, but are no attack. */
function rollDamage(game: Game, play: Resolution, effect: EffectOf<'damage-dice'>): void {
  const { state } = game;
  const pending = select(state, play, effect.units).map((unit) => {
    const dice = rollDice(game.chance, effect.dice);
    const hits = countHits(dice, hitsOn(statsOf(state, unit).keywords));
    tell(game, { type: 'damage-rolled', source: refOf(state, play.source), unit: refOf(state, unit), dice, hits });
    return damageTo(unit, play.source, hits);
  });
  threaten(state, pending);
}

/** The unit was checked as the play began, and may since have left play to pay for it. */
function prevent(game: Game, play: Resolution, { amount }: EffectOf<'prevent'>): void {
  const damage = openDamage(game.state);
  if (damage) play.prevented += preventDamage(game, damage, amount === 'all' ? damage.amount : amount);
}

/** The new damage joins what is pending, so that all counters are placed after its own prevention chance. */
function deflect(state: TcgState, play: Resolution): Deed | Question {
  const deflector = unitInRole(state, play, 'endangered');
  const frame = innermost(state, 'damage');
  if (!deflector || !frame || play.prevented === 0) return () => {};
  const targets = select(state, play, { beside: 'endangered' });
  const text = `${nameOf(state, deflector)} may deal ${play.prevented} damage to a unit in its arena.`;
  const asked = { seat: play.source.seat, text, options: cardOptions(state, targets), min: 0 };
  return ask('deflect', asked, (_game, picked) => {
    for (const unit of pickedFrom(targets, picked)) frame.pending.push(damageTo(unit, deflector, play.prevented));
  });
}

function redirect(game: Game, play: Resolution, { to }: EffectOf<'redirect'>): void {
  const { state } = game;
  const attack = innermost(state, 'attack');
  const defender = unitInRole(state, play, to);
  if (!attack || !defender) return;
  attack.defender = defender.id;
  tell(game, { type: 'attack-redirected', defender: refOf(state, defender) });
}

function diceToPick(wanted: EffectOf<'reroll'>['dice'], rolled: number): { min: number; max: number } {
  if (typeof wanted === 'number') return { min: wanted, max: wanted };
  return { min: { all: rolled, some: 1, any: 0 }[wanted], max: rolled };
}

function reroll(state: TcgState, play: Resolution, effect: EffectOf<'reroll'>): Question {
  const { seat } = play.source;
  const dice = innermost(state, 'attack')?.dice ?? [];
  const options = dice.map((die, position) => ({ id: `die-${position}`, label: `${die}` }));
  const asked = { seat, text: promptText(state, play), options, ...diceToPick(effect.dice, dice.length) };
  return ask('reroll', asked, (game, picked) => {
    const rerolled = options.flatMap(({ id }, position) => (picked.includes(id) ? [position] : []));
    for (const position of rerolled) dice[position] = game.chance.roll();
    if (rerolled.length > 0) tell(game, { type: 'attack-rerolled', seat, rerolled, dice: [...dice] });
  });
}

export function combatEffect(state: TcgState, play: Resolution, effect: CombatEffect): Deed | Question {
  switch (effect.kind) {
    case 'damage': {
      const pending = select(state, play, effect.units).map((unit) => damageTo(unit, play.source, effect.amount));
      return () => threaten(state, pending);
    }
    case 'damage-dice':
      return (game) => rollDamage(game, play, effect);
    case 'prevent':
      return (game) => prevent(game, play, effect);
    case 'deflect':
      return deflect(state, play);
    case 'redirect':
      return (game) => redirect(game, play, effect);
    case 'reroll':
      return reroll(state, play, effect);
  }
}
