import { isDeepStrictEqual } from 'node:util';
import { invalid, type Refusal } from '../../engine/refusal.js';

/**
 * What a waiting game's `entrants` hold for a seat while it is reserved: the fields that the host set, to which the
 * player may add, or in a rematch the whole entrant.
 */
export type Reservation = { entry: Record<string, unknown> } | { entrant: unknown };

/** Refuses the first field of a guest's entry that would change what is reserved. */
export function refuseChange(reservation: Reservation, entry: object): Refusal | undefined {
  for (const [field, value] of Object.entries(entry)) {
    if ('entrant' in reservation)
      return invalid(`/${field}`, `A rematch keeps what each seat brought to the last game. Leave out \`${field}\`.`);
    if (field in reservation.entry && !isDeepStrictEqual(reservation.entry[field], value))
      return invalid(`/${field}`, `The host set this seat’s \`${field}\`, so it cannot be changed. Leave it out.`);
  }
  return undefined;
}
