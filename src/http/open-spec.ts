import { isDeepStrictEqual } from 'node:util';
import { referenceTo, type Schema, withInner } from './components.js';

/*
 * The strict spec says exactly what this release sends and takes. A client that is generated from it would fail on the
 * first field, value or event that a later release adds, so the one that is published admits additions to any reply.
 */

interface Operation {
  parameters?: { schema: Schema }[];
  responses: object;
}

type Schemas = Record<string, Schema>;

export interface Spec {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Schemas };
}

export function openSpec<Document extends Spec>(strict: Document): Document {
  const spec = structuredClone(strict);
  const known = strict.components.schemas;
  const { schemas } = spec.components;
  const operations = Object.values(spec.paths).flatMap((path) => Object.values(path));
  const inReplies = namesWithin(
    operations.map(({ responses }) => responses),
    known,
  );
  const tags = tagsOf(known);

  for (const [name, schema] of Object.entries(known)) {
    if (inReplies.has(name)) schemas[name] = opened(schema, tags);
    else if (Array.isArray(schema.type) && schema.properties) Object.assign(schemas, withObjectForm(name, schema));
  }
  for (const name of inReplies) {
    if (known[name]?.discriminator) schemas[`Unknown${name}`] = opened(unknownMember(known[name], known), tags);
  }
  // A parameter goes on taking only the values that there are, though replies share its enum.
  for (const parameter of operations.flatMap(({ parameters = [] }) => parameters)) {
    parameter.schema = withEnumsInline(parameter.schema, known);
  }
  return spec;
}

/** The known form comes first, since generated clients take the first that fits. */
function opened(schema: Schema, tags: ReadonlySet<Schema>): Schema {
  const { title, description } = schema;
  const or = (other: Schema): Schema => ({
    ...(title && { title }),
    ...(description && { description }),
    anyOf: [schema, other],
  });
  if (tags.has(schema)) return schema;
  if (schema.enum) return or({ type: 'string' });
  if (schema.discriminator) return or({ $ref: referenceTo(`Unknown${title}`) });
  const { additionalProperties, ...rest } = schema;
  return withInner(additionalProperties === false ? rest : schema, (inner) => opened(inner, tags));
}

/** Has the fields that all known members share. A known member that is malformed cannot pass for it. */
function unknownMember(union: Schema, known: Schemas): Schema {
  const { propertyName = '', mapping = {} } = union.discriminator ?? {};
  const members = membersOf(union, known);
  const shared = sharedFields(members);
  // Generated clients ignore `not`, so a minimal reply must lack a field that is required here.
  const minimal = membersOf(known[`Minimal${union.title}`] ?? {}, known);
  const onlyInWhole = Object.keys(shared).filter((field) => minimal.some(({ properties }) => !properties?.[field]));
  return {
    title: `Unknown${union.title}`,
    description: `A member of ${union.title} that a later release has added.`,
    type: 'object',
    required: [propertyName, ...onlyInWhole],
    properties: {
      ...shared,
      [propertyName]: { type: 'string', not: { enum: Object.keys(mapping) } },
    },
  };
}

/** One member alone says nothing of what later ones will have. */
function sharedFields([first, ...others]: Schema[]): Schemas {
  const fields = others.length > 0 ? Object.entries(first?.properties ?? {}) : [];
  return Object.fromEntries(
    fields.filter(([field, schema]) =>
      others.every(({ properties }) => isDeepStrictEqual(properties?.[field], schema)),
    ),
  );
}

/**
 * For a body that is an object or a list. openapi-python-client picks a media type by `isinstance`, which fails on a
 * list's type. It takes a lone `allOf` for the whole schema, and this one, having no `type`, turns no list away.
 */
function withObjectForm(name: string, schema: Schema): Schemas {
  const title = `${name}Object`;
  return {
    [name]: { ...schema, allOf: [{ $ref: referenceTo(title) }] },
    [title]: { title, description: `${name} as an object.`, properties: schema.properties ?? {} },
  };
}

function withEnumsInline(schema: Schema, known: Schemas): Schema {
  const { title: _, ...target } = known[nameIn(schema.$ref)] ?? {};
  return target.enum ? target : withInner(schema, (inner) => withEnumsInline(inner, known));
}

/** The fields that tell the members of a union apart. Each keeps its one value. */
function tagsOf(known: Schemas): Set<Schema> {
  const tags = Object.values(known).flatMap((union) =>
    membersOf(union, known).flatMap(({ properties }) => properties?.[union.discriminator?.propertyName ?? ''] ?? []),
  );
  return new Set(tags);
}

function membersOf({ oneOf = [] }: Schema, known: Schemas): Schema[] {
  return oneOf.flatMap(({ $ref }) => known[nameIn($ref)] ?? []);
}

/** The components that a part of the spec refers to, at any remove. */
function namesWithin(part: unknown, known: Schemas, found = new Set<string>()): Set<string> {
  if (typeof part !== 'object' || part === null) return found;
  const name = nameIn((part as Schema).$ref);
  if (name && !found.has(name)) namesWithin(known[name], known, found.add(name));
  for (const inner of Object.values(part)) namesWithin(inner, known, found);
  return found;
}

function nameIn(reference = ''): string {
  return reference.slice(reference.lastIndexOf('/') + 1);
}
