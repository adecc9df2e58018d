import { type Address, linkTo } from '../address.js';
import type { Client } from '../api/client.js';
import type { Game } from '../api/shapes.js';
import { spelled } from '../words.js';
import { DeckPicker, readDecks, SIDES } from './deck-picker.js';
import { autoPassBox, field, form, nameInput } from './form.js';

/** Takes an open seat, and reopens the page with its token. */
export async function joinForm(game: Game, client: Client, { id, watch }: Address): Promise<HTMLFormElement> {
  const name = nameInput();
  const join = async (more: object): Promise<void> => {
    const { token } = await client.join({ name: name.value.trim(), ...more });
    location.replace(linkTo(id, { token, watch }));
  };
  if (game.ruleset !== 'tcg' || game.options.level === 'beginner')
    return form('Join the game', () => join({}), field('Your name', name));

  const { sets = ['aotc'], cardSets: cardSet, ...rest } = game.options;
  const seat = game.seats.findIndex(({ status }) => status === 'open');
  const decks = (await readDecks(client.server)).filter((deck) => deck.sets.every((set) => sets.includes(set)));
  const picker = new DeckPicker(`Your ${spelled(SIDES[seat] ?? '')} deck`, decks);
  picker.offerFor(seat);
  const [autoPassRow, autoPass] = autoPassBox();
  const send = async (): Promise<void> =>
    join({ seat, deck: await picker.read(client.server, { sets, cardSet, ...rest }), autoPass: autoPass.checked });
  return form('Join the game', send, field('Your name', name), picker.element, autoPassRow);
}
