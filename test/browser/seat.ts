import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import { showing } from '../support/browser.js';
import type { Client } from '../support/client.js';
import { Table } from '../support/table.js';

/* What a person does at a game's page. */

export const tile = (page: Page, position: number): Locator => page.getByRole('button', { name: `Tile ${position}:` });
export const card = (page: Page, id: string): Locator => page.locator(`.card[data-key="${id}"]`);
export const choice = (page: Page, name: string | RegExp): Locator =>
  page.locator('#panel').getByRole('button', { name });

export async function sit(page: Page, table: Table, token = table.seatTokens[0]): Promise<void> {
  await page.goto(`${table.api.url}/watch/${table.id}#token=${token}`);
  await page.getByLabel('Speed', { exact: true }).selectOption('8');
  await showing(page, table.game.version);
}

/** Does something on the page, and returns the action that the server recorded once the page asks again. */
export async function move(page: Page, table: Table, gesture: () => Promise<void>): Promise<any> {
  const before = table.game.version;
  const [reply] = await Promise.all([page.waitForResponse(/\/actions/), gesture()]);
  assert.equal(reply.status(), 200);
  await table.until(({ version, legalActions, result }) => version > before && (legalActions.length > 0 || result));
  await showing(page, table.game.version);
  return (await table.history(table.hostToken))[before + 1].action;
}

/** Stops the page's timers, so that only what needs none can happen. Call it before the page is opened. */
export async function stopTime(page: Page): Promise<void> {
  const now = Date.now();
  await page.clock.install({ time: now - 3_600_000 });
  await page.clock.pauseAt(now);
}

/** Makes the page show each of the others' moves for hours. */
export async function slowDown(page: Page): Promise<void> {
  await page.locator('#speed').evaluate((speed: HTMLSelectElement) => speed.add(new Option('', '0.0001')));
  await page.locator('#speed').selectOption('0.0001');
}

/** Whether the middle of an element is on the screen, with nothing over it. */
export function isInSight(element: Locator): Promise<boolean> {
  return element.evaluate((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

export interface CardScene {
  /** The top of each deck, Dark's first. */
  decks: string[][];
  /** What each side places, from those. */
  placed: string[][];
  options?: object;
}

/** A card game just after its set-up, in which every die shows 6 and the host holds both seats. */
export async function cardTable(api: Client, { decks, placed, options }: CardScene): Promise<Table> {
  const seats = decks.map((names, seat) => ({
    name: ['Asajj', 'Ahsoka'][seat],
    deck: [...names, ...Array(20).fill('Rickshaw')].map((card) => ({ card, count: 1 })),
    autoPass: true,
  }));
  const rig = { shuffle: false, rolls: Array(200).fill(6) };
  const table = await Table.create(api, { ruleset: 'tcg', seats, options: { format: 'open', ...options }, rig });
  while (table.game.prompt) await table.act({ type: 'choose', options: [] });
  const left = placed.map((names) => [...names]);
  while (table.game.state.phase === 'setup') {
    const name = left[table.game.you].shift();
    await table.act(name ? { type: 'play-unit', id: inHand(table, name) } : { type: 'pass' });
  }
  return table;
}

export function inHand({ game }: Table, name: string): string {
  return game.state.sides[game.you].hand.find((held) => held.name === name).id;
}

/** Passes, or attacks if it is told to, until the game stands as wanted. */
export async function playUntil(table: Table, isReached: (state: any) => boolean, preferred = 'pass'): Promise<void> {
  while (!isReached(table.game.state))
    await table.act(table.game.legalActions.find(({ type }) => type === preferred) ?? { type: 'pass' });
}
