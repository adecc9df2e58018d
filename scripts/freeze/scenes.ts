import { REY_AND_FINN } from '../../test/support/table.js';
import { importedDecks, LATER_DECKS } from './cards.js';
import { isOver, type Scene, type StoredSet } from './database.js';

export const SMALL_SET_FILE =
  'Name\tSide\tType\tCost\tSpeed\tPower\tHealth\tText\nMynock\tN\tSpace\t3\t40\t3\t2\tPay 1 Force -> Evade 1\nWampa\tN\tGround\t4\t20\t4\t4\tArmor\n';

export function bothGames({ id: setId, cards: ids }: StoredSet): Scene[] {
  const imported = ids.map((card) => ({ card, count: 9 }));
  const matching = { ruleset: 'battle-matching', seats: REY_AND_FINN, options: { pairs: 7 } };
  const seats = REY_AND_FINN.map((seat) => ({ ...seat, autoPass: true }));
  const cards = { ruleset: 'tcg', seats };
  const open = { format: 'open', cardSets: [setId] };
  return [
    ['Battle Matching, finished', matching, isOver],
    [
      'Battle Matching, between two flips, on a clock',
      { ...matching, secondsPerMove: 3600 },
      ({ version }) => version === 69,
    ],
    ['Battle Matching, waiting for a defender', matching, ({ state }) => state.battle],
    [
      'Battle Matching, against the strong bot',
      { ...matching, seats: [{ name: 'Rey' }, { bot: 'strong' }] },
      ({ turn }) => turn === 3,
    ],
    ['beginner card game, finished', { ...cards, options: { level: 'beginner' } }, isOver],
    ['complete card game, finished', cards, isOver],
    ['card game, in set-up', cards, ({ version }) => version === 5],
    [
      'card game, in a build step',
      cards,
      ({ state }) => state.phase === 'command' && state.sides[0].building.length > 1,
    ],
    [
      'card game, in an attack, with damage pending',
      cards,
      ({ state }) => state.attack && state.pendingDamage.length > 0,
    ],
    ['card game, inside an ability', cards, ({ state, prompt }) => state.play && prompt],
    [
      'card game, with imported cards',
      { ...cards, seats: seats.map((seat) => ({ ...seat, deck: imported })), options: open },
      ({ state }) => state.attack,
    ],
    [
      'card game, private and waiting',
      { ...cards, seats: [{ name: 'Dooku', deck: 'blockade-dark' }, { open: true }], visibility: 'private' },
      () => true,
    ],
  ];
}

/** Card games at the places where the stored state is richest. They use the cards of `SET_FILE`. */
export function cardGames({ id }: StoredSet): Scene[] {
  const seats = REY_AND_FINN.map((seat) => ({ ...seat, autoPass: true }));
  const starters = { ruleset: 'tcg', seats };
  const others = {
    ...starters,
    seats: [
      { ...seats[0], deck: 'blockade-dark' },
      { name: 'Finn', deck: 'clones-light' },
    ],
  };
  const [prequel, yavin, hoth] = LATER_DECKS.map((decks) => ({
    ...starters,
    seats: seats.map((seat, index) => ({ ...seat, deck: decks[index] })),
  }));
  const imported = { ruleset: 'tcg', ...importedDecks(id) };
  const inOrder = { ...imported, rig: { shuffle: false } };
  const isImported = ({ card }) => /^(?:out|rots)-/.test(card);
  const unitsOf = ({ sides }) => sides.flatMap(({ units }) => units);
  return [
    ['before an attack roll', others, ({ state }) => state.attack?.dice === null && state.effects.length > 0],
    ['after an attack roll', imported, ({ state }) => state.decision?.kind === 'reroll-chance'],
    ['in a prevention chance', starters, ({ state }) => state.decision?.kind === 'prevention-chance'],
    [
      'in a prevention chance, intermediate, with imported cards',
      { ...imported, options: { ...imported.options, level: 'intermediate' } },
      ({ state }) => state.decision?.kind === 'prevention-chance',
    ],
    ['with a Retaliate to come', imported, ({ state }) => state.attack && state.effects.some(({ until }) => !until)],
    ['at the prompt of a played card', others, ({ state, prompt }) => prompt && state.play?.origin === 'card'],
    [
      'at the prompt of an imported card',
      imported,
      ({ state, prompt }) => prompt && state.play && isImported(state.play),
    ],
    ['in a contest', imported, ({ state }) => state.contest],
    ['past its second snapshot', imported, ({ version, state }) => version > 70 && state.attack],
    ['with Equipment on a unit', prequel, ({ state }) => state.sides.some(({ equipment }) => equipment[0]?.on)],
    ['with a Pilot aboard', yavin, ({ state }) => unitsOf(state).some(({ pilots }) => pilots.length > 0)],
    ['in an attack at a Location', hoth, ({ state }) => state.attack && state.locations.length > 0],
    ['waiting for a guest', { ...starters, seats: [seats[0], { open: true }] }, () => true],
    [
      'waiting for a guest, with an imported rots-1',
      { ...inOrder, seats: [inOrder.seats[0], { open: true }] },
      () => true,
    ],
    [
      'active, with an imported rots-1',
      inOrder,
      ({ status, state }) =>
        status === 'active' && state.phase === 'battle' && unitsOf(state).some(({ card }) => card === 'rots-1'),
    ],
  ];
}
