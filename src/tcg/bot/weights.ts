/** What the evaluation makes of things. Worth is in strength: a lone unit of power 4 and health 4 has about 4. */
export const WEIGHTS = {
  // Units
  /** How much of an enemy's attack a unit gains by acting ahead of it, and not after it. */
  firstStrike: 0.6,
  /** The threat, in dice, of an ability whose results the table does not show yet. */
  ability: 0.1,
  /** The damage that the last hit on a unit wastes, and which so adds to its life. */
  wastedDamage: 1.2,
  shields: 0.28,
  armor: 0.5,
  /** How many more times a unit would Evade, given the Force. */
  evades: 2.8,
  /** What Bombard or Ion Cannon adds to the other arena, once the unit's own is clear and none can hit back. */
  reach: 0.9,
  /** The share of its strength that a unit has in the build zone. Less than all, or it would wait for ever. */
  reserve: 0.76,
  /** The share of a unit that its counters are worth before it is finished. */
  unfinished: 0.9,

  // Holdings
  buildPoint: 0.55,
  setupPoint: 0.95,
  /** The first Force. Each further one is worth less, since more comes every turn. */
  force: 0.28,
  plentyOfForce: 8,
  /** The cost of having no Force for a unit that is in danger, beyond what the odds say. Boosts make it likelier. */
  unguarded: 2,
  unitCard: 0.45,
  battleCard: 1.5,
  otherCard: 0.5,
  /** The most cards that it keeps from a mulligan, since set-up needs a choice of units. */
  keptCards: 2,
  /** An effect that is still to come, or a Location's ability. Its player chose to pay for it. */
  promise: 0.8,
  /** A unit in every arena earns a build point a turn, and tends to go on doing so. */
  everyArena: 0.7,

  // Winning
  /** How much of a lead in one arena helps in the others, by drawing reinforcements away from them. */
  spillover: 0.3,
  /** The lead that makes an arena about three to one, and how that grows with all the strength in it. */
  clearLead: 2.3,
  leadPerStrength: 0.09,
  /** The chance that a player who has yet to build gets a new unit into a given arena. */
  lateArrival: 0.6,
  /** Keeps the bot trying when the game looks won or lost. */
  material: 0.002,
};
