import { createEngineService } from '../shared/playtest/engine-service.ts';

/** The whole of an engine process: JSON text in, JSON text out. A fault ends the process, and the editor restarts it. */
export function createEnginePipe(): (json: string) => string {
  const answer = createEngineService();
  return (json) => JSON.stringify(answer(JSON.parse(json)));
}
