import { z } from 'zod';
import { parseJson } from '../../shared/common/plain-data.ts';
import { word } from '../../shared/messages/word.ts';
import { TABLE_LIMITS } from '../../shared/table/limits.ts';
import {
  TABLE_PROTOCOL,
  type TableOutputs,
  type TableReply,
  tableMessageSchema,
  tableRequests,
} from '../../shared/table/protocol.ts';
import type { Audience } from './audience.ts';
import { refuseIf, TableRefusal } from './refusal.ts';
import { ALLOWED, type Answers, answersFor } from './requests.ts';
import type { Table } from './table.ts';
import { Visitor } from './visitor.ts';

/** One end of a line to a page. */
export interface Wire {
  send(json: string): void;
  hangUp(): void;
}

/** After this many refusals for speed in a row, the line is dropped. */
const MOST_OVERRUNS = 200;

const withId = z.object({ id: z.int() });
const withProtocol = z.object({ protocol: z.int() });

function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
  throw new TableRefusal(
    word('table.refusal.badRequest', { detail: `${path.length ? `${path.join('.')}: ` : ''}${message.slice(0, 200)}` }),
    'bad-request',
  );
}

/** Checks each message of one page for size, rate, shape and right, and answers it. */
export class Connection {
  private visitor: { is: Visitor; answers: Answers } | undefined;
  private allowance: number = TABLE_LIMITS.burst;
  private lastAt = performance.now();
  private overruns = 0;

  /** @param onFault Hears of what went wrong through no fault of the page's. */
  constructor(
    private readonly table: Table,
    private readonly audience: Audience,
    private readonly wire: Wire,
    private readonly onFault: (error: unknown) => void,
  ) {}

  get hasGreeted(): boolean {
    return this.visitor !== undefined;
  }

  receive(text: string): void {
    const data = parseJson(text);
    const id = withId.safeParse(data).data?.id ?? null;
    let reply: TableReply;
    try {
      this.spend();
      refuseIf(
        Buffer.byteLength(text) > TABLE_LIMITS.messageBytes &&
          word('table.refusal.tooLarge', { limit: String(TABLE_LIMITS.messageBytes) }),
        'too-large',
      );
      const message = checked(tableMessageSchema, data);
      reply = { type: 'reply', id: message.id, output: this.answer(message) };
    } catch (error) {
      const fault = error instanceof TableRefusal ? error.fault : error;
      if (fault) this.onFault(fault);
      // Any other message might quote the world's source.
      const refusal = error instanceof TableRefusal ? error : new TableRefusal(word('table.refusal.hostFault'));
      reply = { type: 'refusal', id, code: refusal.code, message: refusal.message };
    }
    this.wire.send(JSON.stringify(reply));
    if (this.overruns >= MOST_OVERRUNS) this.wire.hangUp();
  }

  end(): void {
    if (this.visitor) this.audience.remove(this.visitor.is);
    this.visitor = undefined;
  }

  private spend(): void {
    if (this.visitor?.is.pass.role === 'host') return;
    const now = performance.now();
    this.allowance = Math.min(
      TABLE_LIMITS.burst,
      this.allowance + ((now - this.lastAt) / 1000) * TABLE_LIMITS.perSecond,
    );
    this.lastAt = now;
    this.overruns = this.allowance < 1 ? this.overruns + 1 : 0;
    refuseIf(this.allowance < 1 && word('table.refusal.tooFast', { limit: TABLE_LIMITS.perSecond }), 'too-fast');
    this.allowance--;
  }

  private answer({ name, input }: z.infer<typeof tableMessageSchema>): unknown {
    if (name === 'hello') return this.greet(input);
    if (!this.visitor) throw new TableRefusal(word('table.refusal.noHello'), 'not-allowed');
    refuseIf(
      !ALLOWED[name].includes(this.visitor.is.pass.role) && word('table.refusal.notAllowed', { request: name }),
      'not-allowed',
    );
    return (this.visitor.answers[name] as (input: unknown) => unknown)(checked<unknown>(tableRequests[name], input));
  }

  private greet(input: unknown): TableOutputs['hello'] {
    const { table, audience, wire } = this;
    const { protocol } = checked(withProtocol, input);
    refuseIf(protocol !== TABLE_PROTOCOL && word('table.refusal.oldPage'), 'old-page');
    const hello = checked(tableRequests.hello, input);
    const pass = table.passFor(hello.key);
    if (!pass) throw new TableRefusal(word('table.refusal.unknownLink'), 'bad-link');
    this.end();
    const { person, token } = table.identify(hello.person);
    const is = new Visitor(pass, person, (json) => wire.send(json));
    this.visitor = { is, answers: answersFor(table, audience, is) };
    audience.add(is);
    return { role: pass.role, person: token };
  }
}
