import { Plus } from 'lucide-react';
import type { Edit } from '../../../../shared/edits/edit.ts';
import { idFault, idFromName } from '../../../../shared/edits/fresh-id.ts';
import { NEW_ENDINGS, newEntryData } from '../../../../shared/edits/new-entry.ts';
import type { RefInfo, Rule } from '../../../../shared/format/fields.ts';
import { copyCount } from '../../../../shared/format/item-copies.ts';
import type { Path } from '../../../../shared/format/kinds.ts';
import { builtInIds, ID_PATTERN, type Kind, kindWord } from '../../../../shared/format/kinds.ts';
import { isNounWord, NOUN_WORDS, STAND_INS, wordsGivenBy } from '../../../../shared/format/nouns.ts';
import { nearestWord } from '../../../../shared/format/problems.ts';
import { isThing } from '../../../../shared/graph/wires.ts';
import { entryShape, type Shape } from '../../../../shared/shapes/shape.ts';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import { bestMatches, type Pick } from '../../../ui/picker.tsx';
import type { EntryView } from '../../document/world.ts';
import { addressOf, type Referrer } from '../../entries/referrers.ts';
import { session } from '../../session/session.ts';
import type { Form } from './form.ts';

export const SPELT_ALIKE = 'spelt alike';

function choicesOf(shape: Shape): readonly unknown[] {
  if (shape.type === 'choice') return shape.options;
  if (shape.type === 'boolean') return [true, false];
  const short = shape.type === 'mapping' && shape.fields.find(({ key }) => key === shape.shorthand);
  return short ? choicesOf(short.shape).map((value) => ({ [short.key]: value })) : [];
}

function nameKeyOf(kind: Kind): string | undefined {
  return ['name', 'title'].find((key) => entryShape(kind).byKey.has(key));
}

/** The new entries that the reference accepts: a container where one is needed, say, or an ending of each outcome. */
function creations(info: RefInfo, id: string, owner: Rule, name?: string): { hint?: string; also: Edit[] }[] {
  const { kind, misfit } = info;
  // A flag exists by being used.
  if (kind === 'flag') return [{ also: [] }];
  const nameKey = nameKeyOf(kind);
  const named = { id, ...(name && nameKey && { [nameKey]: name }) };
  const fits = (data: Rule): boolean => !misfit?.(data, owner, session.world.facts);
  if (kind === 'ending')
    return NEW_ENDINGS.flatMap(({ words, data }) =>
      fits(data) ? { hint: words, also: [{ do: 'add', kind, data: { ...named, ...data } }] } : [],
    );
  const plain = { ...newEntryData(kind, id), ...named };
  const variations = entryShape(kind).fields.flatMap(({ key, shape }) =>
    choicesOf(shape).map((value) => ({ ...plain, [key]: value })),
  );
  return [{ also: [{ do: 'add', kind, data: [plain, ...variations].find(fits) ?? plain }] }];
}

/**
 * The ids that a reference can name, and a new one made from what is typed.
 * @param choose `also` must be made together with the reference.
 */
export function idPicks(
  info: RefInfo,
  owner: Rule,
  search: string,
  choose: (id: string, also: Edit[]) => void,
  taken: readonly unknown[] = [],
): Pick[] {
  const { kind, use, misfit, orNpc } = info;
  const { facts } = session.world;
  const known = [...session.world.state.entries.values()].filter(
    (view) =>
      (view.kind === kind || (orNpc && view.kind === 'npc')) &&
      (!taken.includes(view.id) || (use !== 'reads' && copyCount(view.data) > 1)),
  );
  const among = (fits: boolean): EntryView[] =>
    bestMatches(
      known.filter(({ data }) => !misfit?.(data, owner, facts) === fits),
      search,
      ({ id, name }) => [id, name],
    );
  // Those that don't fit come last, to show why they can't be picked.
  const matches = [...among(true), ...among(false)];
  const homes = new Map<string, Referrer>();
  if (use === 'places') {
    for (const entry of session.world.state.entries.values())
      for (const ref of entry.refs) if (ref.use === 'places' && ref.kind === kind) homes.set(ref.id, { entry, ref });
  }
  const icon = <KindIcon kind={kind} />;
  const pickOf = ({ kind, id, name, data }: EntryView): Pick => {
    const fault = misfit?.(data, owner, facts);
    // What has copies stays where it is, and gets one more here.
    const home = copyCount(data) > 1 ? undefined : homes.get(id);
    const hint = fault
      ? fault.code.replaceAll('-', ' ')
      : home
        ? `moves from ${home.entry.name}`
        : name === id
          ? ''
          : id;
    const also: Edit[] = home ? [{ do: 'remove', at: addressOf(home) }] : [];
    return { label: name, hint, icon: <KindIcon kind={kind} />, disabled: !!fault, run: () => choose(id, also) };
  };
  const picks = matches.map(pickOf);
  if (kind !== 'counter' || use !== 'writes') {
    const builtIn = builtInIds(kind).filter((id) => !known.some((view) => view.id === id));
    for (const id of bestMatches(builtIn, search, (each) => [each]))
      picks.push({ label: id, hint: 'built in', icon, run: () => choose(id, []) });
  }
  if (info.orText && search)
    picks.push({ label: `The name "${search}"`, hint: 'no NPC', run: () => choose(search, []) });
  // "Enoch" is a name, as "Enoch Vane" is.
  const isName = /^\p{Lu}\p{Ll}+$/u.test(search) && nameKeyOf(kind) !== undefined;
  const isId = ID_PATTERN.test(search) && !isName;
  const id = isId ? search.normalize('NFC') : idFromName(search);
  if (!idFault(kind, id, (each) => session.entries.exists(kind, each))) {
    for (const { hint, also } of creations(info, id, owner, isId ? undefined : search))
      picks.push({ label: `Create ${kindWord(kind)} ${id}`, hint, icon: Plus, run: () => choose(id, also) });
  }
  // Last, so that Enter still creates door_2 where there is a door_1.
  const fitting = search && matches.length === 0 ? known.filter(({ data }) => !misfit?.(data, owner, facts)) : [];
  const meant = nearestWord(
    id,
    fitting.map((view) => view.id),
  );
  return [
    ...picks,
    ...fitting.filter((view) => view.id === meant).map((view) => ({ ...pickOf(view), hint: SPELT_ALIKE })),
  ];
}

/** The words that stand for what a line names, where a reference at this path may use them. */
export function nounPicks({ kind, data }: Form, path: Path, info: RefInfo, choose: (word: string) => void): Pick[] {
  if (!(isThing(info.kind) || info.orWord) || !session.world.state.features.includes('format2')) return [];
  const isInRule = path.some((step) => step === 'when' || step === 'effects');
  const given = path[0] === 'on' ? NOUN_WORDS : kind === 'action' ? wordsGivenBy((data.phrases ?? []) as string[]) : [];
  return (info.orWord ? [info.orWord] : isInRule ? given.filter(isNounWord) : []).map((word) => ({
    label: STAND_INS.get(word)!,
    hint: word,
    run: () => choose(word),
  }));
}
