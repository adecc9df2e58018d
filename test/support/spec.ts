import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';

/** Holds replies against a spec that the server publishes. Anything that the spec does not allow throws. */
export class Spec {
  readonly document: any;
  readonly #ajv = new Ajv2020({ strict: false, discriminator: true, inlineRefs: false, code: { optimize: false } });
  readonly #paths: [RegExp, string][];

  constructor(document: any) {
    this.document = document;
    formats.default(this.#ajv);
    // Ajv reads each member's own tag, and refuses a `mapping` beside it.
    const text = JSON.stringify(document.components, (key, value) => (key === 'mapping' ? undefined : value));
    this.#ajv.addSchema({ components: JSON.parse(text) }, 'spec');
    this.#paths = Object.keys(document.paths).map((path) => [new RegExp(`^${path.replace(/{\w+}/g, '[^/]*')}$`), path]);
  }

  checkReply(
    method: string,
    url: string,
    status: number,
    mediaType: string | undefined,
    body: unknown,
    isMinimal = false,
  ): void {
    const path = this.#paths.find(([pattern]) => pattern.test(url.split('?')[0]))?.[1];
    const operation = path && this.document.paths[path][method.toLowerCase()];
    const where = `${method} ${url.slice(0, 200)} gave ${status} ${mediaType}`;
    if (!operation) {
      if (status < 400) throw new Error(`${where}, but the spec has no such operation.`);
      this.check('Problem', body, where);
      return;
    }
    const reply = operation.responses[status];
    if (!reply) throw new Error(`${where}, a status that the spec does not list: ${JSON.stringify(body)}`);
    if (!reply.content && body === undefined) return;
    const listed = reply.content?.[mediaType]?.schema;
    const schema = reply.headers?.['Preference-Applied'] ? listed?.anyOf[isMinimal ? 1 : 0] : listed;
    if (!schema) throw new Error(`${where}, a media type that the spec does not list.`);
    if (schema.$ref) this.check(schema.$ref.split('/').at(-1), body, where);
    else if (!(schema.anyOf ?? [schema]).some(({ type }) => typeof body === type))
      throw new Error(`${where}, and the body is not of the type that the spec lists.`);
  }

  check(name: string, value: unknown, where = 'A value'): void {
    const validate = this.#ajv.getSchema(`spec#/components/schemas/${name}`);
    if (!validate(value)) throw new Error(`${where}: not a ${name}. ${this.#ajv.errorsText(validate.errors)}`);
  }
}
