import { BUILT_IN_DECKS } from '../../../src/tcg/decks/built-in.js';
import { type Tcg, tcg } from '../../../src/tcg/ruleset.js';
import { matchOf, type Played, playOut } from '../../support/duel.js';

export type Pairing = readonly [dark: string, light: string];

/** Every Dark deck with every Light deck of its era. */
export const PAIRINGS: readonly Pairing[] = BUILT_IN_DECKS.filter(({ side }) => side === 'dark').flatMap((dark) =>
  BUILT_IN_DECKS.filter(({ side, era }) => side === 'light' && era === dark.era).map(
    (light): Pairing => [dark.id, light.id],
  ),
);

/** The seats that win a seeded game with the strong bot on both sides. */
export function winnersOf(pairing: Pairing, game: number, watch?: (played: Played<Tcg>) => void): readonly number[] {
  const entries = pairing.map((deck) => ({ deck, autoPass: true }));
  return playOut(matchOf(tcg, {}, entries), [tcg.strongBot, tcg.strongBot], game, watch).winners;
}
