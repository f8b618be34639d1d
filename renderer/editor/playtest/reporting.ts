import { toast } from '../../ui/toast.tsx';

/** For a button whose work may fail: the author is told why. */
export function reporting(work: () => Promise<unknown>): () => void {
  return () => void work().catch((error: Error) => toast(error.message, { tone: 'error' }));
}
