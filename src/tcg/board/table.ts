import { copyOf } from '../../engine/json.js';
import type { Random } from '../../engine/random.js';
import type { Seat } from '../../engine/seat.js';
import type { Told } from '../../engine/secret.js';
import type { TcgAction } from '../model/actions.js';
import type { Card } from '../model/card.js';
import type { TcgEvent } from '../model/events.js';
import type { Dealer } from '../model/frames.js';
import type { Pool } from '../model/pool.js';
import type { Rule, RuleOf } from '../model/rule.js';
import { type Copy, DARK, type InPlay, type RuleInForce, type SideState, type TcgState } from '../model/state.js';
import type { CardFace, CardRef } from '../model/terms.js';
import { holds } from './conditions.js';
import { Layers } from './layers.js';
import type { Stats, Traits } from './stats.js';

const NO_RULES: readonly never[] = [];

/** A state with its pool, and all that follows from the two. What it works out, it keeps. */
export class Table {
  #layers: Layers | undefined;

  constructor(
    readonly state: TcgState,
    readonly pool: Pool,
  ) {}

  side(seat: Seat): SideState {
    return seat === DARK ? this.state.sides[0] : this.state.sides[1];
  }

  card({ card }: Pick<Copy, 'card'>): Card {
    return this.pool.card(card);
  }

  name(copy: Pick<Copy, 'card'>): string {
    return this.card(copy).name;
  }

  /** How events and views name a card that their reader may see. */
  ref(copy: Copy): CardRef {
    return { id: copy.id, card: copy.card, name: this.name(copy) };
  }

  /** The same, for a card that its reader may not follow afterwards. */
  face(copy: Pick<Copy, 'card'>): CardFace {
    return { card: copy.card, name: this.name(copy) };
  }

  /** Dark's cards, then Light's. */
  inPlay(): InPlay[] {
    return this.state.sides[0].inPlay.concat(this.state.sides[1].inPlay);
  }

  /** One player's units, or both players'. */
  units(seat?: Seat): InPlay[] {
    return (seat === undefined ? this.inPlay() : this.side(seat).inPlay).filter(({ presence }) => presence === 'unit');
  }

  find(key: string | null | undefined): InPlay | undefined {
    for (const { inPlay } of this.state.sides) for (const card of inPlay) if (card.key === key) return card;
    return undefined;
  }

  /** What a card in play is now, after every rule in force. */
  stats(card: InPlay): Stats {
    return this.#layered().stats(card);
  }

  /** The part of its stats that is quicker to work out. */
  traits(card: InPlay): Traits {
    return this.#layered().traits(card);
  }

  /** The rules of one kind that hold now. */
  rules<Kind extends Exclude<Rule['kind'], 'modify'>>(kind: Kind): readonly RuleInForce<RuleOf<Kind>>[] {
    const rules = this.#layered().rules.get(kind) as RuleInForce<RuleOf<Kind>>[] | undefined;
    return rules?.filter((each) => !each.rule.while || holds(this, each, each.rule.while)) ?? NO_RULES;
  }

  protected forgetLayers(): void {
    this.#layers = undefined;
  }

  #layered(): Layers {
    if (!this.#layers) {
      this.#layers = new Layers(this);
      this.#layers.gather();
    }
    return this.#layers;
  }
}

function draftOfSide(side: SideState): SideState {
  return {
    ...side,
    building: side.building.map((card) => ({ ...card })),
    inPlay: side.inPlay.map((card) => ({ ...card })),
  };
}

/** A copy of all that the rules may change in place. Decks, hands and the other read-only parts are shared. */
export function draftOf(state: TcgState): TcgState {
  return {
    ...state,
    sides: [draftOfSide(state.sides[0]), draftOfSide(state.sides[1])],
    frames: copyOf(state.frames),
    thisTurn: { ...state.thisTurn },
  };
}

/** These report on an attack or a play, and leave the table as it was. */
const REPORTS: ReadonlySet<TcgEvent['type']> = new Set([
  'player-passed',
  'attack-scored',
  'damage-rolled',
  'damage-threatened',
  'damage-prevented',
  'ability-triggered',
  'units-chosen',
  'bid-made',
]);

/** One Move in the making: a copy of the state, which the rules change in place, and what has happened so far. */
export class Draft extends Table {
  readonly events: Told<TcgEvent>[] = [];
  /** What the others see in place of the action, when it would give a card away. */
  cover: TcgAction | undefined;
  /** The table has changed since the rules that apply "whenever" something is so were last checked. */
  isUnsettled = false;
  /** By a unit's key, the sources of the damage that it has taken since then. */
  readonly struckBy = new Map<string, Dealer[]>();

  constructor(
    state: TcgState,
    pool: Pool,
    readonly random: Random,
  ) {
    super(draftOf(state), pool);
  }

  /** Every change to the table ends with this, or with `tell`. */
  changed(): void {
    this.forgetLayers();
    this.isUnsettled = true;
  }

  tell(event: Told<TcgEvent>): void {
    this.events.push(event);
    if (!('type' in event && REPORTS.has(event.type))) this.changed();
  }
}
