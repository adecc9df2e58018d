import { capitalized } from '../../engine/prose.js';
import type { Occasion, Trigger } from '../model/ability.js';
import type { Duration } from '../model/terms.js';
import { oneOf, playerDoes, whose } from './nouns.js';

export const DURATIONS: Readonly<Record<Duration, string>> = {
  attack: 'during this attack',
  step: 'for the rest of this step',
  turn: 'for the rest of the turn',
  game: 'for the rest of the game',
};

const OCCASIONS: Readonly<Record<Occasion, string>> = {
  open: 'between attacks',
  attack: 'during an attack, before the roll',
  reroll: 'after the attack roll',
  prevention: 'against pending damage',
  disrupt: 'against a play that has just been paid for',
  build: 'in your build step',
  'would-attack': "in place of this unit's attack",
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
  if (step === 'here') return `as the battle in this card's arena ${verb}`;
  if (step === 'build') return `as ${player ? whose(player) : 'a'} build step ${verb}`;
  return step ? `as the ${capitalized(step)} battle ${verb}` : `as a step ${verb}`;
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
    case 'deployed':
      return `once ${unit} is deployed`;
    case 'discarded':
      return `once ${unit} is discarded${other ? ` by damage from ${other}` : ''}`;
    case 'damaged':
      return `once ${unit} takes damage${other ? ` from ${other}` : ''}`;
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
export function replacedText({ on, subject, other }: Trigger): string {
  const goesAlong = on === 'discarded' && subject === 'grantor' && other === 'self';
  const cause = other ? ` ${goesAlong ? 'along with' : 'by'} ${oneOf(other)}` : '';
  return `if ${subject ? oneOf(subject) : 'a unit'} would be ${on}${cause}`;
}
