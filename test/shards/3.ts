import { runShard } from '../support/shard.js';

runShard(import.meta.url);
