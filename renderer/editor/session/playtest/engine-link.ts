import type { EngineService } from '../../../../shared/playtest/engine-service.ts';
import type { EngineInput, EngineRequestName } from '../../../../shared/playtest/recording/protocol.ts';
import type { Host } from '../../../../shared/protocol/host.ts';
import { Link } from '../../workers/link.ts';

export type EngineOutput<Name extends EngineRequestName> = ReturnType<EngineService[Name]>;

export class EngineLink extends Link {
  constructor(host: Pick<Host, 'startEngine'>, patience: () => number, onLost: (trouble: string) => void) {
    super(host.startEngine, {
      patience,
      onLost: (reason) => onLost(reason === null ? 'The engine stopped answering' : 'The engine stopped'),
    });
  }

  call<Name extends EngineRequestName>(name: Name, input: EngineInput<Name>): Promise<EngineOutput<Name>> {
    return this.ask(name, input) as Promise<EngineOutput<Name>>;
  }
}
