import { setTimeout as sleep } from 'node:timers/promises';
import { anyOf } from '../player.js';
import { PATIENCE_MS, RETRY_MS, type RunState, type Schemas } from './run-state.js';

/** Follows a game, resuming as EventSource does until the 204 that says it is over. Gives the versions delivered. */
export async function followGame({ servers, clock }: RunState, id: string): Promise<number[]> {
  const streamed: number[] = [];
  for (let heardAt = clock.now(); clock.now() < heardAt + PATIENCE_MS; await sleep(RETRY_MS)) {
    const request = {
      headers: { 'last-event-id': String(streamed.at(-1) ?? 0) },
      signal: AbortSignal.timeout(PATIENCE_MS),
    };
    try {
      const reply = await fetch(`${anyOf(servers).url}/v1/games/${id}/stream`, request);
      if (reply.status === 204) break;
      for await (const version of matchesIn(reply, /^event: move\nid: (\d+)/m)) {
        streamed.push(Number(version));
        heardAt = clock.now();
      }
    } catch {
      // The server died under the stream, which is the point.
    }
  }
  return streamed;
}

/**
 * A new connection tells of all that is pending, so the next fault would hide a missed turn from a mere time limit.
 * A turn is also missed once the same connection has told of this many later turns of one other game.
 */
const MOST_OVERTAKING = 12;

interface Wait {
  gameId: string;
  version: number;
  /** By game, the events that this connection has delivered meanwhile. */
  overtaken: Map<string, number>;
  end(version: number | null): void;
}

/** A registered player's own stream, which is opened again on any server whenever it ends. */
export class PlayerStream {
  readonly #run: RunState;
  readonly #latest = new Map<string, number>();
  readonly #waits = new Set<Wait>();
  readonly #closing = new AbortController();
  /** How the connection stands, for the report of a missed turn. */
  #state = 'not yet opened';

  constructor(run: RunState, token: string) {
    this.#run = run;
    void this.#listen(token);
  }

  /** The version at which the stream tells of a game that has reached this one, or null if it misses that. */
  tellsOf(gameId: string, version: number): Promise<number | null> {
    const latest = this.#latest.get(gameId) ?? -1;
    if (latest >= version) return Promise.resolve(latest);
    return new Promise((resolve) => {
      const cancel = this.#run.clock.whenOutOfPatience(() => this.#miss(wait, 'in time'));
      const wait: Wait = {
        gameId,
        version,
        overtaken: new Map(),
        end: (told) => {
          cancel();
          this.#waits.delete(wait);
          resolve(told);
        },
      };
      this.#waits.add(wait);
    });
  }

  close(): void {
    this.#closing.abort();
  }

  async #listen(token: string): Promise<void> {
    const request = { headers: { authorization: `Bearer ${token}` }, signal: this.#closing.signal };
    for (; !request.signal.aborted; await sleep(RETRY_MS)) {
      for (const { overtaken } of this.#waits) overtaken.clear();
      const { url } = anyOf(this.#run.servers);
      this.#state = `asking ${url} since ${new Date().toISOString()}`;
      try {
        const reply = await fetch(`${url}/v1/players/me/stream`, request);
        this.#state = `answered ${reply.status} by ${url} at ${new Date().toISOString()}`;
        for await (const data of matchesIn(reply, /^event: game\ndata: (.*)/m)) this.#hear(JSON.parse(data));
      } catch {
        // The server died under the stream.
      }
    }
  }

  #hear({ id, version, status }: Schemas['GameSummary']): void {
    if (status === 'finished') this.#latest.delete(id);
    else this.#latest.set(id, version);
    for (const wait of this.#waits) {
      const events = (wait.overtaken.get(id) ?? 0) + 1;
      wait.overtaken.set(id, events);
      if (wait.gameId === id && version >= wait.version) wait.end(version);
      else if (events >= MOST_OVERTAKING) this.#miss(wait, 'before later turns');
    }
  }

  #miss({ gameId, version, overtaken, end }: Wait, when: string): void {
    this.#run.trouble(
      `A player’s stream did not tell of version ${version} of ${gameId} ${when}. It was ${this.#state}. ` +
        `It last told of version ${this.#latest.get(gameId)}, and meanwhile of ${JSON.stringify([...overtaken])}.`,
    );
    end(null);
  }
}

/** The pattern's first group, for each server-sent event that has it. */
async function* matchesIn({ status, body }: Response, pattern: RegExp): AsyncGenerator<string> {
  if (status !== 200 || !body) return await body?.cancel();
  let unread = '';
  for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
    const frames = (unread + chunk).split('\n\n');
    unread = frames.pop() ?? '';
    yield* frames.flatMap((frame) => pattern.exec(frame)?.[1] ?? []);
  }
}
