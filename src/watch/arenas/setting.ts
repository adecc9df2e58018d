import type { Shape } from '../api/shapes.js';
import type { Choice, Scene } from '../scene.js';
import type { ShownAttack } from './attack.js';
import type { Catalogue } from './catalogue.js';

export type State = Shape<'TcgState'>;
export type Unit = Shape<'TcgUnit'>;
export type AnyCard =
  | Unit
  | Shape<'TcgHandCard'>
  | Shape<'TcgFaceDownCard'>
  | Shape<'TcgCardRef'>
  | Shape<'TcgAsideCard'>
  | Shape<'TcgPilot'>
  | Shape<'TcgEquipment'>
  | Shape<'TcgLocation'>;

/** All that the parts of the card table are drawn from. */
export interface Setting extends Scene {
  game: Shape<'TcgGame'>;
  state: State;
  catalogue: Catalogue;
  choices: Choice[];
  attack: ShownAttack | null;
}

/** A card that can be seen anywhere on the table. */
export function findCard({ sides, locations }: State, id: string | null): AnyCard | undefined {
  return sides
    .flatMap(({ units, equipment, building, hand, aside, discard }): AnyCard[] => [
      ...units,
      ...units.flatMap(({ under }) => under),
      ...units.flatMap(({ pilots }) => pilots.flatMap((pilot) => [pilot, ...pilot.under])),
      ...equipment,
      ...building,
      ...aside,
      ...(hand ?? []),
      ...discard,
    ])
    .concat(locations)
    .find((card) => card.id === id);
}

/** Where a seat has several cards of one name among its units, its Equipment or those it builds, which one this is. */
export function copyNumber({ sides }: State, id: string): number | null {
  const row = sides
    .flatMap(({ units, equipment, building }): AnyCard[][] => [units, equipment, building])
    .find((cards) => cards.some((card) => card.id === id));
  const name = row?.find((card) => card.id === id)?.name;
  const copies = row?.filter((card) => card.name === name) ?? [];
  return copies.length > 1 ? copies.findIndex((card) => card.id === id) + 1 : null;
}

/** As it is marked on the table. */
export function cardName(state: State, id: string): string {
  const card = findCard(state, id);
  const number = copyNumber(state, id);
  return card ? `${card.name ?? 'Face down'}${number === null ? '' : ` #${number}`}` : 'a card';
}

export function healthLeft({ health, damage }: Unit): number {
  return Math.max(0, health - damage);
}
