import { EngineService } from '../../shared/playtest/engine-service.ts';
import { engineRequests } from '../../shared/playtest/recording/protocol.ts';
import type { ReplyMessage } from '../../shared/protocol/requests.ts';
import { answerRequest, requestSchema } from './answer-request.ts';

const UNREADABLE = { id: -1, name: 'that', input: null };

/** The whole of an engine process: JSON text in, JSON text out. Text that is no JSON ends it, and the editor restarts it. */
export function createEnginePipe(send: (json: string) => void): (json: string) => void {
  const service = new EngineService();
  return (json) => {
    const { id, name, input } = requestSchema.safeParse(JSON.parse(json)).data ?? UNREADABLE;
    void answerRequest(engineRequests, service, name, input).then((reply) =>
      send(JSON.stringify({ type: 'reply', id, reply } satisfies ReplyMessage)),
    );
  };
}
