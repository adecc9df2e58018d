import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { Spec } from './spec.js';

export interface Sent {
  token?: string | null;
  /** Sent as JSON. */
  body?: unknown;
  /** Sent as it is. */
  raw?: string | Buffer;
  headers?: Record<string, string>;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** Parsed, if it is JSON. */
  body: any;
  text: string;
}

/** Compiling a spec is slow, so servers that publish the same one share it. */
const specs = new Map<string, Spec>();

/** Talks to a server over real HTTP, and holds every reply against its strict spec. */
export class Client {
  constructor(
    readonly url: string,
    readonly spec: Spec,
  ) {}

  static async connect(url: string): Promise<Client> {
    const document = await (await fetch(`${url}/openapi.json?strict=true`)).text();
    if (!specs.has(document)) specs.set(document, new Spec(JSON.parse(document)));
    return new Client(url, specs.get(document));
  }

  get(path: string, sent: Sent = {}): Promise<Reply> {
    return this.send('GET', path, sent);
  }

  post(path: string, body: unknown, sent: Sent = {}): Promise<Reply> {
    return this.send('POST', path, { body, ...sent });
  }

  async send(method: string, path: string, sent: Sent = {}): Promise<Reply> {
    return this.read(method, path, await this.open(method, path, sent));
  }

  /** The reply as soon as its headers are in. */
  open(method: string, path: string, { token, body, raw, headers }: Sent = {}): Promise<IncomingMessage> {
    const payload = raw ?? (body === undefined ? undefined : JSON.stringify(body));
    const allHeaders = {
      ...(payload !== undefined && {
        'content-type': 'application/json',
        'content-length': Buffer.byteLength(payload),
      }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    };
    return new Promise((resolve, reject) => {
      httpRequest(this.url, { method, path, headers: allHeaders }, resolve).on('error', reject).end(payload);
    });
  }

  async read(method: string, path: string, response: IncomingMessage): Promise<Reply> {
    const content = await text(response);
    const mediaType = response.headers['content-type']?.split(';')[0];
    const isJson = /[/+]json$/.test(mediaType ?? '');
    const body =
      content === '' && mediaType !== 'application/x-ndjson' ? undefined : isJson ? JSON.parse(content) : content;
    this.spec.checkReply(method, path, response.statusCode, mediaType, body, 'preference-applied' in response.headers);
    return { status: response.statusCode, headers: response.headers, body, text: content };
  }
}

/** The body of a reply that must be a success. */
export function ok({ status, body, text }: Reply): any {
  if (status >= 300) throw new Error(`Expected a success, but got ${status}: ${text}`);
  return body;
}

/** A refusal in a form that is short to compare: "409 not-your-turn". */
export function outcome({ status, body }: Reply): string {
  return status >= 400 ? `${status} ${body.code}` : String(status);
}
