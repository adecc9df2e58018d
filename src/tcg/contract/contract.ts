import Type from 'typebox';
import type { RulesetContract } from '../../engine/ruleset.js';
import { named } from '../../engine/schema.js';
import { builtInCard } from '../cards/catalogue.js';
import { LINE_UP } from '../setup/line-up.js';
import { Setup } from '../setup/setup.js';
import { TcgOptions, TcgRequest, tcgEntry, tcgExamples } from '../table.js';
import { TCG_ACTIONS, TCG_REFUSALS } from './actions.js';
import { TCG_EVENTS } from './events.js';
import { CardFace, TCG_REASONS } from './terms.js';
import { TcgView } from './view.js';

export const contract: RulesetContract = {
  prefix: 'Tcg',
  request: TcgRequest,
  options: TcgOptions,
  entry: tcgEntry,
  rig: {},
  setup: Setup,
  view: TcgView,
  actions: TCG_ACTIONS,
  events: TCG_EVENTS,
  routes: { 'unit-plays': 'play-unit', attacks: 'attack' },
  refusals: TCG_REFUSALS,
  reasons: TCG_REASONS,
  pieces: {
    schema: named('TcgPieces', 'The beginner line-up. The other levels use decks, which have a route of their own.', {
      lineUp: Type.Array(Type.Array(CardFace), { description: 'Dark’s units, then Light’s.' }),
    }),
    value: { lineUp: LINE_UP.map((cards) => cards.map((card) => ({ card, name: builtInCard(card)?.name }))) },
  },
  examples: tcgExamples,
};
