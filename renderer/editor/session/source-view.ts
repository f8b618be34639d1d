import { z } from 'zod';
import { fileRole, isSourcePath } from '../../../shared/format/file-names.ts';
import type { Mention } from '../../../shared/language/mentions.ts';
import { recall, remember } from '../../ui/remembered.ts';
import type { WorldDocument } from '../document/document.ts';
import { Store } from '../window/store.ts';

interface SourceViewState {
  /** The tab that was last chosen. Its file may be gone; undo brings both back. */
  chosen: string | null;
  wrap: boolean;
  /** The entry whose references are listed. */
  referencesOf: Pick<Mention, 'kind' | 'id'> | null;
}

function pathToShow(chosen: string | null, files: ReadonlyMap<string, unknown>): string | undefined {
  if (chosen !== null && files.has(chosen)) return chosen;
  const paths = [...files.keys()];
  return paths.find((path) => fileRole(path)?.role === 'list') ?? paths[0];
}

/** A file that authors don't write by hand has a tab only while it is shown. */
export function tabbedPaths(files: ReadonlyMap<string, unknown>, shown: string | undefined): string[] {
  return [...files.keys()].filter((path) => path === shown || isSourcePath(path));
}

/** Which file the YAML pane shows, and how. */
export class SourceView extends Store<SourceViewState> {
  constructor(private readonly document: WorldDocument) {
    super({
      chosen: null,
      wrap: recall('source.wrap', z.boolean(), true),
      referencesOf: null,
    });
  }

  shownPath(): string | undefined {
    return pathToShow(this.state.chosen, this.document.state.files);
  }

  useShownPath(): string | undefined {
    const chosen = this.use((view) => view.chosen);
    return this.document.use(({ files }) => pathToShow(chosen, files));
  }

  showFile(path: string): void {
    this.set({ chosen: path });
  }

  showNextFile(step: 1 | -1): void {
    const paths = tabbedPaths(this.document.state.files, this.shownPath());
    const next = paths.at((paths.indexOf(this.shownPath() ?? '') + step) % paths.length);
    if (next) this.showFile(next);
  }

  toggleWrap(): void {
    const wrap = !this.state.wrap;
    remember('source.wrap', wrap);
    this.set({ wrap });
  }
}
