import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { itemAt } from '../../src/engine/lists.js';
import { SeededRandom } from '../../src/engine/random.js';
import { Draft } from '../../src/tcg/board/table.js';
import { FIRST_SETS } from '../../src/tcg/cards/catalogue.js';
import type { Ability } from '../../src/tcg/model/ability.js';
import type { InPlay, TcgState } from '../../src/tcg/model/state.js';
import { tcg } from '../../src/tcg/ruleset.js';
import {
  activated,
  always,
  attacks,
  bombard,
  choose,
  criticalHit,
  enemy,
  gainForce,
  gains,
  heal,
  health,
  modify,
  pilot,
  power,
  speed,
  when,
} from '../../src/tcg/vocabulary/index.js';
import { sized } from '../support/size.js';
import { Firings } from './firings.js';
import { homeMade } from './home-made.js';
import { cardsOwned, checkInvariants } from './invariants.js';
import { dealtSetup, gameOf, type Move, opening, Picker, randomMoves } from './random-play.js';
import { replayUncached } from './replays.js';
import { scene } from './scene.js';
import { mustReadWell, soak } from './soak.js';

t.test('seeded games at every level keep every invariant', async (t) => {
  const games = sized(5, 48);
  const { reasons, builtIn, invented, unreached, failures } = soak(games);
  t.same(failures, []);
  t.ok((reasons['two-arenas'] ?? 0) > games * 0.75, 'most games are won outright');
  t.ok(builtIn.total - builtIn.unfired().length > sized(30, 300), 'many abilities fire even in a short run');
  t.ok(invented.unfired().length < invented.total * sized(1, 0.8), 'so do the invented ones');
  const missed = unreached.filter((each) => /^(action|decision)/.test(each));
  t.ok(missed.length <= sized(6, 0), `actions and decisions come up, but for: ${missed}`);
});

t.test('the report names the abilities that never fired', async (t) => {
  const beginnerGame = 20;
  const { builtIn, unreached } = soak(1, beginnerGame);
  t.equal(builtIn.unfired().length, builtIn.total);
  t.ok(builtIn.unfired().includes('Darth Tyranus (C): Evade 2 (2 Force).'));
  t.ok(unreached.includes('action board'));
});

t.test('an ability that is in force, or is played, but changes nothing has not fired', async (t) => {
  const idle: Ability[] = [
    always(modify('self', speed(0))),
    bombard(3),
    pilot(['Nothing'], power(1)),
    activated('any', {}, choose(enemy()), heal('chosen', 0)),
    when(attacks('self'), gainForce(0)),
  ];
  const idleGrant = when(attacks('self'), heal('self', 0));
  const working = [
    criticalHit(1),
    always(modify('self', health(2), gains(idleGrant), gains(when(attacks('self'), gainForce(1))))),
  ];
  const card = homeMade('Idler', 'character', [1, 90, 4, 1], ...idle, ...working);
  const firings = new Firings([card]);
  const sources = { sets: FIRST_SETS, imported: [], invented: [card] };
  const picker = new Picker(1);
  for (const number of [1, 2]) {
    const game = gameOf(
      number,
      dealtSetup('complete', picker, [card, card, card, card], [false, false], sources),
      sources,
    );
    for (const move of randomMoves(game, opening(game).state, picker)) firings.note(move);
  }
  t.equal(firings.total, idle.length + working.length + 2);
  t.same(firings.unfired(), new Firings([{ ...card, abilities: [...idle, idleGrant] }]).unfired());
});

t.test('a replay without the cache shows up layers that are kept too long', async (t) => {
  const dark = { force: 1, units: ['Reek'], hand: ['Surge of Power'] };
  const { state, pool } = scene({ at: 'ground', dark, light: { units: ['Clone Platoon'] } }).do(
    'attack Reek > Clone Platoon',
  );
  const chance = () => new SeededRandom('0'.repeat(64), 1);
  const move = { game: { pool }, before: state, action: { type: 'play-card', id: 'Surge of Power' }, chance } as Move;
  const isStale = (): boolean =>
    !isDeepStrictEqual(tcg.act(state, 0, move.action, chance(), pool), replayUncached(move));
  t.notOk(isStale());
  const { changed } = Draft.prototype;
  t.teardown(() => Object.assign(Draft.prototype, { changed }));
  Draft.prototype.changed = function () {
    this.isUnsettled = true;
  };
  t.ok(isStale());
});

t.test('each invariant can be broken', async (t) => {
  const { state, pool } = scene({
    at: 'dark-build',
    dark: { buildPoints: 1, hand: ['Reek'], units: ['Darth Tyranus (C)', 'Nexu'], locations: ['Mustafar System'] },
    light: {
      units: [{ name: 'N-1 Starfighter', pilots: ['R2-D2 (J)'], equipment: ['Engine Upgrade'] }, 'Clone Squad'],
      locations: ['Utapau Sinkhole'],
    },
  });
  const edited = (id: string, change: Partial<InPlay>): TcgState => {
    const copy = structuredClone(state);
    Object.assign(copy.sides.flatMap(({ inPlay }) => inPlay).find((card) => card.id === id) ?? {}, change);
    return copy;
  };
  const [dark, light] = state.sides;
  const aside = [{ id: 'lost', card: itemAt(dark.hand, 0).card, seenBy: null }];
  const faults: [RegExp, TcgState][] = [
    [/share an id/, edited('Nexu', { id: 'Reek' })],
    [/share a key/, edited('Nexu', { key: 'Clone Squad' })],
    [/its controller/, edited('Nexu', { seat: 1 })],
    [/two Locations/, edited('Utapau Sinkhole', { zone: 'space' })],
    [/cannot enter/, edited('Nexu', { zone: 'space' })],
    [/unique name/, edited('Nexu', { card: 'aotc-14' })],
    [/outlives/, edited('Nexu', { damage: 3 })],
    [/no unit of its side/, edited('R2-D2 (J)', { host: 'Nexu' })],
    [/not where its unit is/, edited('Engine Upgrade', { zone: 'build' })],
    [/does not fit/, edited('Engine Upgrade', { host: 'Clone Squad', zone: 'ground' })],
    [/does not fit/, edited('R2-D2 (J)', { host: 'Clone Squad', zone: 'ground' })],
    [/set aside/, { ...state, sides: [{ ...dark, aside }, light] }],
    [/left waiting/, { ...state, triggered: [{} as never] }],
  ];
  t.doesNotThrow(() => checkInvariants(state, pool));
  for (const [fault, broken] of faults) t.throws(() => checkInvariants(broken, pool), fault);
  t.notSame(cardsOwned(edited('Nexu', { owner: 1 })), cardsOwned(state));
  for (const value of [undefined, Number.NaN, {}]) t.throws(() => mustReadWell({ text: `Draw ${value} cards.` }));
});
