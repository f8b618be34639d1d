import type { MouseEvent } from 'react';

/** For a button whose click puts another in its place: the second half of a double click must not press that one. */
export function onFirstClick(run: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) run();
  };
}
