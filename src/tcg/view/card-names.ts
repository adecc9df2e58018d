import type { Seat } from '../../engine/seat.js';
import { FACE_DOWN_CARD } from '../board/decision.js';
import type { Table } from '../board/table.js';
import { type Copy, SEATS } from '../model/state.js';

/** How a label speaks of one card. */
export interface CardName {
  /** Its name, or what stands in for a name that the reader cannot see. */
  plain: string;
  /** With a number, where its list in the reader's view has others of that name. */
  numbered: string;
  /** With whose it is, and where. */
  placed: string;
}

/** The cards that a reader can point to, by id. A hidden hand is left out: its order would tell when each was drawn. */
export function cardNames(table: Table, reader: Seat): Map<string, CardName> {
  const names = new Map<string, CardName>();
  const addList = <Some extends Copy>(
    cards: readonly Some[],
    place: string,
    nameOf = (card: Some): string => table.name(card),
  ): void => {
    const twins = new Map<string, string[]>();
    for (const card of cards) twins.set(nameOf(card), [...(twins.get(nameOf(card)) ?? []), card.id]);
    for (const [plain, ids] of twins) {
      ids.forEach((id, index) => {
        const numbered = ids.length > 1 ? `${plain} #${index + 1}` : plain;
        names.set(id, { plain, numbered, placed: `${numbered} (${place})` });
      });
    }
  };
  for (const seat of SEATS) {
    const { hand, building, discard, aside, inPlay } = table.side(seat);
    const isOwn = seat === reader;
    const [whose, your] = isOwn ? ['yours', 'your'] : ['opponent’s', 'opponent’s'];
    if (isOwn) addList(hand, 'in your hand');
    addList(building, 'being built', (card) => (isOwn || card.shown ? table.name(card) : FACE_DOWN_CARD));
    addList(discard, `in ${your} discard pile`);
    addList(
      aside.filter(({ seenBy }) => (seenBy ?? reader) === reader),
      `${whose}, set aside`,
    );
    for (const kind of ['unit', 'equipment', 'location']) {
      addList(
        inPlay.filter(({ presence }) => presence === kind),
        whose,
      );
    }
    for (const { id, under } of inPlay) addList(under, `under ${names.get(id)?.numbered ?? 'a pilot'}`);
    for (const pilot of inPlay.filter(({ presence }) => presence === 'pilot')) {
      const [plain, craft] = [table.name(pilot), names.get(table.find(pilot.host)?.id ?? '')];
      names.set(pilot.id, { plain, numbered: plain, placed: `${plain} (aboard ${craft?.placed})` });
    }
  }
  return names;
}
