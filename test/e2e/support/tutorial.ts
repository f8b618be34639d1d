import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { installedPath } from '../../../host/installation.ts';

/** Each gives the next of its sort from the step's text. */
interface Step {
  /** In bold: something to click. */
  name(): string;
  /** In italics: words that the app shows. */
  shown(): string;
  yaml(): string;
  /** The lines of a text block. */
  commands(): string[];
  /** The step's last words in code type. */
  code: string;
}

/** The numbered steps of docs/tutorial.md. A test fails unless it uses every name, block and quote of each. */
export function tutorialSteps(): { follow(act: (step: Step) => Promise<void>): Promise<void>; left: string[] } {
  const left = readFileSync(installedPath('docs/tutorial.md'), 'utf8')
    .split(/^## /m)
    .filter((section) => /^\d/.test(section));
  const follow = (act) => {
    const section = left.shift();
    const prose = section.replace(/```.*?```/gs, '');
    const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
    const unused = {
      names: all(prose, /\*\*(.+?)\*\*/g),
      quotes: all(prose.replace(/\*\*.+?\*\*/g, ''), /\*(.+?)\*/g),
      yaml: all(section, /```yaml\n(.*?)```/gs),
      commands: all(section, /```text\n(.*?)\n```/gs),
    };
    const next = (sort) => () => {
      expect(unused[sort], `${sort} left in this step`).not.toEqual([]);
      return unused[sort].shift();
    };
    return test.step(section.split('\n')[0], async () => {
      await act({
        name: next('names'),
        shown: next('quotes'),
        yaml: next('yaml'),
        commands: () => next('commands')().split('\n'),
        code: all(prose, /`(.+?)`/g).at(-1),
      });
      expect(Object.values(unused).flat(), 'what the page says and the test did not do').toEqual([]);
    });
  };
  return { follow, left };
}
