import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const PACKAGE = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/.][^\\/]*/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)/i;

/** The folders of the packages whose code, styles or fonts are in a bundle. */
function packagesIn(bundle: Rolldown.OutputBundle, root: string): string[] {
  const paths = Object.values(bundle).flatMap((file) =>
    file.type === 'chunk' ? file.moduleIds : file.originalFileNames.map((name) => resolve(root, name)),
  );
  const folders = paths.flatMap((path) => PACKAGE.exec(path)?.[0] ?? []);
  return [...new Set(folders)].filter((folder) => existsSync(join(folder, 'package.json')));
}

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  return [`## ${name} ${version} (${license})`, ...files.sort().map(read)].join('\n\n');
}

/** Workers are bundled apart, and before the page that starts them. */
const inWorkers = new Set<string>();

export const noteWorkerPackages: Plugin = {
  name: 'note-worker-packages',
  generateBundle(_, bundle) {
    for (const folder of packagesIn(bundle, this.environment.config.root)) inWorkers.add(folder);
  },
};

/** Writes the editor's `licenses.md`. Vite's own list leaves out workers, fonts, and what a package itself has bundled. */
export const editorNotices: Plugin = {
  name: 'editor-notices',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle(_, bundle) {
    const folders = new Set([...packagesIn(bundle, this.environment.config.root), ...inWorkers]);
    const notices = [...folders].map(noticeOf).sort();
    const source = ['# Licences', 'The editor holds these packages.', ...notices].join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'licenses.md', source: `${source}\n` });
  },
};
