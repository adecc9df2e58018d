import { Batcher, type Queued } from '../store/batcher.js';
import type { Time } from '../store/records.js';
import { MOST_STANDINGS, type Seats, type Standing } from '../store/seats.js';

export interface Look {
  playerId: string;
  finishedAfter: Time;
}

type Batch = Queued<Look, Standing[]>[];

/** A player with fewer unfinished games than this shares a query with others. */
const FEW = 50;

/** Reads where players' games stand. Those with many games take turns apart, so that the others never wait for them. */
export class Standings {
  readonly #seats: Pick<Seats, 'standings'>;
  readonly #together = new Batcher<Look, Standing[]>((batch) => this.#read(batch, FEW).then(() => []));
  readonly #apart = new Batcher<Look, Standing[]>((batch) => this.#readFirstPlayer(batch));

  constructor(seats: Pick<Seats, 'standings'>) {
    this.#seats = seats;
  }

  async of(look: Look): Promise<Standing[]> {
    const standings = await this.#together.add(look);
    const isWhole = standings.filter(({ finishedAt }) => finishedAt === null).length < FEW;
    return isWhole ? standings : this.#apart.add(look);
  }

  async #readFirstPlayer(batch: Batch): Promise<Batch> {
    const isFirst = ({ item }: Batch[number]): boolean => item.playerId === batch[0]?.item.playerId;
    await this.#read(batch.filter(isFirst), MOST_STANDINGS);
    return batch.filter((queued) => !isFirst(queued));
  }

  async #read(batch: Batch, most: number): Promise<void> {
    const since = new Map<string, Time>();
    for (const { playerId, finishedAfter } of batch.map(({ item }) => item)) {
      since.set(playerId, Math.min(finishedAfter, since.get(playerId) ?? finishedAfter));
    }
    const byPlayer = new Map([...since.keys()].map((playerId) => [playerId, [] as Standing[]]));
    const looks = [...since].map(([playerId, finishedAfter]) => ({ playerId, finishedAfter }));
    for (const standing of await this.#seats.standings(looks, most)) byPlayer.get(standing.playerId)?.push(standing);
    for (const { item, resolve } of batch) {
      const standings = byPlayer.get(item.playerId) ?? [];
      resolve(standings.filter(({ finishedAt }) => finishedAt === null || finishedAt > item.finishedAfter));
    }
  }
}
