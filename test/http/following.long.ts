import t from 'tap';
import { ok } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { metric } from '../support/metrics.js';
import { startServer } from '../support/server.js';
import { Stream } from '../support/stream.js';
import { Table, unshuffled } from '../support/table.js';

const { api } = await startServer(t);

const labels = (frames) => frames.map(({ event, id }) => `${event} ${id}`);
const held = (series, count) =>
  eventually(`${count} ${series}`, async () => (await metric(api, `holoref_open_${series}`)) === count);

t.test('a reader that takes nothing is dropped, and can resume', async (t) => {
  const tiles = Array.from({ length: 100 }, (_, value) => ({ name: '🚀'.repeat(64), faction: 'resistance', value }));
  const table = await Table.create(api, unshuffled({ options: { tiles } }));
  const stalled = await api.open('GET', `${table.path}/stream`);
  await held('streams', 1);
  // About 20 MB: more than the sockets' own buffers hold.
  for (let turn = 0; turn < 300; turn++) {
    for (const position of [0, 2]) ok(await table.try({ type: 'flip', position }));
  }
  await held('streams', 0);
  const last = (await new Stream(api, stalled).rest()).at(-1)?.id ?? 0;
  t.ok(last < 600);
  const resumed = await Stream.open(api, `${table.path}/stream`, { headers: { 'last-event-id': String(last) } });
  t.strictSame(labels(await resumed.take(2)), [`game ${last}`, `move ${last + 1}`]);
  resumed.close();
});
