import type { Action, Game, GameEvent } from './api/shapes.js';
import type { Child } from './dom.js';
import type { Controls } from './play/controls.js';

/** What a game's painter is given. */
export interface Scene {
  /** The events of the Move that led to this version. */
  events: GameEvent[];
  /** Those, and the events of the Moves shortly before. */
  recent: GameEvent[];
  /** The events of the Moves that the page has just skipped, to keep up with the game. */
  skipped: GameEvent[];
  controls: Controls;
}

/** A legal action, as a button. */
export interface Choice {
  action: Action;
  label: string;
  /** The whole of it in words, where the label leans on its heading. */
  description?: string;
  /** Choices with the same key share a row. */
  group?: { key: string; heading: string; note?: string; warning?: string };
  /** The card that acts, and then any that it is aimed at. */
  cards?: string[];
  /** For a choice that is aimed at a card: the button that stands for it and its like until the target is picked. */
  verb?: string;
  /** Whether the label is its price already. */
  isPrice?: boolean;
}

/** What a game's painter gives back. */
export interface Picture {
  board: Child;
  /** What the player is asked, when it is their move. */
  question: string;
  choices: Choice[];
  /** Actions that change how the player is asked, and are no play. */
  settings?: Choice[];
  /** What the player has to spend. */
  purse?: Child;
  /** Explains the words and rules that this decision turns on. */
  hints?: Child;
  /** About the selected card. */
  details?: Child;
}

export type Painter = (game: Game, scene: Scene) => Picture | null;
