import type { ReactNode } from 'react';
import { Fragment } from 'react';
import type { Styled } from '../../../shared/format/composing.ts';
import { stretchesOf } from '../../../shared/format/composing.ts';

/** The author's words with their emphasis, which is the only markup that they have. */
export function StyledText({ text, emphasis }: Styled): ReactNode {
  if (!emphasis) return text;
  return stretchesOf({ text, emphasis }).map(({ text: words, italic, bold }, i) => {
    const slanted = italic ? <em>{words}</em> : words;
    return <Fragment key={String(i)}>{bold ? <strong>{slanted}</strong> : slanted}</Fragment>;
  });
}
