import { LIMITS } from '../../format/limits.ts';
import { decodeFile } from '../../format/source-file.ts';
import type { PackedFile } from '../pack.ts';
import { Draft } from './draft/draft.ts';
import { ImportError, type ImportReport } from './draft/report.ts';
import { writeWorld } from './draft/write-world.ts';
import { readTrizbort } from './trizbort.ts';
import { addRooms } from './twine/rooms/add-rooms.ts';
import { addScenes } from './twine/scenes/add-scenes.ts';
import type { Story } from './twine/story.ts';
import { readTwee } from './twine/twee.ts';
import { readTwineHtml } from './twine/twine-html.ts';

export interface Imported {
  files: PackedFile[];
  report: ImportReport;
  /** The titles of all the stories in a Twine archive. */
  stories: string[];
}

export interface ImportOptions {
  /** The title of a world whose source gives none. */
  name: string;
  /** Of several stories, the one with this title or this number, from 1. */
  story?: string | number;
  /** The world's format. In format 2 a story's passages become scenes, and in format 1 rooms. */
  format: 1 | 2;
}

function chosenStory(stories: Story[], wanted: string | number = 1): Story {
  const story = stories.find(({ title }) => title === wanted) ?? stories[Number(wanted) - 1];
  if (story) return story;
  const list = stories.map(({ title }, i) => `${i + 1}. ${JSON.stringify(title)}`).join(', ');
  throw new ImportError('no-such-story', `There is no story "${wanted}" in this file. It holds: ${list}.`);
}

/** Tells the kind by what the file holds. A page's styles may have lines that look like Twee, and Twee may hold HTML. */
function read(draft: Draft, wanted: ImportOptions['story']): { kind: ImportReport['kind']; stories: Story[] } {
  const { source } = draft;
  const firstHeader = source.search(/^::/m);
  const opening = firstHeader < 0 ? source : source.slice(0, firstHeader);
  const isMarkup = /^\s*</.test(source) || opening.includes('<tw-storydata');
  if (isMarkup && /<trizbort[\s>/]/.test(opening)) {
    readTrizbort(draft);
    return { kind: 'trizbort', stories: [] };
  }
  const pages = isMarkup ? readTwineHtml(source) : [];
  if (pages.length === 0 && (firstHeader < 0 || /<(!doctype|html)/i.test(opening))) {
    const message = /<div[^<>]* tiddler=/.test(source)
      ? 'This is a Twine 1 page. Export it from Twine 1 as Twee source, and import that.'
      : 'This file is not a world pack, Twee, a Twine 2 page or a Trizbort map.';
    throw new ImportError('unknown-kind', message);
  }
  const stories = pages.length ? pages : [readTwee(draft)];
  const story = chosenStory(stories, wanted);
  (draft.format === 2 ? addScenes : addRooms)(draft, story);
  for (const [i, other] of stories.entries()) {
    const message = `The file also holds story ${i + 1}, "${other.title}". Import it again to get that one.`;
    if (other !== story) draft.remark(draft.game, other.at, 'other-story', message);
  }
  return { kind: pages.length ? 'twine-html' : 'twee', stories };
}

/** Turns another tool's file into a world's files, or throws an `ImportError`. */
export function importFile(bytes: Uint8Array, { name, story, format }: ImportOptions): Imported {
  const limit = `${LIMITS.fileBytes / 2 ** 20} MiB`;
  if (bytes.length > LIMITS.fileBytes) throw new ImportError('too-large', `This file is over the limit of ${limit}.`);
  const { text, encoding, refusal } = decodeFile(name, bytes);
  if (refusal) throw new ImportError('unreadable-file', refusal.message);
  if (text.trim() === '') throw new ImportError('unknown-kind', 'This file is empty.');
  const draft = new Draft(text.replace(/\r\n?/g, '\n').replace(/^\uFEFF/gm, ''), format);
  const { game, rooms, items, npcs, scenes, endings, flags, counters, remarks } = draft;
  if (encoding === 'windows-1252')
    draft.remark(game, 0, 'encoding', 'The file is not UTF-8, and was read as Windows-1252. Check its accents.');
  const { kind, stories } = read(draft, story);
  game.title ||= name || 'Untitled';
  const files = [...writeWorld(draft)].map(([path, written]) => ({ path, bytes: new TextEncoder().encode(written) }));
  const isTooLarge = files.some((file) => file.bytes.length > LIMITS.fileBytes);
  const entries = [rooms, items, npcs, scenes, endings, counters].reduce((sum, { length }) => sum + length, flags.size);
  if (isTooLarge || entries >= LIMITS.entries) {
    const message = `The world would pass the limit of ${limit} a file or ${LIMITS.entries.toLocaleString('en')} entries.`;
    throw new ImportError('too-large', message);
  }
  remarks.sort((a, b) => a.line - b.line || a.column - b.column);
  const exit = rooms.reduce((sum, { exits }) => sum + exits.size, 0);
  const choice = scenes.reduce((sum, { choices }) => sum + choices.length, 0);
  const since2 = { NPC: npcs.length, scene: scenes.length, choice, ending: endings.length, counter: counters.length };
  const counts = { room: rooms.length, exit, item: items.length, ...(format === 2 && since2), flag: flags.size };
  return { files, report: { kind, title: game.title, counts, remarks }, stories: stories.map(({ title }) => title) };
}
