// biome-ignore-all lint/a11y/useKeyWithClickEvents: The canvas takes the keys for all that is on it.
// biome-ignore-all lint/a11y/noStaticElementInteractions: The same.

import {
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { type EntryKey, splitKey } from '../../../../shared/format/kinds.ts';
import { type Around, aroundOf, type Link, SIDES } from '../../../../shared/graph/around/around.ts';
import type { EntryActions } from '../../entries/entry-actions.ts';
import { ORIGIN } from '../../session/graph/graph-view.ts';
import { session } from '../../session/session.ts';
import { type Far, type SignedView, Signposts } from '../drawing/signposts.tsx';
import { cardOf, reach } from '../editing/around-cards.ts';
import { chooseNode, chooseNodes } from '../editing/choosing.ts';
import { openChosen } from '../input/canvas-keys.ts';
import { openContextMenu } from '../input/context-menus.ts';
import styles from './around.module.css';
import { type CardActions, CentreCard, Neighbours } from './cards.tsx';
import { dragToScroll } from './drag-to-scroll.ts';
import { type DrawnLink, drawLinks, Links } from './links.tsx';
import { Tray } from './tray.tsx';

const BACK_BUTTON = 3;

function cardActions(openMenu: (event: MouseEvent) => void): CardActions {
  return {
    choose(event, key, path) {
      // The first click of two has laid everything out afresh, so the second fell on whatever came there.
      if (event.detail > 1) return;
      reach(undefined);
      if (event.shiftKey || event.ctrlKey || event.metaKey) return chooseNode(key, true);
      session.around.open(key);
      if (path.length) session.selection.reveal({ ...splitKey(key), path }, ORIGIN);
    },
    openMenu(event, key) {
      if (!session.selection.state.keys.includes(key) || session.graphView.chosenLine()) chooseNode(key);
      openMenu(event);
    },
    toggleFurther: (id) => session.around.toggleFurther(id),
    showMore: (id) => session.around.showMore(id),
  };
}

function farOf({ id, key }: Link['from']): Far {
  // Rows of one card share a signpost.
  const card = id.lastIndexOf(key);
  return {
    id: card < 0 ? id : id.slice(0, card + key.length),
    name: session.graph.nodes.get(key)?.name ?? key,
    kind: splitKey(key).kind,
  };
}

/** Only sideways, so that the rows that were being read stay in view. */
function scrollToMiddle(scroller: HTMLElement, card: HTMLElement): void {
  const { left, width } = card.getBoundingClientRect();
  scroller.scrollLeft += left - scroller.getBoundingClientRect().left - Math.max(0, scroller.clientWidth - width) / 2;
}

function signedView(scroller: () => HTMLElement, drawn: DrawnLink[], centre: EntryKey): SignedView {
  // The centre is as tall as the sheet, so it needs no pointing to.
  const signed = (end: Link['from']): Far | undefined => (end.key === centre ? undefined : farOf(end));
  return {
    wires: () => drawn.map((each) => ({ ...each, from: signed(each.link.from), to: signed(each.link.to) })),
    toView: ({ x, y }) => ({ x: x - scroller().scrollLeft, y: y - scroller().scrollTop }),
    onMove(listener) {
      const element = scroller();
      element.addEventListener('scroll', listener);
      return () => element.removeEventListener('scroll', listener);
    },
    goTo({ id }) {
      const anchors = [...scroller().querySelectorAll<HTMLElement>('[data-anchor]')];
      anchors.find(({ dataset }) => dataset.anchor === id)?.scrollIntoView({ block: 'center', inline: 'nearest' });
    },
  };
}

function Sheet({ around, entryActions }: { around: Around; entryActions: EntryActions }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<DrawnLink[]>([]);
  const { centre, bands, links } = around;
  const redraw = (): void => setDrawn(drawLinks(sheet.current!, links));
  useLayoutEffect(() => {
    redraw();
    const observer = new ResizeObserver(redraw);
    observer.observe(sheet.current!);
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, [links]);
  useLayoutEffect(() => {
    const element = scroller.current!;
    const card = element.querySelector<HTMLElement>(`.${styles.sheet} > [data-card]`)!;
    card.querySelector('[data-anchor]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
    let width = element.offsetWidth;
    const observer = new ResizeObserver(() => {
      if (element.offsetWidth !== width) scrollToMiddle(element, card);
      width = element.offsetWidth;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  // What was just made by a wire may lie out of view.
  const selected = session.selection.use(({ keys }) => keys.at(-1));
  useEffect(() => {
    if (selected !== centre.key) reach(cardOf(selected));
  }, [selected]);

  const openMenu = (event: MouseEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    openContextMenu({ x: event.clientX, y: event.clientY }, entryActions);
  };
  const actions = cardActions(openMenu);
  const view = useMemo(() => signedView(() => scroller.current!, drawn, centre.key), [drawn]);
  const has = SIDES.map((side) => bands.some((band) => band[side].neighbours.length));
  return (
    <div className={styles.around}>
      <div
        ref={scroller}
        className={styles.scroller}
        data-around={centre.key}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, also by keyboard.
        tabIndex={0}
        // Tab may stop here. Handing that focus back to the canvas would trap it.
        onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') || session.camera.focusCanvas()}
        // A centre with no parts stays in view, and its wires with it.
        onScroll={bands.length === 1 ? redraw : undefined}
        onPointerDown={dragToScroll}
        onMouseUp={({ button }) => button === BACK_BUTTON && session.around.back()}
        onClick={({ detail, target }) => detail === 2 && !(target as Element).closest('button') && openChosen()}
        onContextMenu={(event) => {
          chooseNodes([]);
          openMenu(event);
        }}
      >
        <div ref={sheet} className={styles.sheet} data-causes={has[0]} data-effects={has[1]}>
          <Links drawn={drawn} onMenu={openMenu} />
          <CentreCard around={around} actions={actions} />
          {bands.flatMap((band, row) =>
            SIDES.map((side) => (
              <Neighbours
                key={band[side].id}
                column={band[side]}
                side={side}
                actions={actions}
                style={{ gridRow: row + 1 }}
              />
            )),
          )}
        </div>
      </div>
      {links.length === 0 && <p className={styles.lonely}>Nothing is wired to this yet. Drag from one of its dots.</p>}
      <Signposts view={view} />
      <Tray />
    </div>
  );
}

/** One entry, with its causes on the left and its effects on the right. It lies over the board, and is never zoomed. */
export function AroundView({ centre, entryActions }: { centre: EntryKey; entryActions: EntryActions }): ReactNode {
  const edition = session.graphView.use((state) => state.edition);
  const unfolded = session.around.use((state) => state.unfolded);
  const around = useMemo(() => aroundOf(session.graph, centre, unfolded), [centre, unfolded, edition]);
  return around && <Sheet key={centre} around={around} entryActions={entryActions} />;
}
