export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The pause between two looks at something that the API has no long poll for. It lasts while the tab is hidden. */
export async function sleepUntilSeen(ms: number): Promise<void> {
  await sleep(ms);
  if (document.hidden) await new Promise((resolve) => addEventListener('visibilitychange', resolve, { once: true }));
}
