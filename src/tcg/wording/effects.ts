import { capitalized, counted, listed } from '../../engine/prose.js';
import type { DamageTerms, Effect, EffectOf, PlayKind } from '../model/effect.js';
import type { Amount, Units } from '../model/selectors.js';
import { arenaName, faceDownName, order, ownersWord, playerDoes, playerName, whose, withArticle } from './nouns.js';
import { type Aside, cardEffectText, sendText } from './piles.js';
import { controllerOf } from './reader.js';
import {
  amountText,
  cardNoun,
  everyOf,
  isShort,
  oneOf,
  quantity,
  unitNoun,
  unsigned,
  withPronoun,
} from './selectors.js';
import { DURATIONS } from './times.js';

/** The effects that hold other effects, or abilities. They are worded with the abilities. */
export type NestingEffect = EffectOf<
  | 'choose-mode'
  | 'may'
  | 'ask-payment'
  | 'if'
  | 'each-arena'
  | 'later'
  | 'give'
  | 'decree'
  | 'for-each'
  | 'repeat'
  | 'if-held'
>;

type Noun = [one: string, many: string];

const DAMAGE: Noun = ['damage', 'damage'];
const counters = (name: string): Noun => [`${name} counter`, `${name} counters`];

const REROLLS = { all: 'every attack die', some: 'at least one attack die', any: 'as many attack dice as wished' };
const PLAYS: Readonly<Record<PlayKind, string>> = {
  battle: 'a Battle card',
  mission: 'a Mission',
  activated: 'an activated ability',
};

/** "2 friendly units", "another unit in the arena of the defender". */
function pickedUnits({ units, min, max }: EffectOf<'choose-units'>): string {
  const filter = units.except && units.except === units.beside ? { ...units, except: 'self' as const } : units;
  if (max === 1) return oneOf(filter);
  const range = min === max ? '' : min === 0 ? 'up to ' : `${min} to `;
  return `${max === null ? (min === 0 ? 'any number of' : `${min} or more`) : `${range}${max}`} ${unitNoun(filter, 'many')}`;
}

function choiceText(effect: EffectOf<'choose-units'>): string {
  const { min, max, by, distinct, soFar, totalCost, atRandom } = effect;
  return [
    `${min === 0 && max === 1 ? `${playerName(by)} may pick` : order(by, 'pick')} ${pickedUnits(effect)}`,
    atRandom && ' at random',
    distinct && `, ${soFar ? 'so that no two picked have' : 'no two with'} the same ${distinct}`,
    totalCost !== undefined && `, whose build costs come to at most ${amountText(totalCost)}`,
  ]
    .filter(Boolean)
    .join('');
}

function arenaChoiceText({ by, among, having, withoutAttack }: EffectOf<'choose-arena'>): string {
  const arena = among ? `a ${listed(among.map(capitalized), 'or')} arena` : 'an arena';
  const { in: _, ...anywhere } = having ?? {};
  const held = having ? ` that holds ${oneOf(anywhere)}` : '';
  return `${order(by, 'pick')} ${arena}${held}${withoutAttack ? ' in which nothing has attacked this turn' : ''}`;
}

function changeText({ kind, player, change }: EffectOf<'force' | 'build-points'>): string {
  const [size, isLoss] = unsigned(change);
  const [one, many] = kind === 'force' ? ['Force', 'Force'] : ['build point', 'build points'];
  const isAll = isLoss && amountText(size) === `${whose(player)} ${many}`;
  return `${playerDoes(player, isLoss ? 'lose' : 'gain')} ${isAll ? `all ${ownersWord(player, player)} ${many}` : quantity(size, one, many)}`;
}

/** "2 damage on the chosen unit", "damage on the chosen unit equal to its power". */
function share(
  amount: Amount | 'all',
  [one, many]: Noun,
  preposition: string,
  units: Units,
  target = everyOf(units),
): string {
  const place = ` ${preposition} ${target}`;
  if (amount === 'all') return `all ${many}${place}`;
  if (isShort(amount) || typeof units !== 'string') return quantity(amount, one, many, place);
  return `${many}${place} equal to ${withPronoun(amountText(amount), units)}`;
}

function dealing({ source }: DamageTerms, verb: string): string {
  return source ? `${oneOf(source)} ${verb}s` : verb;
}

function limitsText({ unevadable, onlyBy }: DamageTerms): string {
  if (onlyBy) return `, which only ${withArticle(onlyBy)} can prevent`;
  return unevadable ? ', which Evade cannot prevent' : '';
}

/** One effect, as a clause with no capital or full stop. */
export function plainEffectText(effect: Exclude<Effect, NestingEffect>, aside?: Aside): string {
  switch (effect.kind) {
    case 'choose-units':
      return choiceText(effect);
    case 'choose-arena':
      return arenaChoiceText(effect);
    case 'pay-x':
      return `${order(effect.by, 'pay')} X ${effect.resource === 'force' ? 'Force' : 'build points'}${effect.max === undefined ? '' : `, where X is at most ${amountText(effect.max)}`}`;
    case 'secret-bids':
      return `each player bids Force in secret (X is ${whose(effect.by)} bid, and Y is the other)`;
    case 'name':
      return `${order(effect.by, 'name')} a ${effect.what === 'card' ? 'card' : 'type of card'}`;
    case 'copy-play':
      return `${order(effect.by, 'use')} this card as a copy of a Battle card that ${effect.by === 'you' ? 'your opponent has' : effect.by === 'opponent' ? 'you have' : 'the other player has'} played this turn, meeting its cost and terms`;
    case 'bind':
      return `treat ${oneOf(effect.role)} as ${oneOf(effect.as)}`;
    case 'set-build-roll':
      return `change the build roll to ${amountText(effect.to).replace('the build roll', 'itself')} (at least 1, at most 6)`;
    case 'build-step':
      return `this build step waits while ${playerDoes(effect.player, 'take')} a build step`;
    case 'build-now':
      return `${playerDoes(effect.player, 'gain')} ${counted(effect.points, 'build point')} and may spend them at once on face-down cards`;
    case 'extra-battle':
      return `a new battle begins at once in ${arenaName(effect.arena)}`;
    case 'win':
      return `${playerDoes(effect.player, 'win')} the game`;
    case 'move':
      return `move ${everyOf(effect.units)} to ${arenaName(effect.to)}`;
    case 'send':
      return sendText(everyOf(effect.units), effect.to);
    case 'copy-abilities':
      return `${everyOf(effect.units)} gets the ${effect.what === 'pilot' ? 'Pilot' : 'activated'} abilities of ${oneOf(effect.of)} ${DURATIONS.turn}`;
    case 'move-damage':
      return `move ${share(effect.amount, counters('damage'), 'from', effect.units).replace(/^(.*) equal to its damage$/, 'all $1')} to ${oneOf(effect.to)}`;
    case 'clear-counters':
      return `take all ${effect.name} counters off ${everyOf(effect.units)}`;
    case 'restack':
      return `${order(effect.by, 'bring')} a card from beneath ${oneOf(effect.unit)} to the top of its stack`;
    case 'bury':
      return `put the card brought to the top of ${oneOf(effect.unit)} at the bottom of that stack`;
    case 'board':
      return `${order(effect.by, 'put')} ${oneOf(effect.pilot)} aboard ${oneOf(effect.units)}`;
    case 'divide-hits':
      return `the hits of this attack may be divided by the attacker's side between the defender and ${oneOf(effect.to)}`;
    case 'pick-face-down':
      return `${order(effect.by, effect.cards ? 'show' : 'pick')} one of ${ownersWord(effect.player, effect.by)} face-down ${cardNoun(effect.cards, 'cards')}`;
    case 'add-build-counters': {
      const [size, isLoss] = unsigned(effect.change);
      const cards = `${effect.on === 'yours' ? 'each of ' : ''}${faceDownName(effect.on, controllerOf(effect))}`;
      return `${isLoss ? 'take' : 'place'} ${quantity(size, ...counters('build'), ` ${isLoss ? 'off' : 'on'} ${cards}`)}`;
    }
    case 'discard-face-down':
      return `discard ${faceDownName(effect.card, controllerOf(effect))}`;
    case 'deploy': {
      const [card, arena] = [
        faceDownName(effect.card, controllerOf(effect)),
        effect.into ? arenaName(effect.into) : 'its arena',
      ];
      if (effect.free) return `deploy ${card} to ${arena}, whatever its cost`;
      return `if the counters on ${card} meet its cost, its owner may deploy it to ${arena}`;
    }
    case 'show-building':
      return effect.player === 'you'
        ? 'you show your opponent your face-down cards'
        : `${playerDoes(effect.player, 'show')} you their face-down cards`;
    case 'choose-number':
      if (effect.max === undefined) return `${order(effect.by, 'predict')} a number ${amountText(effect.as)}`;
      return `${order(effect.by, 'pick')} a number ${amountText(effect.as)} from 0 to ${amountText(effect.max)}`;
    case 'set':
      return `let ${amountText(effect.variable)} be ${amountText(effect.amount)}`;
    case 'set-arena':
      return `note the arena of ${oneOf(effect.of)}`;
    case 'roll':
      if (effect.dice === 1) return `${order(effect.by, 'roll')} a die (${amountText(effect.as)} is the result)`;
      return `${order(effect.by, 'roll')} ${effect.dice} dice for a total of ${amountText(effect.as)}`;
    case 'remember':
      return `mark ${everyOf(effect.units)}`;
    case 'disrupt': {
      const plays = listed(
        effect.plays.map((kind) => PLAYS[kind]),
        'or',
      );
      const { maxForce, unlessForce } = effect;
      return `disrupt ${plays}${maxForce === undefined ? '' : ` with a printed cost of at most ${maxForce} Force`}${unlessForce === undefined ? '' : `, unless its player pays ${unlessForce} Force`}${effect.barsAbility ? ', which cannot be activated again this turn' : ''}`;
    }
    case 'take-control':
      return `${playerDoes(effect.player, 'control')} ${everyOf(effect.units)} ${DURATIONS[effect.until]}`;
    case 'tap':
    case 'untap':
    case 'discard':
      return `${effect.kind} ${everyOf(effect.units)}`;
    case 'retreat':
      return `retreat ${everyOf(effect.units)}${effect.untapped ? ' without tapping it' : ''}`;
    case 'advance':
      return `move ${everyOf(effect.units)} to its arena`;
    case 'return-to-hand':
      return `return ${everyOf(effect.units)} to its owner's hand`;
    case 'heal':
      return `heal ${share(effect.amount, DAMAGE, 'on', effect.units)}`;
    case 'wound':
      return `place ${share(effect.amount, counters('damage'), 'on', effect.units)}`;
    case 'add-counters': {
      const [size, isLoss] = unsigned(effect.amount);
      return `${isLoss ? 'take' : 'place'} ${share(size, counters(effect.name), isLoss ? 'off' : 'on', effect.units)}`;
    }
    case 'damage': {
      const shares = (effect.also ? [effect, effect.also] : [effect]).map(({ amount, units }) =>
        share(amount, DAMAGE, 'to', units, units === effect.source ? 'itself' : everyOf(units)),
      );
      return `${dealing(effect, 'deal')} ${listed(shares)}${limitsText(effect)}`;
    }
    case 'damage-dice':
      return `${dealing(effect, 'roll')} ${share(effect.dice, ['die of damage', 'dice of damage'], 'against', effect.units)}${limitsText(effect)}`;
    case 'prevent':
      return `stop ${share(effect.amount, DAMAGE, 'to', effect.units, oneOf(effect.units))}${effect.wholly ? ', and all other pending damage from the same source' : ''}${effect.evenIfNone ? ', which counts as preventing even if it is none' : ''}`;
    case 'deflect':
      return 'it may deal the damage stopped to any unit in its arena';
    case 'redirect':
      return `${oneOf(effect.to)} becomes the defender`;
    case 'attack':
      return `${oneOf(effect.attacker)} attacks ${oneOf(effect.to)}`;
    case 'reroll':
      return `${order(effect.by, 'reroll')} ${typeof effect.dice === 'number' ? counted(effect.dice, 'attack die', 'attack dice') : REROLLS[effect.dice]}`;
    case 'force':
    case 'build-points':
      return changeText(effect);
    case 'draw':
      return `${playerDoes(effect.player, 'draw')} ${quantity(effect.count, 'card')}`;
    default:
      return cardEffectText(effect, aside);
  }
}

/** A cost that picks units only to do one thing to them is that action: "tap a friendly unit". With it come the effects that are left. */
export function pickAndPayText(also: readonly Effect[]): [text: string | undefined, rest: readonly Effect[]] {
  const [pick, ...after] = also;
  const count = after.findIndex(({ kind }) => kind !== 'set' && kind !== 'set-arena');
  const action = after[count];
  if (pick?.kind !== 'choose-units' || pick.min !== pick.max || pick.distinct || pick.atRandom)
    return [undefined, also];
  if ((action?.kind !== 'tap' && action?.kind !== 'discard' && action?.kind !== 'wound') || action.units !== pick.as)
    return [undefined, also];
  const notes = after.slice(0, count).map((note) => {
    if (note.kind === 'set') return `${amountText(note.amount)} as ${amountText(note.variable)}`;
    return plainEffectText(note as EffectOf<'set-arena'>).replace('note ', '');
  });
  const noting = notes.length > 0 ? `, noting ${withPronoun(listed(notes.reverse()), pick.as)}` : '';
  return [plainEffectText(action).replace(oneOf(pick.as), pickedUnits(pick)) + noting, after.slice(count + 1)];
}
