import type { components } from '../../../openapi/schema.js';

export type Shape<Name extends keyof components['schemas']> = components['schemas'][Name];

export type Game = Shape<'Game'>;
export type Move = Shape<'Move'>;
export type Action = Shape<'Action'>;
export type GameEvent = Shape<'Event'>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

/** The last event of a type, if there is one. */
export function lastOf<Type extends GameEvent['type']>(events: GameEvent[], type: Type): EventOf<Type> | undefined {
  return events.findLast((event): event is EventOf<Type> => event.type === type);
}
