import { ChevronDown } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { counted } from '../../../shared/common/wording.ts';
import type { Script } from '../../../shared/script/script.ts';
import { wordCountsOf } from '../../../shared/script/word-counts.ts';
import { Button } from '../../ui/button.tsx';
import { Menu, type MenuItem } from '../../ui/menu.tsx';
import type { Narrowing } from './rows.ts';

const UNNAMED = { speaker: 'Narration', region: 'No region' };

interface WordsMenuProps {
  script: Script;
  narrowing: Narrowing;
  narrow(change: Partial<Narrowing>): void;
}

/** The word counts. Choosing a speaker or a region shows only that one's texts. */
export function WordsMenu({ script, narrowing, narrow }: WordsMenuProps): ReactElement {
  const { words, bySpeaker, byRegion } = useMemo(() => wordCountsOf(script), [script]);
  const all = { speaker: undefined, region: undefined };
  const groups = [
    ['speaker', bySpeaker],
    ['region', byRegion],
  ] as const;
  const items = (): MenuItem[] => [
    {
      label: 'Everything',
      hint: words.toLocaleString('en'),
      checked: narrowing.speaker === undefined && narrowing.region === undefined,
      run: () => narrow(all),
    },
    ...groups.flatMap(([by, counts]): MenuItem[] =>
      counts.some(([name]) => name)
        ? [
            { heading: `Words by ${by}` },
            ...counts.map(([name, count]) => ({
              label: name || UNNAMED[by],
              hint: count.toLocaleString('en'),
              checked: narrowing[by] === name,
              run: () => narrow({ ...all, [by]: name }),
            })),
          ]
        : [],
    ),
  ];
  const [chosen] = groups.flatMap(([by, counts]) => {
    const name = narrowing[by];
    return name === undefined ? [] : `${name || UNNAMED[by]}: ${counted(new Map(counts).get(name) ?? 0, 'word')}`;
  });
  return (
    <Menu items={items} align="end">
      <Button variant="ghost">
        {chosen ?? counted(words, 'word')} <ChevronDown size={11} />
      </Button>
    </Menu>
  );
}
