import { linkTo } from '../address.js';
import { Refused, type Server, SUBMISSION } from '../api/server.js';
import type { Shape } from '../api/shapes.js';
import { el } from '../dom.js';
import { paceOf, titleOf } from '../words.js';
import { DeckPicker } from './deck-picker.js';
import { autoPassBox, field, form, menu, nameInput, secretInput, tickBox } from './form.js';

/** With these in its pool, a game takes any deck that a guest may bring. */
const EVERY_SET: Shape<'TcgSetId'>[] = ['aotc', 'sr', 'anh', 'boy', 'jg', 'esb', 'ras', 'pm', 'rotj', 'rots'];
const SECONDS_A_MOVE = [30, 120, 600, 86_400];
const FRIEND = 'friend';

/** The fields of one game, and the part of a creation that they make. */
interface Setup {
  element: HTMLElement;
  /** Shows the fields that matter with the others as they are. */
  arrange(isAgainstBot: boolean): void;
  read(person: { name: string }, opponent: { bot: Shape<'BotName'> } | { open: true }): Promise<object>;
}

function matchingSetup(): Setup {
  const pairs = menu([12, '12 pairs'], [6, '6 pairs'], [18, '18 pairs'], [36, 'All 36 pairs']);
  const opponents = menu(...[1, 2, 3, 4, 5].map((count): [number, string] => [count, String(count)]));
  return {
    element: el('div', 'fields', field('Tiles', pairs), field('How many opponents', opponents)),
    arrange() {},
    read: async (person, opponent) => ({
      seats: [person, ...Array(Number(opponents.value)).fill(opponent)],
      options: { pairs: Number(pairs.value) },
    }),
  };
}

function cardSetup(server: Server, decks: Shape<'Deck'>[]): Setup {
  const level = menu(
    ['complete', 'Complete game'],
    ['intermediate', 'Intermediate: no building'],
    ['beginner', 'Beginner: fixed units'],
  );
  const side = menu([1, 'Light'], [0, 'Dark']);
  const [own, bots] = [new DeckPicker('Your', decks), new DeckPicker('The bot’s', decks)];
  const [autoPassRow, autoPass] = autoPassBox();
  return {
    element: el(
      'div',
      'fields',
      field('Level', level),
      field('Your side', side),
      own.element,
      bots.element,
      autoPassRow,
    ),
    arrange(isAgainstBot) {
      own.offerFor(Number(side.value));
      bots.offerFor(1 - Number(side.value));
      own.element.hidden = autoPassRow.hidden = level.value === 'beginner';
      bots.element.hidden = own.element.hidden || !isAgainstBot;
    },
    async read(person, opponent) {
      const options = { level: level.value, ...('open' in opponent && { sets: EVERY_SET }) };
      const deckOf = async (picker: DeckPicker): Promise<object> =>
        picker.element.hidden ? {} : { deck: await picker.read(server, options) };
      const seats = [
        { ...person, ...(await deckOf(own)), autoPass: autoPass.checked },
        { ...opponent, ...(await deckOf(bots)) },
      ];
      return { seats: side.value === '0' ? seats : seats.toReversed(), options };
    },
  };
}

/** Creates a game, and goes to its table. */
export function newGameForm(server: Server, decks: Shape<'Deck'>[]): HTMLFormElement {
  const setups = new Map([
    ['tcg', cardSetup(server, decks)],
    ['battle-matching', matchingSetup()],
  ]);
  const name = nameInput();
  const ruleset = menu(...[...setups.keys()].map((id): [string, string] => [id, titleOf(id)]));
  const opponent = menu(['strong', 'A strong bot'], ['random', 'A bot that plays at random'], [FRIEND, 'A friend']);
  const clock = menu(
    ['', 'No clock'],
    ...SECONDS_A_MOVE.map((seconds): [number, string] => [seconds, paceOf(seconds)]),
  );
  const [privateRow, isPrivate] = tickBox('Private', 'Only people with your link can join or watch.', false);
  const apiKey = secretInput();
  const apiKeyField = field('API key', apiKey);
  apiKeyField.hidden = true;

  async function create(): Promise<void> {
    const other = opponent.value === FRIEND ? { open: true as const } : { bot: opponent.value as Shape<'BotName'> };
    const body = {
      ruleset: ruleset.value,
      ...(await setups.get(ruleset.value)?.read({ name: name.value.trim() }, other)),
      visibility: isPrivate.checked ? 'private' : 'public',
      ...(clock.value !== '' && { secondsPerMove: Number(clock.value) }),
    };
    const key = apiKey.value.trim();
    if (/[^ -~]/.test(key)) throw new Refused('invalid-token', 'An API key has only ASCII characters.');
    const request = { ...SUBMISSION, body, headers: key ? { 'x-api-key': key } : {} };
    const created = await server.send<Shape<'CreatedGame'>>('/v1/games', request).catch((error) => {
      if (error.code !== 'token-required') throw error;
      apiKeyField.hidden = false;
      throw new Refused(error.code, 'This server starts games only for people who have one of its API keys.');
    });
    const { game, hostToken: token, watchToken: watch, inviteCode } = created;
    const invite = game.status === 'waiting' ? inviteCode : null;
    location.assign(linkTo(game.id, game.visibility === 'private' ? { token, watch, invite } : { token }));
  }

  function arrange(): void {
    for (const [id, setup] of setups) {
      setup.element.hidden = id !== ruleset.value;
      setup.arrange(opponent.value !== FRIEND);
    }
  }

  const element = form(
    'Start the game',
    create,
    [field('Your name', name), field('Game', ruleset), field('Against', opponent), field('Clock', clock)],
    [...setups.values()].map((setup) => setup.element),
    privateRow,
    apiKeyField,
  );
  element.addEventListener('change', arrange);
  arrange();
  return element;
}
