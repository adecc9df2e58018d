/** Marks of one printing of a card, which the players' files add to its name. */
const PRINTING = / ?\((?:promo|starter|preview|foil|reprint|alt)\b[^()]{0,20}\)/gi;

/** A name as it is compared: letter case, accents, apostrophes and punctuation make no difference. */
export function nameKey(name: string): string {
  const bare = name.replace(/['‘’ʼ`´′]/g, '');
  const words = (/^[ -~]*$/.test(bare) ? bare : bare.normalize('NFKD').replace(/\p{M}/gu, ''))
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  return words || name;
}

/** Looser still: `C3PO` is `C-3PO`. Ids are made of `nameKey`, so that one keeps its spaces. */
export function spacelessKey(name: string): string {
  return nameKey(name).replaceAll(' ', '');
}

/** `Yoda (A) (Promo)` is a printing of `Yoda (A)`. */
export function withoutPrinting(name: string): string {
  return name.replace(PRINTING, '').trim() || name;
}

/** Cards that share this key are copies of one card. */
export function copyKey(name: string): string {
  return nameKey(withoutPrinting(name));
}
