import type { Outcome } from '../../format/fields.ts';
import type { Address } from '../../format/kinds.ts';
import { statedOutcome } from '../../format/schemas/ending.ts';
import { TERMINAL_OUTCOMES, type TerminalType } from '../../rules/kinds/effects/endings.ts';
import type { Lead } from '../leads/remedies.ts';
import { isDeath, sourceInWords } from '../leads/source-words.ts';
import type { Step } from '../recording/recording.ts';
import type { Explainer, Verdict } from './explain.ts';
import { othersNote } from './gates.ts';

/** How one ending stands for one player. */
export interface Standing {
  id: string;
  title: string;
  /** From 1. */
  priority: number;
  outcome: Outcome;
  /** `holds`: it is about to be reached. `outranked`: it held when the player finished in another way. */
  status: 'reached' | 'outranked' | 'holds' | 'open';
  /** Null for an ending that has no `when`, and is not that of death. */
  verdicts: Verdict[] | null;
  outrankedBy: Lead | null;
  /** The effects that name it. */
  namedBy: Lead[];
  notes: string[];
}

/** Explaining an ending tries its remedies on the engine, so a world with thousands shows only the first. */
export const MOST_ENDINGS = 300;

const FALLEN = [{ stat: 'health', atMost: 0 }];

/** The author wrote no condition on health, so it is told as what it means. */
function asDeath(verdict: Verdict, player: string): Verdict {
  const values = verdict.values.map((value) => ({ ...value, short: value.short.replace(/^it is /, 'health is ') }));
  return { ...verdict, words: `${player} has died`, values };
}

/** The step in which a player finished, at the moment in view. */
export function finishOf({ machine, recording }: Explainer, seat: number): Step | undefined {
  return machine.isPlaying(seat) ? undefined : recording.causeOf(machine.layout.outcome.slot + seat);
}

/**
 * Every ending in order of priority. The view must show the moment that decides: for a finished player, the one just
 * before they finished, since finishing changes who "everyone" is.
 * @param finish The step in which the player finished, and the ending that they got.
 */
export function standingsOf(
  explainer: Explainer,
  seat: number,
  finish: { step: Step; ending: number } | undefined,
): Standing[] {
  const { playable, recording } = explainer;
  const winner = finish?.step.address;
  const ranInThatTurn = (address: Address): boolean =>
    !!finish &&
    recording.lines[finish.step.line]!.steps.some(
      (step) => step.turn === finish.step.turn && JSON.stringify(step.address) === JSON.stringify(address),
    );

  return playable.loaded.world.endings.slice(0, MOST_ENDINGS).map((ending, index) => {
    const { id, when } = ending;
    const mentions = playable.mentionsOf('ending', id);
    const namedBy = mentions.map(({ entry, ref }) => {
      const address = { kind: entry.kind, id: entry.id, path: ref.path.slice(0, -1) };
      return { words: sourceInWords(playable, address), address };
    });
    const reached = finish?.ending === index;
    const wanted = reached ? undefined : true;
    const isDeaths = namedBy.some(({ address }) => isDeath(address));
    const verdicts = when
      ? explainer.list(when, { kind: 'ending', id, path: ['when'] }, seat, wanted)
      : isDeaths
        ? explainer.list(FALLEN, null, seat, wanted).map((verdict) => asDeath(verdict, explainer.words.player(seat)))
        : null;
    const holds = verdicts?.every((verdict) => verdict.holds) || namedBy.some(({ address }) => ranInThatTurn(address));
    const isWinner =
      winner?.kind === 'ending'
        ? winner.id === id
        : namedBy.some(({ address }) => JSON.stringify(address) === JSON.stringify(winner));
    const status = reached ? 'reached' : !holds || isWinner ? 'open' : finish ? 'outranked' : 'holds';
    const notes = when
      ? othersNote(explainer, when, seat)
      : namedBy.length
        ? []
        : ['It has no "when" and no effect names it, so it can never be reached.'];
    if (isDeaths) notes.push(`A player ${when ? 'also ' : ''}gets it by dying: "death" in game.yaml names it.`);
    if (isWinner && !reached) notes.push('Another player got this ending, which ended the game for all.');
    return {
      id,
      title: playable.nameOf('ending', id),
      priority: index + 1,
      outcome:
        statedOutcome(ending) ??
        (when ? undefined : TERMINAL_OUTCOMES[mentions[0]?.ref.owner.type as TerminalType]) ??
        'lost',
      status,
      verdicts,
      outrankedBy:
        status === 'outranked' && winner ? { words: rankerInWords(explainer, winner), address: winner } : null,
      namedBy: namedBy.filter(({ address }) => !isDeath(address)),
      notes,
    };
  });
}

function rankerInWords({ playable, machine }: Explainer, address: Address): string {
  if (address.kind === 'ending')
    return `${playable.nameOf('ending', address.id)}, priority ${machine.layout.indexOf('ending', address.id) + 1}`;
  if (isDeath(address)) return 'dying, which came first';
  return `an effect of ${sourceInWords(playable, address)}, which ran first`;
}
