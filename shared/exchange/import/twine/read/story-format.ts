import { ImportError } from '../../draft/report.ts';
import type { Passage, Story } from '../story.ts';
import { readChapbook, readPlain, VARIABLES_SECTION } from './chapbook.ts';
import type { Literal } from './code.ts';
import { readHarlowe } from './harlowe.ts';
import { lost, type Piece, unbroken } from './pieces.ts';
import { readSugarCube } from './sugarcube.ts';

export interface StoryFormat {
  read(text: string): Piece[];
  /** What a variable holds before it is set. */
  unset: Literal;
  /** Nothing after a jump is run. */
  stopsAtJump: boolean;
  /** A link to the passage that it is in makes that passage the previous one. */
  countsRepeats: boolean;
}

const HARLOWE: StoryFormat = { read: readHarlowe, unset: 0, stopsAtJump: true, countsRepeats: true };
const SUGARCUBE: StoryFormat = { read: readSugarCube, unset: null, stopsAtJump: false, countsRepeats: false };
const CHAPBOOK: StoryFormat = { read: readChapbook, unset: null, stopsAtJump: false, countsRepeats: true };
const PLAIN: StoryFormat = { ...CHAPBOOK, read: readPlain };

/** By the format that the story names, else by how its passages look. */
export function formatOf({ format = '', passages }: Story): StoryFormat {
  const isIn = (name: RegExp, looks: RegExp): boolean =>
    format ? name.test(format) : passages.some(({ text }) => looks.test(text));
  if (isIn(/sugar/i, /<<[a-z=]|\]\[\$\w/)) return SUGARCUBE;
  if (isIn(/harlowe/i, /\((set|put|if|unless|display|go-?to|link[\w-]*|print|either):/)) return HARLOWE;
  return isIn(/chapbook/i, VARIABLES_SECTION) ? CHAPBOOK : PLAIN;
}

export function piecesOf({ text, tags }: Passage, format: StoryFormat): Piece[] {
  try {
    const pieces = tags.includes('nobr') ? unbroken(format.read(text)) : format.read(text);
    const message = "This story format's code stays in the text, and is not run.";
    const code = format === PLAIN ? text.indexOf('<%') : -1;
    return code < 0 ? pieces : [lost('macro', message, { at: code, source: '' }), ...pieces];
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    return [lost('macro', error.message, { at: 0, source: text })];
  }
}
