import { itemAt } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { opponentOf } from '../model/state.js';
import type { Front } from './strength.js';
import { WEIGHTS } from './weights.js';

/* From how the arenas stand to the chance of controlling two of them first. */

/** One way in which an arena can stand as the turn ends. */
interface Outcome {
  chance: number;
  /** The chance of having the arena in the end. */
  holds: number;
}

/** An arena is ours, theirs or nobody's as the turn ends. */
export interface Prospect {
  ours: Outcome;
  theirs: Outcome;
  open: Outcome;
}

/** What bears on an arena besides the units that are known to be bound for it. */
export interface Surroundings {
  /** Our lead in all that. */
  lead: number;
  /** How much could yet change, in strength. */
  doubt: number;
  /** The chance that the opponent brings in a new unit that lasts the turn. */
  lateArrival: number;
}

function logistic(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}

/** Our lead in an arena, on average. */
export function leadIn(front: Front, you: Seat): number {
  let lead = 0;
  front.forEach(({ presence, strength, reserve }, seat) => {
    lead += (seat === you ? 1 : -1) * (presence * strength + (1 - presence) * reserve);
  });
  return lead;
}

export function prospectOf(front: Front, you: Seat, { lead, doubt, lateArrival }: Surroundings): Prospect {
  const ours = itemAt(front, you);
  const theirs = itemAt(front, opponentOf(you));
  const holds = (own: number, other: number, control: number): number => {
    const scale = WEIGHTS.clearLead + WEIGHTS.leadPerStrength * (own + other) + doubt;
    const dice = WEIGHTS.diceDoubt * (ours.doubt + theirs.doubt);
    return logistic((own - other + lead + WEIGHTS.control * control) / Math.sqrt(scale * scale + dice));
  };
  const here = ours.presence;
  const there = theirs.presence;
  const unopposed = here * (1 - there);
  const late = unopposed * lateArrival;
  const empty = (1 - here) * (1 - there);
  const holdsAlone = holds(ours.strength, theirs.reserve, 1);
  const holdsEmpty = holds(ours.reserve, theirs.reserve, 0);
  const holdsContested = holds(ours.strength, theirs.strength, 0);
  const open = here * there + late + empty * (1 - lateArrival);
  const held = here * there * holdsContested + late * holdsAlone + empty * (1 - lateArrival) * holdsEmpty;
  return {
    ours: { chance: unopposed - late, holds: holdsAlone },
    theirs: { chance: 1 - open - unopposed + late, holds: holds(ours.reserve, theirs.strength, -1) },
    open: { chance: open, holds: open > 0 ? held / open : 0 },
  };
}

function twoOfThree(a: number, b: number, c: number): number {
  return a * b + a * c + b * c - 2 * a * b * c;
}

export interface Chances {
  won: number;
  lost: number;
  /** The chance of winning in the end, if the game goes on. */
  later: number;
}

/**
 * @param mayEnd False in set-up, when control wins nothing.
 * @param edge Our lead, as log odds, in what can be spent wherever it counts most.
 */
export function chancesOf(prospects: readonly Prospect[], mayEnd: boolean, edge: number): Chances {
  const [first, second, third] = [itemAt(prospects, 0), itemAt(prospects, 1), itemAt(prospects, 2)];
  const won = mayEnd ? twoOfThree(first.ours.chance, second.ours.chance, third.ours.chance) : 0;
  const lost = mayEnd ? twoOfThree(first.theirs.chance, second.theirs.chance, third.theirs.chance) : 0;
  let goesOn = 0;
  let wins = 0;
  for (const a of [first.ours, first.theirs, first.open]) {
    for (const b of [second.ours, second.theirs, second.open]) {
      for (const c of [third.ours, third.theirs, third.open]) {
        const ours = Number(a === first.ours) + Number(b === second.ours) + Number(c === third.ours);
        const theirs = Number(a === first.theirs) + Number(b === second.theirs) + Number(c === third.theirs);
        if (mayEnd && (ours > 1 || theirs > 1)) continue;
        const chance = a.chance * b.chance * c.chance;
        goesOn += chance;
        wins += chance * twoOfThree(a.holds, b.holds, c.holds);
      }
    }
  }
  const favoured = wins * Math.exp(edge);
  return { won, lost, later: goesOn > 1e-12 ? favoured / (favoured + Math.max(1e-300, goesOn - wins)) : 0.5 };
}
