import t from 'tap';
import { RateLimit } from '../../src/http/rate-limit.js';
import { clientOf } from '../../src/http/requester.js';

t.test('an address’s minute starts with its first request, and refusals do not make it longer', async (t) => {
  const limit = new RateLimit(2);
  const waits = [5000, 6000, 6500, 64_999, 65_000, 65_001, 65_002].map((now) => limit.count('a', now));
  t.strictSame(waits, [undefined, undefined, 59, 1, undefined, undefined, 60]);
  t.equal(limit.count('b', 65_002), undefined);
});

t.test('a client is an IPv4 address however it is written, or an IPv6 /64', async (t) => {
  const clients = [
    ['203.0.113.9', '::ffff:203.0.113.9', '::FFFF:cb00:7109', '0:0:0:0:0:ffff:203.0.113.9'],
    ['203.0.113.10'],
    ['2001:db8:0:1::9', '2001:DB8:0000:0001:ffff:1:2:3', '2001:db8:0:1::1.2.3.4'],
    ['2001:db8:0:2::9'],
    ['fe80::1', 'fe80::2%eth0.1', 'fe80::3%br-lan'],
    ['::1', '::'],
    ['unknown'],
    ['not:an:address'],
    ['', undefined],
  ];
  const keys = clients.map((forms) => [...new Set(forms.map((ip) => clientOf({ ip })))]);
  t.strictSame(
    keys.map(({ length }) => length),
    clients.map(() => 1),
  );
  t.equal(new Set(keys.flat()).size, clients.length);
});
