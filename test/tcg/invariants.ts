import assert from 'node:assert/strict';
import { statOf } from '../../src/tcg/board/stats.js';
import { Table } from '../../src/tcg/board/table.js';
import { arenasOf, namesKind } from '../../src/tcg/model/card.js';
import type { Frame } from '../../src/tcg/model/frames.js';
import type { Pool } from '../../src/tcg/model/pool.js';
import type { InPlay, TcgState } from '../../src/tcg/model/state.js';
import { copiesOf, idsIn } from './random-play.js';

/* What holds of every state at rest. */

/** Each owner's cards, wherever they are and whoever controls them. It never changes in a game. */
export function cardsOwned(state: TcgState): string[] {
  return state.sides.map(({ deck }, seat) => [...deck, ...copiesOf(state, seat).map(({ card }) => card)].sort().join());
}

function mustDiffer(values: readonly unknown[], fault: string): void {
  assert.ok(new Set(values).size === values.length, fault);
}

function isRunning({ frames }: TcgState, ...kinds: Frame['kind'][]): boolean {
  return frames.some(({ kind }) => kinds.includes(kind));
}

function fits(table: Table, card: InPlay, host: InPlay): boolean {
  const printed = table.card(card);
  if (card.presence === 'equipment') {
    const types = host.zone === 'build' ? arenasOf(table.card(host)) : [host.zone];
    return types.some((type) => arenasOf(printed).includes(type));
  }
  const isA = (kind: string): boolean => namesKind(table.stats(host).subtypes, kind);
  return !isA('Droid') && printed.abilities.some((ability) => ability.kind === 'pilot' && ability.flies.some(isA));
}

function checkPlace(table: Table, card: InPlay): void {
  const { presence, zone } = card;
  if (presence !== 'pilot' && (presence !== 'equipment' || card.host === null)) {
    assert.ok(card.host === null, 'A unit or a Location has a host.');
    const zones = presence === 'equipment' ? [] : arenasOf(table.card(card));
    // A stack keeps its place, whatever comes to its top, and a few units can move themselves to any arena.
    const mayStray = (): boolean =>
      card.under.length > 0 || JSON.stringify(table.card(card).abilities).includes('"kind":"move"');
    const isAllowed = zone === 'build' ? presence !== 'location' : zones.includes(zone) || mayStray();
    assert.ok(isAllowed, 'A card is in a zone that it cannot enter.');
    return;
  }
  const host = table.find(card.host);
  assert.ok(host?.presence === 'unit' && host.seat === card.seat, 'An attachment has no unit of its side.');
  assert.ok(host.zone === zone, 'An attachment is not where its unit is.');
  assert.ok(fits(table, card, host), 'An attachment does not fit its unit.');
}

/** The rules that hold "whenever" something is so. They wait while a discard is being decided. */
function checkSettled(table: Table): void {
  const locations = table.inPlay().filter(({ presence }) => presence === 'location');
  mustDiffer(
    locations.map(({ zone }) => zone),
    'An arena has two Locations.',
  );
  for (const { inPlay } of table.state.sides) {
    const people = inPlay.filter(({ presence }) => presence === 'unit' || presence === 'pilot');
    mustDiffer(
      people.flatMap((card) => table.card(card).unique?.identity ?? []),
      'A side has two of a unique name.',
    );
    for (const card of people)
      assert.ok(card.damage < statOf(table.stats(card), 'health'), 'A unit outlives its health.');
    for (const card of inPlay) checkPlace(table, card);
  }
}

function asideOf(frame: Readonly<Frame>): readonly string[] {
  if (frame.kind === 'resolution') return [...frame.aside, ...frame.triggered.flatMap(asideOf)];
  return frame.kind === 'triggers' ? frame.waiting.flatMap(asideOf) : (frame.kind === 'chance' && frame.playable) || [];
}

function checkLeftovers(state: TcgState): void {
  const held = [...state.frames, ...state.triggered, ...state.delayed.map(({ resolution }) => resolution)].flatMap(
    asideOf,
  );
  const keepers = state.sides.flatMap(({ inPlay }) => inPlay.map(({ key }) => key));
  const mayBeKept = (key: string): boolean =>
    keepers.includes(key) || isRunning(state, 'resolution', 'triggers', 'discard');
  for (const { aside } of state.sides)
    assert.ok(
      aside.every(({ id, keptBy, abandoned }) => (keptBy ? mayBeKept(keptBy) : abandoned || held.includes(id))),
      'A card is left set aside.',
    );
  const isBetweenPlays = !isRunning(state, 'resolution', 'discard', 'contests', 'contest');
  assert.ok(!isBetweenPlays || state.triggered.length === 0, 'A triggered ability is left waiting.');
}

export function checkInvariants(state: TcgState, pool: Pool): void {
  const table = new Table(state, pool);
  mustDiffer(idsIn(state), 'Two cards share an id.');
  mustDiffer(
    table.inPlay().map(({ key }) => key),
    'Two cards share a key.',
  );
  state.sides.forEach(({ inPlay }, seat) => {
    assert.ok(
      inPlay.every((card) => card.seat === seat),
      'A card is not with its controller.',
    );
  });
  // A card that wins the game stops it wherever it is.
  if (state.result?.reason === 'card-effect') return;
  if (!isRunning(state, 'discard')) checkSettled(table);
  checkLeftovers(state);
}
