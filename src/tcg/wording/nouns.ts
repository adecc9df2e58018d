import { capitalized } from '../../engine/prose.js';
import type { Occasion } from '../model/ability.js';
import { isArena } from '../model/card.js';
import { keywordName } from '../model/keywords.js';
import type { ArenaRef, FaceDownCards, Fact, Player, Presence, Role, StepName, Variable } from '../model/selectors.js';
import type { AttackMode, Status, Zone } from '../model/terms.js';

/* The names of single things. */

export const ROLES: Readonly<Record<Role, string>> = {
  self: 'this unit',
  it: 'it',
  chosen: 'the chosen unit',
  second: 'the second chosen unit',
  third: 'the third chosen unit',
  paid: 'the unit used for the cost',
  revealed: 'the card shown',
  subject: 'that unit',
  other: 'the other unit',
  grantor: 'the card that gives this ability',
  each: 'that unit',
  dealer: 'the source of the damage',
  'last-attacker': 'the unit that attacked last',
  attacker: 'the attacker',
  defender: 'the defender',
  endangered: 'the unit facing damage',
  host: 'the unit that carries this card',
  remembered: 'the marked unit',
  'last-attacked': 'the last unit that it attacked',
};

const PLAYERS: Readonly<Record<Player, string>> = {
  you: 'you',
  opponent: 'your opponent',
  dark: 'Dark',
  light: 'Light',
};
export const OWNERS: Readonly<Record<Player, string>> = {
  you: 'friendly',
  opponent: 'enemy',
  dark: 'Dark-controlled',
  light: 'Light-controlled',
};
export const THINGS: Readonly<Record<Presence | 'any', string>> = {
  any: 'card',
  unit: 'unit',
  pilot: 'pilot',
  equipment: 'Equipment card',
  location: 'Location',
};
export const VARIABLES: Readonly<Record<Variable, string>> = {
  x: 'X',
  y: 'Y',
  prevented: 'the damage stopped',
  amount: 'that amount',
  counters: 'the number of build counters that this card had',
};

export const FACTS: Readonly<Record<Fact, string>> = {
  'pending-damage': 'the pending damage',
  'build-roll': 'the build roll',
  hits: 'the number of hits in the latest attack',
  'attack-damage': 'the damage done by the attack',
  'defender-damage': 'the damage done to the defender by the attack',
  'step-attacks': 'the number of attacks in this battle',
};

export const STATUSES: Readonly<Record<Status, string>> = {
  invulnerable: 'has all damage to it prevented',
  unattackable: 'cannot be attacked',
  pinned: 'cannot leave in a retreat step',
  commandeered: 'may have its next attack aimed by its opponent at its own side',
  unpreventable: 'deals damage that cannot be prevented',
  'cannot-attack': 'cannot attack',
  'may-stay-tapped': 'may stay tapped when a turn begins',
  'stays-tapped': 'does not untap when a turn begins',
  'holds-no-arena': 'does not count toward controlling its arena',
  'cannot-untap': 'cannot untap',
  'cannot-retreat': 'cannot retreat',
  'wins-ties': 'acts ahead of opposing units of the same speed',
  'attacks-weakest': 'may attack only a unit with the lowest power among its possible targets',
  tamed: 'lets its opponent decide whether and whom it attacks in its arena',
  'secret-dice': 'rolls its attack dice only after its opponent has had the chance to prevent the damage',
  'unpreventable-attack': 'makes attacks whose damage cannot be prevented',
  unevadable: 'deals damage that Evade cannot prevent',
  'extra-use': 'may use one activated ability one more time',
  'no-upkeep': 'pays no Upkeep',
  'no-bounty': 'is worth no Bounty',
  'no-stack-limit': 'may have any number of cards in its stack',
};

export const OCCASIONS: Readonly<Record<Occasion, string>> = {
  open: 'between attacks',
  attack: 'during an attack, before the roll',
  reroll: 'after the attack roll',
  prevention: 'against pending damage',
  rescue: 'as damage is about to discard a unit',
  disrupt: 'against a play that has just been paid for',
  build: 'in your build step',
  'would-attack': "in place of this unit's attack",
};

export function signed(change: number): string {
  return change < 0 ? `${change}` : `+${change}`;
}

export function stepName(step: StepName): string {
  if (isArena(step)) return `the ${capitalized(step)} battle`;
  return {
    here: "the battle in this card's arena",
    battle: 'a battle',
    'battle-start': 'the start of the battle phase',
    'battle-end': 'the end of the battle phase',
    build: 'a build step',
    'dark-build': "Dark's build step",
    'light-build': "Light's build step",
  }[step];
}

export function arenaName(arena: ArenaRef): string {
  if (!isArena(arena)) return arena === 'chosen-arena' ? 'that arena' : 'the arena of this battle';
  return `the ${capitalized(arena)} arena`;
}

export function zoneName(zone: Zone): string {
  return zone === 'build' ? 'the build zone' : arenaName(zone);
}

export function withArticle(noun: string): string {
  if (noun.startsWith('other ')) return `an${noun}`;
  return `${/^(?!uni)[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function playerName(player: Player): string {
  return PLAYERS[player];
}

/** "you gain", "your opponent gains". */
export function playerDoes(player: Player, verb: string): string {
  return `${PLAYERS[player]} ${verb}${player === 'you' ? '' : 's'}`;
}

/** "pick", "your opponent picks". */
export function order(player: Player, verb: string): string {
  return player === 'you' ? verb : playerDoes(player, verb);
}

export function whose(player: Player): string {
  return player === 'you' ? 'your' : `${PLAYERS[player]}'s`;
}

/** "their", where the owner is the one who acts. */
export function ownersWord(owner: Player, actor: Player): string {
  return owner === actor && owner !== 'you' ? 'their' : whose(owner);
}

export function faceDownName(cards: FaceDownCards, controller: Player): string {
  return { picked: 'that face-down card', self: 'this card', yours: `${whose(controller)} face-down cards` }[cards];
}

export function modeName(mode: AttackMode): string {
  return mode === 'bombard' || mode === 'ion-cannon' ? keywordName(mode) : `a ${mode} attack`;
}
