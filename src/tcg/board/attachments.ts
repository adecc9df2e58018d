import type { PilotAbility } from '../model/ability.js';
import { arenasOf, type Card, kindsOf, namesKind } from '../model/card.js';
import type { ModifierOf } from '../model/rule.js';
import type { InPlay } from '../model/state.js';
import type { Zone } from '../model/terms.js';
import { fitsFace } from './faces.js';
import { typesOf } from './selection.js';
import { modifiersOf } from './stats.js';
import type { Draft, Table } from './table.js';

/* Pilots and Equipment: what fits where, and coming off. */

export function attachmentsOf(table: Table, unit: InPlay): InPlay[] {
  return table.side(unit.seat).inPlay.filter(({ host }) => host === unit.key);
}

export function pilotsOf(table: Table, unit: InPlay): InPlay[] {
  return attachmentsOf(table, unit).filter(({ presence }) => presence === 'pilot');
}

export function isPilot({ abilities }: Card): boolean {
  return abilities.some(({ kind }) => kind === 'pilot');
}

/** A card's Pilot abilities that name this unit. A Droid takes no pilot. */
function pilotAbilitiesFor(table: Table, pilot: Card, unit: InPlay): PilotAbility[] {
  const { subtypes } = table.traits(unit);
  if (unit.presence !== 'unit' || namesKind(subtypes, 'Droid')) return [];
  if (!modifiersOf(table.stats(unit), 'only-pilots').every(({ pilots }) => fitsFace(pilot, kindsOf(pilot), pilots)))
    return [];
  return pilot.abilities.filter(
    (each): each is PilotAbility => each.kind === 'pilot' && each.flies.some((kind) => namesKind(subtypes, kind)),
  );
}

export function canFly(table: Table, pilot: Card, unit: InPlay): boolean {
  return pilotAbilitiesFor(table, pilot, unit).length > 0;
}

/** Any one pilot has the usual place, and each other needs an extra one that will take it. */
function haveRoom(pilots: readonly Card[], extras: readonly ModifierOf<'extra-pilot'>[]): boolean {
  const unwelcome = pilots.filter((pilot) => !extras.some((extra) => fitsFace(pilot, kindsOf(pilot), extra.pilots)));
  return pilots.length <= 1 + extras.length && unwelcome.length <= 1;
}

/** A pilot may bring an extra place along, except in set-up, when abilities are off. */
export function hasRoomFor(table: Table, pilot: Card, unit: InPlay): boolean {
  const gifts = table.state.turn === 0 ? [] : pilotAbilitiesFor(table, pilot, unit).flatMap(({ gives }) => gives);
  const extras = [
    ...modifiersOf(table.stats(unit), 'extra-pilot'),
    ...gifts.filter((each): each is ModifierOf<'extra-pilot'> => each.kind === 'extra-pilot'),
  ];
  return haveRoom([...pilotsOf(table, unit).map((each) => table.card(each)), pilot], extras);
}

export function canCarry(table: Table, equipment: Card, unit: InPlay): boolean {
  return unit.presence === 'unit' && typesOf(table, unit).some((type) => arenasOf(equipment).includes(type));
}

/** The caller tells the event. */
export function attach(card: InPlay, unit: InPlay): void {
  if (card.presence === 'unit') card.presence = 'pilot';
  card.host = unit.key;
  card.zone = unit.zone;
}

export function board(draft: Draft, pilot: InPlay, unit: InPlay): void {
  attach(pilot, unit);
  draft.tell({ type: 'pilot-boarded', seat: pilot.seat, card: draft.ref(pilot), on: draft.ref(unit) });
}

export function detach(draft: Draft, card: InPlay, to: Zone): void {
  if (card.presence === 'pilot') card.presence = 'unit';
  card.host = null;
  card.zone = to;
  draft.tell({ type: 'card-detached', seat: card.seat, card: draft.ref(card), to });
}

function staysOn(table: Table, card: InPlay): boolean {
  const unit = table.find(card.host);
  if (unit?.seat !== card.seat) return false;
  if (card.presence === 'equipment') return canCarry(table, table.card(card), unit);
  const pilots = pilotsOf(table, unit).map((each) => table.card(each));
  return canFly(table, table.card(card), unit) && haveRoom(pilots, modifiersOf(table.stats(unit), 'extra-pilot'));
}

/** Whatever has lost its unit, or no longer fits it, goes to the build zone. */
export function detachMisfits(draft: Draft): void {
  for (const { inPlay } of draft.state.sides) {
    for (const card of inPlay) if (card.host !== null && !staysOn(draft, card)) detach(draft, card, 'build');
  }
}
