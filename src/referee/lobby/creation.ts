import { nameFault } from '../../engine/names.js';
import { UNRIGGED } from '../../engine/random.js';
import { invalid, isRefusal, type Refusal, refuse, under } from '../../engine/refusal.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Seat } from '../../engine/seat.js';
import type { Requester } from '../../queues/fair-queue.js';
import * as rulings from '../rulings/index.js';
import { charterOf, type Origin, type Terms } from './charter.js';
import type { Draft } from './opening.js';
import type { Parts } from './parts.js';
import type { Reservation } from './reservation.js';
import { occupantsOf, refuseSeat, type SeatRequest } from './seats.js';

export interface CreateRequest extends Terms {
  seats: SeatRequest[];
  options?: unknown;
}

export async function draftGame(
  { admission, players }: Parts,
  ruleset: Ruleset,
  request: CreateRequest,
  origin: Origin,
  requester: Requester,
): Promise<Draft | Refusal> {
  const { seats } = request;
  const options =
    refuseTags(request.tags ?? []) ?? (await admission.settle(ruleset, request.options ?? {}, seats, requester));
  if (isRefusal(options)) return options;
  const names = await players.names(seats.flatMap(({ player }) => player ?? []));

  async function entrantOf({ name, bot, player, open, ...entry }: SeatRequest, seat: Seat): Promise<unknown> {
    if (open) return null;
    const isReserved = player !== undefined && player !== origin.creator.player?.id;
    if (!isReserved) return admission.admit(ruleset, options, seat, entry, requester);
    // What the host sets is checked now, since the player could not mend it.
    const checked = Object.keys(entry).length > 0 && (await admission.admit(ruleset, options, seat, entry, requester));
    return isRefusal(checked) ? checked : ({ entry } satisfies Reservation);
  }

  const entrants = await Promise.all(
    seats.map((each, seat) => refuseSeat(seats, seat, names) ?? entrantOf(each, seat)),
  );
  const refusal = joined(entrants.flatMap((each, seat) => (isRefusal(each) ? [under(`/seats/${seat}`, each)] : [])));
  if (refusal) return refusal;

  const charter = charterOf(request, options, origin);
  const created = rulings.create(
    ruleset,
    charter.seed,
    charter.rig ?? UNRIGGED,
    occupantsOf(seats, names, origin),
    () => ruleset.arrange(options, entrants),
  );
  return { ruleset, charter, first: { ...created, entrants } };
}

function refuseTags(tags: readonly string[]): Refusal | undefined {
  for (const [index, tag] of tags.entries()) {
    const fault = nameFault(tag);
    if (fault) return invalid(`/tags/${index}`, `The tag ${fault}. Choose another.`);
  }
  return undefined;
}

/** One refusal that lists what is wrong with each seat, as far as that shares the first one's code. */
function joined(refusals: readonly Refusal[]): Refusal | undefined {
  const [first] = refusals;
  if (!first) return undefined;
  const alike = refusals.filter(({ code }) => code === first.code);
  const details = new Set(alike.map(({ detail }) => detail));
  return refuse(
    first.code,
    [...details].join(' '),
    alike.flatMap(({ faults }) => faults),
  );
}
