// What there is to translate in a world.

import type { Rule } from '../format/fields.ts';
import { type EntryKind, LIST_NAMES, type ListKind, type Path } from '../format/kinds.ts';
import { PART_NAMES, partOfKind } from '../format/parts.ts';
import { COMPASS, wordsOf } from '../format/words.ts';
import type { World } from '../format/world/world.ts';
import { partsOf } from '../format/world/world.ts';
import { MESSAGE_KEY } from '../load/locales/check-translation.ts';
import { allStockMessages } from '../load/read/check-message.ts';
import { baseOf, DEFAULT_LANGUAGE, stockMessagesIn } from '../messages/language.ts';
import { exitKey } from '../rules/verbs/main-verbs.ts';
import { entryShape } from '../shapes/shape.ts';
import { keyOfEntry, READ_SORTS, type TextSort, TYPED_SORTS, textsIn } from '../shapes/texts-in.ts';

/** One text, with no space around it. */
export interface Unit {
  key: string;
  text: string;
  sort: TextSort | 'message';
  path: Path;
}

const SORTS = [...READ_SORTS, ...TYPED_SORTS];
/** Players never read the id of one of these. */
const UNNAMED: readonly EntryKind[] = ['game', 'encounter', 'deck'];

/** An entry with no name is shown by its id, which then needs a translation too. */
function idAsName(kind: EntryKind, data: Rule): Unit[] {
  const key = ['name', 'title'].find((each) => entryShape(kind).byKey.has(each));
  if (!key || data[key] !== undefined || UNNAMED.includes(kind)) return [];
  const id = String(data.id);
  const sort = partOfKind(kind) ? 'plain' : 'label';
  return [{ key: `${keyOfEntry(kind, id)}/${key}`, text: id.replaceAll('_', ' '), sort, path: [key] }];
}

/** The compass points are stock words, and so are left out. */
export function unitsIn(kind: EntryKind, data: Rule, isNpc: (id: string) => boolean): Unit[] {
  const units = idAsName(kind, data);
  for (const each of textsIn(kind, data, { sorts: SORTS, isNpc })) {
    const text = each.text.trim();
    if (text && !(each.sort === 'exit' && COMPASS.has(exitKey(wordsOf(text)))))
      units.push(text === each.text ? each : { ...each, text });
  }
  return units;
}

export interface EntryUnits {
  kind: 'game' | ListKind;
  /** In its list. */
  position: number;
  data: Rule;
  units: Unit[];
}

export function unitsOf(world: World): EntryUnits[] {
  const npcs = new Set(world.npcs.map(({ id }) => id));
  const of = (kind: EntryUnits['kind'], data: Rule, position: number): EntryUnits => ({
    kind,
    position,
    data,
    units: unitsIn(kind, data, (id) => npcs.has(id)),
  });
  return [
    of('game', world.game, 0),
    ...(Object.keys(LIST_NAMES) as ListKind[]).flatMap((kind) =>
      (world[LIST_NAMES[kind]] as Rule[]).map((data, i) => of(kind, data, i)),
    ),
  ];
}

/**
 * The stock messages that this world's players may meet, in its own words where it has them.
 * The ways to type things have no source but the English.
 */
export function messageUnitsOf(world: World): (Unit & { isOwn: boolean })[] {
  const { language = DEFAULT_LANGUAGE, messages = {}, players } = world.game;
  const unused = [
    ...PART_NAMES.filter((part) => !partsOf(world).includes(part)),
    ...(players?.max === 1 ? ['table'] : []),
  ];
  const stock = baseOf(language) === DEFAULT_LANGUAGE ? {} : stockMessagesIn(language);
  return Object.entries({ ...allStockMessages(), ...stock, ...messages }).flatMap(([id, written]) => {
    const isOwn = Object.hasOwn(messages, id);
    if (!isOwn && unused.includes(id.split('.')[0]!)) return [];
    // An empty msgid would be taken for the header.
    return { key: MESSAGE_KEY + id, text: String(written) || NOTHING, sort: 'message' as const, path: [id], isOwn };
  });
}

/** The source of a list of words that English has no need of. */
const NOTHING = '(none)';
