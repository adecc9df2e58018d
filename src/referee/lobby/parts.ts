import type { Players } from '../../store/players.js';
import type { GameCache } from '../log/cache.js';
import type { Committer } from '../log/commit.js';
import type { Log } from '../log/log.js';
import type { Admission } from './admission.js';

/** What the lobby's operations work with. */
export interface Parts {
  log: Log;
  cache: GameCache;
  committer: Committer;
  admission: Admission;
  players: Pick<Players, 'names'>;
}
