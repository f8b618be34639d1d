import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installedPath } from '../../host/installation.ts';
import { LIST_KINDS } from '../../shared/format/kinds.ts';
import { loadWorld } from '../../shared/load/load-world.ts';
import { ruleKinds } from '../../shared/rules/kinds/catalogue.ts';
import { builtInVerbs } from '../../shared/rules/verbs/table.ts';
import { entryShape } from '../../shared/shapes/shape.ts';
import { exampleWorld } from '../support/manual.ts';
import { play, sources } from '../support/worlds.ts';

function sectionOf(page: string, heading: string): string {
  const text = readFileSync(installedPath('docs', `${page}.md`), 'utf8');
  return text.split(/^## /m).find((section) => section.startsWith(`${heading}\n`));
}

const codeIn = (text: string): string[] => [...text.matchAll(/`(.+?)`/g)].map(([, code]) => code);

function newKeysIn(shape, seen = new Set()): string[] {
  if (seen.has(shape)) return [];
  seen.add(shape);
  if (shape.of) return newKeysIn(shape.of, seen);
  return (shape.fields ?? []).flatMap((field) => (field.since ? field.key : newKeysIn(field.shape, seen)));
}

test("the format's example has no problems, and is won by the lines that the page gives", () => {
  const loaded = loadWorld(sources(exampleWorld('world-format')));
  expect(loaded.problems).toEqual([]);
  const [sentence] = /^To win.*/m.exec(sectionOf('world-format', 'An example'));
  expect(play(loaded, codeIn(sentence)).outcome).toBe('won');
});

test("the narrator's example gives the notes for a win", () => {
  const loaded = loadWorld(sources({ ...exampleWorld('narrator'), 'rooms.yaml': '- id: deck' }));
  expect(loaded.problems).toEqual([]);
  expect(loaded.world.game.endGame.win.instructions).toContain('shanty');
});

test("the format's page lists the built-in verbs", () => {
  const listed = sectionOf('world-format', 'Verbs').match(/^`.*/gm).flatMap(codeIn);
  expect(listed.sort()).toEqual(builtInVerbs(2).names.sort());
});

test("format 1's page names every key, condition and effect that it lacks", () => {
  const keys = ['game', ...LIST_KINDS].flatMap((kind) => newKeysIn(entryShape(kind)));
  const rules = [...ruleKinds.condition.all, ...ruleKinds.effect.all].filter(({ since }) => since);
  expect(new Set(codeIn(sectionOf('format-1', 'What format 1 lacks')))).toEqual(
    new Set(['game.yaml', ...keys, ...rules.map(({ key }) => key)]),
  );
});
