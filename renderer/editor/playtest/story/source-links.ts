// Going from the transcript to the texts that made it. The lines only say which they are, and the log listens for all.

import type { HTMLAttributes } from 'react';
import { entryKey } from '../../../../shared/format/kinds.ts';
import type { TextSource } from '../../../../shared/playtest/debugger/text-sources.ts';
import { goToText } from '../../entries/go-to-text.ts';
import { placeInWords } from '../../entries/place-words.ts';
import { session } from '../../session/session.ts';

const PASSAGE = '[data-passage]';
const CONTROL = 'button, a, summary, input, [role=button]';

const sourcesOfPassages = new WeakMap<Element, readonly TextSource[]>();
/** Which of its sources the keyboard is at. */
const stops = new WeakMap<Element, number>();

/** The props of an element of the transcript that these made. */
export function passage(sources: readonly TextSource[]): object {
  if (sources.length === 0) return {};
  return {
    'data-passage': '',
    tabIndex: -1,
    ref: (element: Element | null) => void (element && sourcesOfPassages.set(element, sources)),
  };
}

function label(element: HTMLElement, { address, isStock }: TextSource): void {
  const entry = session.world.state.entries.get(entryKey(address.kind, address.id));
  const place = entry ? placeInWords(entry, address.path) : address.id;
  element.dataset.passage = isStock ? `See ${place}` : place;
}

/** A room, a quest and a finale are several texts each. */
function sourceUnder(element: Element, { clientX, clientY }: { clientX: number; clientY: number }): TextSource {
  const sources = sourcesOfPassages.get(element)!;
  const pointedAt = sources.length > 1 && document.caretPositionFromPoint?.(clientX, clientY)?.offsetNode;
  const words = pointedAt && pointedAt.nodeType === Node.TEXT_NODE ? pointedAt.textContent!.trim() : '';
  if (!words) return sources[0]!;
  const isName = !!(pointedAt as Node).parentElement?.closest('h3');
  const made = sources.find(
    (each) => each.words && !isName && (each.words.includes(words) || words.includes(each.words)),
  );
  return made ?? sources.at(-1)!;
}

function go({ address }: TextSource, toEdit: boolean): void {
  void goToText(address, 'playtest', { toEdit });
}

function stopAt(element: HTMLElement, index: number): void {
  const source = sourcesOfPassages.get(element)!.at(index)!;
  stops.set(element, sourcesOfPassages.get(element)!.indexOf(source));
  label(element, source);
  element.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
  element.scrollIntoView({ block: 'nearest' });
  go(source, false);
}

function move(log: Element, from: Element | null, step: 1 | -1): void {
  const within = from ? (stops.get(from) ?? 0) + step : -1;
  const all = [...log.querySelectorAll<HTMLElement>(PASSAGE)];
  const next = from ? all[all.indexOf(from as HTMLElement) + step] : all.at(-1);
  if (from && sourcesOfPassages.get(from)![within]) stopAt(from as HTMLElement, within);
  else if (next) stopAt(next, from && step < 0 ? -1 : 0);
}

/** Takes the keyboard to the last thing that the game said. */
export function pickNewestText(): void {
  const said = document.querySelectorAll<HTMLElement>(`[data-pane=playtest] [data-event]${PASSAGE}`);
  if (said.length > 0) stopAt(said[said.length - 1]!, 0);
}

/** The log's listeners. A choice is a button that plays it, so its text is a click with Ctrl away. */
export function sourceListeners(leave: () => void): HTMLAttributes<HTMLElement> {
  const passageOf = (target: EventTarget): HTMLElement | null => (target as Element).closest(PASSAGE);
  return {
    onPointerMove(event) {
      const element = passageOf(event.target);
      if (element) label(element, sourceUnder(element, event));
    },
    onClickCapture(event) {
      const element = passageOf(event.target);
      const isControl = !!(event.target as Element).closest(CONTROL);
      if (!element || (isControl && !event.ctrlKey && !event.metaKey)) return;
      // Dragging over words selects them, for copying.
      if (event.detail === 1 && !getSelection()?.isCollapsed && element.contains(getSelection()!.focusNode)) return;
      event.stopPropagation();
      const source = sourceUnder(element, event);
      stops.set(element, sourcesOfPassages.get(element)!.indexOf(source));
      go(source, event.detail > 1);
    },
    onKeyDown(event) {
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      const element = passageOf(event.target);
      if (event.key === 'ArrowUp' || event.key === 'ArrowDown')
        move(event.currentTarget, element, event.key === 'ArrowUp' ? -1 : 1);
      else if (event.key === 'Enter' && element === event.target)
        go(sourcesOfPassages.get(element!)!.at(stops.get(element!) ?? 0) ?? sourcesOfPassages.get(element!)![0]!, true);
      else if (event.key === 'Escape') leave();
      else return;
      event.preventDefault();
    },
  };
}
