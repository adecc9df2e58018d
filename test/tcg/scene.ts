import { itemAt } from '../../src/engine/lists.js';
import { type Random, SeededRandom } from '../../src/engine/random.js';
import { isRefusal } from '../../src/engine/refusal.js';
import { revealed } from '../../src/engine/secret.js';
import { Draft, Table } from '../../src/tcg/board/table.js';
import { CARDS_BY_NAME, cardsOfSets, FIRST_SETS } from '../../src/tcg/cards/catalogue.js';
import type { TcgAction } from '../../src/tcg/model/actions.js';
import { ARENAS, type Arena, arenasOf, type Card, isUnit } from '../../src/tcg/model/card.js';
import type { TcgEvent } from '../../src/tcg/model/events.js';
import { Pool, PublicCards } from '../../src/tcg/model/pool.js';
import type { Level } from '../../src/tcg/model/setup.js';
import { type Copy, type InPlay, newInPlay, type SideState, type TcgState } from '../../src/tcg/model/state.js';
import type { DecisionKind, Step, Zone } from '../../src/tcg/model/terms.js';
import type { SideView, TcgView, UnitView } from '../../src/tcg/model/view.js';
import { emptyState } from '../../src/tcg/phases/setup/deal.js';
import { startStep } from '../../src/tcg/phases/turn.js';
import { act, legalActions, prompt, run, start, type TcgOutcome, waitingFor } from '../../src/tcg/rules.js';
import { view } from '../../src/tcg/view/view.js';
import { HOME_MADE } from './home-made.js';

type UnitPlan =
  | string
  | {
      name: string;
      zone?: Zone;
      tapped?: boolean;
      damage?: number;
      under?: string[];
      pilots?: string[];
      equipment?: string[];
    };

export interface SidePlan {
  force?: number;
  buildPoints?: number;
  setupTotal?: number;
  /** True unless said otherwise, so that a scene stops only where there is something to decide. */
  autoPass?: boolean;
  units?: UnitPlan[];
  /** Completed, and waiting in the build zone. */
  equipment?: string[];
  locations?: (string | [name: string, arena: Arena])[];
  hand?: string[];
  deck?: string[];
  discard?: string[];
  building?: [name: string, counters: number][];
}

export interface Plan {
  /** The step that is about to start. */
  at: Step;
  dark?: SidePlan;
  light?: SidePlan;
  /** The dice to come. After them every die is a 1. */
  rolls?: number[];
  level?: Level;
  turn?: number;
  /** Home-made cards besides the usual ones. */
  cards?: Card[];
  /** The built-in sets of the pool, where the cards laid out do not say. */
  sets?: string[];
}

function loadedDice(rolls: readonly number[]): Random {
  const left = [...rolls];
  const random = new SeededRandom('0'.repeat(64), 0, { shuffle: false, rolls: [], coins: [] });
  random.roll = () => left.shift() ?? 1;
  return random;
}

function cardNamed(name: string, extras: readonly Card[]): Card {
  const card = extras.find((each) => each.name === name) ?? CARDS_BY_NAME.get(name);
  if (!card) throw new Error(`No card is named ${name}.`);
  return card;
}

/** A scene's own cards are public, as built-in ones are, so that their Battle cards and disrupts get their chances. */
function poolWith(sets: readonly string[], cards: readonly Card[]): Pool {
  return new Pool(new PublicCards([...cardsOfSets(sets), ...cards]), HOME_MADE);
}

/** The first set, and any other that the scene takes a card from. */
export function setsIn(plan: unknown): string[] {
  const json = JSON.stringify(plan);
  const named = [...CARDS_BY_NAME].filter(([name]) => json.includes(JSON.stringify(name)));
  return [...FIRST_SETS, ...named.map(([, { set }]) => set)];
}

function layOut(state: TcgState, plans: SidePlan[], extras: readonly Card[]): void {
  const seen: string[] = [];
  const copyOf = (name: string): Copy => {
    seen.push(name);
    const nth = seen.filter((each) => each === name).length;
    return { id: nth === 1 ? name : `${name} #${nth}`, card: cardNamed(name, extras).id };
  };
  const arenaOf = (name: string): Arena => itemAt(arenasOf(cardNamed(name, extras)), 0);
  const unitOf = (plan: UnitPlan, seat: number): InPlay[] => {
    const whole = typeof plan === 'string' ? { name: plan } : plan;
    const { name, zone = arenaOf(name), tapped = false, damage = 0, under = [], pilots = [], equipment = [] } = whole;
    if (!isUnit(cardNamed(name, extras))) throw new Error(`${name} is not a unit.`);
    const unit = { ...newInPlay(copyOf(name), seat, 'unit', zone), tapped, damage, under: under.map(copyOf) };
    const carried = (names: string[], presence): InPlay[] =>
      names.map((each) => ({ ...newInPlay(copyOf(each), seat, presence, zone), host: unit.key }));
    return [unit, ...carried(pilots, 'pilot'), ...carried(equipment, 'equipment')];
  };
  plans.forEach((plan, seat) => {
    const {
      units = [],
      equipment = [],
      locations = [],
      hand = [],
      deck = [],
      discard = [],
      building = [],
      ...numbers
    } = plan;
    const laidOut: Partial<SideState> = {
      ...numbers,
      inPlay: [
        ...units.flatMap((unit) => unitOf(unit, seat)),
        ...equipment.map((name) => newInPlay(copyOf(name), seat, 'equipment', 'build')),
        ...locations.map((each) => {
          const [name, arena] = typeof each === 'string' ? [each, arenaOf(each)] : each;
          return newInPlay(copyOf(name), seat, 'location', arena);
        }),
      ],
      building: building.map(([name, counters]) => ({ ...copyOf(name), counters, shown: false })),
      hand: hand.map(copyOf),
      discard: discard.map(copyOf),
      deck: deck.map((name) => cardNamed(name, extras).id),
    };
    Object.assign(itemAt(state.sides, seat), laidOut);
  });
}

/** A game in which cards and actions go by name. A second copy laid out is `Name #2`. */
export class Scene {
  state: TcgState;
  readonly pool: Pool;
  /** Every event so far, with nothing hidden. */
  readonly told: TcgEvent[];
  readonly #random: Random;

  constructor(outcome: TcgOutcome, random: Random, pool: Pool) {
    this.state = outcome.state;
    this.pool = pool;
    this.told = outcome.events.map(revealed);
    this.#random = random;
  }

  get table(): Table {
    return new Table(this.state, this.pool);
  }

  /** The open prompt. */
  get prompt() {
    return prompt(this.table, this.seat);
  }

  get seat(): number {
    return itemAt(waitingFor(this.table), 0);
  }

  /** Who is asked for what, as in `light prevention-chance` or `dark deflect`. */
  get asking(): string {
    const { decision } = this.view();
    return decision ? `${decision.seat === 0 ? 'dark' : 'light'} ${decision.prompt ?? decision.kind}` : 'nobody';
  }

  get dark(): SideView {
    return itemAt(this.view(0).sides, 0);
  }

  get light(): SideView {
    return itemAt(this.view(1).sides, 1);
  }

  view(viewer: number | null = null): TcgView {
    return view(this.table, viewer);
  }

  /** Undefined once it has left play. */
  find(name: string): UnitView | undefined {
    const units = this.view().sides.flatMap((side) => side.units);
    return units.find(({ id }) => id === name) ?? units.find(({ id }) => this.#label(id) === name);
  }

  unit(name: string): UnitView {
    const unit = this.find(name);
    if (!unit) throw new Error(`${name} is not in play.`);
    return unit;
  }

  /** Speed, power and health, as in `50/4/3`. */
  stats(name: string): string {
    const { speed, power, health } = this.unit(name);
    return `${speed}/${power}/${health}`;
  }

  keywords(name: string): Record<string, number> {
    return Object.fromEntries(this.unit(name).keywords.map(({ keyword, value }) => [keyword, value]));
  }

  events<Kind extends TcgEvent['type']>(type: Kind): Extract<TcgEvent, { type: Kind }>[] {
    return this.told.filter((event): event is Extract<TcgEvent, { type: Kind }> => event.type === type);
  }

  /** The order in which these kinds of event have happened. */
  sequence(...types: TcgEvent['type'][]): string[] {
    return this.told.map(({ type }) => type).filter((type) => types.includes(type));
  }

  /** Every legal action, in the words that `do` takes. */
  choices(): string[] {
    return legalActions(this.table, this.seat).map((action) => this.#words(action));
  }

  /** The options of the open prompt, in the words that `choose` takes. */
  options(): string[] {
    return (this.prompt?.options ?? []).map(({ id }) => this.#label(id));
  }

  do(...choices: string[]): this {
    for (const choice of choices) {
      const action = legalActions(this.table, this.seat)[this.choices().indexOf(choice)];
      if (!action) throw new Error(`"${choice}" is not open to ${this.asking}. Only: ${this.choices().join('; ')}`);
      this.take(action);
    }
    return this;
  }

  choose(...picked: string[]): this {
    const ids = (this.prompt?.options ?? []).map(({ id }) => id);
    return this.take({ type: 'choose', options: picked.map((each) => ids[this.options().indexOf(each)] ?? each) });
  }

  /** Passes until the game reaches a step, asks for something, or is over (`nobody`). */
  passTo(goal: Step | DecisionKind | `${'dark' | 'light'} ${string}` | 'nobody'): this {
    while (![this.state.step, this.asking, this.view().decision?.kind].includes(goal)) this.do('pass');
    return this;
  }

  /** The code with which an action is refused. */
  refusal(action: TcgAction): string {
    const outcome = act(this.state, this.seat, action, loadedDice([]), this.pool);
    return isRefusal(outcome) ? outcome.code : 'accepted';
  }

  take(action: TcgAction): this {
    const outcome = act(this.state, this.seat, action, this.#random, this.pool);
    if (isRefusal(outcome)) throw new Error(`${this.asking}: ${outcome.detail}`);
    this.state = JSON.parse(JSON.stringify(outcome.state));
    this.told.push(...outcome.events.map(revealed));
    return this;
  }

  /** A card that was laid out has its name for an id. Any other is looked up. */
  #label(id: string): string {
    if (!/^[\da-f]{12}$/.test(id)) return id;
    const copies = this.state.sides.flatMap(({ hand, building, discard, aside, inPlay }) => [
      ...hand,
      ...building,
      ...discard,
      ...aside,
      ...inPlay.flatMap((unit) => [unit, ...unit.under]),
    ]);
    const copy = copies.find((each) => each.id === id);
    return copy ? this.table.name(copy) : id;
  }

  #words(action: TcgAction): string {
    const subject = 'id' in action ? `${action.type} ${this.#label(action.id)}` : action.type;
    switch (action.type) {
      case 'attack':
        return `attack ${this.#label(action.attacker)} > ${this.#label(action.defender)}`;
      case 'play-unit':
      case 'deploy':
      case 'play-card':
      case 'board':
      case 'attach': {
        const { stack, to, on, enhance } = action as any;
        return [subject, stack?.place, to && `to ${to}`, on && `on ${this.#label(on)}`, enhance && 'enhanced']
          .filter(Boolean)
          .join(' ');
      }
      case 'move':
        // Only a pilot or a dual-arena unit has more than one place to go.
        return legalActions(this.table, this.seat).filter((each) => each.type === 'move' && each.id === action.id)
          .length > 1
          ? `${subject} to ${action.to}`
          : subject;
      case 'build':
        return `${subject} ${action.counters}`;
      case 'activate':
        return `${subject} ${action.ability}`;
      case 'bid':
        return `bid ${action.force}`;
      case 'choose':
        return ['choose', ...action.options.map((id) => this.#label(id))].join(' ');
      default:
        return subject;
    }
  }
}

/** Lays out a table and plays on to the first decision. */
export function scene({
  at,
  dark = {},
  light = {},
  rolls = [],
  level = 'complete',
  turn,
  cards = [],
  sets,
}: Plan): Scene {
  const pool = poolWith(sets ?? setsIn([dark, light]), cards);
  const side = { deck: [], autoPass: true };
  const state = emptyState({ level, sides: [side, side] });
  state.turn = turn ?? (at === 'mulligan' || at === 'placement' ? 0 : 1);
  state.thisTurn.fought = ARENAS.slice(0, Math.max(0, ARENAS.indexOf(at as Arena)));
  layOut(state, [dark, light], [...HOME_MADE, ...cards]);
  const random = loadedDice(rolls);
  return new Scene(
    run(new Draft(state, pool, random), (draft) => startStep(draft, at)),
    random,
    pool,
  );
}

/** A new game, with decks drawn in the order given and nobody skipped. */
export function newGame(level: Level, decks: [string[], string[]] = [[], []], cards: Card[] = []): Scene {
  const extras = [...HOME_MADE, ...cards];
  const sides = decks.map((deck) => ({ deck: deck.map((name) => cardNamed(name, extras).id), autoPass: false }));
  const [random, pool] = [loadedDice([]), poolWith(setsIn(decks), cards)];
  return new Scene(start({ level, sides, imported: [] }, random, pool), random, pool);
}

export function names(cards: readonly { name: string | null }[] | null): (string | null)[] {
  return (cards ?? []).map(({ name }) => name);
}

export function copies<T>(count: number, item: T): T[] {
  return Array.from({ length: count }, () => item);
}
