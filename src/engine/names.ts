import { invalid, type Refusal } from './refusal.js';

/* Names that users choose, for players, tiles and cards. They are printed within lines that others read. */

/** What starts a new line, or sets the direction of the text after it. Right-to-left letters and marks do neither. */
const LINE_BREAKS = /[\p{Cc}\u2028\u2029]/gu;
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
/** The last two are blanks that Unicode counts as symbols. */
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\u{1d159}]*$/u;

/** With Hebrew and Arabic points. The other marks of a script, such as Hindi's vowels, make different words. */
const ACCENTS = /(?![\u3099\u309a])(?=\p{M})[\p{Script=Inherited}\p{Script=Hebrew}]/gu;
/** Unicode does not take these apart into a letter and an accent. */
const WITHOUT_STROKE: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D', Ħ: 'H', Ŧ: 'T' };
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
const SPACES = /[\s\u2800\u{1d159}]+/gu;

export function isBlank(text: string): boolean {
  return BLANK.test(text);
}

/** Why a name cannot be taken, as the end of a sentence about it. */
export function nameFault(name: string): string | undefined {
  if (isBlank(name)) return 'has no visible character';
  const [lineBreak] = name.match(LINE_BREAKS) ?? [];
  if (lineBreak) return `holds ${codePointOf(lineBreak)}, which breaks a line`;
  const [control] = name.match(DIRECTION_CONTROLS) ?? [];
  return control && `holds ${codePointOf(control)}, which changes the direction of the text after it`;
}

/** For a name in a request, at a JSON Pointer. */
export function refuseName(pointer: string, name: string): Refusal | undefined {
  const fault = nameFault(name);
  return fault === undefined ? undefined : invalid(pointer, `The name ${fault}. Choose another.`);
}

/** Text that stays on its line and in its order, though it may hold names that an earlier release took. */
export function oneLine(text: string): string {
  return text.replace(LINE_BREAKS, ' ').replace(DIRECTION_CONTROLS, '');
}

/** The same for two names that differ only in what cannot be seen. */
export function appearanceOf(name: string): string {
  return name.normalize('NFKC').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}

/** The same for two names that differ only in case, accents, the width of their spaces or what cannot be seen. */
export function nameKeyOf(name: string): string {
  const bare = name.normalize('NFKD').replace(ACCENTS, '').replace(UNSEEN, '');
  // Both ways, or ß and ẞ would not meet SS.
  const capitals = bare.toLowerCase().toUpperCase();
  return capitals
    .replace(/[ØŁĐĦŦ]/g, (letter) => WITHOUT_STROKE[letter] ?? letter)
    .replace(SPACES, ' ')
    .trim();
}

function codePointOf(character: string): string {
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
}
