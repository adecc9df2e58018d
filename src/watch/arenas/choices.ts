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
  'unit-turn': ['Your fastest unit may attack. Pick it and then its target, on the table or here.', 'Do not attack'],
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

/** The standing pass, which `legalActions` never lists. */
export function standingPass({ decision }: State, legal: Action[]): Choice[] {
  const isOffered = decision?.kind.endsWith('-chance') && legal.some(({ type }) => type === 'pass');
  const description = 'Pass for this turn, or until your opponent plays something or a unit of yours is in danger';
  return isOffered ? [{ action: { type: 'pass', until: 'turn-end' }, label: 'Pass for this turn', description }] : [];
}

/** A seat may change this at its own decision. */
export function autoPassSwitch({ autoPass }: Shape<'TcgSide'>): Choice {
  return { action: { type: 'auto-pass', on: !autoPass }, label: `${autoPass ? 'Stop' : 'Start'} auto-pass` };
}

/** @param explained is the server's label, for what the table does not tell. */
export function choiceOf(action: Action, state: State, catalogue: Catalogue, explained = ''): Choice {
  const of = (id: string, label: string): Choice => cardChoice(action, state, catalogue, id, label);
  const at = (id: string, verb: string, target: string, note = ''): Choice => ({
    ...of(id, `${verb} ${cardName(state, target)}${note}`),
    cards: [id, target],
    verb,
  });
  const stacked = (id: string, { on, place }: Shape<'TcgStacking'>): Choice =>
    at(id, place === 'top' ? 'Stack on top of' : 'Stack under', on);
  switch (action.type) {
    case 'play-unit':
      if (action.stack) return stacked(action.id, action.stack);
      return action.on ? at(action.id, 'Place aboard', action.on) : of(action.id, `Place${whereTo(action)}`);
    case 'partial-build':
      return of(action.id, 'Partly build, and finish');
    case 'build': {
      const isBegun = state.sides.some(({ building }) => building.some(({ id }) => id === action.id));
      const description = `${isBegun ? 'Go on building' : 'Build'} ${cardName(state, action.id)}: +${counted(action.counters, 'counter')}`;
      return { ...of(action.id, `+${action.counters}`), description, isPrice: true };
    }
    case 'deploy':
      if (action.stack) return stacked(action.id, action.stack);
      return of(action.id, action.to === 'build' ? 'Deploy to build zone' : `Deploy${whereTo(action)}`);
    case 'move':
      return of(action.id, `Move to ${action.to === 'build' ? 'build zone' : spelled(action.to)}`);
    case 'board':
      return at(action.id, 'Board', action.on);
    case 'attach':
      return at(action.id, 'Attach to', action.on);
    case 'restack':
      return of(action.id, 'Bring to the top');
    case 'retreat':
      return of(action.id, 'Retreat');
    case 'attack':
      return at(action.attacker, 'Attack', action.defender, ` · ${noteOn(findCard(state, action.defender))}`);
    case 'hold':
      return of(action.id, 'Tap without attacking');
    case 'play-card': {
      const printed = catalogue.get(findCard(state, action.id)?.card ?? '');
      const verb = printed && printed.type !== 'battle' ? 'Complete' : 'Play';
      return of(action.id, `${verb}${whereTo(action)}${action.enhance ? ', enhanced' : ''}. ${printed?.text ?? ''}`);
    }
    case 'activate': {
      const unit = findCard(state, action.id);
      const used = unit && 'abilities' in unit && unit.abilities.find(({ ability }) => ability === action.ability);
      return of(action.id, used ? used.text : explained);
    }
    case 'bid': {
      const group = { key: 'bid', heading: 'Bid' };
      return { action, label: String(action.force), description: `Bid ${action.force} Force`, group, isPrice: true };
    }
    case 'pass':
      return { action, label: (state.decision && DECISIONS[state.decision.kind]?.[1]) ?? 'Pass' };
    default:
      return plainChoice(action);
  }
}

function cardChoice(action: Action, state: State, catalogue: Catalogue, id: string, label: string): Choice {
  const [card, heading] = [findCard(state, id), cardName(state, id)];
  // Copies of a card in the hand are alike, so they share a row.
  const key = state.sides.flatMap(({ hand }) => hand ?? []).find((held) => held.id === id)?.card ?? id;
  const unenforced = catalogue.get(card?.card ?? '')?.unenforced ?? [];
  const warning = unenforced.length > 0 ? `This part does nothing: ${unenforced.join(' ')}` : '';
  return {
    action,
    label,
    description: `${heading}: ${label}`,
    group: { key, heading, note: noteOn(card), warning },
    cards: [id],
  };
}

function whereTo({ to }: { to?: string }): string {
  return to ? ` in ${spelled(to)}` : '';
}

/** The number that matters most to a choice. */
function noteOn(card: AnyCard | undefined): string {
  if (!card || !('cost' in card)) return '';
  if ('damage' in card) return `${healthLeft(card)} health`;
  if ('counters' in card) return `${card.counters} of ${card.cost} built`;
  return card.cost === null ? '' : `cost ${card.cost}`;
}
