import type { Ruleset } from '../engine/ruleset.js';
import { strongBot } from './bot/strong.js';
import type { TcgAction } from './contract/actions.js';
import { contract } from './contract/contract.js';
import type { TcgEvent } from './contract/events.js';
import type { TcgView } from './contract/view.js';
import { standing } from './flow/ending.js';
import { narrate } from './narration.js';
import { act, forfeit, legalActions, prompt, result, start, waitingFor } from './rules.js';
import type { Setup } from './setup/setup.js';
import type { TcgState } from './state.js';
import {
  admit,
  arrange,
  cardSetsOf,
  type Entrant,
  type Entry,
  settle,
  type TcgOptions,
  type TcgRequest,
} from './table.js';
import { view } from './view.js';

export interface Tcg {
  request: TcgRequest;
  options: TcgOptions;
  entry: Entry;
  entrant: Entrant;
  setup: Setup;
  state: TcgState;
  action: TcgAction;
  event: TcgEvent;
  view: TcgView;
}

export const tcg: Ruleset<Tcg> = {
  id: 'tcg',
  title: 'Star Wars Trading Card Game',
  summary: 'Dark and Light build units and fight for two of three arenas, at one of three levels.',
  revision: 1,
  seats: { min: 2, max: 2 },
  contract,
  strongBot,
  settle,
  cardSetsOf,
  admit,
  arrange,
  start,
  act,
  forfeit,
  waitingFor,
  legalActions,
  prompt,
  view,
  turn: (state) => state.turn,
  result,
  standing,
  narrate,
  upgrade: (state) => state as TcgState,
};
