/** One thing wrong with a request: a JSON Pointer to it, and what to do about it. */
export interface Fault {
  pointer: string;
  detail: string;
}

/** A "no" that names its cause. Rules return it as a value; they never throw it. */
export class Refusal<Code extends string = string> {
  constructor(
    readonly code: Code,
    readonly detail: string,
    readonly faults: readonly Fault[] = [],
  ) {}

  /** The same refusal, for a value that lies at `pointer` in a larger request. */
  under(pointer: string): Refusal<Code> {
    const faults = this.faults.map((fault) => ({ ...fault, pointer: pointer + fault.pointer }));
    return new Refusal(this.code, this.detail, faults);
  }
}

export function refuse<Code extends string>(code: Code, detail: string, faults?: readonly Fault[]): Refusal<Code> {
  return new Refusal(code, detail, faults);
}

/** Refuses one field of a request. */
export function invalid(pointer: string, detail: string): Refusal<'invalid-request'> {
  return refuse('invalid-request', detail, [{ pointer, detail }]);
}
