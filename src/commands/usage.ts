import { type ParseArgsConfig, parseArgs } from 'node:util';

/** A command that was typed wrongly. Nothing has been done. */
export class UsageError extends Error {}

export function readArguments<Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/\.?$/, '.'));
  }
}
