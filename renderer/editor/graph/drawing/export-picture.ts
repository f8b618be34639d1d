import { chartPicture } from '../../../../shared/chart/drawing/chart-picture.ts';
import { plainText, type Story } from '../../../../shared/format/fields.ts';
import { pngScale } from '../../../../shared/graph/picture/png-scale.ts';
import { type Palette, type Picture, pictureOf } from '../../../../shared/graph/picture/svg.ts';
import { GAME } from '../../../../shared/graph/world-graph.ts';
import { toast } from '../../../ui/toast.tsx';
import { session } from '../../session/session.ts';
import { keepFile } from '../../window/keep-file.ts';
import { isShown } from '../../window/panes.ts';
import { regionHue } from './paint.ts';

const LEAST_LEGIBLE_SCALE = 0.7;

function themePalette(): Palette {
  const tokens = getComputedStyle(document.documentElement);
  const colour = (name: string): string => tokens.getPropertyValue(name).trim();
  return {
    ground: colour('--surface-sunken'),
    card: colour('--surface-raised'),
    text: colour('--text'),
    muted: colour('--text-muted'),
    note: colour('--warning-soft'),
    ofKind: (kind) => colour(`--kind-${kind}`) || colour('--kind-game'),
    ofRegion: (index) => colour(regionHue(index)),
  };
}

async function pngOf(picture: Picture, svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = pngScale(picture);
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}

function pictureOfView(title: string, palette: Palette): Picture | null {
  if (isShown('puzzles')) {
    const { drawn } = session.puzzles.state;
    return drawn ? chartPicture(drawn.chart, drawn.drawing, palette) : null;
  }
  const { board } = session.graphView.state;
  return board && pictureOf(board, session.graphView.annotations.state.shown, title, palette);
}

/** All of the current view, in the current theme. */
export async function exportPicture(ending: 'svg' | 'png'): Promise<void> {
  try {
    const title = plainText(session.world.state.entries.get(GAME)?.data.title as Story | undefined) || 'World';
    const picture = pictureOfView(title, themePalette());
    if (!picture) throw new Error('There is nothing drawn yet.');
    const svg = new Blob([picture.svg], { type: 'image/svg+xml' });
    const blob = ending === 'svg' ? svg : await pngOf(picture, svg);
    const where = await keepFile(title, ending, blob);
    const isBlurred = ending === 'png' && pngScale(picture) < LEAST_LEGIBLE_SCALE;
    if (where)
      toast(
        `Exported ${where}.${isBlurred ? ' The graph is too large for a sharp PNG: an SVG keeps every name.' : ''}`,
      );
  } catch (error) {
    toast(`The picture was not exported. ${(error as Error).message}`, { tone: 'error' });
  }
}
