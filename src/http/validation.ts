import { Ajv, type ErrorObject, type SchemaObject } from 'ajv';
import formats from 'ajv-formats';
import type { FastifySchemaCompiler } from 'fastify';
import type { TObject } from 'typebox';
import { counted, listed } from '../engine/prose.js';
import { type Fault, type Refusal, refuse } from '../engine/refusal.js';
import { kindOf, PRINTABLE, UUID } from '../engine/schema.js';

/** Fastify wants an Error from a validator. */
export class InvalidPart extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.detail);
  }
}

const MOST_FAULTS = 20;
/** A longer body gets only its first fault, since listing them all could take a third of a second. */
const LONGEST_EXPLAINED = 16 * 1024;
const LONGEST_QUOTE = 64;
const DECIMAL = /^-?\d+(\.\d+)?$/;

const TYPE_NAMES: Record<string, string> = {
  integer: 'a whole number',
  number: 'a number',
  string: 'a string',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

const PATTERN_COMPLAINTS: Record<string, string> = {
  [PRINTABLE]: 'must hold no control character or lone surrogate',
  [UUID]: 'must be an id, which is a UUID in lower case, and not a name',
};

/** Validates by the schemas that the spec is made from. Only a query, which is all text, is converted first. */
export function validatorCompiler(): FastifySchemaCompiler<SchemaObject> {
  const [quick, thorough] = [newAjv(false), newAjv(true)];
  return ({ schema, httpPart }) => {
    // Headers have a syntax that a schema cannot explain, so their readers check them.
    if (httpPart === 'headers') return () => true;
    const checked = httpPart === 'querystring' ? withOneForm(schema) : schema;
    const validate = quick.compile(checked);
    return (sent) => {
      const value = httpPart === 'querystring' ? typedQuery(schema, sent) : sent;
      if (validate(value)) return { value };
      const explain = (JSON.stringify(value)?.length ?? 0) > LONGEST_EXPLAINED ? validate : thorough.compile(checked);
      explain(value);
      return {
        error: new InvalidPart(refusalOf(explain.errors?.filter(({ keyword }) => keyword !== 'if') ?? [], httpPart)),
      };
    };
  };
}

function newAjv(allErrors: boolean): Ajv {
  const ajv = new Ajv({ allErrors, discriminator: true, verbose: true, strictSchema: false, allowUnionTypes: true });
  return formats.default(ajv, ['date-time', 'binary']);
}

/** A parameter that may repeat is held to the form that was sent, so that no fault speaks of the other. */
function withOneForm(query: SchemaObject): SchemaObject {
  const properties = Object.entries<SchemaObject>(query.properties ?? {}).map(([name, parameter]) => {
    const [one, many] = parameter.anyOf ?? [];
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
    return [name, many?.type === 'array' ? { if: { type: 'array' }, then: many, else: one } : parameter];
  });
  return { ...query, properties: Object.fromEntries(properties) };
}

function typedQuery({ properties }: SchemaObject, query: Record<string, unknown>): Record<string, unknown> {
  for (const name in properties) {
    const value = query[name] === undefined ? properties[name].default : typedValue(properties[name], query[name]);
    if (value !== undefined) query[name] = value;
  }
  return query;
}

function typedValue({ type }: SchemaObject, text: unknown): unknown {
  if (typeof text !== 'string') return text;
  if (type === 'array') return [text];
  if (type === 'boolean' && (text === 'true' || text === 'false')) return text === 'true';
  return (type === 'integer' || type === 'number') && DECIMAL.test(text) ? Number(text) : text;
}

function refusalOf(errors: ErrorObject[], part: string | undefined): Refusal {
  const faults = errors.slice(0, MOST_FAULTS).map((error): Fault => {
    const [field, complaint] = complaintOf(error, part === 'body' ? 'field' : 'parameter');
    const pointer = error.instancePath + (field === null ? '' : `/${escapePointer(field)}`);
    return { pointer, detail: `${pointer ? `\`${pointer.slice(1)}\`` : 'The body'} ${complaint}.` };
  });
  const more = faults.length > 1 ? ` \`errors\` lists ${counted(faults.length - 1, 'more fault')}.` : '';
  return refuse('invalid-request', `${faults[0]?.detail}${more}`, faults);
}

/** The field within the error's path that is at fault, if any, and what is wrong with it. */
function complaintOf(
  { keyword, params, parentSchema = {}, message }: ErrorObject,
  noun: string,
): [string | null, string] {
  switch (keyword) {
    case 'required':
      return [params.missingProperty, 'is required'];
    case 'additionalProperties': {
      const known = Object.keys(parentSchema.properties ?? {});
      return [params.additionalProperty, `is not a known ${noun}${known.length > 0 ? `; use ${quoted(known)}` : ''}`];
    }
    case 'discriminator':
      return [params.tag, `must be ${quoted(parentSchema.oneOf.map((member: TObject) => kindOf(member, params.tag)))}`];
    case 'enum':
      return [null, `must be ${quoted(params.allowedValues)}`];
    case 'type':
      return [
        null,
        `must be ${listed(
          [params.type].flat().map((type) => TYPE_NAMES[type] ?? type),
          'or',
        )}`,
      ];
    case 'format':
      return [null, 'must be an RFC 3339 time, such as 2026-05-04T12:00:00Z'];
    case 'pattern':
      return [null, PATTERN_COMPLAINTS[params.pattern] ?? `must match ${params.pattern}`];
    case 'uniqueItems':
      return [String(Math.max(params.i, params.j)), `repeats item ${Math.min(params.i, params.j)}`];
    default:
      return [null, (message ?? 'is not valid').replace('NOT', 'not')];
  }
}

function quoted(values: string[]): string {
  return listed(
    values.map((value) => `\`${value}\``),
    'or',
  );
}

function escapePointer(field: string): string {
  return field.slice(0, LONGEST_QUOTE).toWellFormed().replaceAll('~', '~0').replaceAll('/', '~1');
}
