import type { Prompt } from '../../engine/prompt.js';
import type { Seat } from '../../engine/seat.js';
import type { TcgAction, TcgRefusal } from '../contract/actions.js';
import type { DecisionKind, PromptKind } from '../contract/terms.js';
import type { Game } from '../game.js';
import { type Copy, nameOf, type TcgState } from '../state.js';

/*
 * What the running frame does next: a deed, or one of two kinds of decision.
 * These are worked out from the state whenever needed, and never stored. Working one out changes nothing.
 */

/** Changes the draft from which it was worked out. */
export type Deed = (game: Game) => void;

/** An action is legal exactly when it is judged to be a deed. Listing drops the deed, and acting runs it. */
export type Verdict = Deed | TcgRefusal;

export type Option = Prompt['options'][number];

/** A decision that is made with `choose`. */
export interface Question {
  kind: 'prompt';
  prompt: PromptKind;
  seat: Seat;
  text: string;
  options: Option[];
  min: number;
  max: number;
  /** How many options there are is a secret, so it must not decide whether the seat is asked. */
  secret: boolean;
  answer(game: Game, picked: string[]): void;
}

/** A decision among actions. */
export interface Offer {
  kind: Exclude<DecisionKind, 'prompt'>;
  seat: Seat;
  /** Every action but `pass` that could be legal. `judge` decides which are. */
  candidates(): TcgAction[];
  /** Undefined for a type of action that has no place here. */
  judge(action: TcgAction): Verdict | undefined;
  /** Whether, by what the whole table can see, the seat's hidden cards might give it something to do. */
  mightSurprise(): boolean;
  /** What happens when the seat passes, or has nothing else to do. */
  pass: Deed;
  /** Why the seat may not choose to pass. */
  noPass?: TcgRefusal;
}

export type Decision = Question | Offer;
export type Next = Deed | Decision;

type Asked = Pick<Question, 'seat' | 'text' | 'options'> & Partial<Pick<Question, 'min' | 'max' | 'secret'>>;

/** A question, for one option unless told otherwise. It never asks for more options than there are. */
export function ask(prompt: PromptKind, asked: Asked, answer: Question['answer']): Question {
  const { seat, text, options, min = 1, max = 1, secret = false } = asked;
  const most = options.length;
  return {
    kind: 'prompt',
    prompt,
    seat,
    text,
    options,
    min: Math.min(min, most),
    max: Math.min(max, most),
    secret,
    answer,
  };
}

export function cardOptions(state: TcgState, copies: readonly Copy[]): Option[] {
  return copies.map((copy) => ({ id: copy.id, label: nameOf(state, copy) }));
}

/** Those of the cards that were picked, in their own order. */
export function pickedFrom<T extends Copy>(copies: readonly T[], picked: readonly string[]): T[] {
  const ids = new Set(picked);
  return copies.filter(({ id }) => ids.has(id));
}

export const never = (): boolean => false;
