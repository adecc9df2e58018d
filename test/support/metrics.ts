/** One series of a server's /metrics, such as `holoref_open_streams`, or 0 if it has none. */
export async function metric({ url }: { url: string }, series: string): Promise<number> {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? 0);
}
