import { itemAt } from '../../engine/lists.js';
import { counted } from '../../engine/prose.js';
import type { Seat } from '../../engine/seat.js';
import {
  type ActionDecision,
  type Decision,
  type Judgement,
  Objection,
  object,
  type Question,
} from '../board/decision.js';
import { beginStandingPass, endStandingPass } from '../board/standing-pass.js';
import type { ActionOf, TcgAction } from '../model/actions.js';
import { opponentOf, type TcgState } from '../model/state.js';

/** The most optional plays and moves that a player gets in one turn, so that every turn ends. */
const PLAY_LIMIT = 200;

const OPTIONAL: ReadonlySet<TcgAction['type']> = new Set([
  'build',
  'deploy',
  'move',
  'restack',
  'board',
  'attach',
  'retreat',
  'play-card',
  'activate',
]);

/** What ends the opponent's standing pass. */
const PLAYS: ReadonlySet<TcgAction['type']> = new Set(['play-card', 'activate', 'deploy']);

const EXPECTED: Readonly<Record<Decision['kind'], string>> = {
  prompt: 'A prompt is open. Answer it with `choose`.',
  placement: 'This is set-up. Use `play-unit` or `partial-build`, or `pass` to finish.',
  build:
    'This is your build step. Use `build`, `deploy`, `move`, `restack`, `board`, `attach`, `play-card`, `activate` or `pass`.',
  retreat: 'This is your retreat step. Use `retreat` or `pass`.',
  'unit-turn': 'One of your units is to act. Use `attack`, `activate` or `pass`.',
  'open-chance': 'This is an open chance to play. Use `play-card`, `activate` or `pass`.',
  'attack-chance': 'This is the chance to play before an attack roll. Use `play-card`, `activate` or `pass`.',
  'reroll-chance': 'This is the chance to reroll. Use `play-card`, `activate` or `pass`.',
  'prevention-chance': 'This is the chance to prevent damage. Use `play-card`, `activate` or `pass`.',
  'rescue-chance': 'This is the chance to save a unit that damage has destroyed. Use `play-card` or `pass`.',
  'disrupt-chance': 'This is the chance to disrupt a play. Use `play-card`, `activate` or `pass`.',
  bid: 'A contest is on. Use `bid`, or `pass` to stand on a bid.',
};

export function hasPlaysLeft(state: TcgState, seat: Seat): boolean {
  return itemAt(state.thisTurn.plays, seat) < PLAY_LIMIT;
}

function wrongStep(decision: Decision, action: TcgAction): Judgement {
  return object('wrong-step', () => `\`${action.type}\` has no place now. ${EXPECTED[decision.kind]}`);
}

function judgeAnswer({ options, min, max, hidesAnswer, answer }: Question, picked: string[]): Judgement {
  const offered = new Set(options.map(({ id }) => id));
  if (!picked.every((id) => offered.has(id))) {
    return object('invalid-choice', () => 'That is not an option. Take ids from `prompt.options`.');
  }
  if (new Set(picked).size < picked.length) return object('invalid-choice', () => 'Name each option only once.');
  if (picked.length < min || picked.length > max) {
    const wanted = min === max ? `exactly ${counted(max, 'option')}` : `from ${min} to ${counted(max, 'option')}`;
    return object('invalid-choice', () => `Choose ${wanted}, not ${picked.length}.`);
  }
  return (draft) => {
    if (hidesAnswer) draft.cover = { type: 'choose', options: [] };
    answer(draft, picked);
  };
}

function judgePass({ kind, seat, pass, noPass }: ActionDecision, { until }: ActionOf<'pass'>): Judgement {
  if (noPass) return noPass;
  return (draft) => {
    draft.tell({ type: 'player-passed', seat, decision: kind, ...(until && { until }) });
    if (until) beginStandingPass(draft.state, seat);
    pass(draft);
  };
}

function judgePlay(state: TcgState, decision: ActionDecision, action: TcgAction): Judgement {
  const judgement = decision.judge(action) ?? wrongStep(decision, action);
  if (judgement instanceof Objection || !OPTIONAL.has(action.type)) return judgement;
  const { seat } = decision;
  if (!hasPlaysLeft(state, seat)) {
    return object('play-limit', () => `You have made ${PLAY_LIMIT} plays and moves this turn. Attack or pass.`);
  }
  return (draft) => {
    const { plays } = state.thisTurn;
    state.thisTurn.plays = plays.with(seat, itemAt(plays, seat) + 1);
    if (PLAYS.has(action.type)) endStandingPass(state, opponentOf(seat));
    judgement(draft);
  };
}

/** The one judge of what is legal, for listing actions and for taking them. */
export function judge(state: TcgState, decision: Decision, action: TcgAction): Judgement {
  if (decision.kind === 'prompt') {
    return action.type === 'choose' ? judgeAnswer(decision, action.options) : wrongStep(decision, action);
  }
  return action.type === 'pass' ? judgePass(decision, action) : judgePlay(state, decision, action);
}

export function isLegal(state: TcgState, decision: Decision, action: TcgAction): boolean {
  return typeof judge(state, decision, action) === 'function';
}

/** Every answer of one option or none. Of longer answers, a spread in which every option appears. */
function sampleAnswers({ options, min, max }: Question): string[][] {
  const ids = options.map(({ id }) => id);
  const answers: string[][] = min === 0 ? [[]] : [];
  const shortest = Math.max(min, 1);
  for (let from = 0; from < ids.length; from += shortest)
    answers.push(from + shortest > ids.length ? ids.slice(-shortest) : ids.slice(from, from + shortest));
  if (max > shortest) answers.push(ids.slice(0, max));
  return answers;
}

export function actionsFor(state: TcgState, decision: Decision): TcgAction[] {
  if (decision.kind === 'prompt') return sampleAnswers(decision).map((options) => ({ type: 'choose', options }));
  const candidates: TcgAction[] = [...decision.candidates(), { type: 'pass' }];
  return candidates.filter((action) => isLegal(state, decision, action));
}
