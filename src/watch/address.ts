/** What a game's URL says. A seat's token is only ever in the fragment, which no server is sent. */
export interface Address {
  id: string;
  token: string | null;
  watch: string | null;
  invite: string | null;
  version: number | null;
}

export function readAddress(): Address {
  const fragment = location.hash.slice(1);
  const fields = new URLSearchParams(fragment.includes('=') ? fragment : { token: fragment });
  const query = new URLSearchParams(location.search);
  const version = fields.get('at') ?? '';
  return {
    id: location.pathname.split('/')[2] ?? '',
    token: fields.get('token') || null,
    watch: query.get('watch') || null,
    invite: query.get('invite') || null,
    version: /^\d+$/.test(version) ? Number(version) : null,
  };
}

/** The URL of a game, with just the parts that are given. */
export function linkTo(id: string, { token, watch, invite, version }: Partial<Address> = {}): string {
  const written = (fields: Record<string, unknown>): string =>
    new URLSearchParams(
      Object.entries(fields).flatMap(([name, value]) => ((value ?? null) === null ? [] : [[name, String(value)]])),
    ).toString();
  const url = new URL(`/watch/${id}`, location.origin);
  url.search = written({ watch, invite });
  url.hash = written({ token, at: version });
  return url.href;
}
