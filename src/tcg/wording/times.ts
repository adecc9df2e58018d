import type { Occasion, Trigger } from '../model/ability.js';
import type { Duration } from '../model/terms.js';
import { OCCASIONS, oneOf, playerDoes, playerName, stepName, whose } from './nouns.js';

export const DURATIONS: Readonly<Record<Duration, string>> = {
  attack: 'during this attack',
  step: 'for the rest of this step',
  turn: 'for the rest of the turn',
  'character-step': 'until the Character battle ends',
  untap: 'until the next untapping is over',
  'while-tapped': 'for as long as this unit stays tapped',
  renewed: 'until this is next chosen',
  game: 'for the rest of the game',
};

export function timingText(timing: readonly Occasion[]): string {
  const isAny = timing.includes('open') && timing.includes('attack');
  const others = timing.filter((occasion) => !isAny || (occasion !== 'open' && occasion !== 'attack'));
  return [...others.map((occasion) => OCCASIONS[occasion]), ...(isAny ? ['between or during attacks'] : [])].join(
    ', or ',
  );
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

export function triggerText(trigger: Trigger): string {
  const subject = trigger.subject && oneOf(trigger.subject);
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
      return `once ${trigger.player ? whose(trigger.player) : 'an'} effect discards ${subject ?? 'a card'} from the hand`;
    case 'deployed':
      return `once ${unit} is deployed${trigger.evenBeneath ? ', even beneath a stack' : ''}`;
    case 'arrived':
      return `once ${unit} comes into play or to the top of its stack`;
    case 'attack-scored':
      return `once the hits are counted${subject ? ` for ${subject}` : ''}${other ? ` against ${other}` : ''}`;
    case 'lethal-damage':
    case 'discarded':
      return `once ${unit} is discarded${other ? ` by ${damageText(trigger)}` : ''}`;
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
  const goesAlong = on === 'discarded' && subject === 'grantor' && other === 'self';
  const cause = other ? ` ${goesAlong ? 'along with' : 'by'} ${oneOf(other)}` : '';
  return `if ${unit} would be ${on}${cause}`;
}
