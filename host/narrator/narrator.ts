import { finalePrompt, type Message, TEST_PROMPT } from '../../shared/narrator/prompt.ts';
import type { Calls, HostEvent } from '../../shared/protocol/host.ts';
import type { NarrationResult, narratorRequests } from '../../shared/protocol/narrator.ts';
import { messageOf } from '../failures.ts';
import type { Connection, NarratorSettings } from './settings.ts';

/** Answers one page's requests about the narrator, and owns its calls. */
export class Narrator {
  private readonly running = new Map<string, AbortController>();

  constructor(
    private readonly settings: NarratorSettings,
    private readonly emit: (event: HostEvent) => void,
  ) {}

  readonly calls: Calls<typeof narratorRequests> = {
    readNarrator: () => this.settings.status(),
    saveNarrator: (form) => this.settings.save(form).then(() => this.settings.status()),
    removeNarrator: async () => {
      await this.settings.remove();
      this.stopAll();
      return null;
    },
    testNarrator: ({ id, form }) => this.call(id, TEST_PROMPT, () => this.settings.connectionFor(form)),
    narrate: ({ id, brief }) => this.call(id, finalePrompt(brief), () => this.settings.connection()),
    stopNarrator: async (id) => {
      this.running.get(id)?.abort();
      return null;
    },
  };

  stopAll(): void {
    for (const call of this.running.values()) call.abort();
  }

  private async call(
    id: string,
    messages: Message[],
    connect: () => Promise<Connection | null>,
  ): Promise<NarrationResult> {
    const stop = new AbortController();
    const tell = (text: string): void => this.emit({ type: 'narrating', id, text });
    this.running.set(id, stop);
    try {
      const connection = await connect();
      if (!connection) return { result: 'unset' };
      tell('');
      // Loaded on first use, not at start.
      const { callNarrator } = await import('./call.ts');
      return await callNarrator(connection, messages, stop.signal, tell);
    } catch (error) {
      return { result: 'failed', cause: messageOf(error) };
    } finally {
      this.running.delete(id);
    }
  }
}
