// Plays seeded random games of each game and level through the referee and a database: 1,000 of each, or as many as given.
import { KINDS, openSoak } from '../test/referee/soak.js';

const games = Number(process.argv[2] ?? 1000);
const soak = await openSoak();
try {
  for (const [name, kind] of Object.entries(KINDS)) {
    console.log(`${name}: ${games} games, ${await soak.play(kind, games)} moves, nothing wrong.`);
  }
} finally {
  await soak.close();
}
