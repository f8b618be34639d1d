import { type Draft, type DraftRoom, Ids, tidied } from '../../draft/draft.ts';
import { Passages } from '../passages.ts';
import type { Piece } from '../read/pieces.ts';
import { everyPiece, isPiece } from '../read/pieces.ts';
import { formatOf, piecesOf } from '../read/story-format.ts';
import type { Passage, Story } from '../story.ts';
import { addExits, type Offer, offersOf } from './room-exits.ts';
import { effectsOf, wordingsOf } from './room-text.ts';
import { type Step, type StoryContext, stepsOf } from './steps.ts';
import { answerOf, flagsIn, testOf } from './tests.ts';

const MOST_INCLUDED_STEPS = 2000;
const DEEPEST_INCLUDE = 20;

/** The variables that are only ever given true, false, or what follows from others like them. */
function trueOrFalseVariables(passages: Iterable<Piece[]>): Set<string> {
  const sets = [...passages]
    .flatMap(everyPiece)
    .flatMap((piece) => (isPiece(piece, 'set') ? { name: piece.name, value: testOf(piece.value) } : []));
  const names = new Set(sets.map(({ name }) => name));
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

function roomOf(draft: Draft, { name, tags, at, position }: Passage): DraftRoom {
  const room = Object.assign(draft.addRoom(name, at), { position, region: tags[0] });
  if (tags.length > 1)
    draft.remark(room, at, 'detail', "Only a passage's first tag becomes its region.", tags.join(' '));
  return room;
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
export function addRooms(draft: Draft, story: Story): void {
  const { game } = draft;
  const passages = new Passages(draft, story, ['page', 'header', 'footer', 'widgets']);
  const startups = passages.of('startup');
  const rooms = new Map(passages.of('story').map((passage) => [passage, roomOf(draft, passage)]));
  passages.remarkOnHeaders((passage) => rooms.get(passage));
  game.startRoom = rooms.get(passages.start)!.id;
  const format = formatOf(story);
  const pieces = new Map([...startups, ...rooms.keys()].map((passage) => [passage, piecesOf(passage, format)]));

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
    roomIdOf: (name) => rooms.get(passages.find(name)!)?.id,
    include(name) {
      const passage = passages.find(name);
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
