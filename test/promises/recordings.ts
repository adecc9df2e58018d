import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export const RELEASES = 'test/promises/releases';

/** What each release recorded under one name. `zcat` shows it. */
export function recordings<T = any>(name: string): [release: string, recording: T][] {
  return readdirSync(RELEASES).map((release) => [
    release,
    JSON.parse(gunzipSync(readFileSync(`${RELEASES}/${release}/${name}.json.gz`)).toString()),
  ]);
}
