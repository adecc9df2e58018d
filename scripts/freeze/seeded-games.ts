import { SET_IDS } from '../../src/tcg/cards/catalogue.js';
import { tcg } from '../../src/tcg/ruleset.js';
import {
  type Fields,
  isUnit,
  type Listing,
  type Plan,
  type SeededGames,
  type Step,
  type Stock,
  stepsOf,
  traceOf,
} from '../../test/promises/seeded-play.js';
import { type Client, ok } from '../../test/support/client.js';
import { Table } from '../../test/support/table.js';
import { allCards, importSet, SET_FILE } from './cards.js';
import { placesOf } from './places.js';

const GAMES = 300;
/** Of the further seeds, only those that come to something new are kept. */
const SEEDS = 2500;
const LAST_VERSION = 600;
const VERSIONS_AFTER_A_STOP = 140;
const PROSE = new Set(['text', 'label', 'wording']);

/** An export's setup holds the pool and imported cards just as they are stored. */
async function stockOf(api: Client): Promise<Stock> {
  const set = await importSet(api, SET_FILE);
  const seats = ['dark', 'light'].map((name) => ({
    name,
    deck: set.cards
      .filter(({ side }) => side === name || side === 'neutral')
      .map(({ id }) => ({ card: `${id}.${set.id}`, count: 1 })),
  }));
  const options = { format: 'open', sets: SET_IDS, cardSets: [set.id], allowUnenforced: true };
  const table = await Table.create(api, { ruleset: 'tcg', seats, options });
  await table.resign(0);
  const { pool, imported } = ok(await api.get(`${table.path}/export`)).setup;
  const cards: Listing[] = await allCards(api);
  return { cards: cards.map(({ id, side, type }) => ({ id, side, type })), pool, imported };
}

function plansFor({ cards, imported }: Stock): Plan[] {
  const inTurn = (list: Listing[], index: number) => list[index % list.length].id;
  // Battle cards and Missions need the right moment, so they are featured more often.
  const plays = cards.filter((card) => !isUnit(card));
  const dealt = Array.from({ length: SEEDS }, (_, seed): Plan => {
    const level = seed % 30 === 29 ? 'beginner' : seed % 7 === 6 ? 'intermediate' : 'complete';
    const importedShare = [0, 0.25, 0, 0.7, 0][seed % 5];
    const featured = [seed * 2, seed * 2 + 1].map((index) => inTurn(cards, index));
    featured.push(inTurn(plays, seed), ...(importedShare > 0 ? [inTurn(imported, Math.floor(seed / 2))] : []));
    // An imported card seldom contests a built-in one unless both are featured.
    if (seed >= GAMES && seed % 5 === 1) featured.push('aotc-72', 'out-38');
    const autoPass = [seed % 4 !== 0, seed % 8 !== 0 && seed % 8 !== 1];
    return { seed, level, autoPass, importedShare, featured, lastVersion: LAST_VERSION };
  });
  // Units that cost nothing and have nobody to attack meet the limit on skipped decisions.
  const crowded = (level: string, autoPass: boolean[], copies: number, index: number): Plan => ({
    ...{ seed: SEEDS + index, level, autoPass, importedShare: 1, featured: [], lastVersion: copies * 2 + 60 },
    crowd: [[['out-33', copies]], [['out-34', copies]]],
  });
  return [
    ...dealt,
    crowded('intermediate', [true, true], 50, 0),
    crowded('complete', [true, true], 45, 1),
    crowded('intermediate', [false, false], 30, 2),
  ];
}

function learn(fields: Fields, value: unknown): void {
  if (Array.isArray(value)) for (const item of value) learn(fields, item);
  else if (value && typeof value === 'object')
    for (const [name, inner] of Object.entries(value)) {
      if (PROSE.has(name)) continue;
      fields[name] ??= {};
      learn(fields[name], inner);
    }
}

/** Each kind of event that a card's text has caused. */
function firingsIn({ play }: Step): string[] {
  return play.flatMap(([kind, fact]) => {
    const { source, ability } = (fact ?? {}) as { source?: { card: string }; ability?: number };
    return source && !kind.startsWith('event damage') ? [`${source.card} ${ability} ${kind}`] : [];
  });
}

/** Digests of seeded games, and a state from every kind of place at which those games rest. */
export async function seededGames(api: Client): Promise<SeededGames> {
  const stock = await stockOf(api);
  const plans: Plan[] = [];
  const fired = new Set<string>();
  const fields: Fields = {};
  const found = new Map<string, { plan: Plan; step: Step }>();
  for (const plan of plansFor(stock)) {
    const known = found.size + fired.size;
    for (const step of stepsOf(stock, plan)) {
      for (const [kind, fact] of [...step.play, ...step.views]) learn(fields, { [kind]: fact });
      const place = placesOf(plan, step).find((each) => !found.has(each));
      if (place) found.set(place, { plan, step });
      for (const firing of firingsIn(step)) fired.add(firing);
    }
    if (plan.seed < GAMES || plan.crowd || found.size + fired.size > known) plans.push(plan);
  }
  const games = plans.map((plan) => ({ plan, trace: traceOf(stepsOf(stock, plan), fields) }));
  const stops = [...found].map(([place, { plan: whole, step }]) => {
    const plan = { ...whole, lastVersion: Math.min(whole.lastVersion, step.version + VERSIONS_AFTER_A_STOP) };
    const stop = { version: step.version, revision: tcg.revision, state: JSON.parse(JSON.stringify(step.state)) };
    return { place, plan, ...stop, trace: traceOf(stepsOf(stock, plan, structuredClone(stop)), fields) };
  });
  return { ...stock, fields, games, stops };
}
