import fc from 'fast-check';

const SPLINTERS = [
  ...['\t', '\n', '\r', '"', '""', '|', ' ', ',', ';', '(', ')', '[', ']', '->', '*', '/', '#', ':', 'x', '.', '-'],
  ...['0', '-1', '4x', '1e99', '9'.repeat(30), '1000000 ', 'a'.repeat(300), '__proto__', 'constructor', 'Side'],
  ...['\0', '\x1b', '\x85', '\ufeff', '\u0301', '\u0344', '😀', 'ﷺ', '<', '>', '&', '&#0;', '&#xD800;', '&#x85;'],
  ...['<card>', '</card>', '<name>', '<![CDATA[', '<!DOCTYPE a>', 'Sideboard\n', 'SB: ', 'Pay 1 Force -> ', 'Armor'],
].map((text) => Buffer.from(text));

const edit = fc.record({
  at: fc.noBias(fc.nat(100_000)),
  cut: fc.constantFrom(0, 0, 0, 1, 3, 20),
  insert: fc.oneof({ arbitrary: fc.constantFrom(...SPLINTERS), weight: 4 }, fc.uint8Array({ maxLength: 3 })),
});

/** A good file in one of its encodings, with a few pieces cut out and others put in. */
export function damaged(clean: string): fc.Arbitrary<Buffer> {
  const encodings = fc.constantFrom<BufferEncoding>('utf8', 'utf8', 'utf8', 'utf16le');
  return fc.tuple(encodings, fc.array(edit, { minLength: 1, maxLength: 6 })).map(([encoding, edits]) => {
    let bytes = Buffer.from(clean, encoding);
    for (const { at, cut, insert } of edits) {
      const start = at % (bytes.length + 1);
      bytes = Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + cut)]);
    }
    return bytes;
  });
}

/** Whether every string in a value is free of control characters and lone surrogates. */
export function isPrintable(value: unknown): boolean {
  if (typeof value === 'string') return !/[\p{Cc}\p{Cs}]/u.test(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(isPrintable);
}
