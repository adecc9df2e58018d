import { type Occasion, type PlayedAbility, type Trigger, WINDOWS } from '../model/ability.js';
import type { Units } from '../model/selectors.js';
import type { Duration } from '../model/terms.js';
import { conditionText } from './conditions.js';
import { arenaName, OCCASIONS, playerDoes, playerName, ROLES, stepName, whose } from './nouns.js';
import { oneOf } from './selectors.js';

export const DURATIONS: Readonly<Record<Duration, string>> = {
  attack: 'during this attack',
  step: 'for the rest of this step',
  turn: 'for the rest of the turn',
  'character-step': 'until the Character battle ends',
  untap: 'until the next untapping is over',
  'while-tapped': 'for as long as this unit stays tapped',
  renewed: 'until this choice is made again',
  game: 'for the rest of the game',
};

export function timingText(timing: readonly Occasion[]): string {
  const [missing, ...more] = WINDOWS.filter((window) => !timing.includes(window));
  if (more.length === 0) {
    const rest = timing.filter((occasion) => occasion === 'build' || occasion === 'would-attack');
    const chances = `at any Pass-or-Play chance${missing ? ` (but not ${OCCASIONS[missing]})` : ''}`;
    return [chances, ...rest.map((occasion) => OCCASIONS[occasion])].join(', or ');
  }
  const isAny = timing.includes('open') && timing.includes('attack');
  const others = timing.filter((occasion) => !isAny || (occasion !== 'open' && occasion !== 'attack'));
  return [...others.map((occasion) => OCCASIONS[occasion]), ...(isAny ? ['between or during attacks'] : [])].join(
    ', or ',
  );
}

/** When an ability may be played, on what condition, and how often. */
export function occasionText({ timing, only, limit, keepsTurn }: PlayedAbility): string {
  const when = keepsTurn ? 'when this unit would attack, and without tapping it' : timingText(timing);
  const often = limit ? (limit === 'turn' ? ', once a turn' : ', any number of times') : '';
  const [first, other, ...more] = only?.kind === 'any' ? only.conditions : [];
  if (first?.kind === 'played-on' && other && more.length === 0) {
    const rest = timing.filter((occasion) => occasion !== first.occasion);
    return `${OCCASIONS[first.occasion]}; or ${timingText(rest)}, if ${conditionText(other)}${often}`;
  }
  return `${when}${only ? `, if ${conditionText(only)}` : ''}${often}`;
}

function stepText({ on, step, player }: Trigger): string {
  const verb = on === 'step-starts' ? 'opens' : 'closes';
  if (step === 'battle-start') return `as the battle phase opens`;
  if (step === 'battle-end') return `as the battle phase closes`;
  if (step === 'build') return `as ${player ? whose(player) : 'a'} build step ${verb}`;
  return step ? `as ${stepName(step)} ${verb}` : `as a step ${verb}`;
}

function damageText({ cause, other, player }: Trigger): string {
  const source = other ? oneOf(other) : player && `one of ${whose(player)} cards`;
  return `${cause ? `${cause === 'attack' ? 'attack' : 'Retaliate'} ` : ''}damage${source ? ` from ${source}` : ''}`;
}

/** The unit of an event. One that any unit fits is as good as none. */
function partyText(units: Units | undefined): string | undefined {
  return units && Object.keys(units).length > 0 ? oneOf(units) : undefined;
}

/** "this unit is discarded from the Space arena". A pilot goes along with its unit, and a unit falls to damage. */
function discardText(trigger: Trigger, verb: string): string {
  const { subject = {}, other, cause, player } = trigger;
  const { is, in: place, presence, ...rest } = typeof subject === 'string' ? { is: subject } : subject;
  const goesAlong = other && (is === 'grantor' || presence === 'pilot');
  const how = goesAlong ? ` along with ${oneOf(other)}` : other || cause || player ? ` by ${damageText(trigger)}` : '';
  return is && place && place !== 'build' && place !== 'any-arena' && Object.keys(rest).length === 0
    ? `${ROLES[is]} ${verb} discarded from ${arenaName(place)}${how}`
    : `${oneOf(subject)} ${verb} discarded${how}`;
}

export function triggerText(trigger: Trigger): string {
  const subject = trigger.on === 'attack-ends' ? partyText(trigger.subject) : trigger.subject && oneOf(trigger.subject);
  const other = trigger.other && oneOf(trigger.other);
  const unit = subject ?? 'a unit';
  switch (trigger.on) {
    case 'step-starts':
    case 'step-ends':
      return stepText(trigger);
    case 'build-roll':
      return 'after the build roll';
    case 'turn-ends':
      return 'as the turn ends';
    case 'turn-starts':
      return 'as a turn starts';
    case 'draw-step':
      return `after ${trigger.player ? whose(trigger.player) : "a player's"} draw for the build step`;
    case 'drew':
      return `each time ${trigger.player ? playerDoes(trigger.player, 'draw') : 'a player draws'} a card`;
    case 'discarded-from-hand':
      return `once an effect${trigger.player ? ` of ${whose(trigger.player).replace(/^your$/, 'yours')}` : ''} discards ${subject ?? 'a card'} from the hand`;
    case 'deployed':
      return `once ${unit} is deployed${trigger.evenBeneath ? ' (even beneath a stack)' : ''}`;
    case 'arrived':
      return `once ${unit} comes into play or to the top of its stack`;
    case 'attack-scored':
      return `once the hits are counted${subject ? ` for ${subject}` : ''}${other ? ` against ${other}` : ''}`;
    case 'lethal-damage':
    case 'discarded':
      return `once ${discardText(trigger, 'is')}`;
    case 'damaged':
      return `once ${unit} takes ${damageText(trigger)}`;
    case 'attacks':
      return subject ? `as ${subject} attacks${other ? ` ${other}` : ''}` : `as ${other ?? unit} is attacked`;
    case 'attack-rolled':
      return `once attack dice are rolled${subject ? ` for ${subject}` : ''}${other ? ` against ${other}` : ''}`;
    case 'attack-ends':
      return subject
        ? `after ${subject} attacks${other ? ` ${other}` : ''}`
        : `after the attack${other ? ` on ${other}` : ''}`;
    case 'prevented':
      return `once ${playerDoes(trigger.player ?? 'you', 'stop')} damage to ${unit}`;
  }
}

/** A trigger that waits for one event, for at most so long. A step needs "next" only if it may be a later turn's. */
export function awaitedText(trigger: Trigger, until: Duration): string {
  const text = triggerText(trigger);
  const limit = until === 'game' ? '' : ` ${until === 'turn' ? 'this turn' : DURATIONS[until]}`;
  if (
    trigger.on.startsWith('attack-') &&
    (until === 'attack' || (until === 'turn' && !trigger.subject && !trigger.other))
  )
    return text;
  if (trigger.subject || trigger.other || trigger.on === 'drew')
    return `the next time${limit} that ${repeatedText(trigger).replace(/^(whenever|each time|after) /, '')}`;
  if (until !== 'game') return until === 'turn' ? text : `${text}${limit}`;
  return text.replace(
    /^(as|after) (a player's|the|an?|your opponent's|your|\w+'s) /,
    (_, when, which) => `${when} ${/^an?$/.test(which) ? 'the' : which} next `,
  );
}

/** "whenever a unit is discarded". */
export function repeatedText(trigger: Trigger): string {
  return triggerText(trigger)
    .replace(/^(?:once|as) /, 'whenever ')
    .replace(/^after (.*) attacks/, 'whenever $1 has attacked')
    .replace(/^after the /, 'after each ');
}

/** "if this unit would be discarded". */
export function replacedText(trigger: Trigger): string {
  const { on, subject, other, player } = trigger;
  const unit = subject ? oneOf(subject) : 'a unit';
  if (on === 'draw-step')
    return `for each card that ${player ? playerName(player) : 'a player'} would draw for the build step`;
  if (on === 'lethal-damage') return `if, after prevention, ${damageText(trigger)} would discard ${unit}`;
  if (on === 'damaged' && (player || trigger.cause)) return `if ${unit} would take ${damageText(trigger)}`;
  if (on === 'discarded') return `if ${discardText(trigger, 'would be')}`;
  return `if ${unit} would be damaged${other ? ` by ${oneOf(other)}` : ''}`;
}
