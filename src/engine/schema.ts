import Type, { type Static, type TObject, type TProperties, type TSchema, type TUnsafe } from 'typebox';

/*
 * One schema gives the TypeScript type, the validation and the spec.
 * A schema with a `title` becomes a named component of the spec.
 */

/** Far above any count in a game, and far below where arithmetic or Postgres would mind. */
export const LARGEST_NUMBER = 1_000_000;

export const NAME_LENGTH = 64;

/** No control characters and no lone surrogates. */
export const PRINTABLE = '^[^\\u0000-\\u001f\\u007f-\\u009f\\ud800-\\udfff]*$';

/** The id of a game or a player. */
export const UUID = '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$';

/** An object that takes no unknown field. */
export function closed<P extends TProperties>(properties: P, options: object = {}): TObject<P> {
  return Type.Object(properties, { ...options, additionalProperties: false });
}

/** A closed object with a name in the spec. */
export function named<P extends TProperties>(title: string, description: string, properties: P): TObject<P> {
  return closed(properties, { title, description });
}

/** One of a few strings. */
export function choice<const Value extends string>(values: readonly Value[], options: object = {}): TUnsafe<Value> {
  return Type.Unsafe<Value>({ ...options, type: 'string', enum: [...values] });
}

/** A named enum whose description explains each member. */
export function glossary<Value extends string>(
  title: string,
  description: string,
  meanings: Readonly<Record<Value, string>>,
): TUnsafe<Value> {
  const lines = Object.entries(meanings).map(([value, meaning]) => `- \`${value}\`: ${meaning}`);
  return choice(Object.keys(meanings) as Value[], { title, description: [description, '', ...lines].join('\n') });
}

export function nullable<S extends TSchema>(schema: S, description?: string): TUnsafe<Static<S> | null> {
  return Type.Unsafe<Static<S> | null>({ anyOf: [schema, { type: 'null' }], ...(description && { description }) });
}

/** A whole number from 0 up. */
export function count(description?: string): Type.TInteger {
  return Type.Integer({ minimum: 0, maximum: LARGEST_NUMBER, examples: [0], ...(description && { description }) });
}

export function seatNumber(description = 'A seat, counted from 0.'): Type.TInteger {
  return count(description);
}

/** A name that a user chose. Stored names must go on fitting it, so `refuseName` has the further rules. */
export function userName(description: string): Type.TString {
  return Type.String({ minLength: 1, maxLength: NAME_LENGTH, pattern: PRINTABLE, examples: ['Rey'], description });
}

export type Member<Kind extends string, P extends TProperties> = TObject<{ type: TUnsafe<Kind> } & P>;

function member<Kind extends string, P extends TProperties>(
  suffix: string,
  kind: Kind,
  description: string,
  properties: P,
) {
  const title = kind.replace(/(?:^|-)(.)/g, (_, initial: string) => initial.toUpperCase()) + suffix;
  return named(title, description, { type: choice([kind]), ...properties }) as Member<Kind, P>;
}

/** `action('play-unit', …)` is `PlayUnitAction` in the spec. */
export function action<const Kind extends string, P extends TProperties>(
  kind: Kind,
  description: string,
  properties: P,
): Member<Kind, P> {
  return member('Action', kind, description, properties);
}

/** `event('tile-flipped', …)` is `TileFlippedEvent` in the spec, where it also has its narration as `text`. */
export function event<const Kind extends string, P extends TProperties>(
  kind: Kind,
  description: string,
  properties: P,
): Member<Kind, P> {
  return member('Event', kind, description, properties);
}

/** The value of a union member's discriminating field. */
export function kindOf(schema: TObject, field = 'type'): string {
  return (schema.properties[field] as unknown as { enum: [string] }).enum[0];
}

/** A named union of named objects, told apart by one field that is a `choice` of one value. */
export function union<const Members extends readonly TObject[]>(
  title: string,
  description: string,
  field: string,
  members: Members,
): TUnsafe<Static<Members[number]>> {
  return Type.Unsafe({ title, description, type: 'object', oneOf: members, discriminator: { propertyName: field } });
}
