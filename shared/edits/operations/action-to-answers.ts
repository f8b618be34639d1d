import { counted } from '../../common/wording.ts';
import type { Rule } from '../../format/fields.ts';
import { type Address, type EntryKey, entryKey, kindWord } from '../../format/kinds.ts';
import { isOpenAction } from '../../format/nouns.ts';
import { quoted } from '../../format/problems.ts';
import type { Action } from '../../format/schemas/action.ts';
import type { LoadedWorld } from '../../load/load-world.ts';
import { languageOf } from '../../messages/language.ts';
import { NOT_HERE } from '../../program/command.ts';
import type { Program } from '../../program/program.ts';
import { differencesOf, inQuotes, rivalsOf } from '../answers/differences.ts';
import { PhraseReader, type ReadPhrase } from '../answers/phrase-reader.ts';
import { type Placing, placingsOf, refusingPlacingsOf, verbsIn } from '../answers/placing.ts';
import { freshId, idFromWords } from '../fresh-id.ts';
import { newVerbData } from '../new-entry.ts';
import { Refusal } from '../refusal.ts';
import type { ValueEdit } from '../revising/revision.ts';
import { WorkingWorld } from '../revising/working-world.ts';
import { carryPlaytestsOver, strayInWords } from '../upgrade/playtests.ts';
import { addEntries } from './add.ts';
import { deleteEntries } from './delete.ts';
import { editValues, missing } from './values.ts';

/** What an action becomes, for the author to agree to. */
export interface AnswersPreview {
  answers: { owner: EntryKey; verbs: string[]; other: EntryKey | undefined }[];
  notices: string[];
  /** Why each of the phrases that stay can't be an answer. Empty where the whole action goes. */
  rest: string[];
}

interface Conversion extends AnswersPreview {
  action: Action;
  program: Program;
  placings: Placing[];
  read: ReadPhrase[];
}

function actionIn({ index, declared, playable }: LoadedWorld, id: string): Action {
  const action = index.find('action', id)?.data as Action | undefined;
  if (!action) throw missing('action', id);
  if (declared.format === 1) throw new Refusal('Things answer verbs only in format 2. Upgrade the world first.');
  if (!playable) throw new Refusal("Mend the world's errors first, so that the parser can read the phrases.");
  if (isOpenAction(action)) throw new Refusal(`${quoted(id)} is a verb already, which things can answer.`);
  const referrer = index.entries.find(({ refs }) =>
    refs.some((ref) => ref.form === 'command' && index.target(ref)?.data === action),
  );
  if (referrer)
    throw new Refusal(
      `An "instead" of the ${kindWord(referrer.kind)} ${quoted(referrer.id)} names this action, and can't name an answer. Change that first.`,
    );
  return action;
}

/** Gives the phrases that begin with a word of the author's a verb to be answers to. Says what it has added. */
function addVerbs(world: WorkingWorld, id: string): string[] {
  const { index, world: before } = world.loaded;
  const reader = new PhraseReader(before, id);
  const wanted = reader.phrases.flatMap((phrase) => reader.wanted(phrase) ?? []);
  return [...new Set(wanted.map(({ owner }) => owner))].map((owner) => {
    const own = wanted.filter((each) => each.owner === owner);
    const phrases = [...new Set(own.map(({ written }) => written))];
    if (owner) {
      const at: Address = { kind: 'action', id: owner, path: ['phrases'] };
      editValues(
        world,
        phrases.map((value) => ({ do: 'insert', at, value })),
      );
      return `Your verb ${quoted(owner)} also takes ${inQuotes(phrases)}.`;
    }
    const verb = freshId(idFromWords(own[0]!.word) || 'verb', (each) => !!index.find('action', each));
    addEntries(world, [{ kind: 'action', data: newVerbData(verb, phrases, languageOf(before.game)) }]);
    return `The world gets a verb of its own, ${quoted(verb)}, for ${inQuotes(phrases)}.`;
  });
}

function conversionOf(world: WorkingWorld, id: string): Conversion {
  const action = actionIn(world.loaded, id);
  const added = addVerbs(world, id);
  const reader = new PhraseReader(world.loaded.world, id);
  const { program, position } = reader;
  const [read, unread, overtaken, rivals]: [ReadPhrase[], string[], string[], string[]] = [[], [], [], []];
  for (const phrase of reader.phrases) {
    const found = reader.read(phrase);
    // Any action comes before an answer, so one that waited behind this one would get the line first.
    const later = found ? rivalsOf(reader, found).filter((rival) => rival > position) : [];
    rivals.push(...later.map((rival) => program.actions[rival]!.id));
    if (found && later.length === 0) read.push(found);
    else (found ? overtaken : unread).push(phrase.written);
  }
  const rest = [
    ...(unread.length
      ? [`No answer can take ${inQuotes(unread)}: the parser finds no verb done to a thing there.`]
      : []),
    ...(overtaken.length
      ? [`${inQuotes(overtaken)} would go to ${inQuotes(rivals)}, further down. Turn that into answers first.`]
      : []),
  ];
  if (read.length === 0) throw new Refusal(`${quoted(id)} stays an action. ${rest.join(' ')}`);
  const placings = placingsOf(program, read, (action.when ?? []) as Rule[]);
  const keyOf = (thing: number): EntryKey => entryKey(program.things[thing]!.kind, program.things[thing]!.id);
  const answers = placings.map(({ owner, other, phrases }) => ({
    owner: keyOf(owner),
    verbs: verbsIn(program, phrases),
    other: other === NOT_HERE ? undefined : keyOf(other),
  }));
  const notices = [...added, ...differencesOf(world.loaded, reader, action, placings)];
  return { action, program, placings, read, answers, notices, rest };
}

export function previewAnswers(loaded: LoadedWorld, id: string): AnswersPreview | { refusal: string } {
  try {
    const { answers, notices, rest } = conversionOf(new WorkingWorld(loaded), id);
    return { answers, notices, rest };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

function addressOn({ things }: Program, thing: number, key: string): Address {
  return { kind: things[thing]!.kind, id: things[thing]!.id, path: [key] };
}

/** The action came before all answers, so its own go first. Its refusals go last, where they hide no other. */
function answerEdits({ action, program, placings }: Conversion): ValueEdit[] {
  const { when = [], text, effects, blockedText } = action;
  const inserting = ({ owner, other, phrases }: Placing, rules: Rule, index?: number): ValueEdit => {
    const answer = { verb: verbsIn(program, phrases), with: program.things[other]?.id, ...rules };
    const value = Object.fromEntries(Object.entries(answer).filter(([, each]) => each !== undefined));
    return { do: 'insert', at: addressOn(program, owner, 'on'), value, index };
  };
  const needed = ({ owner }: Placing): Rule[] | undefined => {
    const rest = (when as Rule[]).filter(({ inReach }) => inReach !== program.things[owner]!.id);
    return rest.length > 0 ? rest : undefined;
  };
  const refusing = blockedText === undefined ? [] : refusingPlacingsOf(placings.filter(needed));
  return [
    ...placings.toReversed().map((placing) => inserting(placing, { when: needed(placing), text, effects }, 0)),
    ...refusing.map((placing) => inserting(placing, { text: blockedText })),
  ];
}

function notesEdits({ index }: LoadedWorld, { action, program, placings }: Conversion): ValueEdit[] {
  const at = addressOn(program, placings[0]!.owner, 'notes');
  const { notes } = index.find(at.kind, at.id)!.data as Rule;
  return action.notes ? [{ do: 'set', at, value: notes ? `${notes}\n${action.notes}` : action.notes }] : [];
}

/** Writes an action's rules under `on` of the things that its phrases name, and keeps the saved playtests going. */
export function actionToAnswers(world: WorkingWorld, id: string, dropsRest = false): void {
  const old = world.loaded.world;
  const conversion = conversionOf(world, id);
  const { action, read, rest } = conversion;
  if (dropsRest || rest.length === 0) {
    editValues(world, [...answerEdits(conversion), ...notesEdits(world.loaded, conversion)]);
    deleteEntries(world, [entryKey('action', id)]);
  } else {
    const gone = action.phrases.flatMap((written, i): ValueEdit[] =>
      read.some(({ phrase }) => phrase.written === written)
        ? [{ do: 'remove', at: { kind: 'action', id, path: ['phrases', i] } }]
        : [],
    );
    editValues(world, [...answerEdits(conversion), ...gone.reverse()]);
  }
  const results = carryPlaytestsOver(
    world,
    old,
    read.map(({ line }) => line),
  );
  const rewritten = results.filter(([, result]) => result?.changed).length;
  if (rewritten)
    world.notify(`Lines were rewritten in ${counted(rewritten, 'saved playtest')}, to make the same moves.`);
  const [path, result] = results.find(([, each]) => each?.stray !== undefined) ?? [];
  if (path) world.notify(strayInWords(path, result!.stray!));
}
