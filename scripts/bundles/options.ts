import { fileURLToPath } from 'node:url';
import type { BuildEnvironmentOptions } from 'vite';

export const at = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The notices that the bundled packages' licences ask for. */
export const license = { fileName: 'licenses.md' };

/** Libraries' directives for React's server and compiler mean nothing here. */
export const onLog: NonNullable<BuildEnvironmentOptions['rolldownOptions']>['onLog'] = (level, log, show) =>
  log.code === 'MODULE_LEVEL_DIRECTIVE' || show(level, log);
