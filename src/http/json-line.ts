/** JSON in which no name can start a line. `JSON.stringify` leaves raw three characters at which some readers split. */
export function jsonLine(value: object): string {
  return JSON.stringify(value).replace(/[\u0085\u2028\u2029]/g, escaped);
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
