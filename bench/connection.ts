import { connect, type Socket } from 'node:net';

export interface Answer {
  status: number;
  body: Buffer;
}

const END_OF_HEAD = '\r\n\r\n';

/**
 * One keep-alive HTTP/1.1 connection on loopback, one request at a time.
 * The driver shares its cores with what it measures, and Node's own client would take as much CPU as the server.
 */
export class Connection {
  readonly #socket: Socket;
  #received: Buffer | null = null;
  #waiting: { resolve(answer: Answer): void; reject(error: Error): void } | null = null;

  constructor(port: number) {
    this.#socket = connect({ port, host: '127.0.0.1', noDelay: true })
      .on('data', (chunk: Buffer) => this.#receive(chunk))
      .on('error', () => {})
      .on('close', () => this.#waiting?.reject(new Error('The connection closed.')));
  }

  /** All that it has received, headers too. */
  get bytes(): number {
    return this.#socket.bytesRead;
  }

  /** @param headers whole lines, each ending in CRLF. */
  send(method: string, path: string, headers = '', body = ''): Promise<Answer> {
    if (this.#socket.destroyed) return Promise.reject(new Error('The connection closed.'));
    const content = body && `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}\r\n`;
    this.#socket.write(`${method} ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\n${headers}${content}\r\n${body}`);
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  /** The body of a reply that must be a success. */
  async expect(method: string, path: string, headers = '', body = ''): Promise<Buffer> {
    const answer = await this.send(method, path, headers, body);
    if (answer.status >= 300) throw new Error(`${method} ${path} gave ${answer.status}: ${answer.body}`);
    return answer.body;
  }

  close(): void {
    this.#socket.destroy();
  }

  #receive(chunk: Buffer): void {
    const bytes = this.#received ? Buffer.concat([this.#received, chunk]) : chunk;
    this.#received = bytes;
    const headLength = bytes.indexOf(END_OF_HEAD);
    if (headLength < 0) return;
    const head = bytes.toString('latin1', 0, headLength);
    const body = bytes.subarray(headLength + END_OF_HEAD.length);
    if (body.length < Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0)) return;
    const waiting = this.#waiting;
    this.#received = null;
    this.#waiting = null;
    waiting?.resolve({ status: Number(head.slice(9, 12)), body });
  }
}
