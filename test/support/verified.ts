import { RULESETS } from '../../src/rulesets.js';
import { verifier } from '../../src/verify.js';
import { ok } from './client.js';
import type { Table } from './table.js';

const verify = verifier(RULESETS);

/** True if a finished game's export passes `holoref verify`. Otherwise it throws the report. */
export async function isVerified({ api, path }: Pick<Table, 'api' | 'path'>, token?: string): Promise<boolean> {
  const { isSound, report } = verify(Buffer.from(JSON.stringify(ok(await api.get(`${path}/export`, { token })))));
  if (!isSound) throw new Error(report);
  return isSound;
}
