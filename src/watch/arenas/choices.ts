import type { Action, Shape } from '../api/shapes.js';
import { plainChoice } from '../play/choices.js';
import type { Choice } from '../scene.js';
import { counted, spelled } from '../words.js';
import type { Catalogue } from './catalogue.js';
import { type AnyCard, cardName, findCard, healthLeft, type State } from './setting.js';

type Kind = Shape<'TcgDecisionKind'>;

/** What each decision asks, and what passing means in it. */
const DECISIONS: Record<Kind, [question: string, pass: string] | null> = {
  prompt: null,
  placement: ['Place a unit from your hand, up to a total cost of 30.', 'Finish set-up'],
  build: ['Spend build points on counters, and deploy what is ready.', 'End build step'],
  retreat: ['You may retreat units to your build zone.', 'End retreat step'],
  'unit-turn': ['Your fastest unit may attack.', 'Do not attack'],
  'open-chance': ['You may play a Battle card or use an ability.', 'Pass'],
  'attack-chance': ['You may play something before the dice are rolled.', 'Pass'],
  'reroll-chance': ['You may have dice rerolled.', 'Pass'],
  'prevention-chance': ['You may prevent the damage.', 'Pass'],
  'rescue-chance': ['You may save the unit before it is discarded.', 'Pass'],
  'disrupt-chance': ['You may disrupt the play.', 'Pass'],
  bid: ['Bid Force to keep your unique unit in battle.', 'Stand'],
};

export function questionOf({ decision }: State): string {
  return (decision && DECISIONS[decision.kind]?.[0]) ?? 'Pick an action.';
}

export function choiceOf(action: Action, state: State, catalogue: Catalogue): Choice {
  const of = (id: string, label: string, target?: string): Choice => cardChoice(action, state, id, label, target);
  switch (action.type) {
    case 'play-unit':
      return of(action.id, action.stack ? stacking(state, action.stack) : `Place${whereTo(state, action)}`, action.on);
    case 'partial-build':
      return of(action.id, 'Partly build, and finish');
    case 'build': {
      const description = `Build ${cardName(state, action.id)}: +${counted(action.counters, 'counter')}`;
      return { ...of(action.id, `+${action.counters}`), description };
    }
    case 'deploy':
      return of(
        action.id,
        action.stack
          ? stacking(state, action.stack)
          : action.to === 'build'
            ? 'Deploy to build zone'
            : `Deploy${whereTo(state, action)}`,
      );
    case 'move':
      return of(action.id, `Move to ${spelled(action.to)}`);
    case 'board':
      return of(action.id, `Board ${cardName(state, action.on)}`, action.on);
    case 'attach':
      return of(action.id, `Attach to ${cardName(state, action.on)}`, action.on);
    case 'restack':
      return of(action.id, 'Bring to the top');
    case 'retreat':
      return of(action.id, 'Retreat');
    case 'attack': {
      const target = `${cardName(state, action.defender)} · ${noteOn(findCard(state, action.defender))}`;
      return of(action.attacker, `Attack ${target}`, action.defender);
    }
    case 'hold':
      return of(action.id, 'Tap without attacking');
    case 'play-card': {
      const printed = catalogue.get(findCard(state, action.id)?.card ?? '');
      const verb = printed && printed.type !== 'battle' ? 'Complete' : 'Play';
      return of(
        action.id,
        `${verb}${whereTo(state, action)}${action.enhance ? ', enhanced' : ''}. ${printed?.text ?? ''}`,
      );
    }
    case 'activate': {
      const unit = findCard(state, action.id);
      const used = unit && 'abilities' in unit && unit.abilities.find(({ ability }) => ability === action.ability);
      return of(action.id, used ? used.text : 'Use its ability');
    }
    case 'bid': {
      const group = { key: 'bid', heading: 'Bid' };
      return { action, label: String(action.force), description: `Bid ${action.force} Force`, group };
    }
    case 'pass':
      return { action, label: (state.decision && DECISIONS[state.decision.kind]?.[1]) ?? 'Pass' };
    default:
      return plainChoice(action);
  }
}

function cardChoice(action: Action, state: State, id: string, label: string, target?: string): Choice {
  const heading = cardName(state, id);
  // Copies of a card in the hand are alike, so they share a row.
  const key = state.sides.flatMap(({ hand }) => hand ?? []).find((held) => held.id === id)?.card ?? id;
  return {
    action,
    label,
    description: `${heading}: ${label}`,
    group: { key, heading, note: noteOn(findCard(state, id)) },
    cards: target ? [id, target] : [id],
  };
}

function whereTo(state: State, { to, on }: { to?: string; on?: string }): string {
  if (on) return ` aboard ${cardName(state, on)}`;
  return to ? ` in ${spelled(to)}` : '';
}

function stacking(state: State, { on, place }: Shape<'TcgStacking'>): string {
  return `Stack ${place === 'top' ? 'on top of' : 'under'} ${cardName(state, on)}`;
}

/** The number that matters most to a choice. It also tells two copies of a card apart. */
function noteOn(card: AnyCard | undefined): string {
  if (!card || !('cost' in card)) return '';
  if ('damage' in card) return `${healthLeft(card)} health`;
  if ('counters' in card) return `${card.counters} of ${card.cost} built`;
  return card.cost === null ? '' : `cost ${card.cost}`;
}
