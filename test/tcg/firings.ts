import { isDeepStrictEqual } from 'node:util';
import { isRefusal } from '../../src/engine/refusal.js';
import type { Outcome } from '../../src/engine/ruleset.js';
import { revealed } from '../../src/engine/secret.js';
import { type Draft, Table } from '../../src/tcg/board/table.js';
import { type Ability, keywordOf } from '../../src/tcg/model/ability.js';
import type { Card } from '../../src/tcg/model/card.js';
import type { TcgEvent } from '../../src/tcg/model/events.js';
import type { Resolution } from '../../src/tcg/model/frames.js';
import { Pool } from '../../src/tcg/model/pool.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { always, modify } from '../../src/tcg/vocabulary/index.js';
import { abilityText } from '../../src/tcg/wording/abilities.js';
import type { Move } from './random-play.js';
import { replayWatched } from './replays.js';

/*
 * An ability that resolves has fired when one of its effects has changed or shown something: being announced, paid for
 * or aimed is not enough. Any other has fired when a Move comes out differently without it.
 */

/** An ability that a card has or grants, and that has not fired yet. */
interface Unfired {
  card: Card;
  ability: Ability;
  /** The card without it. */
  blanked: Card;
}

/** Those granted too, however deep they lie. */
function grantedIn(words: unknown): Ability[] {
  if (typeof words !== 'object' || words === null) return [];
  const own = 'kind' in words && words.kind === 'ability' && 'ability' in words ? [words.ability as Ability] : [];
  return [...own, ...Object.values(words).flatMap(grantedIn)];
}

/** The granted ability that a play resolves, when its card or the grant is gone. */
function partingGift(table: Table, { bound, effects }: Resolution): Ability | undefined {
  const gifts = grantedIn(bound.grantor?.map((card) => table.card(card)));
  return gifts.find((each) => 'effects' in each && isDeepStrictEqual(each.effects, effects));
}

/** It keeps the other abilities at their numbers. */
const BLANK = always(modify('self'));

function without(card: Card, ability: Ability): Card {
  const blank = ability.kind === 'pilot' ? { ...ability, gives: [] } : BLANK;
  if (card.abilities.includes(ability))
    return { ...card, abilities: card.abilities.map((each) => (each === ability ? blank : each)) };
  return JSON.parse(JSON.stringify(card, (_, value) => (value === ability ? blank : value)));
}

class AlteredPool extends Pool {
  constructor(
    { builtIn, imported }: Pool,
    readonly altered: Card,
  ) {
    super(builtIn, imported);
  }

  override card(id: string): Card {
    return id === this.altered.id ? this.altered : super.card(id);
  }
}

function resolves(ability: Ability): boolean {
  return 'effects' in ability || (ability.kind === 'static' && ability.rule.kind === 'replace');
}

/** These announce, aim or threaten, and are no result. */
const PRELIMINARY: ReadonlySet<TcgEvent['type']> = new Set([
  'ability-triggered',
  'units-chosen',
  'arena-chosen',
  'number-chosen',
  'dice-rolled',
  'card-named',
  'damage-rolled',
  'deck-shuffled',
]);

function isResult(event: TcgEvent, { effects: [next] }: Resolution): boolean {
  // These tell no event of their own.
  if (event.type === 'units-chosen' && (next?.kind === 'remember' || next?.kind === 'divide-hits')) return true;
  return !PRELIMINARY.has(event.type) && !(event.type === 'damage-prevented' && event.amount === 0);
}

/** What happened, and what may be done next. A number that has only changed in a view is not among it. */
function consequences({ state, events }: Outcome<Tcg>, pool: Pool): string {
  const legal = tcg.waitingFor(state, pool).map((seat) => tcg.legalActions(state, seat, pool));
  const openHands = new Table(state, pool).rules('open-hand').length;
  return JSON.stringify([events, legal, openHands, state.result]);
}

function outcomeWithout({ game, before, seat, action, chance }: Move, { blanked }: Unfired): string {
  const pool = new AlteredPool(game.pool, blanked);
  const outcome = tcg.act(before, seat, action, chance(), pool);
  return isRefusal(outcome) ? outcome.code : consequences(outcome, pool);
}

/** Keeps track of which abilities of some cards have done something in a run of games. */
export class Firings {
  readonly total: number;
  readonly #unfired = new Map<string, Unfired[]>();
  /** Which granted ability a unit's play was as it began. By the time that it acts, the grant may be over. */
  readonly #granted = new Map<string, Ability | undefined>();
  /** The play that has ordered an attack, which begins only when the present one is over. */
  #ordering: Resolution | undefined;

  constructor(cards: readonly Card[]) {
    for (const card of cards) {
      const abilities = [...card.abilities, ...grantedIn(card.abilities)];
      this.#unfired.set(
        card.id,
        abilities.map((ability) => ({ card, ability, blanked: without(card, ability) })),
      );
    }
    this.total = this.unfired().length;
  }

  unfired(): string[] {
    return [...this.#unfired.values()].flat().map(({ card, ability }) => `${card.name}: ${abilityText(ability)}`);
  }

  unfiredCards(): Card[] {
    return [...this.#unfired.values()].flatMap(([first]) => first?.card ?? []);
  }

  note(move: Move): void {
    const { before, outcome, action } = move;
    const events = outcome.events.map(revealed);
    if (!outcome.state.result && events.every(({ type }) => type === 'player-passed')) return;
    const waiting = [...before.frames, ...before.delayed.map(({ resolution }) => resolution)];
    const plays = waiting.flatMap((frame) =>
      frame.kind === 'resolution' ? [frame.source, ...(frame.bound.grantor ?? [])] : [],
    );
    const begun = events.flatMap((event) => ('wording' in event ? event.source : []));
    const built =
      action.type === 'deploy' || action.type === 'build' ? before.sides.flatMap(({ building }) => building) : [];
    const present = [
      ...before.sides.flatMap(({ inPlay }) => inPlay),
      ...built,
      ...plays,
      ...begun,
      ...before.lasting.map(({ source }) => source),
    ];
    const open = [...new Set(present.map(({ card }) => card))].flatMap((card) => this.#unfired.get(card) ?? []);

    if (this.#ordering || (plays.length + begun.length > 0 && open.some(({ ability }) => resolves(ability))))
      replayWatched(move, (event, draft) => this.#watch(revealed(event), draft));
    // Winning tells no event.
    const last = outcome.state.frames.at(-1);
    if (outcome.state.result?.reason === 'card-effect' && last?.kind === 'resolution')
      this.#mark(last.source.card, move.game.pool.card(last.source.card).abilities[last.ability]);
    let actual: string | undefined;
    for (const each of open) {
      if (resolves(each.ability)) continue;
      actual ??= consequences(outcome, move.game.pool);
      if (outcomeWithout(move, each) !== actual) this.#mark(each.card.id, each.ability);
    }
  }

  #mark(card: string, ability: Ability | undefined): void {
    const open = this.#unfired.get(card);
    if (open)
      this.#unfired.set(
        card,
        open.filter((each) => !isDeepStrictEqual(each.ability, ability)),
      );
  }

  #markPlay(draft: Draft, { source, ability, bound }: Resolution): void {
    const grantor = bound.grantor?.[0];
    if (grantor) this.#mark(grantor.card, this.#granted.get(`${source.key}:${ability}`));
    else this.#mark(source.card, draft.card(source).abilities[ability]);
  }

  #watch(event: TcgEvent, draft: Draft): void {
    if (event.type === 'ability-activated' || event.type === 'ability-triggered') {
      const card = draft.inPlay().find(({ id }) => id === event.source.id);
      const play = draft.state.frames.at(-1);
      // A delayed effect is still that of the ability which left it.
      if (play?.kind === 'resolution' && play.origin === 'delayed') return;
      const own = card && draft.stats(card).abilities[event.ability];
      if (card && own) this.#granted.set(`${card.key}:${event.ability}`, own);
      else if (play?.kind === 'resolution')
        this.#granted.set(`${play.source.key}:${event.ability}`, partingGift(draft, play));
    }
    if (event.type === 'attack-declared' && this.#ordering) this.#markPlay(draft, this.#ordering);
    if (event.type !== 'attack-ended') this.#ordering = undefined;
    const play = draft.state.frames.findLast((frame) => frame.kind !== 'build' || frame.reserve === undefined);
    if (play?.kind !== 'resolution') return;
    // Being paid is all that Upkeep does.
    const own = draft.card(play.source).abilities[play.ability];
    if (play.payment && !(own && keywordOf(own) === 'upkeep')) return;
    if (play.effects[0]?.kind === 'attack') this.#ordering = play;
    if (isResult(event, play)) this.#markPlay(draft, play);
  }
}
