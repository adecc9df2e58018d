/*
 * Starting a process and loading the app costs more than most test files do. So `npm test` runs them in three processes,
 * one for each file in test/shards/. Any test file also runs by itself.
 */
import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import t from 'tap';
import { useSlices } from './size.js';

type Shard = 'rules' | 'http' | 'rest';

function shardOf(path: string): Shard {
  if (/^test\/(engine|matching|tcg)\//.test(path)) return 'rules';
  return path.startsWith('test/http/') ? 'http' : 'rest';
}

/** Those in cluster/ need a Postgres server, which `npm run test:postgres` has. */
function testFiles(): string[] {
  return readdirSync('test', { recursive: true, encoding: 'utf8' })
    .map((path) => `test/${path.replaceAll(sep, '/')}`)
    .filter((path) => path.endsWith('.test.ts') && !path.startsWith('test/cluster/'))
    .sort();
}

/** Runs a shard's test files one after another, each as a subtest. */
export function runShard(shard: Shard): void {
  const subtest = t.test.bind(t);
  for (const path of testFiles().filter((each) => shardOf(each) === shard)) {
    subtest(path, async (file) => {
      // A file gives its tests and teardowns to tap's root. They go to its subtest, so that its servers stop with it.
      for (const method of ['test', 'teardown'] as const)
        Object.defineProperty(t, method, { value: file[method].bind(file), configurable: true });
      useSlices(path.endsWith('.long.test.ts'));
      await import(pathToFileURL(path).href);
    });
  }
}
