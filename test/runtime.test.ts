import t from 'tap';
import { run } from './support/command.js';

t.test('a tuned process says nothing, and outlives having no file descriptor left', async (t) => {
  const code = `
    const { closeSync, openSync } = await import('node:fs');
    (await import('${new URL('../dist/runtime.js', import.meta.url)}')).tuneRuntime({ databaseUrl: {} });
    console.log('tuned');
    const held = [];
    try { for (;;) held.push(openSync('/dev/null')); } catch ({ code }) { console.log(code); }
    // tap writes a file as each process ends.
    setTimeout(() => held.forEach((file) => closeSync(file)), 600);`;
  const limited = 'ulimit -n 64 && exec "$0" --input-type=module -e "$1"';
  t.strictSame(await run('sh', ['-c', limited, process.execPath, code]), {
    code: 0,
    stdout: 'tuned\nEMFILE\n',
    stderr: '',
  });
});

t.test('a tuned process makes new objects in the young generation, however long their like have lived', async (t) => {
  const code = `
    (await import('${new URL('../dist/runtime.js', import.meta.url)}')).tuneRuntime({ databaseUrl: {} });
    const make = (n) => ({ n });
    const kept = Array.from({ length: 3e6 }, (_, n) => make(n));
    const isYoung = new Function('value', 'return %InYoungGeneration(value)');
    console.log(isYoung(make(kept.length)));`;
  const { stdout } = await run(process.execPath, ['--allow-natives-syntax', '--input-type=module', '-e', code]);
  t.equal(stdout, 'true\n');
});
