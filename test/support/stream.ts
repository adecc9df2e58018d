import type { IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import type { Client, Sent } from './client.js';

export interface Frame {
  event: string;
  id: number;
  data: any;
}

/** Reads server-sent events, and holds each against the spec. */
export class Stream {
  readonly #lines: AsyncIterator<string>;

  constructor(
    readonly api: Client,
    readonly response: IncomingMessage,
    readonly schema = 'StreamEvent',
  ) {
    const lines = createInterface({ input: response });
    response.on('close', () => lines.close());
    this.#lines = lines[Symbol.asyncIterator]();
  }

  static async open(api: Client, path: string, sent?: Sent, schema?: string): Promise<Stream> {
    const response = await api.open('GET', path, sent);
    if (response.statusCode !== 200) throw new Error(`No stream: ${(await api.read('GET', path, response)).status}`);
    return new Stream(api, response, schema);
  }

  /** The next event, or null once the stream has ended or been cut. */
  async next(): Promise<Frame | null> {
    const fields: Record<string, string> = {};
    for (let line = await this.line(); line !== null; line = await this.line()) {
      if (line === '' && fields.data) return this.#frame(fields);
      const [, name, value] = /^(\w+): (.*)$/s.exec(line) ?? [];
      if (name) fields[name] = value;
    }
    return null;
  }

  async line(): Promise<string | null> {
    const { value = null } = await this.#lines.next().catch(() => ({ value: null }));
    return value;
  }

  async take(count: number): Promise<Frame[]> {
    const frames = [];
    while (frames.length < count) {
      const frame = await this.next();
      if (!frame) break;
      frames.push(frame);
    }
    return frames;
  }

  rest(): Promise<Frame[]> {
    return this.take(Number.POSITIVE_INFINITY);
  }

  close(): void {
    this.response.destroy();
  }

  #frame({ event, id, data }: Record<string, string>): Frame {
    const parsed = JSON.parse(data);
    this.api.spec.check(this.schema, { event, ...(id && { id }), data: parsed }, `Event ${id}`);
    return { event, id: Number(id), data: parsed };
  }
}
