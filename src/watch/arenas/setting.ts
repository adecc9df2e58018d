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

export function cardName(state: State, id: string): string {
  return findCard(state, id)?.name ?? 'a card';
}

export function healthLeft({ health, damage }: Unit): number {
  return Math.max(0, health - damage);
}
