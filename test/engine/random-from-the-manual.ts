// The chance function as docs/fairness.md gives it, written without sight of the engine's.
// Mend it from that page only: its worth is that it shares nothing with the code.
import { createHash, createHmac } from 'node:crypto';

export type Purpose = 'rolls' | 'coins' | 'shuffle' | 'id' | 'bot';
export type Coin = 'first-order' | 'resistance';
export interface Rig {
  rolls?: readonly number[];
  coins?: readonly Coin[];
  shuffle?: boolean;
}

export function commitment(seed: string): string {
  return createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex');
}

export function block(seed: string, purpose: Purpose, version: number, index: number): Buffer {
  return createHmac('sha256', Buffer.from(seed, 'hex')).update(`${purpose}:${version}:${index}`, 'ascii').digest();
}

/** One game's chance: call the result once for each Move, in order, since the rig's lists run across Moves. */
export function game(seed: string, rig: Rig = {}) {
  const rolls = [...(rig.rolls ?? [])];
  const coins = [...(rig.coins ?? [])];

  return function move(version: number) {
    const taken: Record<Purpose, number> = { rolls: 0, coins: 0, shuffle: 0, id: 0, bot: 0 };
    const next = (purpose: Purpose) => block(seed, purpose, version, taken[purpose]++);

    function below(purpose: Purpose, n: number): number {
      for (;;) {
        const w = next(purpose).readUInt32BE(0);
        if (w < 2 ** 32 - (2 ** 32 % n)) return w % n;
      }
    }

    function shuffle<T>(items: readonly T[]): T[] {
      const result = [...items];
      if (rig.shuffle === false) return result;
      for (let i = result.length - 1; i >= 1; i--) {
        const j = below('shuffle', i + 1);
        [result[i], result[j]] = [result[j] as T, result[i] as T];
      }
      return result;
    }

    return {
      taken,
      below,
      shuffle,
      die: (): number => rolls.shift() ?? 1 + below('rolls', 6),
      coin: (): Coin => coins.shift() ?? (below('coins', 2) === 0 ? 'first-order' : 'resistance'),
      id: (): string => next('id').subarray(0, 6).toString('hex'),
      bot: (n: number): number => below('bot', n),
    };
  };
}
