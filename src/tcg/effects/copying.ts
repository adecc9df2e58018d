import { ask, type Question } from '../board/decision.js';
import { changeToBattleCards } from '../board/prices.js';
import { changeBuildPoints, changeForce } from '../board/resources.js';
import type { Table } from '../board/table.js';
import { fallShort, type Resolution } from '../model/frames.js';
import { playsToCopy } from './battle-cards.js';
import { discountOf, priceOfPlay } from './plays.js';
import { promptOf, runNext } from './prompts.js';

/** Pays for another Battle card, and takes on its effects. */
export function copyPlay(table: Table, play: Resolution): Question {
  const { seat } = play.source;
  const copies = playsToCopy(table, play.source, true);
  const options = copies.map(({ card, isEnhanced }) =>
    isEnhanced ? { id: `${card.id}:enhanced`, label: `${card.name}, enhanced` } : { id: card.id, label: card.name },
  );
  const copyOf = ([picked]: readonly string[]) => copies[options.findIndex(({ id }) => id === picked)];
  const priceOf: Question['priceOf'] = (picked) => {
    const copy = copyOf(picked);
    return copy ? priceOfPlay(copy, copy.force) : {};
  };
  return ask('copy-play', { ...promptOf(table, play, seat), options, priceOf }, (draft, picked) => {
    const copy = copyOf(picked);
    if (!copy) return fallShort(play);
    const { cost, effects } = copy.ability;
    draft.tell({ type: 'card-named', seat, name: copy.card.name });
    changeForce(draft, seat, -copy.force);
    changeBuildPoints(draft, seat, -(cost.buildPoints ?? 0));
    Object.assign(play, { effects }, discountOf(draft, copy, changeToBattleCards(draft, seat)));
    runNext(play, cost.also ?? []);
  });
}
