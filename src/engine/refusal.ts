/** One thing wrong with a request: a JSON Pointer to it, and what to do about it. */
export interface Fault {
  pointer: string;
  detail: string;
}

/** A "no" that names its cause. Rules return it as a value. It is plain data, so it is still one after a worker thread. */
export interface Refusal<Code extends string = string> {
  readonly refused: true;
  readonly code: Code;
  readonly detail: string;
  readonly faults: readonly Fault[];
}

export function refuse<Code extends string>(code: Code, detail: string, faults: readonly Fault[] = []): Refusal<Code> {
  return { refused: true, code, detail, faults };
}

export function isRefusal(value: unknown): value is Refusal {
  return (value as Partial<Refusal> | null | undefined)?.refused === true;
}

/** The same refusal, for a value that lies at `pointer` in a larger request. */
export function under<Code extends string>(pointer: string, refusal: Refusal<Code>): Refusal<Code> {
  return { ...refusal, faults: refusal.faults.map((fault) => ({ ...fault, pointer: pointer + fault.pointer })) };
}

/** Refuses one field of a request. */
export function invalid(pointer: string, detail: string): Refusal<'invalid-request'> {
  return refuse('invalid-request', detail, [{ pointer, detail }]);
}
