import type { Shape } from '../api/shapes.js';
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
  const links = [...settings, ...offers].map(({ action, label }) => link(label, () => controls.act(action)));
  return [
    newest.offer && openOffer(newest.offer, controls),
    el(
      'div',
      'links',
      links,
      link('Resign', () => controls.askToResign()),
    ),
  ];
}

function link(label: string, onClick: () => void): HTMLElement {
  return button({ class: 'link', 'data-key': label }, onClick, label);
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
  const answer = (type: 'accept' | 'decline', kind: string, label: string): HTMLElement =>
    button({ class: kind, 'data-key': type }, () => controls.act({ type }, asked), label);
  return question(told, answer('accept', 'choice', 'Accept'), answer('decline', 'choice quiet', 'Decline'));
}

function resignation(name: string, controls: Controls): Child {
  // Keeping the key puts the focus on the harmless answer.
  const stay = button({ class: 'choice quiet', 'data-key': 'Resign' }, () => controls.select(null), 'Keep playing');
  const leave = button({ class: 'choice grave' }, () => controls.resign(), 'Yes, resign');
  return question(`Resign as ${name}?`, leave, stay);
}

function afterwards(controls: Controls): Child {
  const { newest, seatsHeld } = controls;
  if (seatsHeld.length === 0) return null;
  // A rematch gives a token for one seat, which is no use to someone who plays several.
  const mayRepeat = seatsHeld.length === 1 && newest.state !== null;
  return el(
    'div',
    'buttons afterwards',
    mayRepeat && button({ class: 'primary', 'data-key': 'rematch' }, () => controls.rematch(), 'Rematch'),
    el('a', { class: 'choice quiet', href: '/play' }, 'New game'),
  );
}
