import { readFileSync } from 'node:fs';
import { installedPath } from '../../host/installation.ts';

export function yamlBlocksOf(page: string): string[] {
  const text = readFileSync(installedPath('docs', `${page}.md`), 'utf8');
  return [...text.matchAll(/```yaml\n(.*?)```/gs)].map(([, block]) => block);
}

/** The files of a page's first block of YAML, in which each begins with its name as a comment. */
export function exampleWorld(page: string): Record<string, string> {
  const files = yamlBlocksOf(page)[0].split(/^(?=# \w+\.yaml)/m);
  return Object.fromEntries(files.map((text) => [/\w+\.yaml/.exec(text)[0], text]));
}
