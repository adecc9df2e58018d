import type { Price } from '../../engine/explanation.js';
import type { Prompt } from '../../engine/prompt.js';
import type { Seat } from '../../engine/seat.js';
import type { RefusalCode, TcgAction } from '../model/actions.js';
import type { Copy } from '../model/state.js';
import type { DecisionKind, PromptKind } from '../model/terms.js';
import type { Draft, Table } from './table.js';

/*
 * What the running frame does next: a change, or one of two kinds of decision.
 * These are worked out from the table whenever needed, and never stored. Working one out changes nothing.
 */

/** Changes the draft from which it was worked out. */
export type Change = (draft: Draft) => void;

/** Why an action is not legal. Most are dropped unread while actions are listed, so the words are made on demand. */
export class Objection {
  constructor(
    readonly code: RefusalCode,
    readonly explain: () => string,
  ) {}
}

export function object(code: RefusalCode, explain: () => string): Objection {
  return new Objection(code, explain);
}

/** It never repeats the id, so that a hidden card and a card that does not exist are refused alike. */
export function noSuchCard(what: string): Objection {
  return object('no-such-card', () => `That id is not ${what}. Take ids from the current state.`);
}

/** A change that takes Force or build points. Few callers ask how much, so that is worked out on demand. */
export type PricedChange = Change & { price?: (() => Partial<Price>) | undefined };

export function priced(price: PricedChange['price'], change: PricedChange): PricedChange {
  change.price = price;
  return change;
}

/** An action is legal exactly when it is judged to be a change. Listing drops the change, and acting runs it. */
export type Judgement = PricedChange | Objection;

export type Option = Prompt['options'][number];

/** A decision that is made with `choose`. */
export interface Question {
  kind: 'prompt';
  prompt: PromptKind;
  seat: Seat;
  text(): string;
  options: Option[];
  min: number;
  max: number;
  /** How many options there are is a secret, so it must not decide whether the seat is asked. */
  secret: boolean;
  /** The ids picked would tell the others about hidden cards, so they see an empty answer. */
  hidesAnswer: boolean;
  /** The options tell the seat about cards that it could not see. */
  reveals: boolean;
  /** What an answer takes at once. */
  priceOf(picked: readonly string[]): Partial<Price>;
  answer(draft: Draft, picked: string[]): void;
}

/** A decision among actions. */
export interface ActionDecision {
  kind: Exclude<DecisionKind, 'prompt'>;
  seat: Seat;
  /** Every action but `pass` that could be legal. `judge` decides which are. */
  candidates(): TcgAction[];
  /** Undefined for a type of action that has no place here. */
  judge(action: TcgAction): Judgement | undefined;
  /** Whether, by what the whole table can see, the seat's hidden cards might give it something to do. */
  mightHaveHiddenPlay(): boolean;
  /** What happens when the seat passes, or has nothing else to do. */
  pass: Change;
  /** Why the seat may not choose to pass. */
  noPass?: Objection;
}

export type Decision = Question | ActionDecision;
export type Next = Change | Decision;

type Asked = Pick<Question, 'seat' | 'text' | 'options'> &
  Partial<Pick<Question, 'min' | 'max' | 'secret' | 'hidesAnswer' | 'reveals' | 'priceOf'>>;

const isFree: Question['priceOf'] = () => ({});

/** A question, for one option unless told otherwise. It never asks for more options than there are, nor offers any that cannot be taken. */
export function ask(prompt: PromptKind, asked: Asked, answer: Question['answer']): Question {
  const {
    seat,
    text,
    min = 1,
    max = 1,
    secret = false,
    hidesAnswer = false,
    reveals = false,
    priceOf = isFree,
  } = asked;
  const options = max > 0 ? asked.options : [];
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
    hidesAnswer,
    reveals,
    priceOf,
    answer,
  };
}

/** What a label calls a card being built that its reader has not seen. */
export const FACE_DOWN_CARD = 'Face-down card';

export const YES_OR_NO: Option[] = [
  { id: 'yes', label: 'Yes' },
  { id: 'no', label: 'No' },
];

export function cardOptions(table: Table, copies: readonly Copy[]): Option[] {
  return copies.map((copy) => ({ id: copy.id, label: table.name(copy) }));
}

/** Those of the cards that were picked, in their own order. */
export function pickedFrom<T extends Copy>(copies: readonly T[], picked: readonly string[]): T[] {
  const ids = new Set(picked);
  return copies.filter(({ id }) => ids.has(id));
}

export const never = (): boolean => false;
export const nothing: Change = () => {};
