import Type from 'typebox';
import type { RulesetContract } from '../engine/ruleset.js';
import { named } from '../engine/schema.js';
import { MATCHING_ACTIONS, MATCHING_REFUSALS } from './actions.js';
import { MATCHING_REASONS } from './ending.js';
import { MATCHING_EVENTS } from './events.js';
import { Faction, Pair, STANDARD_PAIRS } from './pairs.js';
import { MatchingOptions, MatchingSetup, matchingEntry } from './setup.js';
import { MatchingView } from './view.js';

export const contract: RulesetContract = {
  prefix: 'Matching',
  request: MatchingOptions,
  options: MatchingOptions,
  entry: matchingEntry,
  rig: {
    coins: Type.Optional(
      Type.Array(Faction, {
        maxItems: 1000,
        description: 'The first coins, in order: the challenger’s, then the defender’s.',
      }),
    ),
  },
  setup: MatchingSetup,
  view: MatchingView,
  actions: MATCHING_ACTIONS,
  settings: [],
  events: MATCHING_EVENTS,
  routes: { flips: 'flip', battles: 'battle', defenses: 'defend' },
  refusals: MATCHING_REFUSALS,
  reasons: MATCHING_REASONS,
  prose: [],
  pieces: {
    schema: named('MatchingPieces', 'The standard tiles. A game of fewer pairs takes them from the top.', {
      pairs: Type.Array(Pair),
    }),
    value: { pairs: STANDARD_PAIRS },
  },
  examples: {
    matching: {
      summary: 'Battle Matching: two players, six pairs',
      value: { ruleset: 'battle-matching', seats: [{ name: 'Rey' }, { name: 'Finn' }], options: { pairs: 6 } },
    },
    'matching-bot': {
      summary: 'Battle Matching: against the strong bot',
      value: {
        ruleset: 'battle-matching',
        seats: [{ name: 'Rey', age: 19 }, { bot: 'strong' }],
        options: { pairs: 12 },
      },
    },
    'matching-open': {
      summary: 'Battle Matching: an open seat, on a clock',
      value: { ruleset: 'battle-matching', seats: [{ name: 'Rey' }, { open: true }], secondsPerMove: 120 },
    },
    'matching-rigged': {
      summary: 'Battle Matching: your own tiles, rigged for testing a client',
      value: {
        ruleset: 'battle-matching',
        seats: [{ name: 'Rey' }, { name: 'Finn' }],
        options: {
          tiles: [
            { name: 'Scout', faction: 'resistance', value: 8 },
            { name: 'Walker', faction: 'first-order', value: 11 },
            { name: 'Freighter', faction: 'resistance', value: 5 },
          ],
        },
        rig: { shuffle: false, coins: ['resistance', 'resistance'] },
      },
    },
  },
};
