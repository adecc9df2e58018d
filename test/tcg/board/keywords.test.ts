import t from 'tap';
import { SIMPLE_KEYWORDS } from '../../../src/tcg/model/keywords.js';
import { keywordAbility } from '../../../src/tcg/vocabulary/keywords.js';
import { abilityText } from '../../../src/tcg/wording/abilities.js';
import { homeMade, keyword } from '../home-made.js';
import { copies, type Plan, type SidePlan, scene } from '../scene.js';

function onGround(dark: SidePlan, light: SidePlan, rolls: number[] = [], cards: Plan['cards'] = []) {
  return scene({ at: 'ground', dark, light, rolls, cards });
}

t.test('every keyword can be built, free or for Force', async (t) => {
  const texts = (force?: number) =>
    SIMPLE_KEYWORDS.map((name) => keywordAbility(name, 2, force === undefined ? undefined : { force })).map(
      (ability) => ability && abilityText(ability),
    );
  t.notOk(texts().includes(null));
  t.same(texts().slice(0, 2), ['Accuracy 2.', 'Armor.']);
  t.same(
    texts(3).filter((text) => !text?.endsWith('(3 Force).')),
    [null],
    'only Hidden Cost cannot have a price',
  );
});

t.test('values add up, but a second Armor adds nothing', async (t) => {
  const twice = (['shields', 'armor', 'stun'] as const).flatMap((name) => copies(2, keyword(name, 2)));
  const table = onGround(
    { units: ['Twice'] },
    { units: ['Tank'] },
    [],
    [homeMade('Twice', 'ground', [1, 50, 1, 1], ...twice)],
  );
  t.same(table.keywords('Twice'), { shields: 4, armor: 1, stun: 4 });
});

t.test('a second Hidden Cost adds nothing: the lower one is enough', async (t) => {
  const cards = [homeMade('Shade', 'ground', [6, 50, 1, 1], keyword('hidden-cost', 4), keyword('hidden-cost', 3))];
  const table = onGround({ force: 3, building: [['Shade', 3]] }, { units: ['Tank'] }, [], cards).do('deploy Shade');
  t.same([table.dark.force, table.keywords('Shade')], [0, { 'hidden-cost': 3 }]);
});

t.test('a view gives the number and the price of each keyword', async (t) => {
  const table = onGround({ units: ['Sniper', 'Yoda (B)'] }, { units: ['Tank'] });
  const terms = (name: string) =>
    table.unit(name).abilities.map(({ keyword, value, force }) => [keyword, value, force]);
  t.strictSame(terms('Yoda (B)'), [
    ['evade', 4, 3],
    ['deflect', 2, 5],
    [null, null, 0],
  ]);
  t.strictSame(terms('Sniper'), [
    ['accuracy', 1, 0],
    ['critical-hit', 2, 0],
  ]);
});

t.test('Accuracy may be negative', async (t) => {
  const table = onGround({ units: ['Blunderer'] }, { units: ['Clone Squad'] }, [4, 5, 4]);
  t.equal(table.do('attack Blunderer > Clone Squad').unit('Clone Squad').damage, 1);
});

t.test('Bombard replaces printed power, keeps changes and stack bonuses, and allows no Retaliate', async (t) => {
  const table = scene({
    at: 'space',
    cards: ['A', 'B'].map((version) => homeMade(`Siege (${version})`, 'space', [1, 50, 9, 3], keyword('bombard', 2))),
    dark: { force: 1, units: [{ name: 'Siege (A)', under: ['Siege (B)'] }], hand: ['Surge of Power'] },
    light: { force: 1, units: ['Naboo Cruiser', 'Avenger', 'Yoda (B)'] },
  });
  t.same(table.choices(), ['attack Siege (A) > Naboo Cruiser', 'attack Siege (A) > Avenger', 'pass']);
  table.do('attack Siege (A) > Avenger', 'play-card Surge of Power');
  t.equal(table.events('attack-rolled')[0]?.dice.length, 2 + 1 + 2);
});

t.test('Ion Cannon reaches from the Ground into Space, against Shields', async (t) => {
  const table = onGround({ units: ['Commerce Guild Droid Platoon'] }, { units: ['Republic Cruiser'] });
  table.do('attack Commerce Guild Droid Platoon > Republic Cruiser');
  t.same([table.events('attack-declared')[0]?.mode, table.events('attack-rolled')[0]?.dice.length], ['ion-cannon', 2]);
});

t.test('Critical Hit looks at the dice after rerolls', async (t) => {
  const table = onGround(
    { force: 3, units: ['Sniper'], hand: ['Cheat the Game'] },
    { units: ['Tank'] },
    [6, 6, 6, 4, 1, 1],
  );
  t.equal(table.do('attack Sniper > Tank', 'play-card Cheat the Game').unit('Tank').damage, 1);
});

t.test('Deflect stops no more than there is, and need not hit back', async (t) => {
  const cards = [homeMade('Prism', 'ground', [1, 10, 1, 9], keyword('deflect', 3, 0))];
  const deflecting = () =>
    onGround({ units: ['Reek'] }, { units: ['Prism'] }, [4, 1], cards).do('attack Reek > Prism', 'activate Prism 0');
  t.equal(deflecting().choose('Reek').unit('Reek').damage, 1);
  t.same(deflecting().choose().events('damage-dealt'), []);
});

t.test('two copies of Evade are paid for and used apart', async (t) => {
  const cards = [homeMade('Dancer', 'ground', [1, 10, 1, 9], keyword('evade', 1, 1), keyword('evade', 1, 2))];
  const table = onGround({ units: ['Sniper'] }, { force: 9, units: ['Dancer'] }, [4, 4, 4], cards);
  table.do('attack Sniper > Dancer', 'activate Dancer 0', 'activate Dancer 1');
  t.same([table.unit('Dancer').damage, table.light.force], [1, 6]);
});

t.test('Hidden Cost works in the build step and the attack chance, and the newcomer acts', async (t) => {
  const building: SidePlan['building'] = [
    ['Lurker (A)', 5],
    ['Reek', 3],
  ];
  t.equal(scene({ at: 'dark-build', dark: { force: 6, building } }).do('deploy Lurker (A)').dark.force, 1);
  const table = onGround({ force: 5, units: ['Rickshaw'], building }, { units: ['Clone Platoon'] });
  t.equal(table.refusal({ type: 'deploy', id: 'Reek' }), 'wrong-timing');
  table.do('pass', 'attack Clone Platoon > Rickshaw', 'deploy Lurker (A)');
  t.same(table.view().ready, ['Lurker (A)']);
});

t.test('onto a stack, the stacking cost caps Hidden Cost, and an attack follows the new top card', async (t) => {
  const table = onGround(
    { force: 1, units: ['Lurker (B)'], building: [['Lurker (A)', 4]] },
    { units: ['Clone Platoon'] },
    [4],
  );
  t.same(table.choices(), ['deploy Lurker (A) top', 'deploy Lurker (A) under', 'pass']);
  table.do('pass', 'attack Clone Platoon > Lurker (B)', 'deploy Lurker (A) top');
  t.same([table.dark.force, table.unit('Lurker (A)').damage], [1, 1]);
});

t.test('Intercept takes the attack for another unit, even when tapped', async (t) => {
  const light = { force: 2, units: ['Clone Squad', { name: 'Bodyguard', tapped: true }] };
  const table = onGround({ units: ['Reek'] }, light, [4, 4]).do('attack Reek > Clone Squad', 'activate Bodyguard 0');
  t.same([table.unit('Clone Squad').damage, table.unit('Bodyguard').damage], [0, 2]);
  t.equal(onGround({ units: ['Reek'] }, light).do('attack Reek > Bodyguard').asking, 'light unit-turn');
});

t.test('a unit that cannot be attacked cannot intercept', async (t) => {
  const table = onGround(
    { units: ['Reek'] },
    { force: 5, units: ['Clone Squad', 'Bodyguard'], hand: ['Ward of the Jedi'] },
  );
  table.do('play-card Ward of the Jedi').choose('Bodyguard');
  t.equal(table.do('attack Reek > Clone Squad').asking, 'light unit-turn');
});

t.test('Lucky rerolls exactly its summed value, once, attacking or defending, and is not taxed', async (t) => {
  const table = onGround({ units: ['Gambler'] }, { units: ['Clone Squad', 'Nexu'] }, [1, 2, 4, 5, 6]).do(
    'attack Gambler > Clone Squad',
  );
  t.match(table.unit('Gambler').abilities[2], { ability: 2, kind: 'activated', keyword: 'lucky' });
  t.equal(table.do('activate Gambler 2').refusal({ type: 'choose', options: ['die-0'] }), 'invalid-choice');
  t.same(
    [table.choose('die-0', 'die-1').events('attack-rerolled')[0]?.dice, table.find('Clone Squad')],
    [[5, 6, 4], undefined],
  );

  const defending = onGround({ units: ["Zam's Airspeeder (A)"] }, { units: ['Gambler'] }, [6, 2]);
  defending.do("attack Zam's Airspeeder (A) > Gambler", 'activate Gambler 2');
  t.equal(defending.unit('Gambler').damage, 0, 'with fewer dice, all are rerolled');
});

t.test('Overkill is optional, and the other unit may prevent its share', async (t) => {
  const overkilling = () =>
    onGround(
      { units: ['Bruiser'] },
      { force: 2, units: ['Rickshaw', 'Tank'], hand: ["Pilot's Dodge"] },
      copies(5, 4),
    ).do('attack Bruiser > Rickshaw');
  t.match(overkilling().choose().view().pendingDamage, [{ unit: 'Rickshaw', amount: 5 }]);
  t.equal(overkilling().choose('Tank').choose('3').do('pass', "play-card Pilot's Dodge").unit('Tank').damage, 1);
});

t.test('dice of damage are no attack: Shields and Lucky ignore them, but they can be prevented', async (t) => {
  const cards = [
    homeMade('Raider', 'ground', [1, 50, 0, 9], keyword('shields', 2), keyword('lucky', 1), keyword('evade', 1)),
  ];
  const table = onGround({ units: ['Raider'] }, { force: 1, units: ['Avenger'] }, [4, 4, 6], cards);
  t.same(table.do('attack Raider > Avenger', 'activate Avenger 0').choices(), ['activate Raider 2', 'pass']);
  t.equal(table.do('activate Raider 2').unit('Raider').damage, 2);
});

t.test('Stun needs damage to land, and wears off with the turn', async (t) => {
  const light = { force: 2, units: ['Clone Platoon'], hand: ["Pilot's Dodge"] };
  const stunning = () => onGround({ units: ['Stunner'] }, light, [4, 4]).do('attack Stunner > Clone Platoon');
  t.equal(stunning().do("play-card Pilot's Dodge").stats('Clone Platoon'), '40/4/4');
  const table = stunning().do('pass');
  t.same([table.stats('Clone Platoon'), table.passTo('retreat').stats('Clone Platoon')], ['40/1/4', '40/4/4']);
});

t.test('a static keyword with a price is bought when it matters', async (t) => {
  const table = scene({
    at: 'space',
    dark: { force: 4, units: ['Mercenary'] },
    light: { units: ['Jedi Starfighter 3R3', 'Tank'] },
  });
  table.do('activate Mercenary 0', 'attack Jedi Starfighter 3R3 > Mercenary', 'activate Mercenary 1');
  t.same([table.view().attack?.dice?.length, table.choices()], [2, ['activate Mercenary 2', 'pass']]);
  t.ok(table.do('pass').choices().includes('attack Mercenary > Tank'));
});

t.test('an absurd card rolls at most 1,000 dice, and its reroll can still be answered', async (t) => {
  const abilities = [keyword('lucky', 600), ...copies(9, keyword('ion-cannon', 999))];
  const cards = [homeMade('Absurdity', 'ground', [1, 50, 1, 1], ...abilities)];
  const table = onGround({ units: ['Absurdity'] }, { units: ['Naboo Cruiser'] }, [], cards);
  table.do('attack Absurdity > Naboo Cruiser', 'activate Absurdity 10');
  t.same([table.options().length, table.choices().length], [1000, 2]);
  t.equal(table.do(...table.choices().slice(1)).events('attack-rerolled')[0]?.rerolled.length, 600);
});
