import { download } from '../../ui/download.ts';

/** Downloads some JSON, in a file that is named after the world. */
export function saveToFile(title: string, ending: string, text: string): void {
  const name = (title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game']).join('-').slice(0, 60);
  download(name + ending, new Blob([text], { type: 'application/json' }));
}
