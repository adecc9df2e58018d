import type { Store } from './store.js';

const NO_GAME = '00000000-0000-0000-0000-000000000000';

/** Prisma's query compiler is itself compiled as it is first used. That would hold up every game for 50 ms or more. */
export async function warmUp({ games, moves }: Pick<Store, 'games' | 'moves'>): Promise<void> {
  await games.lastFinish();
  await moves.setup(NO_GAME);
  await moves.revisions(NO_GAME);
}
