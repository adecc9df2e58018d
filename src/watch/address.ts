/** What the page's URL says. A seat's token is only ever in the fragment, which no server is sent. */
export interface Address {
  id: string;
  token: string | null;
  watch: string | null;
  version: number | null;
}

export function readAddress(): Address {
  const fragment = location.hash.slice(1);
  const fields = new URLSearchParams(fragment.includes('=') ? fragment : { token: fragment });
  const version = fields.get('at') ?? '';
  return {
    id: location.pathname.split('/').at(-1) ?? '',
    token: fields.get('token') || null,
    watch: new URLSearchParams(location.search).get('watch') || null,
    version: /^\d+$/.test(version) ? Number(version) : null,
  };
}

/** A link that is safe to share: it can watch, and never holds a seat. */
export function linkTo({ id, watch }: Address, version: number | null): string {
  const url = new URL(`/watch/${id}`, location.origin);
  if (watch !== null) url.searchParams.set('watch', watch);
  if (version !== null) url.hash = `at=${version}`;
  return url.href;
}
