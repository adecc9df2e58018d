import type { Seat } from '../../../engine/seat.js';
import { countUse } from '../../board/abilities.js';
import { attach, board, canCarry, detach, isPilot } from '../../board/attachments.js';
import { objectToMove } from '../../board/bans.js';
import { type Judgement, noSuchCard, Objection, object, priced } from '../../board/decision.js';
import { partnersOf } from '../../board/pairs.js';
import { priceOfAttaching } from '../../board/prices.js';
import { lackOfBuildPoints, lackOfForce } from '../../board/resources.js';
import type { Table } from '../../board/table.js';
import type { ActionOf, TcgAction } from '../../model/actions.js';
import { type InPlay, withId } from '../../model/state.js';
import type { Zone } from '../../model/terms.js';
import { findCraft } from '../placing.js';

/* Moving pilots and attaching Equipment. Each card does so once a turn. */

function onceATurn(table: Table, card: InPlay, move: Judgement): Judgement {
  if (move instanceof Objection) return move;
  const useKey = `${card.key}:moved`;
  if (useKey in table.state.thisTurn.uses) {
    return object('already-used', () => `${table.name(card)} has gone on or off a unit this turn, and may only once.`);
  }
  return priced(move.price, (draft) => {
    countUse(draft.state, useKey);
    move(draft);
  });
}

export function judgeBoard(table: Table, seat: Seat, { id, on }: ActionOf<'board'>): Judgement {
  const pilot = withId(table.side(seat).inPlay, id);
  if (!pilot) return noSuchCard('one of your face-up Characters');
  if (id === on || (pilot.host !== null && table.find(pilot.host)?.id === on)) {
    return object('cannot-board', () => `${table.name(pilot)} is there already. Name another unit.`);
  }
  const craft = findCraft(table, seat, table.card(pilot), on);
  if (craft instanceof Objection) return craft;
  return onceATurn(table, pilot, objectToMove(table, pilot, craft.zone) ?? ((draft) => board(draft, pilot, craft)));
}

export function judgeLeaving(table: Table, pilot: InPlay, to: Zone): Judgement {
  if (to === 'character' || to === 'build')
    return onceATurn(table, pilot, objectToMove(table, pilot, to) ?? ((draft) => detach(draft, pilot, to)));
  return object('wrong-zone', () => `${table.name(pilot)} can only leave for \`character\` or \`build\`.`);
}

export function judgeAttach(table: Table, seat: Seat, { id, on }: ActionOf<'attach'>): Judgement {
  const equipment = withId(table.side(seat).inPlay, id);
  const equip = equipment && table.card(equipment).abilities.find((ability) => ability.kind === 'equip');
  if (!equipment || !equip) return noSuchCard('your completed Equipment');
  const unit = withId(table.units(seat), on);
  if (!unit) return noSuchCard('one of your face-up units');
  const name = table.name(equipment);
  if (equipment.host === unit.key) return object('cannot-attach', () => `${name} is on that unit already.`);
  if (!canCarry(table, table.card(equipment), unit)) {
    return object('cannot-attach', () => `${name} does not fit ${table.name(unit)}. Its type line says what it fits.`);
  }
  const { force, buildPoints } = priceOfAttaching(table, equip, unit);
  const lack =
    objectToMove(table, equipment, unit.zone) ??
    lackOfBuildPoints(table, seat, buildPoints) ??
    lackOfForce(table, seat, force, `Attaching ${name}`);
  return onceATurn(
    table,
    equipment,
    lack ??
      priced(
        () => ({ force, buildPoints }),
        (draft) => {
          const side = draft.side(seat);
          side.force -= force;
          side.buildPoints -= buildPoints;
          attach(equipment, unit);
          const paid = { forcePaid: force, buildPointsPaid: buildPoints };
          draft.tell({ type: 'equipment-attached', seat, card: draft.ref(equipment), on: draft.ref(unit), ...paid });
        },
      ),
  );
}

function attachmentOf({ id, presence }: InPlay, unit: InPlay): ActionOf<'attach' | 'board'> {
  return { type: presence === 'equipment' ? 'attach' : 'board', id, on: unit.id };
}

export function attachmentCandidates(table: Table, seat: Seat): TcgAction[] {
  const cards = table.side(seat).inPlay.filter((card) => card.presence === 'equipment' || isPilot(table.card(card)));
  if (cards.length === 0) return [];
  const hostsOf = partnersOf(cards, table.units(seat), (card, unit) => {
    const action = attachmentOf(card, unit);
    const judgement = action.type === 'attach' ? judgeAttach(table, seat, action) : judgeBoard(table, seat, action);
    return !(judgement instanceof Objection);
  });
  return cards.flatMap((card) => {
    const exits: Zone[] = card.presence === 'pilot' ? ['character', 'build'] : [];
    return [
      ...hostsOf(card).map((unit) => attachmentOf(card, unit)),
      ...exits.map((to): TcgAction => ({ type: 'move', id: card.id, to })),
    ];
  });
}
