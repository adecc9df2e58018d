import type { Game } from '../api/shapes.js';
import { button, type Child, el, fill, part, say } from '../dom.js';
import type { Playhead } from '../replay/playhead.js';
import type { Picture } from '../scene.js';
import { nameOf, standingOf } from '../words.js';
import { choiceList } from './choices.js';
import type { Controls } from './controls.js';
import { promptForm } from './prompt.js';

/** The panel from which a seat is played, and where a selected card is explained. */
export function drawPanel(newest: Game, picture: Picture, controls: Controls, playhead: Playhead): void {
  const panel = part('panel');
  const scrolled = panel.querySelector('.groups')?.scrollTop ?? 0;
  fill(panel, picture.details, seatControls(newest, picture, controls, playhead));
  panel.querySelector('.groups')?.scrollTo(0, scrolled);
  panel.classList.toggle('asked', controls.legal.length > 0);
  panel.ariaBusy = String(controls.isSending);
  say(part('refusal'), controls.refusal);
}

function seatControls(newest: Game, picture: Picture, controls: Controls, playhead: Playhead): Child {
  const { you, seats, status } = newest;
  if (you === null || status !== 'active' || seats[you]?.status !== 'playing') return null;
  if (!controls.isCurrent) return wayBack(playhead);
  if (controls.isResigning) return resignation(nameOf(newest, you), controls);
  if (controls.legal.length === 0) return heading(standingOf(newest), controls);
  return decision(nameOf(newest, you), controls, picture);
}

function heading(text: string, controls: Controls): HTMLElement {
  const resign = button({ class: 'link', 'data-key': 'resign' }, () => controls.askToResign(), 'Resign');
  return el('header', {}, el('h2', {}, text), resign);
}

function decision(name: string, controls: Controls, picture: Picture): Child {
  const { prompt } = controls;
  return [
    heading(`Your move, ${name}`, controls),
    el('p', {}, prompt?.text ?? picture.question),
    prompt ? promptForm(prompt, controls) : choiceList(picture.choices, controls),
  ];
}

function resignation(name: string, controls: Controls): Child {
  // Keeping the key puts the focus on the harmless answer.
  const stay = button({ class: 'choice quiet', 'data-key': 'resign' }, () => controls.select(null), 'Keep playing');
  const leave = button({ class: 'choice grave' }, () => controls.act({ type: 'resign' }), 'Yes, resign');
  return [el('header', {}, el('h2', {}, `Resign as ${name}?`)), el('div', 'buttons', stay, leave)];
}

function wayBack(playhead: Playhead): Child {
  const [text, label] =
    playhead.mode === 'live' ? ['Showing the latest moves', 'Skip'] : ['This is an earlier move', 'Back to the game'];
  const skip = button({ class: 'link', 'data-key': 'skip' }, () => playhead.seek(playhead.last), label);
  return el('header', {}, el('h2', {}, text), skip);
}
