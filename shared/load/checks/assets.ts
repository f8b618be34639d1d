import { ASSET_TYPES, type AssetKind, assetKey, assetName, assetNames, mediaTypeOf } from '../../format/assets.ts';
import { fileRole } from '../../format/file-names.ts';
import { LIST_KINDS } from '../../format/kinds.ts';
import { type Fault, quoted, withSuggestion } from '../../format/problems.ts';
import { entryShape, valueAt } from '../../shapes/shape.ts';
import type { Entry } from '../entries/entry.ts';
import type { EntryIndex } from '../entries/entry-index.ts';
import type { ProblemList } from '../entries/problem-list.ts';

const MOST_SUGGESTIONS = 100;
const KIND_WORDS = { image: 'picture', sound: 'sound' };

export interface AssetUse {
  entry: Entry;
  key: string;
  kind: AssetKind;
  /** As written. */
  name: string;
}

export function assetUses(index: EntryIndex): AssetUse[] {
  const uses: AssetUse[] = [];
  for (const kind of LIST_KINDS) {
    for (const { key, shape } of entryShape(kind).fields) {
      if (shape.type !== 'text' || !shape.asset) continue;
      for (const entry of index.ofKind(kind)) {
        const name = valueAt(entry.data, [key]);
        if (typeof name === 'string' && name !== '') uses.push({ entry, key, kind: shape.asset, name });
      }
    }
  }
  return uses;
}

function nameFault({ name }: AssetUse): Fault | undefined {
  const code = 'invalid-asset';
  if (/^[a-z][a-z\d+.-]*:/i.test(name) || fileRole(`assets/${assetName(name).replaceAll('\\', '/')}`) === null)
    return { code, message: `${quoted(name)} is not a file inside assets/. Put the file there, and give its name.` };
  if (name.includes('\\'))
    return { code, message: `Write "/" for "\\" in ${quoted(name)}.`, replacement: name.replaceAll('\\', '/') };
  return undefined;
}

function typeFault({ name, kind }: AssetUse): Fault | undefined {
  if (mediaTypeOf(name, kind)) return undefined;
  const endings = [...ASSET_TYPES[kind].keys()].map((ending) => `.${ending}`).join(', ');
  return {
    code: 'invalid-asset',
    message: `${quoted(name)} is no ${KIND_WORDS[kind]}: it must end in one of ${endings}.`,
  };
}

/** @param paths The files under `assets/`. Where they are not known, only the names' form is checked. */
export function checkAssets(index: EntryIndex, problems: ProblemList, paths: readonly string[] | undefined): void {
  const files = new Map<string, string[]>();
  for (const path of paths ?? []) files.set(assetKey(path), [...(files.get(assetKey(path)) ?? []), path].sort());
  let suggestions = 0;

  const fileFault = (use: AssetUse): Fault | undefined => {
    const [file, twin] = files.get(assetKey(use.name)) ?? [];
    if (twin) {
      const message = `"${file}" and "${twin}" count as the same file: letter case and Unicode form make no difference. Rename one.`;
      return { code: 'duplicate-file', message };
    }
    if (file || !paths) return typeFault(use);
    const fault = typeFault(use) ?? {
      code: 'missing-asset',
      message: `There is no file ${quoted(assetName(use.name))} in assets/.`,
    };
    return withSuggestion(
      fault,
      assetName(use.name),
      suggestions++ < MOST_SUGGESTIONS ? assetNames(paths, use.kind) : [],
    );
  };

  for (const use of assetUses(index)) {
    const fault = nameFault(use) ?? fileFault(use);
    if (fault) problems.addIn(use.entry, use.entry.placeOf([use.key])?.value ?? use.entry.idRange, fault);
  }
}
