import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export const RELEASES = 'test/promises/releases';

/** What each release recorded under one name. `zcat` shows it. `except` names releases that had no such thing. */
export function recordings<T = any>(name: string, ...except: string[]): [release: string, recording: T][] {
  const releases = readdirSync(RELEASES).filter((release) => !except.includes(release));
  return releases.map((release) => [
    release,
    JSON.parse(gunzipSync(readFileSync(`${RELEASES}/${release}/${name}.json.gz`)).toString()),
  ]);
}
