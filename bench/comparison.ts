import { range } from '../src/engine/lists.js';
import { median } from './figures.js';

export const WARM_UP = 300;
export const SAMPLES = 500;

export type Probe = (sample: number) => Promise<unknown>;
export type Row = [what: string, small: number, large: number, ratio: number];

/** Both sides are measured in turns, request by request, so that noise falls on both alike. */
export async function compare(what: string, probes: Probe[]): Promise<Row> {
  const times = probes.map((): number[] => []);
  for (const sample of range(WARM_UP + SAMPLES)) {
    for (const [side, probe] of probes.entries()) {
      const start = performance.now();
      await probe(sample);
      if (sample >= WARM_UP) times[side].push(performance.now() - start);
    }
  }
  const [small, large] = times.map(median);
  return [what, small, large, large / small];
}
