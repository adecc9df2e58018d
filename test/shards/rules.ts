import { runShard } from '../support/shard.js';

runShard('rules');
