import { capitalized } from '../../engine/prose.js';
import type { Trigger } from '../model/ability.js';
import { type Card, isUnit } from '../model/card.js';
import type { Effect } from '../model/effect.js';
import type { Role } from '../model/selectors.js';
import { ROLES, THINGS } from './nouns.js';

/* What to call a card that was named earlier in the text. */

const PICKS = ['chosen', 'second', 'third'] as const;
const ORDINALS = { chosen: 'first', second: 'second', third: 'third' };

/** What is in quotes belongs to the unit that gets it, and is left alone. */
export function renamed(text: string, name: string, as: string): string {
  return text.replace(new RegExp(`“[^”]*”|${name}\\b`, 'gi'), (found) => {
    if (found.startsWith('“')) return found;
    return found === name ? as : capitalized(as);
  });
}

/** Words made for a unit, put right for a card of another type. */
export function saidOf(card: Card, text: string): string {
  return isUnit(card) ? text : renamed(text, ROLES.self, 'this card');
}

/** The effects, and all that they hold, short of granted abilities. */
function flattened(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => [
    effect,
    ...flattened([
      ...('effects' in effect ? effect.effects : []),
      ...(effect.kind === 'if' ? (effect.otherwise ?? []) : []),
      ...(effect.kind === 'choose-mode' ? effect.modes.flat() : []),
      ...(effect.kind === 'ask-payment' ? [...effect.paid, ...effect.unpaid] : []),
    ]),
  ]);
}

/** Calls what was chosen by what it is: "the first chosen unit", "each chosen pilot", "the card taken". */
export function withPicksNamed(text: string, effects: readonly Effect[]): string {
  const isOrdered = text.toLowerCase().includes(ROLES.second);
  const all = flattened(effects);
  return PICKS.reduce((named, role) => {
    const binders = all.filter((effect) => 'as' in effect && effect.as === role);
    const picks = binders.filter((effect) => effect.kind === 'choose-units');
    const taken = binders.filter(({ kind }) => kind === 'pick-cards' || kind === 'take-top' || kind === 'recall');
    if (taken.length > 0 && picks.length === 0 && !isOrdered) return renamed(named, ROLES[role], 'the card taken');

    const things = new Set(picks.map(({ units }) => THINGS[units.presence ?? 'unit']));
    const [thing = 'unit'] = things.size > 1 ? ['card'] : things;
    const ordinal = isOrdered || role !== 'chosen' ? ORDINALS[role] : '';
    if (picks.every(({ max }) => max === 1))
      return renamed(named, ROLES[role], `the ${ordinal && `${ordinal} `}chosen ${thing}`);
    if (!ordinal) return renamed(named, ROLES[role], `each chosen ${thing}`);
    const plural = renamed(named, `${ROLES[role]}s`, `the ${thing}s of the ${ordinal} pick`);
    return renamed(plural, ROLES[role], `each ${thing} of the ${ordinal} pick`);
  }, text);
}

function recast(value: unknown, roles: ReadonlyMap<unknown, Role>): unknown {
  if (typeof value !== 'object' || value === null) return roles.get(value) ?? value;
  if (Array.isArray(value)) return value.map((each) => recast(each, roles));
  const word: { kind?: string; trigger?: Trigger; event?: Trigger } = value;
  if (word.kind === 'ability') return value;
  // An inner trigger on units names the parties to its own event.
  const { subject, other } = word.trigger ?? word.event ?? {};
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      key === 'effects' && (subject || other) ? inner : recast(inner, roles),
    ]),
  );
}

/** The effects of a trigger, with the parties to its event under names that the reader knows. */
export function withPartiesNamed({ on, subject }: Trigger, effects: readonly Effect[]): Effect[] {
  const roles = new Map<unknown, Role>();
  if (on.startsWith('attack')) roles.set('other', 'defender');
  if (on.startsWith('attack') && !subject) roles.set('subject', 'attacker');
  if (on === 'damaged' || on === 'lethal-damage') roles.set('other', 'dealer');
  if (subject === 'self') roles.set('subject', 'self');
  return recast(effects, roles) as Effect[];
}

/** "that pilot", where the event was a pilot's. */
export function withSubjectNamed(text: string, { subject }: Trigger): string {
  const presence = typeof subject === 'object' ? subject.presence : undefined;
  return presence ? renamed(text, ROLES.subject, `that ${THINGS[presence]}`) : text;
}
