import Type from 'typebox';
import type { RulesetContract } from '../engine/ruleset.js';
import { named } from '../engine/schema.js';
import { builtInCard, SET_IDS } from './cards/catalogue.js';
import { LINE_UP } from './cards/line-up.js';
import { TCG_ACTIONS, TCG_REFUSALS } from './model/actions.js';
import { TCG_EVENTS } from './model/events.js';
import { Setup } from './model/setup.js';
import { CardFace, TCG_REASONS } from './model/terms.js';
import { TcgView } from './model/view.js';
import { TcgOptions, TcgRequest, tcgEntry } from './options.js';

const PLAYERS = [{ name: 'Dooku' }, { name: 'Yoda' }];

const EXAMPLES: RulesetContract['examples'] = {
  'tcg-beginner': {
    summary: 'Card game, beginner: a fixed line-up',
    value: { ruleset: 'tcg', seats: PLAYERS, options: { level: 'beginner' } },
  },
  'tcg-intermediate': {
    summary: 'Card game, intermediate: set up your own units',
    value: { ruleset: 'tcg', seats: PLAYERS, options: { level: 'intermediate' } },
  },
  'tcg-complete': {
    summary: 'Card game, complete: the two starter decks',
    value: {
      ruleset: 'tcg',
      seats: [
        { name: 'Dooku', deck: 'starter-dark', autoPass: true },
        { name: 'Yoda', deck: 'starter-light', autoPass: true },
      ],
    },
  },
  'tcg-bot': {
    summary: 'Card game: play Light against the strong bot',
    value: { ruleset: 'tcg', seats: [{ bot: 'strong' }, { name: 'Yoda', deck: 'clones-light', autoPass: true }] },
  },
  'tcg-sets': {
    summary: 'Card game: leave a seat open to a deck from any set',
    value: { ruleset: 'tcg', seats: [{ bot: 'strong' }, { open: true }], options: { sets: SET_IDS } },
  },
  'tcg-rigged': {
    summary: 'Card game: your own lists, drawn in order, for testing a client',
    value: {
      ruleset: 'tcg',
      seats: [
        {
          name: 'Dooku',
          deck: [
            { card: 'Darth Tyranus (C)', count: 1 },
            { card: 'Destroyer Droid Squad', count: 9 },
          ],
        },
        {
          name: 'Yoda',
          deck: [
            { card: 'Anakin Skywalker (D)', count: 1 },
            { card: 'Jedi Starfighter 3R3', count: 9 },
          ],
        },
      ],
      options: { format: 'open' },
      rig: { shuffle: false, rolls: [6, 5, 4] },
    },
  },
};

export const contract: RulesetContract = {
  prefix: 'Tcg',
  request: TcgRequest,
  options: TcgOptions,
  entry: tcgEntry,
  rig: {},
  setup: Setup,
  view: TcgView,
  actions: TCG_ACTIONS,
  settings: ['auto-pass'],
  events: TCG_EVENTS,
  routes: { 'unit-plays': 'play-unit', attacks: 'attack' },
  refusals: TCG_REFUSALS,
  reasons: TCG_REASONS,
  prose: ['wording'],
  pieces: {
    schema: named('TcgPieces', 'The beginner line-up. The other levels use decks, which have a route of their own.', {
      lineUp: Type.Array(Type.Array(CardFace), { description: 'Dark’s units, then Light’s.' }),
    }),
    value: { lineUp: LINE_UP.map((cards) => cards.map((card) => ({ card, name: builtInCard(card)?.name }))) },
  },
  examples: EXAMPLES,
};
