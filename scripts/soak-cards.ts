/*
 * Plays seeded card games with decks dealt from every set, checks every move, and reports which abilities fired.
 * Usage: npx tsx scripts/soak-cards.ts [GAMES] [FIRST_GAME] [CARD_NAME...]
 */
import { cardsNamed } from '../test/tcg/random-play.js';
import { type SoakReport, soak } from '../test/tcg/soak.js';

const [games = 10_000, firstGame = 1] = process.argv.slice(2, 4).map(Number);
if (!Number.isInteger(games) || !Number.isInteger(firstGame) || games < 1) {
  console.error('Usage: npx tsx scripts/soak-cards.ts [GAMES] [FIRST_GAME] [CARD_NAME...]');
  process.exit(2);
}

let shown = 0;

/** A whole run takes half an hour, so failures are shown as they come. */
function showProgress({ games: played, builtIn, failures }: SoakReport): void {
  for (const failure of failures.slice(shown)) console.error(failure);
  shown = failures.length;
  const waiting = builtIn.unfiredCards().map(({ name }) => name);
  console.log(
    `${played} games: ${shown} went wrong. Yet to fire: ${waiting.length > 12 ? `${waiting.length} cards` : waiting.join(', ') || 'nothing'}.`,
  );
}

const report = soak(games, firstGame, cardsNamed(...process.argv.slice(4)), showProgress);
const { moves, reasons, builtIn, invented, unreached, failures } = report;
showProgress(report);
const endings = Object.entries(reasons).map(([reason, count]) => `${count} ${reason}`);
console.log(`${moves} moves. Endings: ${endings.join(', ')}.`);
for (const [kind, firings] of Object.entries({ 'built-in': builtIn, invented })) {
  console.log(`${firings.total - firings.unfired().length} of ${firings.total} ${kind} abilities fired.`);
}
const unfired = [...builtIn.unfired(), ...invented.unfired()];
for (const ability of unfired) console.log(`Never fired: ${ability}`);
for (const each of unreached) console.log(`Never reached: ${each}`);
process.exitCode = failures.length + unfired.length + unreached.length === 0 ? 0 : 1;
