import { itemAt } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { chanceTo } from '../battle/pass-or-play.js';
import { ARENAS } from '../cards/card.js';
import type { Phase, Step } from '../contract/terms.js';
import { type Game, tell } from '../game.js';
import type { Level } from '../setup/setup.js';
import { allUnits, DARK, LIGHT, newTurnRecord, SEATS, sideOf, type TcgState } from '../state.js';
import { drawCards } from '../zones/cards.js';
import { changeForce } from '../zones/resources.js';
import { advanceUnit } from '../zones/units.js';
import { arenasControlled, resultOfTurn } from './ending.js';
import { type Frame, schedule } from './frames.js';

const FORCE_A_TURN = 4;

const COMMAND: readonly Step[] = ['dark-build', 'light-build', 'dark-retreat', 'light-retreat'];
const BATTLE: readonly Step[] = ['battle-start', ...ARENAS, 'battle-end'];

/** The steps of each level. After the last, the turn ends and the next starts at `ready`. */
const STEPS: Readonly<Record<Level, readonly Step[]>> = {
  beginner: ['ready', ...BATTLE],
  intermediate: ['placement', 'ready', ...BATTLE],
  complete: ['mulligan', 'placement', 'ready', ...COMMAND, ...BATTLE],
};

export function phaseOf(step: Step): Phase {
  if (step === 'mulligan' || step === 'placement') return 'setup';
  if (step === 'ready') return 'ready';
  return BATTLE.includes(step) ? 'battle' : 'command';
}

export function firstStep(level: Level): Step {
  return itemAt(STEPS[level], 0);
}

function inEveryArena(state: TcgState, seat: Seat): boolean {
  return ARENAS.every((arena) => sideOf(state, seat).units.some(({ zone }) => zone === arena));
}

function rollForBuildPoints(game: Game): void {
  const { state } = game;
  const roll = game.chance.roll();
  for (const seat of SEATS) sideOf(state, seat).buildPoints = roll + (inEveryArena(state, seat) ? 1 : 0);
  tell(game, { type: 'build-rolled', roll, points: state.sides.map((side) => side.buildPoints) });
}

function readyPhase(game: Game): Frame[] {
  const { state } = game;
  state.turn++;
  tell(game, { type: 'turn-started', turn: state.turn });
  for (const unit of allUnits(state)) {
    unit.tapped = false;
    if (state.level === 'intermediate') advanceUnit(game, unit);
  }
  if (state.level !== 'beginner') for (const seat of SEATS) changeForce(game, seat, FORCE_A_TURN);
  if (state.level !== 'complete') return [];
  rollForBuildPoints(game);
  return [{ kind: 'moment', moment: 'build-roll' }];
}

function drawAndBuild(game: Game, seat: Seat): Frame[] {
  drawCards(game, seat, 1);
  return [{ kind: 'build', seat, restacked: false }];
}

/** Does what opens a step, and gives the rest of its work in order. */
function open(game: Game, step: Step): Frame[] {
  switch (step) {
    case 'mulligan':
      return SEATS.map((seat) => ({ kind: 'mulligan', seat }));
    case 'placement':
      return [{ kind: 'placement', seat: DARK, opening: true }];
    case 'ready':
      return readyPhase(game);
    case 'dark-build':
      return drawAndBuild(game, DARK);
    case 'light-build':
      return drawAndBuild(game, LIGHT);
    case 'dark-retreat':
      return [{ kind: 'retreat', seat: DARK }];
    case 'light-retreat':
      return [{ kind: 'retreat', seat: LIGHT }];
    case 'battle-start':
      return [{ kind: 'moment', moment: 'battle-starts' }, chanceTo('open')];
    case 'space':
    case 'ground':
    case 'character':
      return [
        { kind: 'moment', moment: `${step}-step-starts` },
        chanceTo('open'),
        { kind: 'arena', arena: step },
        { kind: 'moment', moment: `${step}-step-ends` },
      ];
    case 'battle-end':
      return [{ kind: 'moment', moment: 'battle-ends' }];
  }
}

export function startStep(game: Game, step: Step): void {
  game.state.step = step;
  const phase = phaseOf(step);
  if (phase === 'command' || phase === 'battle') tell(game, { type: 'step-started', phase, step });
  schedule(game.state, ...open(game, step));
}

function endTurn(game: Game): void {
  const { state } = game;
  state.lasting = [];
  state.delayed = [];
  state.thisTurn = newTurnRecord();
  for (const side of state.sides) side.buildPoints = 0;
  tell(game, { type: 'turn-ended', turn: state.turn, control: SEATS.map((seat) => arenasControlled(state, seat)) });
  state.result = resultOfTurn(state);
}

export function startNextStep(game: Game): void {
  const { state } = game;
  const steps = STEPS[state.level];
  const next = steps[steps.indexOf(state.step) + 1];
  if (next === undefined) endTurn(game);
  if (!state.result) startStep(game, next ?? 'ready');
}
