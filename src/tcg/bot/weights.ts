/** What the evaluation makes of things. Worth is in strength: a lone unit of power 4 and health 4 has about 4. */
export const WEIGHTS = {
  // Units
  /** The share of its threat that a unit gains for each point of speed. */
  speed: 0.008,
  /** The threat, in dice, of an ability whose results the table does not show yet. */
  ability: 0.25,
  /** The damage that the last hit on a unit wastes, and which so adds to its life. */
  wastedDamage: 0.5,
  shields: 0.28,
  armor: 0.5,
  /** How many more times a unit would Evade, given the Force. */
  evades: 1.5,
  /** The share of its Bombard or Ion Cannon that a unit brings to the other arena, once its own is clear. */
  reach: 0.5,
  /** The share of its strength that a unit has in the build zone. Less than all, or it would wait for ever. */
  reserve: 0.85,
  /** The share of a unit that its counters are worth before it is finished. */
  unfinished: 0.7,

  // Holdings
  buildPoint: 0.6,
  setupPoint: 0.75,
  /** The first Force. Each further one is worth less, since more comes every turn. */
  force: 0.25,
  plentyOfForce: 8,
  unitCard: 0.4,
  battleCard: 0.6,
  otherCard: 0.25,
  /** An effect that is still to come, or a Location's ability. Its player chose to pay for it. */
  promise: 0.8,
  /** A unit in every arena earns a build point a turn, and tends to go on doing so. */
  everyArena: 1.5,

  // Winning
  /** The lead that makes an arena about three to one, and how that grows with all the strength in it. */
  clearLead: 2.5,
  leadPerStrength: 0.1,
  /** The chance that a player who has yet to build gets a new unit into a given arena. */
  lateArrival: 0.5,
  /** Keeps the bot trying when the game looks won or lost. */
  material: 0.004,
};
