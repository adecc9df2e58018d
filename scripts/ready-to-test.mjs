// Gets ready as `npm start` does, and then builds tap with the plugins of .taprc, once for each install.
// tap would do that by itself, but too late for its first run, which would load the TypeScript plugin in every process.
import './ready.mjs';
import { execSync } from 'node:child_process';

const { default: t } = await import('tap');
if (t.pluginSignature.includes('@tapjs/typescript')) execSync('tap build', { stdio: 'inherit' });
