import { sum } from '../../engine/lists.js';
import { type Arena, isArena } from '../model/card.js';
import { innermost, openDamage } from '../model/frames.js';
import type { ArenaRef, FaceDownCards, Fact, StepName } from '../model/selectors.js';
import { type FaceDown, type Scope, SEATS, type TcgState } from '../model/state.js';
import type { Table } from './table.js';

/* The nouns of the vocabulary that are read straight from the state. */

export function factOf(state: TcgState, fact: Fact): number {
  const { attacks, buildRoll = 0, attacksBefore = 0 } = state.thisTurn;
  switch (fact) {
    case 'pending-damage':
      return openDamage(state)?.amount ?? 0;
    case 'build-roll':
      return buildRoll;
    case 'hits':
      return attacks.at(-1)?.hits ?? 0;
    case 'attack-damage':
      return sum(Object.values(innermost(state, 'attack')?.dealt ?? {}));
    case 'defender-damage': {
      const attack = innermost(state, 'attack');
      return attack?.dealt?.[attack.defender.key] ?? 0;
    }
    case 'step-attacks':
      return attacks.length - attacksBefore;
  }
}

export function arenaFor({ state: { step } }: Table, { arena }: Scope, which: ArenaRef): Arena | null {
  if (which === 'battle-arena') return isArena(step) ? step : null;
  return which === 'chosen-arena' ? arena : which;
}

export function isStep(table: Table, { source }: Scope, wanted: StepName): boolean {
  const { step } = table.state;
  if (wanted === 'build') return step === 'dark-build' || step === 'light-build';
  if (wanted === 'battle') return isArena(step);
  return step === (wanted === 'here' ? table.find(source.key)?.zone : wanted);
}

/** The face-down cards that an effect means, each with its owner. */
export function faceDownCards(table: Table, { source, faceDown }: Scope, which: FaceDownCards): [FaceDown, number][] {
  const id = which === 'self' ? source.id : faceDown;
  return SEATS.flatMap((seat) =>
    table
      .side(seat)
      .building.filter((card) => (which === 'yours' ? seat === source.seat : card.id === id))
      .map((card): [FaceDown, number] => [card, seat]),
  );
}
