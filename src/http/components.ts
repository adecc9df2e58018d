import { isDeepStrictEqual } from 'node:util';

export interface Schema {
  title?: string;
  description?: string;
  type?: string | string[];
  required?: string[];
  additionalProperties?: boolean;
  properties?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  not?: Schema;
  enum?: string[];
  discriminator?: { propertyName: string; mapping?: Record<string, string> };
  $ref?: string;
}

/** Moves every schema with a title into `components`, so that clients get one named type for each. */
export class Components {
  readonly #schemas = new Map<string, Schema>();

  get schemas(): Record<string, Schema> {
    return Object.fromEntries([...this.#schemas].sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  /** A part of the spec, with its schemas replaced by references. */
  hoistWithin<T>(part: T): T {
    if (typeof part !== 'object' || part === null) return part;
    if (Array.isArray(part)) return part.map((inner) => this.hoistWithin(inner)) as T;
    const entries = Object.entries(part).map(([key, inner]) => [
      key,
      key === 'schema' ? this.hoist(inner) : this.hoistWithin(inner),
    ]);
    return Object.fromEntries(entries);
  }

  hoist(schema: Schema): Schema {
    const { oneOf, discriminator } = schema;
    const flat: Schema = {
      ...withInner(schema, (inner) => this.hoist(inner)),
      ...(oneOf && discriminator && { discriminator: mapped(discriminator.propertyName, oneOf) }),
    };
    return flat.title === undefined ? flat : this.#register(flat.title, flat);
  }

  #register(title: string, schema: Schema): Schema {
    const known = this.#schemas.get(title);
    // A parameter's schema arrives without its description.
    if (known && !isDeepStrictEqual({ ...known, description: '' }, { ...schema, description: '' })) {
      throw new Error(`Two different schemas are both named ${title}.`);
    }
    if (!known?.description) this.#schemas.set(title, schema);
    return { $ref: referenceTo(title) };
  }
}

/** A schema with each one directly within it changed. */
export function withInner(schema: Schema, change: (inner: Schema) => Schema): Schema {
  const { properties, items, anyOf, oneOf } = schema;
  return {
    ...schema,
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([name, inner]) => [name, change(inner)])),
    }),
    ...(items && { items: change(items) }),
    ...(anyOf && { anyOf: anyOf.map(change) }),
    ...(oneOf && { oneOf: oneOf.map(change) }),
  };
}

export function referenceTo(title: string | undefined): string {
  return `#/components/schemas/${title}`;
}

function mapped(propertyName: string, members: Schema[]): NonNullable<Schema['discriminator']> {
  const mapping = members.map(({ title, properties }) => [properties?.[propertyName]?.enum?.[0], referenceTo(title)]);
  return { propertyName, mapping: Object.fromEntries(mapping) };
}
