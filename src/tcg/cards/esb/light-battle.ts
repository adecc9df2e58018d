import type { Ability } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Modifier } from '../../model/rule.js';
import {
  ARMOR,
  accuracy,
  arenaOf,
  choose,
  compare,
  copyAbilities,
  criticalHit,
  discard,
  discardCards,
  disrupt,
  exists,
  forbid,
  friendly,
  gainForce,
  give,
  heal,
  is,
  later,
  measureOf,
  minus,
  none,
  payX,
  pickCards,
  play,
  power,
  prevent,
  preventWholly,
  provided,
  retreat,
  shields,
  stun,
  sumOf,
  TURN_ENDS,
  thisTurn,
  UNIT_CARDS,
  untap,
} from '../../vocabulary/index.js';
import { battle, cardsOf, unenforced } from '../define.js';
import { discardOne, tapOne, tapping, YOUR_CHARACTERS } from '../patterns.js';
import { enhanceable, PICK_FRIENDLY, PICK_FRIENDLY_IN_ARENA, reducesDamage, YOUR_VEHICLES } from './patterns.js';

/** One unit gains it for the turn, or all of yours in that arena if more Force is paid. */
function forOneOrAll(force: number, moreForce: number, modifier: Modifier): Ability {
  const toAll = [PICK_FRIENDLY_IN_ARENA, give(friendly({ beside: 'chosen' }), 'turn', modifier)];
  return play(
    'any',
    { force, enhance: { cost: { force: moreForce }, effects: toAll } },
    PICK_FRIENDLY_IN_ARENA,
    give('chosen', 'turn', modifier),
  );
}

const [ATTACKER_COST, DEFENDER_COST] = [measureOf('cost', 'attacker'), measureOf('cost', 'defender')];

const GROUND_FORCES = friendly({ in: 'ground' });

const groundBonus = (bonus: number): Effect[] => [
  choose(GROUND_FORCES),
  give('chosen', 'attack', power(bonus), accuracy(bonus), stun(bonus)),
];

export const LIGHT_BATTLE = cardsOf('esb', 'light', 'battle', [
  battle(
    17,
    'Decoy Tactics',
    play(
      'open',
      {
        force: 0,
        also: [
          choose(friendly({ in: 'any-arena' }), { as: 'paid' }),
          arenaOf('paid'),
          discard('paid'),
          pickCards('hand', 1, 'revealed', { cards: { ...UNIT_CARDS, in: 'chosen-arena' } }),
          payX('force', measureOf('cost', 'revealed')),
        ],
      },
      provided(
        compare('x', 'exactly', measureOf('cost', 'revealed')),
        pickCards('hand', 1, 'arena', { cards: { copyOf: 'revealed' }, into: 'chosen-arena', as: 'chosen' }),
        later(TURN_ENDS, discard({ is: 'chosen', in: 'chosen-arena' })),
      ),
    ),
  ),
  battle(18, 'Desperate Times', play('disrupt', { also: [discardCards('you', 'all')] }, disrupt(['battle']))),
  battle(
    28,
    'Go for the Legs',
    play(
      'attack',
      {
        also: tapOne(GROUND_FORCES),
        enhance: {
          cost: { also: tapOne(GROUND_FORCES) },
          only: exists({ ...GROUND_FORCES, tapped: false }, 2),
          effects: groundBonus(2),
        },
      },
      ...groundBonus(1),
    ),
  ),
  battle(
    33,
    'Kiss from Your Sister',
    play(
      'any',
      tapping({ named: 'Princess Leia', in: 'character' }),
      heal({ named: 'Luke Skywalker' }, 'all'),
      gainForce(4),
    ),
  ),
  battle(
    41,
    "Luke's Wrath",
    enhanceable('any', [1, 1], [1, 2], (value) => [
      choose({ named: 'Luke Skywalker' }),
      give('chosen', 'turn', accuracy(value)),
    ]),
  ),
  battle(
    55,
    "R2-D2's Heroism",
    play(
      'any',
      { force: 2, also: discardOne(friendly({ named: 'R2-D2', in: 'any-arena' })) },
      provided(
        none(friendly({ in: 'any-arena', withStatus: 'cannot-retreat' })),
        retreat(friendly({ in: 'any-arena' })),
        thisTurn(forbid('losing', 'you')),
      ),
    ),
  ),
  battle(
    74,
    'Outmaneuver Them',
    enhanceable('any', [2, 3], [1, 2], (amount) => [choose(YOUR_VEHICLES), thisTurn(reducesDamage('chosen', amount))]),
  ),
  battle(
    93,
    "Don't Get All Mushy",
    play(
      ['any', 'reroll', 'prevention', 'disrupt', 'build'],
      { force: 2, only: exists(YOUR_CHARACTERS, 2) },
      choose({ ...YOUR_CHARACTERS, usableNow: true }),
      choose({ ...YOUR_CHARACTERS, except: 'chosen' }, { as: 'second' }),
      copyAbilities('chosen', 'activated', 'second'),
      copyAbilities('second', 'activated', 'chosen'),
    ),
  ),
  battle(
    109,
    "Leia's Warning",
    play('any', { force: 3 }, choose({ ...YOUR_CHARACTERS, kinds: ['Jedi'] }), thisTurn(reducesDamage('chosen', 2))),
  ),
  unenforced(
    battle(
      124,
      'See You in Hell',
      play('attack', { force: 3 }, PICK_FRIENDLY, give('chosen', 'attack', power(2), criticalHit(2))),
    ),
    'Its Enhance, which doubles both bonuses: the card list gives no price for it',
  ),
  battle(148, 'Precise Attack', forOneOrAll(3, 2, accuracy(1))),
  battle(156, 'Close the Shield Doors', forOneOrAll(3, 1, ARMOR)),
  battle(
    161,
    'Float Away',
    play('open', { force: 1 }, choose(friendly({ besideLoss: true })), give('chosen', 'turn', shields(3))),
  ),
  battle(
    166,
    "Han's Attack",
    play(
      'attack',
      { force: 2, only: compare(ATTACKER_COST, 'below', DEFENDER_COST) },
      give('attacker', 'attack', power(sumOf(DEFENDER_COST, minus(ATTACKER_COST)))),
    ),
  ),
  battle(
    197,
    'Strange Lodgings',
    enhanceable('prevention', [1, 3], [1, 4], (amount) => [prevent(friendly(), amount)]),
  ),
  battle(
    206,
    'Trust Her Instincts',
    play(
      'prevention',
      { force: 3, only: exists(friendly({ kinds: ['Creature'], in: 'any-arena' })) },
      prevent(friendly(), 4),
    ),
  ),
  battle(
    207,
    'Visions of the Future',
    play(
      'prevention',
      { force: 3, only: is('dealer', friendly({ is: 'attacker' })) },
      preventWholly(),
      untap('attacker'),
    ),
  ),
]);
