import { type Address, linkTo } from '../address.js';
import { type Client, isAccountToken } from '../api/client.js';
import { Refused } from '../api/server.js';
import type { Game, Shape } from '../api/shapes.js';
import { el } from '../dom.js';
import { nameOf } from '../words.js';
import { DeckPicker, readDecks } from './deck-picker.js';
import { autoPassBox, field, form, menu, nameInput, secretInput } from './form.js';

type Seat = Shape<'Seat'>;

/** The fields of a game whose players bring something, and the part of a join that they make. */
interface Entry {
  element: HTMLElement;
  arrange(chosen: Seat): void;
  read(chosen: Seat): Promise<object>;
}

/** The first open seat, if the visitor may have it, and those that are kept for registered players. */
export function seatsOnOffer({ seats }: Game, isInvited: boolean): Seat[] {
  const open = seats.filter(({ status }) => status === 'open' && isInvited).slice(0, 1);
  return [...open, ...seats.filter(({ status, player }) => status === 'reserved' && player)];
}

async function entryFor(game: Game, { server }: Client): Promise<Entry | null> {
  if (game.ruleset !== 'tcg' || game.options.level === 'beginner') return null;
  const { sets = ['aotc'], cardSets: cardSet, ...rest } = game.options;
  const decks = (await readDecks(server)).filter((deck) => deck.sets.every((set) => sets.includes(set)));
  const picker = new DeckPicker('Your', decks);
  const [autoPassRow, autoPass] = autoPassBox();
  // What a host has set for a reserved seat is not shown, and cannot be changed.
  return {
    element: el('div', 'fields', picker.element, autoPassRow),
    arrange({ seat, status }) {
      picker.offerFor(seat, status === 'reserved');
      autoPassRow.hidden = status === 'reserved';
    },
    read: async ({ seat, status }) => ({
      seat,
      deck: await picker.read(server, { sets, cardSet, ...rest }),
      ...(status === 'open' && { autoPass: autoPass.checked }),
    }),
  };
}

/** Takes one of the offered seats, and reopens the page with its token. */
export async function joinForm(game: Game, offered: Seat[], client: Client, address: Address): Promise<HTMLElement> {
  const labelOf = ({ seat, status }: Seat): string =>
    status === 'open' ? 'An open seat' : `Reserved for ${nameOf(game, seat)}`;
  const seats = menu(...offered.map((each, index): [number, string] => [index, labelOf(each)]));
  const chosen = (): Seat => offered[seats.selectedIndex] as Seat;
  const [name, token] = [nameInput(), secretInput()];
  const [seatField, nameField] = [field('Seat', seats), field('Your name', name)];
  const tokenField = field('Your player token', token, 'It is used once, and not kept.');
  const entry = await entryFor(game, client);

  function arrange(): void {
    const isReserved = chosen().status === 'reserved';
    seatField.hidden = offered.length === 1 && !isReserved;
    nameField.hidden = name.disabled = isReserved || client.isAccount;
    tokenField.hidden = !isReserved || client.isAccount;
    entry?.arrange(chosen());
  }

  async function join(): Promise<void> {
    const account = tokenField.hidden ? undefined : token.value.trim();
    if (account !== undefined && !isAccountToken(account))
      throw new Refused('invalid-token', 'This seat needs its player’s own token, which starts with player_.');
    const guest = { ...(!name.disabled && { name: name.value.trim() }), ...(await entry?.read(chosen())) };
    const joined = await client.join(guest, account);
    location.replace(linkTo(game.id, { token: joined.token, watch: address.watch }));
  }

  seats.addEventListener('change', arrange);
  arrange();
  return form('Join the game', join, seatField, nameField, tokenField, entry?.element);
}
