import type { Bot } from '../../bots/bot.ts';
import type { CombatView } from '../output/view.ts';

/** A leader that has said nothing while another typed this many lines has finished. */
const LONGEST_SILENCE = 4;

/** What the adventurers of one game tell each other: who leads, and which way the leader went. */
export class Party {
  leader: Bot | undefined;
  /** By which the others know the leader when they see it. */
  leaderKey: string | undefined;
  /** The room of the fight that the leader is leaving. */
  fledFrom: string | undefined;
  /** The leader has found nothing new for long, so each tries their own luck. */
  scattered = false;
  /** The exit by which the leader last left each room. */
  readonly trail = new Map<string, string>();
  private readonly silence = new Map<Bot, number>();

  isWithLeader({ allies }: CombatView): boolean {
    return allies.some(({ key }) => key === this.leaderKey);
  }

  /** Call it for each line. The first to ask leads, and so does the first to miss the leader. */
  isLedBy(member: Bot): boolean {
    const silence = (this.silence.get(member) ?? 0) + 1;
    this.silence.set(member, silence);
    if (!this.leader || silence > LONGEST_SILENCE) this.leader = member;
    if (this.leader === member) this.silence.clear();
    return this.leader === member;
  }
}
