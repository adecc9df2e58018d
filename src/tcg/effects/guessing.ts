import { capitalized } from '../../engine/prose.js';
import type { Seat } from '../../engine/seat.js';
import { ask, type Change, cardOptions, nothing, type Option, pickedFrom, type Question } from '../board/decision.js';
import { seatOf } from '../board/selection.js';
import type { Table } from '../board/table.js';
import { ARENAS, titleOf } from '../model/card.js';
import type { EffectOf } from '../model/effect.js';
import type { Resolution } from '../model/frames.js';
import { fitsSeat } from '../model/pool.js';
import { knownCopy, opponentOf } from '../model/state.js';
import { payableCosts } from './possible.js';
import { effectsText, numberOptions, promptOf, runNext } from './prompts.js';

/* Choices that turn on something hidden: a sealed bid, a card that is named, or one that may be in the hand. */

/** The first bid waits with its player, since bots see the frames. */
function secretBids(table: Table, play: Resolution, effect: EffectOf<'secret-bids'>): Question {
  const first = seatOf(play, effect.by);
  const seat = effect.sealed ? opponentOf(first) : first;
  const asked = {
    ...promptOf(table, play, seat),
    options: numberOptions(table.side(seat).force),
    hidesAnswer: !effect.sealed,
  };
  return ask('secret-bid', asked, (draft, [picked]) => {
    const side = draft.side(first);
    if (!effect.sealed) {
      side.sealedBid = Number(picked);
      return runNext(play, [{ ...effect, sealed: true }]);
    }
    const [x, y] = [side.sealedBid ?? 0, Number(picked)];
    delete side.sealedBid;
    play.numbers = { ...play.numbers, x, y };
    draft.tell({ type: 'bid-made', seat: first, force: x });
    draft.tell({ type: 'bid-made', seat, force: y });
  });
}

const TYPES: Option[] = [...ARENAS, 'battle', 'mission', 'location', 'equipment'].map((id) => ({
  id,
  label: capitalized(id),
}));

/** What that player's deck might hold, as far as everyone knows: an imported card counts once it has been seen. */
function namesFor(table: Table, seat: Seat): Option[] {
  const { discard, inPlay } = table.side(seat);
  const cards = [
    ...table.pool.builtIn.all.filter((card) => fitsSeat(card, seat)),
    ...[...discard, ...inPlay].map((copy) => table.card(copy)),
  ];
  const ids = new Map(cards.toReversed().map(({ id, name }) => [titleOf(name), id]));
  return [...ids].map(([label, id]) => ({ id, label })).sort((one, other) => (one.label < other.label ? -1 : 1));
}

function name(table: Table, play: Resolution, { by, what }: EffectOf<'name'>): Question {
  const seat = seatOf(play, by);
  const options = what === 'card' ? namesFor(table, opponentOf(seat)) : TYPES;
  return ask(
    what === 'card' ? 'name-card' : 'name-type',
    { ...promptOf(table, play, seat), options },
    (draft, picked) => {
      for (const { id, label } of options.filter((option) => picked.includes(option.id))) {
        play.named = what === 'card' ? label : id;
        draft.tell({ type: 'card-named', seat, name: label });
      }
    },
  );
}

function ifHeld(table: Table, play: Resolution, { by, effects }: EffectOf<'if-held'>): Change | Question {
  const seat = seatOf(play, by);
  const [first] = effects;
  if (first?.kind === 'ask-payment' && payableCosts(table, play, first).length === 0) return nothing;
  const held = table.side(seat).hand.filter(({ card }) => card === play.source.card);
  const asked = { ...promptOf(table, play, seat), options: cardOptions(table, held), min: 0, secret: true };
  return ask('choose-cards', asked, (draft, picked) => {
    for (const copy of pickedFrom(held, picked)) {
      play.source = knownCopy(copy, seat);
      runNext(play, effects);
      const wording = effectsText(draft, play, effects, null);
      draft.tell({ type: 'ability-triggered', seat, source: draft.ref(copy), ability: play.ability, wording });
    }
  });
}

export function guessingEffect(
  table: Table,
  play: Resolution,
  effect: EffectOf<'secret-bids' | 'name' | 'if-held'>,
): Change | Question {
  if (effect.kind === 'if-held') return ifHeld(table, play, effect);
  return effect.kind === 'name' ? name(table, play, effect) : secretBids(table, play, effect);
}
