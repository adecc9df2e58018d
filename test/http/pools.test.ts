import t from 'tap';
import { RULESETS } from '../../src/rulesets.js';
import { verifier } from '../../src/verify.js';
import { ok, outcome } from '../support/client.js';
import { picker, seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { row } from '../tcg/sets/fixtures.js';
import { ALL, create, deckOf, seated, upload } from './pools.js';

const { api } = await startServer(t);

const check = async (list, query = '') =>
  ok(
    await api.send('POST', `/v1/deck-checks?format=open${query}`, {
      raw: list,
      headers: { 'content-type': 'text/plain' },
    }),
  );

t.test('the pool is the first set unless a deck named at creation needs more', async (t) => {
  const setsOf = async (...args) => ok(await create(api, args[0], args[1])).game.options.sets;
  t.strictSame(await setsOf([seated('Nexu'), { open: true }]), ['aotc']);
  t.strictSame(await setsOf([{ bot: 'strong' }, { name: 'Yoda' }], { format: 'constructed' }), ['aotc']);
  t.strictSame(await setsOf([seated('Nexu'), seated('AT-RT')]), ALL);
  t.strictSame(await setsOf([seated(), seated()], { sets: ['rots', 'aotc', 'rots'] }), ['aotc', 'rots']);
  t.equal(outcome(await create(api, [seated(), seated()], { sets: ['nope'] })), '400 invalid-request');
  t.equal(outcome(await create(api, [seated(), seated()], { sets: [] })), '400 invalid-request');
});

t.test('a deck from outside the pool is refused, with the pool’s name', async (t) => {
  const table = new Table(api, ok(await create(api, [seated('Nexu'), { open: true }])));
  const refused = await table.join(seated('AT-RT'));
  t.equal(refused.body.code, 'invalid-deck');
  t.match(refused.body.detail, '“AT-RT” is from the set `rots`, and the pool is `aotc`.');
  t.match(
    (await create(api, [{ name: 'Dooku' }, { open: true }], { sets: ['rots'] })).body.detail,
    'the pool is `rots`',
  );
  t.equal(
    ok(await create(api, [{ name: 'Dooku' }, { name: 'Yoda' }], { sets: ['rots'], level: 'beginner' })).game.turn,
    1,
  );
});

t.test('a deck check takes the same default, and says which sets it used', async (t) => {
  t.hasStrict(await check('7 Shaak Ti'), { legal: true, sets: ['aotc'], deck: [{ card: 'aotc-105' }] });
  t.hasStrict(await check('7 AT-RT'), { legal: true, sets: ALL, deck: [{ card: 'rots-74' }] });
  t.hasStrict(await check('7 AT-RT', '&sets=aotc'), { legal: false, sets: ['aotc'] });
  t.hasStrict(await check('7 AT-RT', '&sets=rots&sets=aotc'), { legal: true, sets: ['aotc', 'rots'] });
  t.hasStrict(await check('7 Nute Gunray'), { legal: true, deck: [{ card: 'aotc-98' }] });
  t.hasStrict(await check('7 Nute Gunray', '&sets=aotc&sets=rots'), { problems: [{ code: 'ambiguous-card' }] });
});

t.test('an imported card and a built-in one with the same id are never confused', async (t) => {
  const { id, cards } = await upload(api, [row('Impostor', { Set: 'ROTS', Number: 74, Power: 9 })]);
  t.equal(cards[0].id, 'rots-74');
  const handOf = async (names, sets?) => {
    const reply = await create(
      api,
      [seated(), seated(...names)],
      { cardSets: [id], ...(sets && { sets }) },
      { rig: { shuffle: false } },
    );
    const table = new Table(api, ok(reply));
    const { state, options } = await table.view(table.seatTokens[1]);
    return [options.sets, ...state.sides[1].hand.slice(0, names.length).map(({ card, name }) => `${card} ${name}`)];
  };
  t.strictSame(await handOf(['rots-74']), [['aotc'], 'rots-74 Impostor']);
  t.strictSame(await handOf(['Impostor', 'AT-RT']), [ALL, `rots-74.${id} Impostor`, 'rots-74 AT-RT']);
  t.strictSame(await handOf(['rots-74', `rots-74.${id}`], ALL), [ALL, 'rots-74 AT-RT', `rots-74.${id} Impostor`]);

  const store = async (card) => ok(await api.post(`/v1/decks?cardSet=${id}`, deckOf(card))).id;
  const [builtIn, imported] = [await store('AT-RT'), await store('Impostor')];
  const firstCardOf = async (deck, options) => {
    const reply = await create(api, [seated(), { name: 'Yoda', deck }], options, { rig: { shuffle: false } });
    if (reply.status >= 400) return reply.body.detail;
    const table = new Table(api, reply.body);
    return (await table.view(table.seatTokens[1])).state.sides[1].hand[0].name;
  };
  t.equal(await firstCardOf(builtIn, { cardSets: [id] }), 'AT-RT', 'nor in a stored deck');
  t.match(await firstCardOf(builtIn, { cardSets: [id], sets: ['aotc'] }), 'the pool is `aotc`');
  t.equal(await firstCardOf(imported, { cardSets: [id] }), 'Impostor');
  t.equal(await firstCardOf(imported, { cardSets: [id], sets: ALL }), 'Impostor');
  t.match(await firstCardOf(imported, { sets: ALL }), `is from the card set ${id}. Add that id to \`cardSets\``);

  const found = ok(await api.get(`/v1/cards?set=${id}&set=rots&sort=-set&limit=1`));
  t.same([found.cards[0].id, found.next], [`rots-74.${id}`, 'rots-110'], 'nor in a search');
  t.equal(ok(await api.get('/v1/cards/rots-74')).name, 'AT-RT');
  t.equal(ok(await api.get(`/v1/cards/rots-74?set=${id}`)).name, 'Impostor');
});

t.test('Locations, Equipment, Pilots and disrupts, over HTTP and through verify', async (t) => {
  const light = ['ARC-170 Starfighter', 'R2-D2 (J)', 'Vehicle Weapons Package', 'Kashyyyk System', 'Meditate'];
  const seats = [seated('Rickshaw', 'Foil'), seated(...light)].map((seat, at) => ({ ...seat, name: `Player ${at}` }));
  const rig = { shuffle: false, rolls: [6], seed: seedOf('pools') };
  const table = new Table(api, ok(await create(api, seats, {}, { rig })));
  const side = () => table.game.state.sides[table.game.you];
  const idOf = (name) =>
    [...side().building, ...side().units, ...side().equipment, ...side().hand].find((card) => card.name === name).id;
  const complete = async (name, counters, more = {}) => {
    await table.act({ type: 'build', id: idOf(name), counters });
    await table.act({ type: 'play-card', id: idOf(name), ...more });
  };
  while (table.game.prompt) await table.act({ type: 'choose', options: [] });
  await table.act({ type: 'play-unit', id: idOf('Rickshaw') });
  await table.act({ type: 'play-unit', id: idOf('ARC-170 Starfighter') });
  await table.act({ type: 'play-unit', id: idOf('R2-D2 (J)'), on: idOf('ARC-170 Starfighter') });
  while (table.game.state.step !== 'light-build') await table.act({ type: 'pass' });

  await complete('Vehicle Weapons Package', 2);
  await table.act({ type: 'attach', id: idOf('Vehicle Weapons Package'), on: idOf('ARC-170 Starfighter') });
  await complete('Kashyyyk System', 1, { to: 'space' });
  t.hasStrict(table.game.state.locations, [{ card: 'rots-55', name: 'Kashyyyk System', seat: 1, arena: 'space' }]);
  t.hasStrict(side(), {
    units: [{ power: 4, pilots: [{ name: 'R2-D2 (J)' }], keywords: [{ keyword: 'lucky', value: 3 }] }],
    equipment: [{ card: 'rots-69', on: idOf('ARC-170 Starfighter') }],
  });
  t.equal(side().units.length, 1);

  await complete('Meditate', 2);
  t.hasStrict(table.game.state, { decision: { seat: 0, kind: 'disrupt-chance' }, play: { name: 'Meditate' } });
  const { events } = await table.act({ type: 'play-card', id: idOf('Foil') });
  t.match(
    events.find(({ type }) => type === 'play-disrupted'),
    { text: 'Meditate is disrupted.' },
  );

  await table.playOn(picker('pools'));
  t.match(verifier(RULESETS)(Buffer.from((await api.get(`${table.path}/export`)).text)), { isSound: true });
});
