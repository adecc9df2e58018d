import type { BotName } from '../../engine/bot.js';
import { refuseName } from '../../engine/names.js';
import { invalid, type Refusal } from '../../engine/refusal.js';
import type { Seat } from '../../engine/seat.js';
import { hashOf } from '../credentials.js';
import type { Occupant } from '../game.js';
import { OPEN_SEAT } from '../rulings/index.js';
import { type Origin, seatTokenOf } from './charter.js';

/* From the seats that a creator asks for to who sits in them. */

/** A person, a bot, a player or an open seat. Any other fields are the ruleset's. */
export interface SeatRequest {
  name?: string;
  bot?: BotName;
  player?: string;
  open?: boolean;
}

/** By id, the names of players. */
export type PlayerNames = ReadonlyMap<string, string>;

const BOT_TITLES: Record<BotName, string> = { random: 'Random bot', strong: 'Strong bot' };

/** Its pointers start inside that seat's request. */
export function refuseSeat(requests: readonly SeatRequest[], seat: Seat, names: PlayerNames): Refusal | undefined {
  const request = requests[seat] ?? {};
  const { name, bot, player, open } = request;
  if (open) {
    const extra = Object.keys(request).find((field) => field !== 'open');
    if (extra === undefined) return undefined;
    return invalid(`/${extra}`, `An open seat takes no \`${extra}\`. Whoever joins it brings their own.`);
  }
  if (player !== undefined) {
    const extra = ['name', 'bot'].find((field) => field in request);
    if (extra) return invalid(`/${extra}`, `A seat that is reserved for a \`player\` takes no \`${extra}\`.`);
    if (!names.has(player)) return invalid('/player', `There is no player ${player}. Give the \`id\`, not the name.`);
    const first = requests.findIndex((each) => each.player === player);
    return first < seat ? invalid('/player', `That player already has seat ${first}, and cannot have two.`) : undefined;
  }
  if (name !== undefined) return refuseName('/name', name);
  return bot ? undefined : invalid('', 'A seat needs a `name`, a `bot`, a `player` or `open: true`.');
}

/** A bot without a name goes by its kind, with a number where another seat has that name. */
export function occupantsOf(requests: readonly SeatRequest[], names: PlayerNames, origin: Origin): Occupant[] {
  const taken = new Set([...requests.map(({ name }) => name), ...names.values()]);
  return requests.map(({ name = null, bot, player, open }, seat): Occupant => {
    if (open) return OPEN_SEAT;
    if (bot) return { ...OPEN_SEAT, name: name ?? unusedName(BOT_TITLES[bot], taken), bot, status: 'playing' };
    const playing = { status: 'playing', tokenHash: hashOf(seatTokenOf(origin, seat)) } as const;
    if (player === undefined) return { ...OPEN_SEAT, ...playing, name, heldByHost: true };
    const reserved: Occupant = { ...OPEN_SEAT, name: names.get(player) ?? null, status: 'reserved', player };
    return player === origin.creator.player?.id ? { ...reserved, ...playing } : reserved;
  });
}

function unusedName(title: string, taken: Set<string | undefined>): string {
  let name = title;
  for (let number = 2; taken.has(name); number++) name = `${title} ${number}`;
  taken.add(name);
  return name;
}
