import { threadId } from 'node:worker_threads';

/** Ends its thread as many times as the shared count says, and then answers. */
export default function survive(crashes: Int32Array): number {
  if (Atomics.sub(crashes, 0, 1) > 0) process.exit(1);
  return threadId;
}
