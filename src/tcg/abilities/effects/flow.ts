import type { Seat } from '../../../engine/seat.js';
import { ARENAS, type Arena, SIDES } from '../../cards/card.js';
import { ask, cardOptions, type Deed, type Option, pickedFrom, type Question } from '../../flow/decision.js';
import type { Resolution } from '../../flow/frames.js';
import { type Game, refOf, tell } from '../../game.js';
import { opponentOf, sideOf, type TcgState } from '../../state.js';
import { changeForce } from '../../zones/resources.js';
import type { Effect, EffectOf, FlowEffect } from '../ability.js';
import { choose, discard, exists, provided } from '../compose.js';
import { promptText } from '../resolution.js';
import { holds, seatOf, select } from '../selection.js';
import { sentences } from '../wording/effects.js';
import { capitalized } from '../wording/nouns.js';

const YES_OR_NO: Option[] = [
  { id: 'yes', label: 'Yes' },
  { id: 'no', label: 'No' },
];

function runNext(play: Resolution, effects: readonly Effect[]): void {
  play.effects = [...effects, ...play.effects];
}

function chooseUnits(state: TcgState, play: Resolution, effect: EffectOf<'choose-units'>): Question {
  const seat = seatOf(play, effect.by);
  const units = select(state, play, effect.units);
  const options = cardOptions(state, units);
  const asked = { seat, text: promptText(state, play), options, min: effect.min, max: effect.max ?? units.length };
  return ask('choose-units', asked, (game, picked) => {
    const chosen = pickedFrom(units, picked);
    play.chosen = chosen.map(({ id }) => id);
    if (chosen.length > 0) tell(game, { type: 'units-chosen', seat, units: chosen.map((unit) => refOf(state, unit)) });
  });
}

export function arenasToChoose(state: TcgState, { withoutAttack }: EffectOf<'choose-arena'>): Arena[] {
  return ARENAS.filter((arena) => !withoutAttack || !state.thisTurn.attacksFrom.includes(arena));
}

export function arenaOptions(arenas: readonly Arena[]): Option[] {
  return arenas.map((arena) => ({ id: arena, label: capitalized(arena) }));
}

export function announceArena(game: Game, seat: Seat, picked: readonly string[]): Arena | null {
  const arena = ARENAS.find((each) => picked.includes(each)) ?? null;
  if (arena) tell(game, { type: 'arena-chosen', seat, arena });
  return arena;
}

function chooseArena(state: TcgState, play: Resolution, effect: EffectOf<'choose-arena'>): Question {
  const { seat } = play.source;
  const options = arenaOptions(arenasToChoose(state, effect));
  return ask('choose-arena', { seat, text: promptText(state, play), options }, (game, picked) => {
    play.arena = announceArena(game, seat, picked);
  });
}

function chooseMode(state: TcgState, play: Resolution, { modes }: EffectOf<'choose-mode'>): Question {
  const options = modes.map((effects, index) => ({ id: `mode-${index}`, label: sentences(effects) }));
  return ask('choose-mode', { seat: play.source.seat, text: promptText(state, play), options }, (_game, [picked]) => {
    runNext(play, modes[options.findIndex(({ id }) => id === picked)] ?? []);
  });
}

function may(state: TcgState, play: Resolution, { effects }: EffectOf<'may'>): Question {
  const asked = { seat: play.source.seat, text: promptText(state, play), options: YES_OR_NO };
  return ask('confirm', asked, (_game, [picked]) => runNext(play, picked === 'yes' ? effects : []));
}

function unlessPaid(state: TcgState, play: Resolution, effect: EffectOf<'unless-paid'>): Deed | Question {
  const { force, payableIf, effects } = effect;
  const seat = opponentOf(play.source.seat);
  const canPay = sideOf(state, seat).force >= force && (!payableIf || holds(state, play, payableIf));
  if (!canPay) return () => runNext(play, effects);
  const options = [
    { id: 'pay', label: `Pay ${force} Force` },
    { id: 'decline', label: sentences(effects) },
  ];
  return ask('pay-force', { seat, text: promptText(state, play), options }, (game, [picked]) =>
    picked === 'pay' ? changeForce(game, seat, -force) : runNext(play, effects),
  );
}

function cullings(crowd: number): Effect[] {
  return SIDES.flatMap((owner) =>
    ARENAS.map((arena) => {
      const units = { owner, in: arena };
      return provided(exists(units, crowd), choose(units, owner), discard('chosen'));
    }),
  );
}

export function flowEffect(state: TcgState, play: Resolution, effect: FlowEffect): Deed | Question {
  switch (effect.kind) {
    case 'choose-units':
      return chooseUnits(state, play, effect);
    case 'choose-arena':
      return chooseArena(state, play, effect);
    case 'choose-mode':
      return chooseMode(state, play, effect);
    case 'may':
      return may(state, play, effect);
    case 'if':
      return () => runNext(play, holds(state, play, effect.condition) ? effect.effects : []);
    case 'unless-paid':
      return unlessPaid(state, play, effect);
    case 'later':
      return () => {
        const resolution: Resolution = { ...play, origin: 'delayed', effects: effect.effects };
        state.delayed = [...state.delayed, { moment: effect.moment, resolution }];
      };
    case 'cull':
      return () => runNext(play, cullings(effect.crowd));
  }
}
