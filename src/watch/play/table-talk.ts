import type { Action, Shape } from '../api/shapes.js';
import { button, type Child, el } from '../dom.js';
import type { Choice } from '../scene.js';
import { listed, nameOf } from '../words.js';
import type { Controls } from './controls.js';

const OFFERS: Record<Shape<'OfferKind'>, [ask: string, told: string]> = {
  draw: ['Offer draw', 'offers a draw'],
  takeback: ['Take back', 'asks to take back a move'],
};

/** All that is no play: offers and their answers, settings, resigning and playing again. */
export function tableTalk(settings: Choice[], controls: Controls): Child {
  const { newest, resigning, isPlaying } = controls;
  if (newest.status === 'finished') return controls.isCurrent && afterwards(controls);
  if (!isPlaying) return null;
  if (resigning !== null) return resignation(nameOf(newest, resigning), controls);
  // A bot declines every offer.
  const mayOffer = !newest.offer && !newest.seats.some(({ bot, status }) => bot && status === 'playing');
  const offers = (mayOffer ? (['draw', 'takeback'] as const) : []).map(
    (what): Choice => ({ action: { type: 'offer', what }, label: OFFERS[what][0] }),
  );
  const links = [...settings, ...offers].map(({ action, label }) => actionButton('link', label, action, controls));
  const resign = button({ class: 'link', 'data-key': 'Resign' }, () => controls.askToResign(), 'Resign');
  return [newest.offer && openOffer(newest.offer, controls), el('div', 'links', links, resign)];
}

/** It waits while an earlier Move is on show, since the server would refuse an action on that. */
function actionButton(kind: string, label: string, action: Action, controls: Controls, seat?: number): HTMLElement {
  const attributes = { class: kind, 'data-key': label, disabled: !controls.isCurrent };
  return button(attributes, () => controls.act(action, seat), label);
}

function question(text: string, ...answers: Child[]): HTMLElement {
  return el('div', 'question', el('h2', {}, text), el('div', 'buttons', answers));
}

function openOffer({ what, seat, waitingFor }: Shape<'Offer'>, controls: Controls): Child {
  const { newest } = controls;
  const told = `${nameOf(newest, seat)} ${OFFERS[what]?.[1] ?? 'makes an offer'}.`;
  const asked = waitingFor.find((each) => controls.seatsHeld.includes(each));
  if (asked === undefined)
    return question(told, el('small', {}, `Waiting for ${listed(waitingFor.map((each) => nameOf(newest, each)))}.`));
  return question(
    told,
    actionButton('choice', 'Accept', { type: 'accept' }, controls, asked),
    actionButton('choice quiet', 'Decline', { type: 'decline' }, controls, asked),
  );
}

function resignation(name: string, controls: Controls): Child {
  // Keeping the key puts the focus on the harmless answer.
  const stay = button({ class: 'choice quiet', 'data-key': 'Resign' }, () => controls.select(null), 'Keep playing');
  const leave = button({ class: 'choice grave' }, () => controls.resign(), 'Yes, resign');
  return question(`Resign as ${name}?`, leave, stay);
}

function afterwards(controls: Controls): Child {
  const { rematch, seatsHeld, mayPlayAgain } = controls;
  if (seatsHeld.length === 0) return null;
  const isCalledOff = rematch?.result?.reason === 'cancelled';
  const askers = rematch?.seats.filter(({ bot, status }) => !bot && status !== 'reserved') ?? [];
  const hasAsked = askers.some(({ seat }) => seatsHeld.includes(seat));
  const names = listed(askers.map(({ seat }) => nameOf(controls.newest, seat)));
  const news = isCalledOff
    ? 'The rematch was called off.'
    : askers.length > 0 && !hasAsked && `${names} ${askers.length > 1 ? 'want' : 'wants'} a rematch.`;
  const again = button(
    { class: 'primary', 'data-key': 'rematch' },
    () => controls.playAgain(),
    hasAsked ? 'Go to the rematch' : 'Rematch',
  );
  const buttons = [
    mayPlayAgain && !isCalledOff && again,
    el('a', { class: 'choice quiet', href: '/play' }, 'New game'),
  ];
  return el('div', 'afterwards', news && el('h2', 'won', news), el('div', 'buttons', buttons));
}
