import { itemAt } from '../../engine/lists.js';
import { listed } from '../../engine/prose.js';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal.js';
import type { Seat } from '../../engine/seat.js';
import { type Offer, type OfferKind, offerOf } from '../game.js';
import { alreadyOut } from './endings.js';
import { inInterlude, useOnce } from './interlude.js';
import { finish, type GameSoFar, type Ruling, ruling } from './ruling.js';
import { type LastChange, refuseTakeback, takeBack } from './takebacks.js';

export function offer(game: GameSoFar, seat: Seat, what: OfferKind, last: LastChange | undefined): Ruling | Refusal {
  const { position } = game;
  if (itemAt(position.seats, seat).status !== 'playing') return alreadyOut(seat);
  const open = offerOf(position);
  if (open) {
    return refuse('offer-open', `Seat ${open.seat}’s offer waits for seat ${listed(open.waitingFor)} to answer it.`);
  }
  const used = useOnce(game, seat, 'offer');
  if (isRefusal(used)) return used;
  const refusal = what === 'takeback' && refuseTakeback(game, seat, last);
  if (refusal) return refusal;
  const waitingFor = position.seats.flatMap(({ status }, other) =>
    status === 'playing' && other !== seat ? [other] : [],
  );
  const made = ruling(game, seat, { type: 'offer', what }, [{ type: 'offer-made', seat, what }]);
  return inInterlude(game, made, { offer: { what, seat, waitingFor }, used });
}

export function accept(game: GameSoFar, seat: Seat, last: LastChange | undefined): Ruling | Refusal {
  const open = offerTo(game, seat);
  if (isRefusal(open)) return open;
  const { what } = open;
  const accepted = ruling(game, seat, { type: 'accept' }, [{ type: 'offer-accepted', seat, what }]);
  const waitingFor = open.waitingFor.filter((other) => other !== seat);
  if (waitingFor.length > 0) return inInterlude(game, accepted, { offer: { ...open, waitingFor } });
  if (what === 'draw') return finish(accepted, { winners: [], reason: 'agreed' });
  if (!last) throw new Error('A takeback needs the Move that it undoes.');
  return takeBack(game, accepted, open.seat, last);
}

export function decline(game: GameSoFar, seat: Seat): Ruling | Refusal {
  const open = offerTo(game, seat);
  if (isRefusal(open)) return open;
  const declined = ruling(game, seat, { type: 'decline' }, [{ type: 'offer-declined', seat, what: open.what }]);
  return inInterlude(game, declined, { offer: null });
}

function offerTo({ position }: GameSoFar, seat: Seat): Offer | Refusal {
  if (itemAt(position.seats, seat).status !== 'playing') return alreadyOut(seat);
  const open = offerOf(position);
  if (!open) return refuse('no-offer', 'There is no offer to answer. One lapses when play moves on.');
  return open.waitingFor.includes(seat)
    ? open
    : refuse('no-offer', `The offer waits for seat ${listed(open.waitingFor)}, not for seat ${seat}.`);
}
