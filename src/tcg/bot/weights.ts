/**
 * What the evaluation makes of things. Worth is in strength: a lone unit of power 4 and health 4 has about 4.
 * Most are rounded from a least-squares fit of the evaluation to how seeded games went on.
 */
export const WEIGHTS = {
  // Units
  /** How much of an enemy's attack a unit gains by acting ahead of it, and not after it. */
  firstStrike: 0.56,
  /** The threat, in dice, of an ability that is not played during an attack. */
  ability: 0.1,
  /** How much of what a unit costs beyond its numbers its other abilities are worth. */
  talent: 0.4,
  /** The damage that the last hit on a unit wastes, and which so adds to its life. */
  wastedDamage: 1.2,
  shields: 0.28,
  armor: 0.5,
  /** How many more times a unit would Evade, given the Force. */
  evades: 3.3,
  /** What Bombard or Ion Cannon adds to the other arena, once the unit's own is clear and none can hit back. */
  reach: 0.9,
  /** The share of its strength that a unit has in the build zone. Less than all, or it would wait for ever. */
  reserve: 0.87,
  /** The share of a unit that its counters are worth, for each turn until it is finished. */
  unfinished: 0.88,

  // Reinforcements
  /** The share of its strength that a unit has in the hand, and how much more as set-up starts. */
  inHand: 0.18,
  inOpeningHand: 0.2,
  /** The build points that the units in a hand can expect before the game is decided. */
  pointsToCome: 6,
  /** What a card adds to its arena that could join a stack there. */
  stackableCard: 0.55,
  /** The strength that an unseen card has for each arena. */
  unseenUnit: 0.7,

  // Holdings
  buildPoint: 0.95,
  setupPoint: 0.92,
  unseenCounter: 0.5,
  /** The first Force. Each further one is worth less, since more comes every turn. */
  force: 0.16,
  /** The Force beyond which more adds little, and how much each Force that the hand asks for adds to that. */
  plentyOfForce: 4,
  forceWanted: 0.6,
  /** The cost of having no Force for a unit that is in danger, beyond what the odds say. Boosts make it likelier. */
  unguarded: 2,
  unitCard: 0.2,
  battleCard: 1.27,
  otherCard: 0.42,
  unseenCard: 0.55,
  /** The most cards that it keeps from a mulligan, since set-up needs a choice of units. */
  keptCards: 2,
  /** An effect that is still to come, or a Location's ability. Its player chose to pay for it. */
  promise: 0.8,
  /** A unit in every arena earns a build point a turn, and tends to go on doing so. */
  everyArena: 0.5,

  // Winning
  /** The share of the holdings that counts in each arena. */
  spread: 0.23,
  /** What they add besides to the log odds of winning, since they can be spent where the game is decided. */
  focus: 0.14,
  /** How much of a lead in one arena helps in the others, by drawing reinforcements away from them. */
  spillover: 0.21,
  /** The head start of the side that controls an arena already. */
  control: 0.43,
  /** The lead that makes an arena about three to one, and how that grows with all the strength in it. */
  clearLead: 2.25,
  leadPerStrength: 0.02,
  /** How it grows with this turn's dice, and with each point that is yet to be placed or built. */
  diceDoubt: 0.45,
  setupDoubt: 0.13,
  buildDoubt: 0.1,
  /** The chance that a player who has yet to build gets a new unit into a given arena. */
  lateArrival: 0.55,
  /** Keeps the bot trying when the game looks won or lost. */
  material: 0.001,
};
