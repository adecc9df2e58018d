/*
 * Plays seeded card games with decks dealt from the whole set, checks every move, and reports which abilities fired.
 * Usage: npx tsx scripts/soak-cards.ts [GAMES] [FIRST_GAME]
 */
import { soak } from '../test/tcg/soak.js';

const [games = 2000, firstGame = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(games) || !Number.isInteger(firstGame) || games < 1) {
  console.error('Usage: npx tsx scripts/soak-cards.ts [GAMES] [FIRST_GAME]');
  process.exit(2);
}

const { moves, reasons, abilities, unfired } = soak(games, firstGame);
const endings = Object.entries(reasons).map(([reason, count]) => `${count} ${reason}`);
console.log(`${games} games and ${moves} moves broke no invariant. Endings: ${endings.join(', ')}.`);
console.log(`${abilities - unfired.length} of ${abilities} abilities fired.`);
for (const ability of unfired) console.log(`Never fired: ${ability}`);
process.exitCode = unfired.length === 0 ? 0 : 1;
