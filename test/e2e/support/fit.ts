import { expect, type Page } from '@playwright/test';

export const SMALL_WINDOW = { width: 1280, height: 720 };

/** Nothing is cut off at its side or scrolls sideways, but for the canvases and text that ends in an ellipsis. */
export async function expectNothingCutOff(page: Page, state: string): Promise<void> {
  const cutOff = (): string[] =>
    [...document.querySelectorAll('body *')]
      .filter((element) => {
        const isForScreenReaders = element.clientWidth <= 1;
        if (isForScreenReaders || element.closest('.monaco-editor, .react-flow, svg')) return false;
        const { overflowX, textOverflow } = getComputedStyle(element);
        return element.scrollWidth > element.clientWidth + 1 && overflowX !== 'visible' && textOverflow !== 'ellipsis';
      })
      .map((element) => `${element.className}: ${element.textContent.slice(0, 60)}`);
  await expect.poll(() => page.evaluate(cutOff), { message: state }).toEqual([]);
}
