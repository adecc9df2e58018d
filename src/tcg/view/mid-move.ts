import type { Seat } from '../../engine/seat.js';
import { attach, attachmentsOf } from '../board/attachments.js';
import { putOnTop } from '../board/stacks.js';
import { draftOf, Table } from '../board/table.js';
import type { TcgEvent } from '../model/events.js';
import type { Pool } from '../model/pool.js';
import type { Modifier } from '../model/rule.js';
import type { Presence } from '../model/selectors.js';
import {
  type Copy,
  type InPlay,
  known,
  knownCopy,
  newInPlay,
  newTurnRecord,
  scopeOf,
  type TcgState,
  withId,
} from '../model/state.js';
import { OVER_WITH_TURN, overWith } from '../model/steps.js';
import type { Duration, Zone } from '../model/terms.js';

type EventOf<Type extends TcgEvent['type']> = Extract<TcgEvent, { type: Type }>;

function withBareTable(state: TcgState): TcgState {
  const bare = { force: 0, building: [], inPlay: [] };
  const [dark, light] = state.sides;
  const sides: TcgState['sides'] = [
    { ...dark, ...bare },
    { ...light, ...bare },
  ];
  return { ...state, turn: 0, sides, frames: [], lasting: [] };
}

/**
 * The table part of the way through a stored Move, as at the end of a turn, where no state is stored. It starts from
 * the state before the Move and follows the events, since today's rules might play the Move another way.
 * It keeps up the Force and the cards in play or being built. Hands and piles stay as the Move found them.
 */
export class MidMove extends Table {
  readonly #after: TcgState;

  constructor(before: TcgState | null, after: TcgState, pool: Pool) {
    super(draftOf(before ?? withBareTable(after)), pool);
    this.#after = after;
  }

  /** The card in play that an event means. */
  named({ id }: Pick<Copy, 'id'>): InPlay | undefined {
    return withId(this.inPlay(), id);
  }

  follow(event: TcgEvent): void {
    if ('forcePaid' in event) this.side('winner' in event ? event.winner : event.seat).force -= event.forcePaid;
    if (event.type === 'force-changed') this.side(event.seat).force = event.force;
    this.#followComingAndGoing(event);
    this.#followChanges(event);
    this.#followTime(event);
    this.forgetLayers();
  }

  #followComingAndGoing(event: TcgEvent): void {
    switch (event.type) {
      case 'unit-partly-built':
        this.#build(event.seat, event.unit, event.counters);
        break;
      case 'card-built':
      case 'build-counters-changed':
        this.#build(event.seat, { id: event.id, card: ('face' in event && event.face?.card) || '' }, event.counters);
        break;
      case 'unit-placed':
      case 'unit-deployed':
        this.#enter(event.seat, event.unit, 'unit', event.zone);
        break;
      case 'location-placed':
        this.#enter(event.seat, event.card, 'location', event.arena);
        break;
      case 'equipment-completed':
        this.#enter(event.seat, event.card, 'equipment', 'build');
        break;
      case 'card-stacked':
        this.#remove(event.card);
        this.#change(event.on, (unit) => {
          if (event.place === 'top') putOnTop(unit, event.card);
          else unit.under = [...unit.under, event.card];
        });
        break;
      case 'card-played':
        this.#remove(event.source);
        break;
      case 'unit-discarded':
        this.#remove(event.unit);
        break;
      case 'cards-discarded':
        for (const card of event.cards) this.#remove(card);
        break;
      case 'cards-moved':
        this.#sendAway(event);
        break;
    }
  }

  #followChanges(event: TcgEvent): void {
    switch (event.type) {
      case 'stack-rearranged':
        this.#change(event.from, (unit) => putOnTop(unit, event.unit));
        break;
      case 'unit-moved':
        this.#move(event.unit, event.to);
        break;
      case 'unit-retreated':
        this.#move(event.unit, 'build');
        break;
      case 'pilot-boarded':
      case 'equipment-attached':
        this.#change(event.card, (card) => this.#change(event.on, (unit) => attach(card, unit)));
        break;
      case 'card-detached':
        this.#change(event.card, (card) => {
          if (card.presence === 'pilot') card.presence = 'unit';
          card.host = null;
          card.zone = event.to;
        });
        break;
      case 'control-changed':
        this.#change(event.card, (card) => {
          this.#remove(card);
          this.side(event.seat).inPlay.push({ ...card, seat: event.seat });
        });
        break;
      case 'damage-dealt':
      case 'damage-healed':
        this.#change(event.unit, (unit) => Object.assign(unit, { damage: event.damage }));
        break;
      case 'unit-tapped':
      case 'unit-untapped':
        this.#change(event.unit, (unit) => Object.assign(unit, { tapped: event.type === 'unit-tapped' }));
        break;
      case 'counters-changed':
        this.#change(event.card, (card) => {
          card.counters = { ...card.counters, [event.name]: event.counters };
        });
        break;
      case 'units-modified':
        this.#modify(event);
        break;
    }
  }

  /** Many abilities hold only in a certain step, or during an attack. */
  #followTime(event: TcgEvent): void {
    const { state } = this;
    switch (event.type) {
      case 'turn-started':
        state.turn = event.turn;
        break;
      case 'step-started':
        this.#lapse(...overWith(state.step));
        state.step = event.step;
        break;
      case 'attack-declared':
        this.#attack(event.attacker, event.defender, event.mode);
        break;
      case 'attack-ended':
        this.#lapse('attack');
        state.frames = [];
        break;
      case 'turn-ended':
        this.#lapse(...OVER_WITH_TURN);
        state.frames = [];
        state.thisTurn = newTurnRecord();
        break;
    }
  }

  #change(copy: Copy, change: (card: InPlay) => void): void {
    const card = this.named(copy);
    if (card) change(card);
  }

  #build(seat: Seat, { id, card }: Copy, counters: number): void {
    const { building } = this.side(seat);
    const started = withId(building, id);
    if (started) started.counters = counters;
    else building.push({ id, card, counters, shown: false });
  }

  #enter(seat: Seat, copy: Copy, presence: Presence, zone: Zone): void {
    this.#remove(copy);
    const { aside, inPlay } = this.side(seat);
    // A unit that was kept under another card comes back with its stack.
    inPlay.push({
      ...newInPlay(copy, seat, presence, zone),
      under: aside.filter(({ beneath }) => beneath === copy.id),
    });
  }

  #remove({ id }: Copy): void {
    for (const side of this.state.sides) {
      side.building = side.building.filter((card) => card.id !== id);
      side.inPlay = side.inPlay.filter((card) => card.id !== id);
      for (const card of side.inPlay)
        if (withId(card.under, id)) card.under = card.under.filter((copy) => copy.id !== id);
    }
  }

  /** The event gives no ids. Of several copies, it means one that is gone when the Move is over. */
  #sendAway({ seat, from, cards }: EventOf<'cards-moved'>): void {
    if (from !== 'play' && from !== 'building') return;
    const staying = this.#after.sides.flatMap(({ inPlay, building }) => [...inPlay, ...building]);
    for (const { card } of cards ?? []) {
      const owned = this.inPlay().flatMap((each) => (each.owner === seat ? [each, ...each.under] : []));
      const copies = (from === 'play' ? owned : this.side(seat).building).filter((copy) => copy.card === card);
      const gone = copies.find(({ id }) => !withId(staying, id)) ?? copies[0];
      if (gone) this.#remove(gone);
    }
  }

  #move(copy: Copy, zone: Zone): void {
    this.#change(copy, (unit) => {
      for (const card of [unit, ...attachmentsOf(this, unit)]) card.zone = zone;
    });
  }

  #modify(event: EventOf<'units-modified'>): void {
    const modifiers = [
      ...(['speed', 'power', 'health'] as const).map((stat): Modifier => ({ kind: 'stat', stat, change: event[stat] })),
      ...event.keywords.map((each) => ({ kind: 'keyword', ...each }) as Modifier),
    ];
    const chosen = event.units.flatMap((unit) => this.named(unit) ?? []);
    const scope = scopeOf(knownCopy(event.source, 0), { chosen });
    const rule = { kind: 'modify', units: 'chosen', modifiers } as const;
    this.state.lasting = [...this.state.lasting, { ...scope, rule, ability: 0, until: event.until }];
  }

  #attack(from: Copy, at: Copy, mode: EventOf<'attack-declared'>['mode']): void {
    const [attacker, defender] = [this.named(from), this.named(at)];
    if (!attacker || !defender) return;
    attacker.tapped = true;
    const units = { attacker: known(attacker), defender: known(defender) };
    this.state.frames = [{ kind: 'attack', stage: 'roll', ...units, mode, dice: null, overkill: null, used: [] }];
  }

  #lapse(...durations: Duration[]): void {
    this.state.lasting = this.state.lasting.filter(({ until }) => !durations.includes(until));
  }
}
