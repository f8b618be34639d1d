import { readFileSync } from 'node:fs';
import { installedPath } from '../../host/installation.ts';

export function yamlBlocksOf(page: string): string[] {
  const text = readFileSync(installedPath('docs', `${page}.md`), 'utf8');
  return [...text.matchAll(/```yaml\n(.*?)```/gs)].map(([, block]) => block);
}

/** The files in a page's first blocks of YAML. Each piece begins with its file's name as a comment. */
export function exampleWorld(page: string, blocks = 1): Record<string, string> {
  const files = {};
  for (const text of yamlBlocksOf(page)
    .slice(0, blocks)
    .join('')
    .split(/^(?=# \w+\.yaml)/m)) {
    const [name] = /\w+\.yaml/.exec(text);
    files[name] = (files[name] ?? '') + text;
  }
  return files;
}
