import t from 'tap';
import { run } from './support/command.js';

const LOG = new URL('../dist/log.js', import.meta.url);

for (const [ending, level] of [
  ['', 'info'],
  ['process.exit(1)', 'error'],
  ['throw new Error()', 'info'],
  ["process.kill(process.pid, 'SIGKILL')", 'fatal'],
]) {
  t.test(`every line is written, in order, before a process ends by ${ending || 'itself'}`, async (t) => {
    const code = `const log = (await import('${LOG}')).openLog('info'); log.info('one'); log.${level}('two'); ${ending}`;
    const { stdout } = await run(process.execPath, ['--input-type=module', '-e', code], {});
    const lines = stdout.trim().split('\n');
    t.strictSame(
      lines.map((line) => JSON.parse(line).msg),
      ['one', 'two'],
    );
  });
}
