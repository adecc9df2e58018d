import { type Explanation, FREE, type Price } from '../../engine/explanation.js';
import { distinctLabels } from '../../engine/labels.js';
import { itemAt } from '../../engine/lists.js';
import { counted, listed } from '../../engine/prose.js';
import { abilitiesOf, isLuckyReroll, scopeOfAbility } from '../board/abilities.js';
import { type ActionDecision, Objection, type Option, type Question } from '../board/decision.js';
import { amountOf } from '../board/selection.js';
import type { Table } from '../board/table.js';
import { effectsText } from '../effects/prompts.js';
import type { ActionOf, Stacking, TcgAction } from '../model/actions.js';
import { innermost } from '../model/frames.js';
import { keywordName, takesValue } from '../model/keywords.js';
import { newInPlay, withId } from '../model/state.js';
import type { PromptKind, Zone } from '../model/terms.js';
import { decisionOf } from '../phases/flow.js';
import { zoneName } from '../wording/nouns.js';
import { cardNames } from './card-names.js';
import { labelledOptions } from './options.js';

/* A label and a price for each legal action. A label leaves the price out, so that a client can set it apart. */

/** Longer words about an ability are cut, to fit a button. */
const LONGEST_EFFECT = 60;
const MOST_NAMED_OPTIONS = 3;

/** Null where the options say what they do. */
const VERBS: Readonly<Partial<Record<PromptKind, string | null>>> = {
  mulligan: 'Exchange',
  discard: 'Discard',
  'discard-opponent-card': 'Discard',
  search: 'Take',
  recover: 'Take back',
  reroll: 'Reroll',
  untap: 'Untap',
  'secret-bid': 'Bid',
  'name-card': 'Name',
  'name-type': 'Name',
  'copy-play': 'Copy',
  'order-cards': 'Put back',
  confirm: null,
  replace: null,
  'choose-mode': null,
  'pay-force': null,
  'pay-cost': null,
  upkeep: null,
  'trigger-order': null,
};

function answerLabel({ prompt }: Question, picked: readonly string[]): string {
  const { [prompt]: verb = 'Choose' } = VERBS;
  if (picked.length === 0) return prompt === 'mulligan' ? 'Keep your hand' : `${verb ?? 'Choose'} none`;
  const isLong = picked.length > MOST_NAMED_OPTIONS;
  const words = listed(isLong ? [...picked.slice(0, 2), `${picked.length - 2} more`] : picked);
  return verb ? `${verb} ${words}` : words;
}

/** The options of a payment name a cost, or what comes of paying none. */
function optionWords({ id, label }: Option): string {
  const words = label.replace(/\.$/, '');
  if (id === 'decline' && !words.startsWith('Pay nothing')) return `Pay nothing: ${words}`;
  return id.startsWith('cost-') && /^\d/.test(words) ? `Pay ${words}` : words;
}

function explainAnswers(table: Table, question: Question, actions: readonly TcgAction[]): Explanation[] {
  const words = new Map(labelledOptions(table, question).map((option) => [option.id, optionWords(option)]));
  const answers = actions.map((action) => (action.type === 'choose' ? action.options : []));
  const labelOf = (picked: string[]): string =>
    answerLabel(
      question,
      picked.map((id) => words.get(id) ?? id),
    );
  return distinctLabels(answers.map(labelOf)).map((label, index) => ({
    label,
    ...FREE,
    ...question.priceOf(itemAt(answers, index)),
  }));
}

type Namer = (id: string) => string;

function whereTo({ stack, to, on }: { stack?: Stacking; to?: Zone; on?: string }, name: Namer): string {
  if (stack) return ` ${stack.place === 'top' ? 'on top of' : 'under'} ${name(stack.on)}`;
  if (on !== undefined) return ` aboard ${name(on)}`;
  return to ? ` in ${zoneName(to)}` : '';
}

function shortened(text: string): string {
  if (text.length <= LONGEST_EFFECT) return text.replace(/\.$/, '');
  return `${text.slice(0, LONGEST_EFFECT).replace(/[,.:]? \S*$/, '')}…`;
}

function abilityLabel(table: Table, { seat }: ActionDecision, { id, ability: index }: ActionOf<'activate'>): string {
  const { inPlay, building, discard } = table.side(seat);
  const outOfPlay = withId(building, id) ?? withId(discard, id);
  const card = outOfPlay ? newInPlay(outOfPlay, seat, 'unit', 'build') : withId(inPlay, id);
  const ability = card && abilitiesOf(table, card)[index];
  if (!card || ability?.kind !== 'activated') throw new Error('A legal activation names an activated ability.');
  if (isLuckyReroll(table, card, index)) return `Lucky ${table.stats(card).keywords.lucky}`;
  const scope = scopeOfAbility(table, card, index);
  if (!ability.shorthand) return shortened(effectsText(table, scope, ability.effects, seat));
  const { keyword, value } = ability.shorthand;
  return takesValue(keyword) ? `${keywordName(keyword)} ${amountOf(table, scope, value)}` : keywordName(keyword);
}

function passLabel(table: Table, { kind }: ActionDecision, name: Namer): string {
  switch (kind) {
    case 'placement':
      return 'Finish set-up';
    case 'build':
      return 'Finish building';
    case 'retreat':
      return 'Finish retreating';
    case 'bid':
      return 'Stand on your bid';
    case 'unit-turn': {
      const keys = new Set(innermost(table.state, 'unit-turn')?.ready);
      const first = table
        .units()
        .find(({ key, tapped, zone }) => keys.has(key) && !tapped && zone === table.state.step);
      return `Pass with ${name(first?.id ?? '')}`;
    }
    default:
      return 'Pass';
  }
}

function actionLabel(table: Table, decision: ActionDecision, action: TcgAction, name: Namer): string {
  const isBeingBuilt = (id: string): boolean => withId(table.side(decision.seat).building, id) !== undefined;
  switch (action.type) {
    case 'play-unit':
      return `Place ${name(action.id)}${whereTo(action, name)}`;
    case 'partial-build':
      return `Partly build ${name(action.id)}`;
    case 'build':
      return isBeingBuilt(action.id)
        ? `Add ${counted(action.counters, 'counter')} to ${name(action.id)}`
        : `Start ${name(action.id)} with ${counted(action.counters, 'counter')}`;
    case 'deploy':
      return `Deploy ${name(action.id)}${whereTo(action, name)}`;
    case 'move':
      return `Move ${name(action.id)} to ${zoneName(action.to)}`;
    case 'board':
      return `Put ${name(action.id)} aboard ${name(action.on)}`;
    case 'attach':
      return `Attach ${name(action.id)} to ${name(action.on)}`;
    case 'restack':
      return `Bring ${name(action.id)} to the top`;
    case 'retreat':
      return `Retreat ${name(action.id)}`;
    case 'attack':
      return `Attack ${name(action.defender)} with ${name(action.attacker)}`;
    case 'hold':
      return `Do nothing with ${name(action.id)}`;
    case 'play-card': {
      const verb = isBeingBuilt(action.id) ? 'Complete' : 'Play';
      return `${verb} ${name(action.id)}${whereTo(action, name)}${action.enhance ? ', enhanced' : ''}`;
    }
    case 'activate':
      return `Use ${name(action.id)}: ${abilityLabel(table, decision, action)}`;
    case 'bid':
      return `Bid ${action.force} Force`;
    case 'pass':
      return passLabel(table, decision, name);
    case 'choose':
    case 'auto-pass':
      throw new Error(`\`${action.type}\` is not listed in this decision.`);
  }
}

function priceOf(decision: ActionDecision, action: TcgAction): Price {
  const judgement = decision.judge(action);
  return { ...FREE, ...(judgement instanceof Objection ? null : judgement?.price?.()) };
}

function explainActions(table: Table, decision: ActionDecision, actions: readonly TcgAction[]): Explanation[] {
  const names = cardNames(table, decision.seat);
  const labelOf = (action: TcgAction, form: 'numbered' | 'placed'): string =>
    actionLabel(table, decision, action, (id) => names.get(id)?.[form] ?? 'a hidden card');
  const labels = distinctLabels(
    actions.map((action) => labelOf(action, 'numbered')),
    (index) => labelOf(itemAt(actions, index), 'placed'),
  );
  return actions.map((action, index) => ({ label: itemAt(labels, index), ...priceOf(decision, action) }));
}

/** @param actions The legal actions of the decision that the game waits for. */
export function explain(table: Table, actions: readonly TcgAction[]): Explanation[] {
  const decision = decisionOf(table);
  if (!decision) return [];
  return decision.kind === 'prompt'
    ? explainAnswers(table, decision, actions)
    : explainActions(table, decision, actions);
}
