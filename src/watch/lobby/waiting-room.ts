import { type Address, linkTo } from '../address.js';
import type { Client } from '../api/client.js';
import type { Game } from '../api/shapes.js';
import { copyOnClick } from '../clipboard.js';
import { type Child, classes, el, fill } from '../dom.js';
import { notice } from '../notices.js';
import { plainChoice } from '../play/choices.js';
import type { Picture, Scene } from '../scene.js';
import { nameOf, standingOf, termsOf } from '../words.js';
import { form } from './form.js';
import { joinForm, seatsOnOffer } from './join.js';

/** Stands in for a table that is not laid yet, never was, or is of a game that this page cannot draw. */
export function waitingRoom(client: Client, address: Address): (game: Game, scene: Scene) => Picture {
  // Kept between drawings, so that what a guest has typed survives another's arrival.
  const joining = el('div', 'joining');
  let formFor = '';

  function forVisitor(game: Game, isInvited: boolean): Child {
    const offered = seatsOnOffer(game, isInvited);
    if (offered.length === 0)
      return el('p', {}, hasOpenSeat(game) ? 'To join, ask its host for an invitation.' : 'No seat is open.');
    // In the card game the form depends on which side is free.
    const due = offered.map(({ seat, player }) => player ?? (game.ruleset === 'tcg' ? seat : 'any')).join();
    if (due !== formFor) joinForm(game, offered, client, address).then((made) => fill(joining, made), reportError);
    formFor = due;
    return joining;
  }

  /** The version keeps it from resigning a game that has just started. */
  async function leave({ version }: Game): Promise<void> {
    await client.act({ type: 'resign' }, null, version);
    location.replace('/play');
  }

  function whileWaiting(game: Game): Child {
    const isInvited = game.visibility === 'public' || address.invite !== null;
    const { isHost } = client;
    if (game.you === null && !isHost) return forVisitor(game, isInvited);
    const invite = isInvited ? invitation(address) : isHost && howToInvite(game);
    return [
      hasOpenSeat(game) ? invite : el('p', {}, 'The game starts when everyone has accepted.'),
      el('p', {}, 'This page’s own address holds your seat. Keep it to yourself, and use it to come back.'),
      isHost ? form('Cancel the game', () => client.cancel()) : form('Leave the game', () => leave(game)),
    ];
  }

  function advice(game: Game, newest: Game): Child {
    if (game.state) return el('p', {}, 'This page cannot draw this game, but its log is complete.');
    if (game.status === 'finished') return el('p', {}, 'This game ended before it started.');
    return newest.status === 'waiting' ? whileWaiting(newest) : el('p', {}, 'That was then: the wait is over.');
  }

  return (game, { controls }) => {
    const seats = game.seats.map(({ seat, status }) =>
      el('li', { class: classes('chair', { open: status !== 'playing' }), 'data-seat': seat }, nameOf(game, seat)),
    );
    return {
      board: notice(
        standingOf(game),
        el('p', {}, termsOf(game)),
        el('ul', 'chairs', seats),
        advice(game, controls.newest),
      ),
      question: 'Pick an action.',
      choices: controls.legal.map(plainChoice),
    };
  };
}

function hasOpenSeat({ seats }: Pick<Game, 'seats'>): boolean {
  return seats.some(({ status }) => status === 'open');
}

function invitation({ id, invite }: Address): HTMLElement {
  const href = linkTo(id, { invite });
  const copy = copyOnClick(el('a', { class: 'primary', href }, 'Copy the invitation'));
  return el('div', 'invitation', el('p', {}, 'Send this link to whoever should join:'), el('code', {}, href), copy);
}

function howToInvite({ id }: Game): HTMLElement {
  const link = el('code', {}, linkTo(id, { invite: 'CODE' }));
  return el('p', {}, 'A guest joins at ', link, ', with the ', el('code', {}, 'inviteCode'), ' from its creation.');
}
