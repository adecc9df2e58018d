// Holoref with the fault that the checker must catch: it confirms a move before that move is committed.
import { Appender } from '../../dist/store/appender.js';

const { append } = Appender.prototype;
Appender.prototype.append = async function (move) {
  append.call(this, move).catch(() => {});
  return Date.now();
};
await import('../../dist/cli.js');
