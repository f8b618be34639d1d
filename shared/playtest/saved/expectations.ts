import { isMapping } from '../../common/plain-data.ts';
import { listInWords } from '../../engine/text/narration.ts';
import type { PlayReport } from '../../engine/text/report.ts';
import { type Kind, kindWord, type Path } from '../../format/kinds.ts';
import { quoted } from '../../format/problems.ts';
import { OUTCOMES, QUEST_STATES } from '../../program/variable.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import { ruleAsText } from '../recording/typed-rules.ts';

/** A part of `expect` that isn't so. */
export interface Mismatch {
  /** Inside `expect`. */
  path: Path;
  message: string;
  /** What would be right there. Undefined: nothing would, so the key or the text has to go. */
  actual: unknown;
}

const KIND_OF_FIELD = new Map<unknown, Kind>(
  Object.entries({
    ending: 'ending',
    quests: 'quest',
    flags: 'flag',
    counters: 'counter',
    items: 'item',
    inventory: 'item',
    switchedOn: 'item',
    npcs: 'npc',
    room: 'room',
  } as const),
);

function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === null || value === undefined ? [] : [value];
}

function shown(value: unknown): string {
  return value === null ? 'nothing' : ruleAsText(value);
}

function pathInWords(path: Path): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
    .join('')
    .slice(1);
}

/** Says so, if an expected value names something that the world doesn't have. */
function deletedIn(playable: PlayableWorld, path: Path, expected: unknown): string {
  const [field, last] = [path.at(-2), path.at(-1)];
  const place = field === 'items' ? /^(room|container):(.*)$/.exec(String(expected)) : null;
  const kind = place
    ? place[1] === 'room'
      ? 'room'
      : 'item'
    : field === 'npcs'
      ? 'room'
      : field === 'quests' || field === 'counters' || field === 'items'
        ? undefined
        : KIND_OF_FIELD.get(last);
  const gone = (place ? [place[2]] : asList(expected)).find(
    (id) => kind && typeof id === 'string' && !playable.has(kind, id),
  );
  return gone === undefined ? '' : ` There is no ${kindWord(kind!)} ${quoted(String(gone))} in the world.`;
}

/** Says so, if an expected value is none that its key can have. */
function misspelt(path: Path, expected: unknown): string {
  const isQuest = path.length === 2 && path[0] === 'quests';
  const isOutcome = path.at(-1) === 'outcome' && (path.length === 1 || (path.length === 3 && path[0] === 'players'));
  const known: readonly string[] = isQuest
    ? QUEST_STATES
    : isOutcome
      ? OUTCOMES.filter((outcome) => outcome !== null)
      : [];
  return known.length > 0 && typeof expected === 'string' && !known.includes(expected)
    ? ` It can only be ${listInWords([...known], 'or')}.`
    : '';
}

/** Keeps to the keys that were expected, so that accepting a result adds no new expectations. */
function reshaped(expected: unknown, actual: unknown): unknown {
  if (Array.isArray(actual)) return actual.map((each, i) => reshaped(asList(expected)[i] ?? asList(expected)[0], each));
  if (!isMapping(actual) || !isMapping(expected)) return actual;
  return Object.fromEntries(
    Object.entries(expected).flatMap(([key, each]) =>
      Object.hasOwn(actual, key) ? [[key, reshaped(each, actual[key])]] : [],
    ),
  );
}

function compare(playable: PlayableWorld, expected: unknown, actual: unknown, path: Path): Mismatch[] {
  const differs = (): Mismatch[] => {
    const now = reshaped(expected, actual);
    return [
      {
        path,
        actual: now,
        message: `${pathInWords(path)}: expected ${shown(expected)}, but it is ${shown(now)}.${deletedIn(playable, path, expected)}${misspelt(path, expected)}`,
      },
    ];
  };
  if (Array.isArray(actual)) {
    const list = asList(expected);
    if (list.length !== actual.length) return differs();
    const inner = list.flatMap((each, i) => compare(playable, each, actual[i], [...path, i]));
    return inner.length && !(Array.isArray(expected) && actual.every(isMapping)) ? differs() : inner;
  }
  if (isMapping(actual) && isMapping(expected)) {
    return Object.entries(expected).flatMap(([key, each]) => {
      const id = key.normalize('NFC');
      if (Object.hasOwn(actual, id)) return compare(playable, each, actual[id], [...path, key]);
      const kind = KIND_OF_FIELD.get(path.at(-1));
      const why =
        kind && !playable.has(kind, id)
          ? `there is no ${kindWord(kind)} ${quoted(key)} in the world`
          : 'the result has no such key';
      return {
        path: [...path, key],
        actual: undefined,
        message: `${pathInWords([...path, key])}: expected ${shown(each)}, but ${why}.`,
      };
    });
  }
  // Scalars are read as typed, so 5 is "5".
  const same =
    typeof expected === 'string' && actual !== null && !isMapping(actual)
      ? expected.normalize('NFC') === String(actual).normalize('NFC')
      : expected === actual;
  return same ? [] : differs();
}

/** Whether it is about words that players read, and so holds in one language only. */
export function isAboutText({ path }: Mismatch): boolean {
  const [key, ...inner] = path[0] === 'players' ? path.slice(2) : path;
  return (
    ['prints', 'neverPrints', 'transcript', 'rank'].includes(String(key)) ||
    (key === 'choices' && inner.at(-1) === 'prompt')
  );
}

/** Mappings match on the keys given, and lists by position and length. */
export function mismatchesOf(playable: PlayableWorld, expect: unknown, report: PlayReport): Mismatch[] {
  const { prints, neverPrints, ...state } = isMapping(expect) ? expect : {};
  const texts = (key: string, list: unknown, wanted: boolean): Mismatch[] =>
    asList(list).flatMap((text, i) =>
      report.transcript.includes(String(text)) === wanted
        ? []
        : {
            path: Array.isArray(list) ? [key, i] : [key],
            actual: undefined,
            message: `The game ${wanted ? 'never prints' : 'prints'} ${quoted(String(text))}${wanted ? '' : ', and never should'}.`,
          },
    );
  return [
    ...compare(playable, state, report, []),
    ...texts('prints', prints, true),
    ...texts('neverPrints', neverPrints, false),
  ];
}
