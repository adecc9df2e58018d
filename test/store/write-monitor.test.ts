import t from 'tap';
import { Prisma } from '../../src/store/generated/client.js';
import { WriteMonitor } from '../../src/store/write-monitor.js';
import { eventually } from '../support/eventually.js';

t.test('a write is reported as a stall while it still waits, since other games’ moves queue behind it', async (t) => {
  const neverAnswers = { rows: () => new Promise(() => {}) };
  const monitor = new WriteMonitor(null as never, neverAnswers as never);
  void monitor.write(Prisma.empty);
  const lost = await eventually('a report', async () => {
    let reported = 0;
    await monitor.reportStall(async (milliseconds) => (reported = milliseconds));
    return reported;
  });
  t.ok(lost > 900, 'from when it began');
});
