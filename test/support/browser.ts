import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import type { Test } from 'tap';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** Generous, because other test files share the processor. Nothing waits this long unless it fails. */
const PATIENCE_MS = 60_000;

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH || candidates.find((path) => existsSync(path));
}

/** Headless Chromium until the test ends. Where there is none the whole file is skipped, unless CI_STRICT is set. */
export async function startBrowser(t: Test): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) {
    const reason = 'Chromium is not on PATH. Install it, or set CHROMIUM_PATH.';
    if (process.env.CI_STRICT) throw new Error(reason);
    t.plan(0, reason);
    process.exit(0);
  }
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  t.teardown(() => browser.close());
  return browser;
}

export interface Visit extends BrowserContextOptions {
  /** The console errors that the test brings about on purpose. */
  expected?: RegExp;
}

/** Runs a scene in a fresh tab, and fails on any console error, policy violation or request to another host. */
export async function visit(
  t: Test,
  browser: Browser,
  { expected, ...options }: Visit,
  scene: (page: Page) => Promise<void>,
): Promise<void> {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const faults: string[] = [];
  // Chromium reports a violation of the content security policy as a console error.
  page.on(
    'console',
    (message) => message.type() === 'error' && faults.push(`${message.text()} ${message.location().url}`),
  );
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(`A request to ${request.url()}`);
  });
  try {
    await scene(page);
  } finally {
    const unexpected = faults.filter((fault) => !expected?.test(fault));
    t.same(unexpected, [], 'the console is clean');
    await context.close();
  }
}

/** Waits until the replay page has drawn a version. */
export function showing(page: Page, version: number): Promise<void> {
  return page.locator(`#board[data-version="${version}"]`).waitFor();
}

/** Fails on any fault that axe-core calls serious or critical, in the page as it stands. */
export async function checkAccess(t: Test, page: Page): Promise<void> {
  await page.evaluate(axe.source);
  // Preloading would fetch the style sheets in a way that the page's policy forbids.
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ preload: false, resultTypes: ["violations"] })',
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const faults = serious.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  t.same(faults, [], 'axe-core finds no serious fault');
}
