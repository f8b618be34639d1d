import type { TableTop } from '../../../shared/cards/output/view.ts';

/** Whether some zone shows its faces to one of these seats and not to another. */
export function keepsSecrets(views: readonly TableTop[]): boolean {
  const sights = views.map((view) =>
    [view, ...view.workspaces, ...view.players].flatMap(({ zones }) => zones.map(({ cards }) => cards !== null)).join(),
  );
  return new Set(sights).size > 1;
}
