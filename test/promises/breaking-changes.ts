/* What in a spec would break a program that was written against an earlier one. Additions break nothing. */

type Direction = 'request' | 'reply';

const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];

export function breakingChanges(released: any, current: any): string[] {
  return new Comparison(released, current).breaks;
}

class Comparison {
  readonly breaks: string[] = [];
  readonly #released: any;
  readonly #current: any;
  readonly #compared = new Set<string>();

  constructor(released: any, current: any) {
    this.#released = released;
    this.#current = current;
    // Generated clients name their types after the components.
    this.#eachKept('components', released.components.schemas, current.components.schemas, () => {});
    this.#eachKept('paths', released.paths, current.paths, (path, was, is) =>
      this.#eachKept(path, was, is, (where, operation, now) => this.#operation(where, operation, now)),
    );
  }

  #eachKept(where: string, was = {}, is = {}, compare: (where: string, was: any, is: any) => void): void {
    for (const key of Object.keys(was)) {
      if (key in is) compare(`${where} ${key}`, was[key], is[key]);
      else this.breaks.push(`${where} ${key} is gone`);
    }
  }

  #operation(where: string, was: any, is: any): void {
    if (was.operationId !== is.operationId) this.breaks.push(`${where} has another operationId`);
    const isOpen = ({ security = [{}] }) => security.some((scheme) => Object.keys(scheme).length === 0);
    if (isOpen(was) && !isOpen(is)) this.breaks.push(`${where} now needs credentials`);
    if (is.requestBody?.required && !was.requestBody?.required) this.breaks.push(`${where} now needs a body`);

    this.#schema(`${where} parameter`, parametersOf(was), parametersOf(is), 'request');
    this.#content(where, was.requestBody, is.requestBody, 'request');
    const successes = Object.entries(was.responses).filter(([status]) => Number(status) < 400);
    this.#eachKept(where, Object.fromEntries(successes), is.responses, (at, reply, now) => {
      this.#eachKept(`${at} header`, reply.headers, now.headers, () => {});
      const [forms, formsNow] = [formsOf(reply), formsOf(now)];
      if (formsNow.length > forms.length && !addsOnlyMinimal(now)) this.breaks.push(`${at} may take another form`);
      for (const [index, form] of forms.entries()) this.#content(at, form, formsNow[index], 'reply');
    });
    this.#content(where, was.responses[400], is.responses[400], 'reply');
  }

  #content(where: string, was: any, is: any, direction: Direction): void {
    this.#eachKept(where, was?.content, is?.content, (at, media, now) =>
      this.#schema(at, media.schema, sameBytes(at, media.schema, now.schema), direction),
    );
  }

  #schema(place: string, wasNode: any, isNode: any, direction: Direction): void {
    const [was, is] = [resolved(this.#released, wasNode), resolved(this.#current, isNode)];
    const where = was.title ?? place;
    // A reply may not gain a type, such as null, and a request may not lose one.
    const [narrow, wide] = direction === 'reply' ? [is, was] : [was, is];
    const strayTypes = narrow.types.filter(
      (type) => !wide.types.includes(type) && !(type === 'integer' && wide.types.includes('number')),
    );
    if (strayTypes.length > 0) this.breaks.push(`${place} differs in the type ${strayTypes}`);

    const visit = `${direction} ${where} ${is.title}`;
    if (this.#compared.has(visit)) return;
    this.#compared.add(visit);

    for (const value of was.enum ?? [])
      if (is.enum && !is.enum.includes(value)) this.breaks.push(`${where} lacks the value ${value}`);
    const inner = (at, before, after) => this.#schema(at, before, after, direction);
    this.#eachKept(where, was.properties, is.properties, inner);
    this.#eachKept(where, membersOf(was), membersOf(is), inner);
    if (was.items) inner(`${where} item`, was.items, is.items ?? {});
    if (direction === 'request') this.#demands(where, was, is);
    else this.#promises(where, was, is);
  }

  #demands(where: string, was: any, is: any): void {
    const tighter = [
      ...(is.required ?? []).filter((name) => !was.required?.includes(name)).map((name) => `required ${name}`),
      ...LOWER_BOUNDS.filter((bound) => is[bound] > (was[bound] ?? Number.NEGATIVE_INFINITY)),
      ...UPPER_BOUNDS.filter((bound) => is[bound] < (was[bound] ?? Number.POSITIVE_INFINITY)),
      ...['pattern', 'format'].filter((rule) => is[rule] !== undefined && is[rule] !== was[rule]),
      ...(is.enum && !was.enum ? ['enum'] : []),
    ];
    for (const rule of tighter) this.breaks.push(`${where} asks for more: ${rule}`);
  }

  #promises(where: string, was: any, is: any): void {
    for (const name of was.required ?? []) {
      if (is.properties?.[name] && !is.required?.includes(name))
        this.breaks.push(`${where} ${name} may now be missing`);
    }
  }
}

/** The forms that a reply's JSON may take, each as a reply of its own. */
function formsOf(reply: any): any[] {
  const forms = reply.content?.['application/json']?.schema.anyOf;
  if (!forms?.every(({ $ref }) => $ref)) return [reply];
  return forms.map((schema) => ({ content: { ...reply.content, 'application/json': { schema } } }));
}

/** A reply may gain its minimal form as a second choice, since only a client that asks for that form gets it. */
function addsOnlyMinimal({ content, headers }: any): boolean {
  const [whole, minimal, ...others] = content['application/json'].schema.anyOf;
  return (
    minimal.$ref === whole.$ref.replace(/\w+$/, 'Minimal$&') && others.length === 0 && 'Preference-Applied' in headers
  );
}

/** A file or a stream that was a plain string may be described more closely. What is sent stays the same. */
function sameBytes(place: string, was: any, is: any): any {
  if (was.type !== 'string') return is;
  if (place.endsWith(' application/octet-stream') && is.format === 'binary') return { ...is, format: was.format };
  if (place.endsWith(' text/event-stream')) return is.anyOf?.find(({ type }) => type === 'string') ?? is;
  return is;
}

/** A schema with its reference followed, and "or null" folded into a list of `types`. */
function resolved(spec: any, node: any): any {
  if (node.$ref) return resolved(spec, spec.components.schemas[node.$ref.split('/').at(-1)] ?? {});
  if (!node.anyOf) return { ...node, types: [node.type ?? 'any'].flat() };
  const choices = node.anyOf.map((choice) => resolved(spec, choice));
  return { ...choices[0], types: choices.flatMap(({ types }) => types) };
}

function membersOf({ discriminator }: any): object {
  return Object.fromEntries(Object.entries(discriminator?.mapping ?? {}).map(([kind, $ref]) => [kind, { $ref }]));
}

/** An operation's parameters as the schema of one object. */
function parametersOf({ parameters = [] }: any): object {
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((each) => [`${each.in}:${each.name}`, each.schema])),
    required: parameters.filter(({ required }) => required).map((each) => `${each.in}:${each.name}`),
  };
}
