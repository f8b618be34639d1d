import { counted } from '../common/wording.ts';
import { escaped } from '../graph/picture/markup.ts';
import { conditionOf, headingOf, placeOf } from './context.ts';
import type { Script, Section } from './script.ts';
import { wordCountsOf } from './word-counts.ts';

const STYLE = `
:root { color-scheme: light dark; font: 14px/1.4 system-ui, sans-serif; --quiet: light-dark(#5c5f66, #a6a9b0); }
body { max-width: 60rem; margin: 3rem auto; padding: 0 1rem; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
col:first-child { width: 30%; }
tr { break-inside: avoid; }
th, td { padding: 0.4rem 1rem 0.4rem 0; text-align: start; vertical-align: baseline; overflow-wrap: anywhere; }
th[colspan] { padding-top: 2rem; border-bottom: 1px solid var(--quiet); font-size: 1.2rem; break-after: avoid; }
th[scope=row], small, p { color: var(--quiet); font-weight: normal; }
th code { display: block; font-size: 0.75rem; }
th b { display: block; color: CanvasText; }
td { font: 1.15rem/1.55 Georgia, serif; white-space: pre-wrap; }`;

function sectionMarkup(script: Script, { entry, room, texts }: Section): string {
  const where = room && room !== entry ? ` <small>in ${escaped(script.nameOf('room', room.id))}</small>` : '';
  const rows = texts.map((text) => {
    const speaker = script.speakerOf(entry, text);
    const context = [placeOf(entry, text.path, script.nameOf), conditionOf(entry, text.path, script.nameOf)];
    const head = `${speaker ? `<b>${escaped(speaker)}</b>` : ''}${escaped(context.filter(Boolean).join(', '))}`;
    const words = text.text.trim().split('\n').map(escaped).join('\n');
    return `<tr><th scope="row">${head}<code>${escaped(text.key)}</code></th><td dir="auto">${words}</td></tr>`;
  });
  const heading = `<tr><th colspan="2" scope="rowgroup">${escaped(headingOf(entry, script))}${where}</th></tr>`;
  return ['<tbody>', heading, ...rows, '</tbody>'].join('\n');
}

/** The script as one page to read or print. It runs nothing and fetches nothing. */
export function scriptPage(script: Script, title: string): string {
  const { texts, words } = wordCountsOf(script);
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(title)}: script</title>
<style>${STYLE}
</style>
</head>
<body>
<h1 dir="auto">${escaped(title)}</h1>
<p>${counted(words, 'word')} in ${counted(texts, 'text')}</p>
<table>
<colgroup><col><col></colgroup>
${script.sections.map((section) => sectionMarkup(script, section)).join('\n')}
</table>
</body>
</html>
`;
}
