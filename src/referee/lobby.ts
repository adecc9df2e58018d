import type { BotName } from '../engine/bot.js';
import { refuseName } from '../engine/names.js';
import { type Rig, UNRIGGED } from '../engine/random.js';
import { invalid, isRefusal, type Refusal, refuse, under } from '../engine/refusal.js';
import type { CardSets, Ruleset, StoredDecks } from '../engine/ruleset.js';
import type { Seat } from '../engine/seat.js';
import type { Store } from '../store/store.js';
import { type Caller, identify, isInvited, noSuchGame, refuseStale, tokenRequired } from './access.js';
import type { GameCache } from './cache.js';
import { type Committed, type Committer, keyReused } from './commit.js';
import { commitmentTo, deriveGameId, deriveToken, hashOf, type Keyed, randomHex, retryOf } from './credentials.js';
import { CHARTER_DEFAULTS, type Charter, type Game, type Occupant, type Visibility } from './game.js';
import type { Log } from './log.js';
import type { GameBasis, Proposal } from './rows.js';
import * as rulings from './rulings.js';

/** A person, a bot or an open seat. Any other fields are the ruleset's. */
export interface SeatRequest {
  name?: string;
  bot?: BotName;
  open?: boolean;
}

export interface CreateRequest {
  seats: SeatRequest[];
  options?: unknown;
  visibility?: Visibility;
  secondsPerMove?: number;
  rig?: Partial<Rig> & { seed?: string };
}

/** Any other fields are the ruleset's. */
export interface JoinRequest {
  name: string;
  seat?: Seat;
  inviteCode?: string;
}

export interface Tokens {
  hostToken: string;
  seatTokens: (string | null)[];
  inviteCode: string;
  watchToken: string;
}

type DocumentStores = Pick<Store, 'cardSets' | 'decks'>;

/** The stored documents that a request names. */
interface Named {
  cardSets: CardSets;
  decks: StoredDecks;
}

const BOT_TITLES: Record<BotName, string> = { random: 'Random bot', strong: 'Strong bot' };

/** Everything before the first turn: creating, joining and cancelling. */
export class Lobby {
  readonly #log: Log;
  readonly #cache: GameCache;
  readonly #committer: Committer;
  readonly #documents: DocumentStores;

  constructor(log: Log, cache: GameCache, committer: Committer, documents: DocumentStores) {
    this.#log = log;
    this.#cache = cache;
    this.#committer = committer;
    this.#documents = documents;
  }

  async create(
    ruleset: Ruleset,
    request: CreateRequest,
    keyed?: Keyed,
  ): Promise<(Committed & { tokens: Tokens }) | Refusal> {
    const key = keyed?.key ?? randomHex(32);
    const id = deriveGameId(key);
    const retry = keyed && retryOf(undefined, keyed);
    const withTokens = (created: Committed): Committed & { tokens: Tokens } => ({
      ...created,
      tokens: tokensOf(key, created.game.charter.salt, request.seats),
    });

    const draft = await this.#draft(id, ruleset, request, key);
    const game = isRefusal(draft) ? null : await this.#log.create(draft.basis, draft.first, retry);
    if (game) {
      this.#committer.publish(game);
      return withTokens({ game, replayed: false });
    }
    const existing = retry && (await this.#cache.fresh(id));
    const earlier = existing && (await this.#committer.replay(existing, retry));
    if (!earlier) return isRefusal(draft) ? draft : keyReused();
    return isRefusal(earlier) ? earlier : withTokens(earlier);
  }

  async join(
    id: string,
    caller: Caller,
    request: JoinRequest,
    keyed?: Keyed,
    versions?: readonly number[],
  ): Promise<(Committed & { token: string }) | Refusal> {
    const known = this.#cache.known(id) ?? (await this.#cache.fresh(id));
    if (!known) return noSuchGame(caller);
    const { name, seat: wanted, inviteCode, ...entry } = request;
    const { ruleset, charter } = known;
    const { cardSets, decks } = await this.#named(ruleset, charter.options, [entry]);
    const key = keyed?.key ?? randomHex(32);
    // The version is part of the token, so that one which has left its seat can never come back to life.
    const tokenAt = (version: number): string => deriveToken(key, charter.salt, 'seat', `guest-${version}`);

    const joined = await this.#committer.commit({
      id,
      retry: keyed && retryOf(caller.token, keyed),
      decide(game) {
        const seat =
          refuseEntry(game, caller, inviteCode ?? caller.invite) ??
          refuseStale(game, versions) ??
          rulings.seatToJoin(game, wanted);
        if (isRefusal(seat)) return seat;
        const entrant =
          refuseName('/name', name) ??
          refuseForeignFields(ruleset, entry) ??
          ruleset.admit(charter.options, seat, entry, cardSets, decks);
        if (isRefusal(entrant)) return entrant;
        const entrants = (game.entrants ?? []).with(seat, entrant);
        const tokenHash = hashOf(tokenAt(game.version + 1));
        return {
          ...rulings.join(game, seat, { name, tokenHash }, () => ruleset.arrange(charter.options, entrants)),
          entrants,
        };
      },
    });
    if (!joined) return noSuchGame(caller);
    return isRefusal(joined) ? joined : { ...joined, token: tokenAt(joined.game.version) };
  }

  async cancel(id: string, caller: Caller, versions?: readonly number[]): Promise<Committed | Refusal> {
    const cancelled = await this.#committer.commit({
      id,
      decide(game) {
        const identity = identify(game, caller);
        if (isRefusal(identity)) return identity;
        if (identity.role === 'spectator') return tokenRequired('Cancelling a game');
        if (identity.role !== 'host')
          return refuse('forbidden', 'Only `hostToken` can cancel a game. A guest leaves one that waits by resigning.');
        return refuseStale(game, versions) ?? rulings.cancel(game);
      },
    });
    return cancelled ?? noSuchGame(caller);
  }

  async #named(ruleset: Ruleset, options: unknown, entries: readonly object[]): Promise<Named> {
    return {
      cardSets: await this.#documents.cardSets.find(ruleset.cardSetsOf(options)),
      decks: await this.#documents.decks.find(entries.flatMap((entry) => ruleset.decksOf?.(entry) ?? [])),
    };
  }

  async #draft(
    id: string,
    ruleset: Ruleset,
    request: CreateRequest,
    key: string,
  ): Promise<{ basis: GameBasis; first: Proposal } | Refusal> {
    const wanted = request.options ?? {};
    const named = await this.#named(ruleset, wanted, request.seats);
    const options = ruleset.settle(wanted, request.seats, named.cardSets, named.decks);
    if (isRefusal(options)) return under('/options', options);
    const entrants = admitAll(ruleset, options, request.seats, named);
    if (isRefusal(entrants)) return entrants;

    const salt = randomHex(16);
    const tokens = tokensOf(key, salt, request.seats);
    const charter = charterOf(request, options, salt, tokens);
    const seats = withBotNames(request.seats).map((seat, index) => occupantOf(seat, tokens.seatTokens[index]));
    const created = rulings.create(ruleset, charter.seed, charter.rig ?? UNRIGGED, seats, () =>
      ruleset.arrange(options, entrants),
    );
    return { basis: { id, ruleset, charter }, first: { ...created, entrants } };
  }
}

function tokensOf(key: string, salt: string, seats: SeatRequest[]): Tokens {
  return {
    hostToken: deriveToken(key, salt, 'host'),
    seatTokens: seats.map(({ bot, open }, seat) => (bot || open ? null : deriveToken(key, salt, 'seat', seat))),
    inviteCode: deriveToken(key, salt, 'invite'),
    watchToken: deriveToken(key, salt, 'watch'),
  };
}

function charterOf(
  { visibility, secondsPerMove, rig }: CreateRequest,
  options: unknown,
  salt: string,
  tokens: Tokens,
): Charter {
  const seed = rig?.seed?.toLowerCase() ?? randomHex(32);
  return {
    ...CHARTER_DEFAULTS,
    options,
    visibility: visibility ?? 'public',
    secondsPerMove: secondsPerMove ?? null,
    seed,
    commitment: commitmentTo(seed),
    rig: rig ? { shuffle: rig.shuffle ?? true, rolls: rig.rolls ?? [], coins: rig.coins ?? [] } : null,
    salt,
    hostHash: hashOf(tokens.hostToken),
    watchHash: hashOf(tokens.watchToken),
    inviteHash: hashOf(tokens.inviteCode),
  };
}

/** A bot without a name goes by its kind, with a number where another seat has that name. */
function withBotNames(seats: SeatRequest[]): SeatRequest[] {
  const taken = new Set(seats.map(({ name }) => name));
  return seats.map((seat) => {
    if (!seat.bot || seat.name !== undefined) return seat;
    let name = BOT_TITLES[seat.bot];
    for (let number = 2; taken.has(name); number++) name = `${BOT_TITLES[seat.bot]} ${number}`;
    taken.add(name);
    return { ...seat, name };
  });
}

function occupantOf({ name, bot, open }: SeatRequest, token: string | null | undefined): Occupant {
  if (open) return rulings.OPEN_SEAT;
  return {
    name: name ?? null,
    bot: bot ?? null,
    status: 'playing',
    heldByHost: Boolean(token),
    tokenHash: token ? hashOf(token) : null,
  };
}

/** Every seat's entrant, or a refusal that lists what is wrong with each seat. */
function admitAll(ruleset: Ruleset, options: unknown, seats: SeatRequest[], named: Named): unknown[] | Refusal {
  const missing = ruleset.cardSetsOf(options).find((id) => !named.cardSets.has(id));
  if (missing)
    return invalid('/options/cardSets', `There is no card set ${missing}. Post its file to /v1/card-sets first.`);
  const entrants = seats.map((request, seat) => {
    const entrant = admitOne(ruleset, options, seat, request, named);
    return isRefusal(entrant) ? under(`/seats/${seat}`, entrant) : entrant;
  });
  const [first, ...others] = entrants.filter((entrant) => isRefusal(entrant));
  if (!first) return entrants;
  const alike = [first, ...others.filter(({ code }) => code === first.code)];
  const details = new Set(alike.map(({ detail }) => detail));
  return refuse(
    first.code,
    [...details].join(' '),
    alike.flatMap(({ faults }) => faults),
  );
}

function admitOne(
  ruleset: Ruleset,
  options: unknown,
  seat: Seat,
  request: SeatRequest,
  { cardSets, decks }: Named,
): unknown {
  const { name, bot, open, ...entry } = request;
  if (open) {
    const extra = Object.keys(request).find((field) => field !== 'open');
    return extra
      ? invalid(`/${extra}`, `An open seat takes no \`${extra}\`. Whoever joins it brings their own.`)
      : null;
  }
  if (name === undefined && bot === undefined) return invalid('', 'A seat needs a `name`, a `bot` or `open: true`.');
  const badName = name === undefined ? undefined : refuseName('/name', name);
  return badName ?? ruleset.admit(options, seat, entry, cardSets, decks);
}

function refuseEntry(game: Game, caller: Caller, inviteCode: string | undefined): Refusal | undefined {
  const mayJoin = game.charter.visibility === 'public' || isInvited(game, inviteCode);
  if (caller.token === undefined) return mayJoin ? undefined : noSuchGame(caller);
  const identity = identify(game, caller);
  if (isRefusal(identity)) return identity;
  return mayJoin ? undefined : refuse('forbidden', 'Joining a private game needs its `inviteCode`.');
}

/** The body of a join is checked before its game is known, against the fields of every ruleset. */
function refuseForeignFields({ contract, title }: Ruleset, entry: object): Refusal | undefined {
  const foreign = Object.keys(entry).find((field) => !(field in contract.entry));
  return foreign === undefined ? undefined : invalid(`/${foreign}`, `A seat in ${title} takes no \`${foreign}\`.`);
}
