import { type Chance, SeededChance } from '../../src/engine/chance.js';
import { itemAt } from '../../src/engine/lists.js';
import { Refusal } from '../../src/engine/refusal.js';
import { revealed } from '../../src/engine/secret.js';
import { type Card, isArena } from '../../src/tcg/cards/card.js';
import { CARDS_BY_NAME } from '../../src/tcg/cards/catalogue.js';
import type { TcgAction } from '../../src/tcg/contract/actions.js';
import type { TcgEvent } from '../../src/tcg/contract/events.js';
import type { DecisionKind, Step, Zone } from '../../src/tcg/contract/terms.js';
import type { SideView, TcgView, UnitView } from '../../src/tcg/contract/view.js';
import { startStep } from '../../src/tcg/flow/turn.js';
import { act, legalActions, prompt, run, start, type TcgOutcome, waitingFor } from '../../src/tcg/rules.js';
import { emptyTable } from '../../src/tcg/setup/deal.js';
import type { Level } from '../../src/tcg/setup/setup.js';
import { type Copy, nameOf, type SideState, type TcgState, type Unit } from '../../src/tcg/state.js';
import { view } from '../../src/tcg/view.js';
import { HOME_MADE } from './home-made.js';

type UnitPlan = string | { name: string; zone?: Zone; tapped?: boolean; damage?: number; under?: string[] };

export interface SidePlan {
  force?: number;
  buildPoints?: number;
  setupTotal?: number;
  /** True unless said otherwise, so that a scene stops only where there is something to decide. */
  autoPass?: boolean;
  units?: UnitPlan[];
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
}

function loadedDice(rolls: readonly number[]): Chance {
  const left = [...rolls];
  const chance = new SeededChance('0'.repeat(64), 0, { shuffle: false, rolls: [], coins: [] });
  chance.roll = () => left.shift() ?? 1;
  return chance;
}

function cardNamed(name: string, imported: readonly Card[]): Card {
  const card = CARDS_BY_NAME.get(name) ?? imported.find((each) => each.name === name);
  if (!card) throw new Error(`No card is named ${name}.`);
  return card;
}

function layOut(state: TcgState, plans: SidePlan[], imported: readonly Card[]): void {
  const seen: string[] = [];
  const copyOf = (name: string): Copy => {
    seen.push(name);
    const nth = seen.filter((each) => each === name).length;
    return { id: nth === 1 ? name : `${name} #${nth}`, card: cardNamed(name, imported).id };
  };
  const unitOf = (plan: UnitPlan, seat: number): Unit => {
    const { name, zone, tapped = false, damage = 0, under = [] } = typeof plan === 'string' ? { name: plan } : plan;
    const { type } = cardNamed(name, imported);
    if (!isArena(type)) throw new Error(`${name} is not a unit.`);
    return { ...copyOf(name), seat, zone: zone ?? type, tapped, damage, under: under.map(copyOf) };
  };
  plans.forEach((plan, seat) => {
    const { units = [], hand = [], deck = [], discard = [], building = [], ...numbers } = plan;
    const laidOut: Partial<SideState> = {
      ...numbers,
      units: units.map((unit) => unitOf(unit, seat)),
      building: building.map(([name, counters]) => ({ ...copyOf(name), counters, shown: false })),
      hand: hand.map(copyOf),
      discard: discard.map(copyOf),
      deck: deck.map((name) => cardNamed(name, imported).id),
    };
    Object.assign(itemAt(state.sides, seat), laidOut);
  });
}

/** A game in which cards and actions go by name. A second copy laid out is `Name #2`. */
export class Scene {
  state: TcgState;
  readonly #chance: Chance;
  readonly #events: TcgEvent[];

  constructor(outcome: TcgOutcome, chance: Chance) {
    this.state = outcome.state;
    this.#events = outcome.events.map(revealed);
    this.#chance = chance;
  }

  get seat(): number {
    return itemAt(waitingFor(this.state), 0);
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
    return view(this.state, viewer);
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
    return this.#events.filter((event): event is Extract<TcgEvent, { type: Kind }> => event.type === type);
  }

  /** The order in which these kinds of event have happened. */
  sequence(...types: TcgEvent['type'][]): string[] {
    return this.#events.map(({ type }) => type).filter((type) => types.includes(type));
  }

  /** Every legal action, in the words that `do` takes. */
  choices(): string[] {
    return legalActions(this.state, this.seat).map((action) => this.#words(action));
  }

  /** The options of the open prompt, in the words that `choose` takes. */
  options(): string[] {
    return (prompt(this.state, this.seat)?.options ?? []).map(({ id }) => this.#label(id));
  }

  do(...choices: string[]): this {
    for (const choice of choices) {
      const action = legalActions(this.state, this.seat)[this.choices().indexOf(choice)];
      if (!action) throw new Error(`"${choice}" is not open to ${this.asking}. Only: ${this.choices().join('; ')}`);
      this.#take(action);
    }
    return this;
  }

  choose(...picked: string[]): this {
    const ids = (prompt(this.state, this.seat)?.options ?? []).map(({ id }) => id);
    return this.#take({ type: 'choose', options: picked.map((each) => ids[this.options().indexOf(each)] ?? each) });
  }

  /** Passes until the game reaches a step, asks for something, or is over (`nobody`). */
  passTo(goal: Step | DecisionKind | `${'dark' | 'light'} ${string}` | 'nobody'): this {
    while (![this.state.step, this.asking, this.view().decision?.kind].includes(goal)) this.do('pass');
    return this;
  }

  /** The code with which an action is refused. */
  refusal(action: TcgAction): string {
    const outcome = act(this.state, this.seat, action, loadedDice([]));
    return outcome instanceof Refusal ? outcome.code : 'accepted';
  }

  #take(action: TcgAction): this {
    const outcome = act(this.state, this.seat, action, this.#chance);
    if (outcome instanceof Refusal) throw new Error(`${this.asking}: ${outcome.detail}`);
    this.state = JSON.parse(JSON.stringify(outcome.state));
    this.#events.push(...outcome.events.map(revealed));
    return this;
  }

  /** A card that was laid out has its name for an id. Any other is looked up. */
  #label(id: string): string {
    if (!/^[\da-f]{12}$/.test(id)) return id;
    const copies = this.state.sides.flatMap(({ hand, building, discard, units }) => [
      ...hand,
      ...building,
      ...discard,
      ...units.flatMap((unit) => [unit, ...unit.under]),
    ]);
    const copy = copies.find((each) => each.id === id);
    return copy ? nameOf(this.state, copy) : id;
  }

  #words(action: TcgAction): string {
    const subject = 'id' in action ? `${action.type} ${this.#label(action.id)}` : action.type;
    switch (action.type) {
      case 'attack':
        return `attack ${this.#label(action.attacker)} > ${this.#label(action.defender)}`;
      case 'play-unit':
      case 'deploy':
        return [subject, action.stack?.place, 'to' in action && 'to build'].filter(Boolean).join(' ');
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
export function scene({ at, dark = {}, light = {}, rolls = [], level = 'complete', turn, cards = [] }: Plan): Scene {
  const imported = [...HOME_MADE, ...cards];
  const side = { deck: [], autoPass: true };
  const state = emptyTable({ level, sides: [side, side], imported });
  state.turn = turn ?? (at === 'mulligan' || at === 'placement' ? 0 : 1);
  layOut(state, [dark, light], imported);
  const chance = loadedDice(rolls);
  return new Scene(
    run(state, chance, (game) => startStep(game, at)),
    chance,
  );
}

/** A new game, with decks drawn in the order given and nobody skipped. */
export function newGame(level: Level, decks: [string[], string[]] = [[], []]): Scene {
  const sides = decks.map((deck) => ({ deck: deck.map((name) => cardNamed(name, HOME_MADE).id), autoPass: false }));
  const chance = loadedDice([]);
  return new Scene(start({ level, sides, imported: HOME_MADE }, chance), chance);
}

export function names(cards: readonly { name: string | null }[] | null): (string | null)[] {
  return (cards ?? []).map(({ name }) => name);
}

export function copies<T>(count: number, item: T): T[] {
  return Array.from({ length: count }, () => item);
}
