import type { z } from 'zod';

/** A setting of this profile. Storage that is damaged, full or forbidden is never worth an error. */
export function recall<T>(name: string, schema: z.ZodType<T>, fallback: T): T {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(`worldwright.${name}`) ?? ''));
  } catch {
    return fallback;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(`worldwright.${name}`, JSON.stringify(value));
  } catch {
    // It then lasts for this run only.
  }
}
