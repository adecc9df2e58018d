import { itemAt, range, sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { appliesTo } from '../board/bans.js';
import { ask, type Next } from '../board/decision.js';
import { drawCards } from '../board/piles.js';
import type { Draft, Table } from '../board/table.js';
import { replacementFor } from '../board/triggers.js';
import { finishFrame, newResolution, type Resolution, schedule, type TriggersFrame } from '../model/frames.js';
import type { TcgState } from '../model/state.js';
import { effectsText } from './prompts.js';

/* Resolving the abilities that have triggered. */

type Waiting = Readonly<Resolution>;

/** Puts whatever has triggered ahead of the work in hand. */
export function releaseTriggers(state: TcgState): void {
  if (state.triggered.length === 0) return;
  schedule(state, { kind: 'triggers', waiting: [...state.triggered] });
  state.triggered = [];
}

export function resolve(draft: Draft, waiting: Waiting): void {
  const { source, ability, effects } = waiting;
  schedule(draft.state, { ...waiting });
  // A card in the hand is announced only if it is shown.
  if (effects[0]?.kind === 'if-held') return;
  const wording = effectsText(draft, waiting, effects, null);
  draft.tell({ type: 'ability-triggered', seat: source.seat, source: draft.ref(source), ability, wording });
}

function drawForBuildStep(draft: Draft, seat: Seat): void {
  const count = 1 + sum(draft.rules('extra-draws').map((each) => (appliesTo(each, seat) ? each.rule.count : 0)));
  const instead = replacementFor(draft, { on: 'draw-step', seat }, []);
  schedule(draft.state, { kind: 'moment', event: 'draw-step', seat });
  if (instead) {
    const effects = range(count).flatMap(() => instead.rule.effects);
    resolve(draft, newResolution('replacement', instead, instead.ability, effects));
  } else {
    drawCards(draft, seat, count);
  }
}

/** An ability lapses if its card leaves play, its arena or the build zone before its turn comes. */
function isLive(table: Table, { origin, source, inBuildZone, outlasts }: Waiting): boolean {
  if (origin !== 'triggered' || outlasts === 'loss') return true;
  const card = table.find(source.key);
  return card !== undefined && (outlasts === 'move' || (card.zone === 'build') === (inBuildZone ?? false));
}

function isAlike(one: Waiting, other: Waiting): boolean {
  const grantorOf = ({ bound }: Waiting): string | undefined => bound.grantor?.[0]?.card;
  return one.source.card === other.source.card && one.ability === other.ability && grantorOf(one) === grantorOf(other);
}

/** Dark's resolve first. Each owner orders their own, unless they are all copies of one ability. */
export function triggersStep(table: Table, frame: TriggersFrame): Next {
  const { drawer } = frame;
  const live = frame.waiting.filter((waiting) => isLive(table, waiting));
  if (live.length === 0 && drawer === undefined) return ({ state }) => finishFrame(state);
  const seat = Math.min(drawer ?? Infinity, ...live.map(({ source }) => source.seat));
  const own = live.filter(({ source }) => source.seat === seat);
  const take = (draft: Draft, waiting: Waiting | undefined): void => {
    if (waiting) {
      frame.waiting = frame.waiting.filter((other) => other !== waiting);
      resolve(draft, waiting);
    } else {
      delete frame.drawer;
      drawForBuildStep(draft, seat);
    }
  };
  const mayDraw = drawer === seat;
  if (mayDraw ? own.length === 0 : own.every((each) => isAlike(each, itemAt(own, 0))))
    return (draft) => take(draft, own[0]);

  const options = own.map((waiting, index) => {
    const { source, effects } = waiting;
    const earlier = own.slice(0, index).filter((other) => other.source.id === source.id).length;
    const id = earlier === 0 ? source.id : `${source.id}:${earlier + 1}`;
    return { id, label: `${table.name(source)}: ${effectsText(table, waiting, effects, seat)}` };
  });
  if (mayDraw) options.push({ id: 'draw', label: 'Draw the card for this build step.' });
  const asked = { seat, text: () => 'Which of these comes next?', options };
  return ask('trigger-order', asked, (draft, [picked]) =>
    take(draft, own[options.findIndex(({ id }) => id === picked)]),
  );
}
