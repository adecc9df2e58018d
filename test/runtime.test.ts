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
