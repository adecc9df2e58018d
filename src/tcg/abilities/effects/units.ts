import type { Resolution } from '../../flow/frames.js';
import { type Game, refOf, tell } from '../../game.js';
import type { Source, Unit } from '../../state.js';
import { addDamage, advanceUnit, discardUnit, healDamage, retreatUnit, setTapped } from '../../zones/units.js';
import type { Duration, EffectOf, Modifier, UnitEffect } from '../ability.js';
import { modify } from '../compose.js';
import { keywordList, sumOf } from '../in-force.js';
import { select } from '../selection.js';
import { modifiersText, ruleText } from '../wording/rules.js';

export function giveModifiers(game: Game, source: Source, units: Unit[], modifiers: Modifier[], until: Duration): void {
  if (units.length === 0) return;
  const { state } = game;
  const chosen = units.map(({ id }) => id);
  state.lasting = [...state.lasting, { source, chosen, arena: null, rule: modify('chosen', ...modifiers), until }];
  const { speed, power, health, keywords } = sumOf(modifiers);
  tell(game, {
    type: 'units-modified',
    source: refOf(state, source),
    units: units.map((unit) => refOf(state, unit)),
    until,
    speed,
    power,
    health,
    keywords: keywordList(keywords),
    wording: modifiersText(modifiers),
  });
}

function decree(game: Game, { source, chosen, arena }: Resolution, { rule, until }: EffectOf<'decree'>): void {
  const { state } = game;
  state.lasting = [...state.lasting, { source, chosen, arena, rule, until }];
  tell(game, { type: 'rule-decreed', source: refOf(state, source), until, wording: ruleText(rule) });
}

function affect(game: Game, source: Source, unit: Unit, effect: Exclude<UnitEffect, { until: Duration }>): void {
  switch (effect.kind) {
    case 'tap':
    case 'untap':
      setTapped(game, unit, effect.kind === 'tap');
      break;
    case 'retreat':
      retreatUnit(game, unit);
      break;
    case 'advance':
      advanceUnit(game, unit);
      break;
    case 'discard':
      discardUnit(game, unit);
      break;
    case 'heal':
      healDamage(game, unit, effect.amount === 'all' ? unit.damage : effect.amount);
      break;
    case 'wound':
      addDamage(game, source, unit, effect.amount);
      break;
    default:
      effect satisfies never;
  }
}

export function unitEffect(game: Game, play: Resolution, effect: UnitEffect): void {
  if (effect.kind === 'decree') {
    decree(game, play, effect);
    return;
  }
  const units = select(game.state, play, effect.units);
  if (effect.kind === 'give') giveModifiers(game, play.source, units, effect.modifiers, effect.until);
  else for (const unit of units) affect(game, play.source, unit, effect);
}
