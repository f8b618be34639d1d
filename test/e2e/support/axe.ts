import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** Every rule of axe. Naming each element that passes would take much of its time, so only faults are listed in full. */
export function axeOn(page: Page): AxeBuilder {
  // Electron can't open the blank page that axe otherwise finishes in.
  return new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
}
