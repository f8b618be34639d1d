import { z } from 'zod';
import { create } from 'zustand';
import { fileRole } from '../../../shared/format/file-names.ts';
import type { Mention } from '../../../shared/language/mentions.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { useDocument } from '../document/document.ts';

interface SourceView {
  /** The tab that was last chosen. Its file may be gone; undo brings both back. */
  chosen: string | null;
  wrap: boolean;
  /** The entry whose references are listed. */
  referencesOf: Pick<Mention, 'kind' | 'id'> | null;
}

export const useSourceView = create<SourceView>(() => ({
  chosen: null,
  wrap: recall('source.wrap', z.boolean(), true),
  referencesOf: null,
}));

function pathToShow(chosen: string | null, files: ReadonlyMap<string, unknown>): string | undefined {
  if (chosen !== null && files.has(chosen)) return chosen;
  const paths = [...files.keys()];
  return paths.find((path) => fileRole(path)?.role === 'list') ?? paths[0];
}

export function shownPath(): string | undefined {
  return pathToShow(useSourceView.getState().chosen, useDocument.getState().files);
}

export function useShownPath(): string | undefined {
  const chosen = useSourceView((view) => view.chosen);
  return useDocument(({ files }) => pathToShow(chosen, files));
}

export function showFile(path: string): void {
  useSourceView.setState({ chosen: path });
}

export function showNextFile(step: 1 | -1): void {
  const paths = [...useDocument.getState().files.keys()];
  const next = paths.at((paths.indexOf(shownPath() ?? '') + step) % paths.length);
  if (next) showFile(next);
}

export function toggleWrap(): void {
  const wrap = !useSourceView.getState().wrap;
  remember('source.wrap', wrap);
  useSourceView.setState({ wrap });
}
