import { button, type Child, el, part, say, update } from '../dom.js';
import type { Playhead } from '../replay/playhead.js';
import type { Picture } from '../scene.js';
import { nameOf, reasonOf, standingOf } from '../words.js';
import { choiceRows, loneChoices } from './choices.js';
import type { Controls } from './controls.js';
import { promptButton, promptOptions } from './prompt.js';
import { tableTalk } from './table-talk.js';

/** The panel from which a seat is played, and where a selected card is explained. */
export function drawPanel(picture: Picture, controls: Controls, playhead: Playhead): void {
  const isAsked = controls.legal.length > 0;
  update(
    part('decision'),
    isAsked ? decision(picture, controls) : [state(picture, controls, playhead), scrolling('details', picture.details)],
  );
  update(part('talk'), tableTalk(picture.settings ?? [], controls));
  part('panel').classList.toggle('asked', isAsked);
  part('panel').ariaBusy = String(controls.isSending);
  say(part('refusal'), controls.refusal);
}

function heading(text: string, aside: Child): HTMLElement {
  return el('header', {}, el('h2', {}, text), aside);
}

/** @param subject names what it holds. It stays scrolled as far until that changes. */
function scrolling(subject: string, ...content: Child[]): Child {
  const box = el('div', { class: 'groups', 'data-scroll': subject }, content);
  return box.hasChildNodes() && box;
}

function decision({ question, choices, purse, hints, details }: Picture, controls: Controls): Child {
  const { prompt, newest, selected } = controls;
  const asked = [
    el('p', {}, prompt?.text ?? question),
    prompt ? promptOptions(prompt, controls) : choiceRows(choices, controls),
  ];
  // A card that is only being read comes first, or it would be out of sight below the choices.
  const isRead =
    details && !controls.isOption(selected) && !choices.some(({ cards }) => cards?.includes(selected ?? ''));
  return [
    heading(`Your move, ${nameOf(newest, newest.you ?? 0)}`, purse),
    scrolling(
      `${newest.version} ${prompt && !isRead ? '' : selected}`,
      isRead ? [details, asked] : [asked, details || hints],
    ),
    el('div', 'buttons', prompt ? promptButton(prompt, controls) : loneChoices(choices, controls)),
  ];
}

/** What the panel says while the person at the page has nothing to decide. */
function state({ purse }: Picture, controls: Controls, playhead: Playhead): Child {
  const { newest, isPlaying, isCurrent } = controls;
  const toNewest = (label: string): HTMLElement =>
    button({ class: 'link', 'data-key': 'skip' }, () => playhead.seek(playhead.last), label);
  if (playhead.pinned !== null && newest.status !== 'finished') {
    const text = newest.legalActions.length > 0 ? 'The game is waiting for you' : 'This is an earlier move';
    return heading(text, toNewest('Back to the game'));
  }
  if (newest.result && isCurrent) return [heading(standingOf(newest), null), el('p', {}, reasonOf(newest.result))];
  if (isCurrent) return isPlaying && heading(standingOf(newest), purse);
  const isCatchingUp = isPlaying || (newest.you !== null && playhead.mode === 'live');
  return isCatchingUp && heading('Showing the latest moves', toNewest('Skip'));
}
