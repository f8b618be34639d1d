import { newEntryData } from '../../../../shared/edits/new-entry.ts';
import type { HoverPart } from '../../../../shared/language/hover.ts';
import type { QuickFix } from '../../../../shared/language/quick-fixes.ts';
import { upgradeWorld } from '../../entries/upgrade-world.tsx';
import { moveFile } from '../../problems/move-file.ts';
import { session } from '../../session/session.ts';
import { LANGUAGE } from './colours.ts';
import { askNow, type Mirror, mirrorAt, mirrorOf } from './mirrors.ts';
import { asPlainMarkdown, monaco } from './monaco.ts';

const MEND = 'worldwright.mend';

function markdownOf({ title, lines }: HoverPart): monaco.IMarkdownString {
  return { value: [`**${asPlainMarkdown(title)}**`, ...lines.map(asPlainMarkdown)].join('\n\n') };
}

function mend(fix: QuickFix, path: string, textThen: string): void {
  if ('create' in fix) {
    const { kind, id } = fix.create;
    void session.document.applyEdits(fix.title, [{ do: 'add', kind, data: newEntryData(kind, id) }]);
  } else if ('move' in fix) {
    void moveFile(fix.move);
  } else if ('upgrade' in fix) {
    void upgradeWorld();
  } else if ('edits' in fix) {
    void session.document.applyEdits(fix.title, fix.edits);
  } else if (session.document.state.files.get(path)?.text === textThen) {
    session.document.changeFiles([{ path, splices: fix.splices }], { label: fix.title, origin: 'quick-fix' });
  }
}

let lastAsked: { question: string; fixes: QuickFix[] } | undefined;

/** The same question again is answered at once. */
export async function quickFixesFor(mirror: Mirror, range: monaco.Range): Promise<QuickFix[]> {
  const place = mirror.offsetsOf(range);
  const question = JSON.stringify([session.document.state.revision, mirror.path, place]);
  if (lastAsked?.question === question) return lastAsked.fixes;
  const fixes = await askNow('quickFixesAt', mirror.path, place);
  if (fixes) lastAsked = { question, fixes };
  return fixes ?? [];
}

export function registerProviders(): void {
  monaco.languages.registerHoverProvider(LANGUAGE, {
    async provideHover(model, position) {
      const mirror = mirrorAt(model.uri);
      const hover = await askNow('hoverAt', mirror.path, mirror.offsetAt(position));
      return hover && { range: mirror.rangeOf(hover), contents: hover.parts.map(markdownOf) };
    },
  });

  monaco.languages.registerDefinitionProvider(LANGUAGE, {
    async provideDefinition(model, position) {
      const mirror = mirrorAt(model.uri);
      const found = await askNow('definitionAt', mirror.path, mirror.offsetAt(position));
      if (!found) return undefined;
      const target = mirrorOf(found.to.file);
      return [
        { originSelectionRange: mirror.rangeOf(found.from), uri: target.model.uri, range: target.rangeOf(found.to) },
      ];
    },
  });

  monaco.editor.registerCommand(MEND, (_, run: () => void) => run());
  monaco.languages.registerCodeActionProvider(
    LANGUAGE,
    {
      async provideCodeActions(model, range) {
        const mirror = mirrorAt(model.uri);
        const { path } = mirror;
        const text = session.document.state.files.get(path)?.text ?? '';
        const fixes = await quickFixesFor(mirror, range);
        const actions = fixes.map((fix) => ({
          title: fix.title,
          kind: 'quickfix',
          command: { id: MEND, title: fix.title, arguments: [() => mend(fix, path, text)] },
        }));
        return { actions, dispose() {} };
      },
    },
    { providedCodeActionKinds: ['quickfix'] },
  );
}
