import { runShard } from '../support/shard.js';

runShard('rest');
