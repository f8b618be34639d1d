import { oneLine } from '../../../common/wording.ts';
import { type Draft, type DraftRoom, Ids } from '../draft/draft.ts';
import { ImportError } from '../draft/report.ts';
import { readChapbook, readPlain, VARIABLES_SECTION } from './chapbook.ts';
import { readHarlowe } from './harlowe.ts';
import { type Piece, type PieceOf, unbroken } from './pieces.ts';
import { addExits, type Offer, offersOf } from './room-exits.ts';
import { effectsOf, tidied, wordingsOf } from './room-text.ts';
import { type Step, type StoryContext, stepsOf } from './steps.ts';
import type { Passage, Story } from './story.ts';
import { readSugarCube } from './sugarcube.ts';
import { answerOf, flagsIn } from './tests.ts';

const CODE_TAGS = new Set(['script', 'stylesheet', 'widget', 'Twine.private']);
const FRAME_TAGS = /^(debug-)?(header|footer)$|^debug-startup$/;
const FRAME_NAMES =
  /^(Story(Banner|Caption|Menu|Subtitle|Settings|Interface|Share|Includes|DisplayTitle)|Passage(Ready|Done|Header|Footer))$/;
const MOST_INCLUDED_STEPS = 2000;
const DEEPEST_INCLUDE = 20;

/** By the format that the story names, else by how its passages look. */
function readerFor({ format = '', passages }: Story): (text: string) => Piece[] {
  const isIn = (name: RegExp, looks: RegExp): boolean =>
    format ? name.test(format) : passages.some(({ text }) => looks.test(text));
  if (isIn(/sugar/i, /<<[a-z=]|\]\[\$\w/)) return readSugarCube;
  if (isIn(/harlowe/i, /\((set|put|if|unless|display|go-?to|link[\w-]*|print|either):/)) return readHarlowe;
  return isIn(/chapbook/i, VARIABLES_SECTION) ? readChapbook : readPlain;
}

function collectSets(pieces: Piece[], sets: PieceOf<'set'>[]): void {
  for (const piece of pieces) {
    if (typeof piece === 'string') continue;
    if (piece.type === 'set') sets.push(piece);
    else if (piece.type === 'if') collectSets([...piece.yes, ...piece.no], sets);
    else if (piece.type === 'link') collectSets(piece.sets, sets);
    else if (piece.type === 'lost') collectSets(piece.shown, sets);
  }
}

/** The variables that are only ever given true, false, or what follows from others like them. */
function trueOrFalseVariables(passages: Iterable<Piece[]>): Set<string> {
  const sets: PieceOf<'set'>[] = [];
  for (const pieces of passages) collectSets(pieces, sets);
  const names = new Set(sets.map(({ name }) => name).filter((name) => !name.startsWith('config.')));
  for (let before = -1; before !== names.size; ) {
    before = names.size;
    for (const { name, value } of sets)
      if (value === undefined || !flagsIn(value).every((other) => names.has(other))) names.delete(name);
  }
  return names;
}

function sizeOf(steps: Step[]): number {
  return steps.reduce(
    (sum, step) => sum + 1 + (typeof step !== 'string' && step.type === 'if' ? sizeOf(step.yes) + sizeOf(step.no) : 0),
    0,
  );
}

/** What runs before the first passage gives the flags' first values. */
function startUp(draft: Draft, steps: Step[]): void {
  for (const step of steps) {
    if (typeof step === 'string') continue;
    if (step.type === 'set') draft.flags.set(step.flag, answerOf(step.value, draft.flags) === true);
    else if (step.type === 'if') startUp(draft, answerOf(step.test, draft.flags) ? step.yes : step.no);
  }
}

function describe(draft: Draft, room: DraftRoom, steps: Step[], at: number): void {
  const spoken = (some: Step[]): Step[] =>
    some.map((step) => {
      if (typeof step === 'string') return draft.prose(room, at, step);
      return step.type === 'if' ? { ...step, yes: spoken(step.yes), no: spoken(step.no) } : step;
    });
  const wordings = wordingsOf(steps)?.map(({ when, text }) => ({ when, text: draft.prose(room, at, text) }));
  if (wordings) {
    room.description = wordings.length > 1 ? wordings : wordings[0]!.text;
    room.onEnter = effectsOf(steps);
    return;
  }
  const firstRule = steps.findIndex((step) => typeof step !== 'string');
  room.description = draft.prose(room, at, tidied(steps.slice(0, firstRule).join('')));
  room.onEnter = effectsOf(spoken(steps.slice(firstRule)), true);
}

function sortPassages(draft: Draft, story: Story): { rooms: Map<Passage, DraftRoom>; startups: Passage[] } {
  const { game } = draft;
  const rooms = new Map<Passage, DraftRoom>();
  const startups: Passage[] = [];
  for (const passage of story.passages) {
    const { name, tags, text, at, fault } = passage;
    if (name === 'StoryAuthor') game.author = draft.prose(game, at, oneLine(text));
    else if (name === 'StoryInit' || tags.includes('startup') || tags.includes('init')) startups.push(passage);
    else if (
      name !== story.start &&
      (FRAME_NAMES.test(name) || tags.some((tag) => CODE_TAGS.has(tag) || FRAME_TAGS.test(tag)))
    )
      draft.remark(game, at, 'not-story', `"${name}" is code or a part of the page, and no room.`, text);
    else {
      const room = draft.addRoom(name, at);
      rooms.set(passage, room);
      room.position = passage.position;
      room.region = tags[0];
      if (tags.length > 1)
        draft.remark(room, at, 'detail', "Only a passage's first tag becomes its region.", tags.join(' '));
    }
    if (fault) draft.remark(rooms.get(passage) ?? game, at, fault.code, fault.message, fault.kept);
  }
  return { rooms, startups };
}

/** Links back become an exit to each room that leads here. */
function linkRooms(draft: Draft, offers: Map<DraftRoom, Offer[]>): void {
  const sources = new Map<string | undefined, Set<DraftRoom>>();
  for (const [room, own] of offers) if (own.some(({ to }) => to === undefined)) sources.set(room.id, new Set());
  for (const [room, own] of offers) for (const { to } of own) if (to !== room.id) sources.get(to)?.add(room);
  for (const [room, own] of offers) {
    const from = [...(sources.get(room.id) ?? [])];
    const back = (offer: Offer): (Offer & { to: string })[] =>
      from.map(({ id, name }) => ({
        ...offer,
        to: id,
        label: from.length > 1 ? `${offer.label} to ${name}` : offer.label,
      }));
    addExits(
      draft,
      room,
      own.flatMap((offer) => (offer.to === undefined ? back(offer) : [{ ...offer, to: offer.to }])),
    );
  }
}

/** Passages become rooms, and links exits. */
export function addStory(draft: Draft, story: Story): void {
  const { game } = draft;
  game.title = draft.prose(game, story.at, story.title);
  if (story.ifid) game.notes.push(`IFID: ${story.ifid}`);
  const { rooms, startups } = sortPassages(draft, story);
  if (rooms.size === 0) throw new ImportError('no-rooms', 'This story has no passages that could be rooms.');
  const named = new Map<string, Passage>();
  for (const [passage, room] of rooms) {
    const message = `An earlier passage is called "${passage.name}" too, and links lead to that one.`;
    if (named.has(passage.name)) draft.remark(room, passage.at, 'duplicate-name', message);
    else named.set(passage.name, passage);
  }
  const find = (name: string): Passage | undefined => named.get(name) ?? named.get(name.trim());
  const start = story.start === undefined ? undefined : find(story.start);
  const first = rooms.get(start ?? find('Start') ?? rooms.keys().next().value!)!;
  game.startRoom = first.id;
  const missing = story.startInWords
    ? `The start passage, ${story.startInWords}, does not exist`
    : 'No start passage is named';
  if (!start) draft.remark(game, story.at, 'start', `${missing}, so play starts in "${first.name}".`);

  const read = readerFor(story);
  const pieces = new Map<Passage, Piece[]>();
  for (const passage of [...startups, ...rooms.keys()]) {
    try {
      pieces.set(passage, passage.tags.includes('nobr') ? unbroken(read(passage.text)) : read(passage.text));
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      pieces.set(passage, [
        { type: 'lost', code: 'macro', message: error.message, shown: [], at: 0, source: passage.text },
      ]);
    }
    if (read === readPlain && passage.text.includes('<%'))
      draft.remark(
        rooms.get(passage) ?? game,
        passage.at,
        'macro',
        "This story format's code stays in the text, and is not run.",
      );
  }
  const flagIds = new Ids('flag');
  const newFlag = (name: string): string => {
    const id = flagIds.take(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, '_'));
    draft.flags.set(id, false);
    return id;
  };
  const told = new Map<Passage, Step[] | undefined>();
  let depth = 0;
  const tell = (passage: Passage): Step[] | undefined => {
    if (told.has(passage) || depth > DEEPEST_INCLUDE) return told.get(passage);
    told.set(passage, undefined);
    depth++;
    told.set(passage, stepsOf(pieces.get(passage)!, passage, rooms.get(passage) ?? game, context));
    depth--;
    return told.get(passage);
  };
  const context: StoryContext = {
    draft,
    flags: new Map([...trueOrFalseVariables(pieces.values())].map((name) => [name, newFlag(name)])),
    roomIdOf: (name) => rooms.get(find(name)!)?.id,
    include(name) {
      const passage = find(name);
      const steps = passage && tell(passage);
      return steps && sizeOf(steps) <= MOST_INCLUDED_STEPS ? steps : undefined;
    },
  };

  for (const passage of startups) {
    const steps = tell(passage)!;
    startUp(draft, steps);
    if (wordingsOf(steps)?.every(({ text }) => !text)) continue;
    draft.remark(game, passage.at, 'not-story', `Only the sets of "${passage.name}" are carried over.`, passage.text);
  }
  const offers = new Map<DraftRoom, Offer[]>();
  for (const [passage, room] of rooms) {
    const found = offersOf(tell(passage)!, (label) => newFlag(`${room.id} offers ${label}`));
    offers.set(room, found.offers);
    describe(draft, room, found.steps, passage.at);
  }
  linkRooms(draft, offers);
}
