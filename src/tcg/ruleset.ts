import type { Ruleset } from '../engine/ruleset.js';
import { admit, arrange, cardSetsOf, decksOf, type Entrant, entrantsIn, settle } from './admission.js';
import { Table } from './board/table.js';
import { strongBot } from './bot/strong.js';
import { poolOf } from './cards/pools.js';
import { contract } from './contract.js';
import { hasManyUnknown } from './decks/check.js';
import type { TcgAction } from './model/actions.js';
import type { TcgEvent } from './model/events.js';
import type { Pool } from './model/pool.js';
import type { Setup } from './model/setup.js';
import type { TcgState } from './model/state.js';
import type { TcgView } from './model/view.js';
import type { Entry, TcgOptions, TcgRequest } from './options.js';
import { packing } from './packing.js';
import { standing } from './phases/ending.js';
import { redeal } from './redeal.js';
import { act, forfeit, legalActions, passAction, prompt, result, start, waitingFor } from './rules.js';
import { upgrade } from './upgrade.js';
import { explain } from './view/explanations.js';
import { type Knowledge, knowledgeOf } from './view/knowledge.js';
import { narrate } from './view/narration.js';
import { TcgReporter } from './view/report.js';
import { SIDE_NAMES } from './view/report-table.js';
import { reveals } from './view/revealing.js';
import { view } from './view/view.js';

export interface Tcg {
  request: TcgRequest;
  options: TcgOptions;
  entry: Entry;
  entrant: Entrant;
  setup: Setup;
  pool: Pool;
  state: TcgState;
  knowledge: Knowledge;
  action: TcgAction;
  event: TcgEvent;
  view: TcgView;
}

let latest: Table | undefined;

/** A reply asks several things of one state in a row, and they share its layers. A state at rest never changes. */
function tableOf(state: TcgState, pool: Pool): Table {
  if (latest?.state !== state || latest.pool !== pool) latest = new Table(state, pool);
  return latest;
}

export const tcg: Ruleset<Tcg> = {
  id: 'tcg',
  title: 'Star Wars Trading Card Game',
  summary: 'Dark and Light build units and fight for two of three arenas, at one of three levels.',
  revision: 2,
  seats: { min: 2, max: 2 },
  sideNames: SIDE_NAMES,
  contract,
  strongBot,
  packing,
  cardSetsOf,
  decksOf,
  isSlowToAdmit: ({ deck }) => hasManyUnknown(deck),
  settle,
  admit,
  arrange,
  entrantsIn,
  poolOf,
  start,
  act,
  forfeit,
  redeal: (state, _events, random) => redeal(state, random),
  reveals: (before, { state, events }, pool) => reveals(new Table(before, pool), new Table(state, pool), events),
  waitingFor: (state, pool) => waitingFor(tableOf(state, pool)),
  legalActions: (state, seat, pool) => legalActions(tableOf(state, pool), seat),
  explain: (state, actions, _names, pool) => explain(tableOf(state, pool), actions),
  passAction: (state, seat, pool) => passAction(tableOf(state, pool), seat),
  prompt: (state, seat, pool) => prompt(tableOf(state, pool), seat),
  view: (state, viewer, pool) => view(tableOf(state, pool), viewer),
  knowledge: (state, seat, pool) => knowledgeOf(tableOf(state, pool), seat),
  turn: (state) => state.turn,
  result,
  standing: (state, pool) => standing(tableOf(state, pool)),
  narrate,
  reporter: (names, pool) => new TcgReporter(names, pool),
  upgrade,
};
