import { type ReactNode, useState } from 'react';
import { Select } from './inputs.tsx';

export const PAGE_ROWS = 100;

interface PagerProps {
  count: number;
  page: number;
  onPage(page: number): void;
}

/** Nothing for a list that fits one page. */
export function Pager({ count, page, onPage }: PagerProps): ReactNode {
  if (count <= PAGE_ROWS) return null;
  const figure = (number: number): string => number.toLocaleString('en');
  return (
    <Select aria-label="Rows shown" value={page} onChange={({ target }) => onPage(Number(target.value))}>
      {Array.from({ length: Math.ceil(count / PAGE_ROWS) }, (_, each) => (
        <option key={String(each)} value={each}>
          {`${figure(each * PAGE_ROWS + 1)} to ${figure(Math.min(count, (each + 1) * PAGE_ROWS))} of ${figure(count)}`}
        </option>
      ))}
    </Select>
  );
}

/**
 * For a list whose rows are too heavy to draw thousands of.
 * @param wanted A row whose page is turned to, whenever this changes.
 */
export function usePages(count: number, wanted = -1): { indexes: number[]; pager: ReactNode } {
  const [chosen, choose] = useState({ page: 0, wanted: -1 });
  if (chosen.wanted !== wanted) choose({ wanted, page: wanted < 0 ? chosen.page : Math.floor(wanted / PAGE_ROWS) });
  const page = Math.max(0, Math.min(chosen.page, Math.ceil(count / PAGE_ROWS) - 1));
  const first = page * PAGE_ROWS;
  return {
    indexes: Array.from({ length: Math.min(PAGE_ROWS, count - first) }, (_, i) => first + i),
    pager: <Pager count={count} page={page} onPage={(to) => choose({ wanted, page: to })} />,
  };
}
