import { digestOf, jsonBytes } from '../../engine/json.js';
import type { CardSets } from '../../engine/ruleset.js';
import { orThrow } from '../../http/problems.js';
import { indexOfSet } from '../../tcg/decks/card-index.js';
import { decode } from '../../tcg/files/decode.js';
import type { CardSet } from '../../tcg/sets/card-set.js';
import { readSetFile } from '../../tcg/sets/set-file.js';
import { cardView } from '../card-view.js';
import { storedSet } from './stored-sets.js';

export interface SetFile {
  bytes: Uint8Array;
  charset: string | undefined;
}

function viewOf(set: CardSet): Uint8Array {
  const { id, problems, notes } = set;
  return jsonBytes({ id, cards: indexOfSet(set).cards.map((card) => cardView(card)), problems, notes });
}

/** A set as it is stored, and as it is shown. */
export function readSet({ bytes, charset }: SetFile): { id: string; document: Uint8Array; json: Uint8Array } {
  const text = orThrow(decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), charset));
  const set = orThrow(readSetFile(text));
  return { id: set.id, document: jsonBytes(set), json: viewOf(set) };
}

/** The tag is of the reply, since a later release may make more of the same set. */
export function showSet(id: string, found: CardSets): { json: Uint8Array; tag: string } {
  const json = viewOf(storedSet(found, id));
  return { json, tag: digestOf(json) };
}
