import { z } from 'zod';
import type { NarratorForm } from '../protocol/narrator.ts';

/** Node's `fetch` gives up by itself after 300 seconds of silence. */
export const TIMEOUT_SECONDS = { min: 1, usual: 60, max: 300 } as const;

export type FormFaults = Partial<Record<keyof NarratorForm, string>>;

const webAddress = z.url({ protocol: /^https?$/, normalize: true });

/** One spelling for each address, as a key is kept for its address alone. Null if it is not a web address. */
export function plainAddress(typed: string): string | null {
  const address = /^https?:\/\/\S+$/i.test(typed.trim()) ? webAddress.safeParse(typed.trim()).data : undefined;
  return address?.replace(/(\/+chat\/completions)?\/*$/, '') ?? null;
}

/** Whether what is sent there crosses a network unencrypted. */
export function isInTheClear(address: string): boolean {
  return /^http:\/\/(?!(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/|$))/.test(address);
}

function addressFault(typed: string): string | undefined {
  const address = plainAddress(typed);
  if (address === null) return 'Give a web address that starts with http:// or https://.';
  // The address is kept and shown as plain text, so it is no place for a secret.
  if (/^https?:\/\/[^/]*@|[?#]/.test(address))
    return 'Leave out any name, password, ? or # part. A key goes under Key.';
  return undefined;
}

/** What is wrong with each field. No message repeats what was typed. */
export function formFaults({ address, model, key, timeoutSeconds }: NarratorForm): FormFaults {
  const { min, max } = TIMEOUT_SECONDS;
  const faults: FormFaults = {};
  const badAddress = addressFault(address);
  if (badAddress) faults.address = badAddress;
  if (!model.trim()) faults.model = 'Name the model, as the server knows it.';
  if (!/^[!-~]{0,4096}$/.test(key?.trim() ?? ''))
    faults.key = 'A key is one run of plain letters, digits and signs. Paste it again.';
  if (!(timeoutSeconds >= min && timeoutSeconds <= max)) faults.timeoutSeconds = `Give ${min} to ${max} seconds.`;
  return faults;
}
