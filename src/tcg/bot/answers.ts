import type { Prompt } from '../../engine/prompt.js';
import type { Effect, EffectOf } from '../abilities/ability.js';
import { discard } from '../abilities/compose.js';
import { countHits } from '../battle/dice.js';
import { ARENAS, type Card, isUnit } from '../cards/card.js';
import { builtInCard, CARDS_BY_NAME } from '../cards/catalogue.js';
import type { PromptKind } from '../contract/terms.js';
import { appraise } from './appraisal.js';
import { canJoin, namesake, neediestArena, withStacked, withUnit } from './arrivals.js';
import { type Board, fighter, ownHand, ownSide, withFighter, withGain } from './board.js';
import { diceToReroll, hurt } from './consequences.js';
import { imagine, pickGreedily } from './imagine.js';
import { AVERAGE_CARD, cardShown, keepWorth } from './lore.js';
import { sureBlow } from './odds.js';
import { type Cast, castOf } from './reading.js';
import { afterAttack } from './tactics.js';

/** With fewer units than this, an opening hand may run dry before set-up is done. */
const UNITS_TO_OPEN = 5;
const GOOD_CARD = 0.75;
/** Two units that deflect for free could otherwise pass one point of damage to and fro all turn. */
const LONGEST_VOLLEY = 4;

interface Place<Kind extends Effect['kind']> {
  effect: EffectOf<Kind>;
  rest: Effect[];
}

function placeOf<Kind extends Effect['kind']>(kind: Kind, effects: readonly Effect[]): Place<Kind> | undefined {
  const [effect, ...rest] = effects;
  if (!effect) return undefined;
  if (effect.kind === kind) return { effect: effect as EffectOf<Kind>, rest };
  const inner = 'effects' in effect ? [effect.effects] : effect.kind === 'choose-mode' ? effect.modes : [];
  return inner.map((each) => placeOf(kind, [...each, ...rest])).find(Boolean) ?? placeOf(kind, rest);
}

/** Where the play in progress has got to: the first effect of the kind that asks this question. */
function asking<Kind extends Effect['kind']>({ sight }: Board, kind: Kind): Place<Kind> | undefined {
  const { play } = sight.state;
  const ability = play && builtInCard(play.card)?.abilities[play.ability];
  return placeOf(kind, ability && 'effects' in ability ? ability.effects : []);
}

function castInPlay({ sight }: Board): Cast {
  const { seat = sight.you, id = '', chosen = [], arena = null } = sight.state.play ?? {};
  return { ...castOf(seat, id), chosen, arena };
}

/** What each answer would lead to, for a question about the board. */
function outcomes(board: Board, kind: PromptKind): ((picked: string[]) => Board) | undefined {
  const { state, you } = board.sight;
  const cast = castInPlay(board);
  const run = (effects: readonly Effect[] = [], rest: readonly Effect[] = []): Board =>
    imagine(board, cast, [...effects, ...rest]);
  const hit = (id: string | undefined, damage: number): Board => {
    const unit = fighter(board, id);
    return unit ? withFighter(board, hurt(unit, sureBlow(damage))) : board;
  };
  switch (kind) {
    case 'choose-units': {
      // Only a cull asks for units without saying so.
      const rest = asking(board, 'choose-units')?.rest ?? [discard('chosen')];
      return (chosen) => imagine(board, { ...cast, chosen }, rest);
    }
    case 'choose-arena': {
      const rest = asking(board, 'choose-arena')?.rest ?? [];
      return ([id]) => imagine(board, { ...cast, arena: ARENAS.find((arena) => arena === id) ?? null }, rest);
    }
    case 'choose-mode': {
      const { effect, rest } = asking(board, 'choose-mode') ?? {};
      return ([id]) =>
        run(
          effect?.modes.find((_, index) => id === `mode-${index}`),
          rest,
        );
    }
    case 'confirm': {
      const { effect, rest } = asking(board, 'may') ?? {};
      return ([id]) => run(id === 'yes' ? effect?.effects : [], rest);
    }
    case 'pay-force': {
      const { effect } = asking(board, 'unless-paid') ?? {};
      return ([id]) => (id === 'pay' ? withGain(board, you, { force: -(effect?.force ?? 0) }) : run(effect?.effects));
    }
    case 'deflect': {
      const prevented = state.pendingDamage.find(({ open }) => open)?.prevented ?? 1;
      return ([id]) => (state.pendingDamage.length < LONGEST_VOLLEY ? hit(id, prevented) : board);
    }
    case 'overkill-target': {
      const hits = countHits(state.attack?.dice ?? [], state.attack?.hitsOn ?? 0);
      return ([id]) => hit(id, hits - (fighter(board, state.attack?.defender)?.life ?? 0));
    }
    case 'commandeer':
      return ([id]) => (id === undefined ? board : afterAttack(board, state.ready[0] ?? '', id));
    default:
      return undefined;
  }
}

/** The worth of a card to us, with a unit judged by what it would add for its cost. */
function desire(board: Board, card: Card | undefined): number {
  if (!card) return AVERAGE_CARD;
  if (!isUnit(card)) return keepWorth(card);
  const stack = namesake(board, card);
  if (stack && !canJoin(board, stack, card)) return keepWorth(card) / 2;
  const outcome = stack ? withStacked(board, stack, card, 'under') : withUnit(board, '', card);
  return keepWorth(card) + (appraise(outcome) - appraise(board)) / (stack ? 1 : Math.max(1, card.cost ?? 0));
}

function mulligan(board: Board, { options }: Prompt): string[] {
  const hasUnits = ownHand(board).filter(isUnit).length >= UNITS_TO_OPEN;
  const kept = (ownSide(board).hand ?? []).filter((card) => hasUnits && keepWorth(cardShown(card)) >= GOOD_CARD);
  return options.map(({ id }) => id).filter((id) => !kept.some((card) => card.id === id));
}

/** The options that score highest, as many as may be taken. */
function top({ options, max }: Prompt, score: (option: Prompt['options'][number]) => number): string[] {
  const scored = options.map((option) => ({ id: option.id, score: score(option) }));
  return scored
    .sort((one, other) => other.score - one.score)
    .slice(0, max)
    .map(({ id }) => id);
}

export function answer(board: Board, prompt: Prompt, kind: PromptKind): string[] {
  const { options, min, max } = prompt;
  const from = options.map(({ id }) => id);
  const outcome = outcomes(board, kind);
  if (outcome) return pickGreedily({ from, min, max, by: board.sight.you }, outcome);
  switch (kind) {
    case 'mulligan':
      return mulligan(board, prompt);
    case 'discard':
      return top(prompt, ({ id }) => {
        const held = ownSide(board).hand?.find((card) => card.id === id);
        return -desire(board, held && cardShown(held));
      });
    case 'search':
    case 'recover':
      return top(prompt, ({ label }) => desire(board, CARDS_BY_NAME.get(label)));
    case 'discard-opponent-card':
      return top(prompt, ({ label }) => {
        const card = CARDS_BY_NAME.get(label);
        return card ? keepWorth(card) : 0;
      });
    case 'choose-type': {
      const arena = neediestArena(board);
      return top(prompt, ({ id }) => (id === arena ? 1 : 0));
    }
    case 'reroll':
      return diceToReroll(board, min, max).map((position) => `die-${position}`);
    case 'overkill-hits':
      return top(prompt, ({ id }) => Number(id));
    default:
      // The rest ask only in what order things happen.
      return from.slice(0, min);
  }
}
