// A step has one draft in its editor. Any other that a merge brings is kept as a spare, until the learner discards it.
import type { StepRecord } from './record';

type Drafts = Pick<StepRecord, 'draft' | 'draftAt' | 'spareDrafts'>;
type Draft = NonNullable<StepRecord['spareDrafts']>[number];

/** Loses no text, so a wrong guess at which is newer costs only a swap. */
export function mergeDrafts(own: StepRecord, other: StepRecord): Drafts {
  // What was passed over once does not come back with the same file.
  const passedOver = own.spareDrafts?.some(({ text, at }) => text === other.draft && at === other.draftAt);
  const keepsOwn = own.draft !== undefined && (other.draft === undefined || passedOver || !isNewer(other, own));
  const [kept, rest] = keepsOwn ? [own, other] : [other, own];
  return arrange(inEditor(kept)[0], [...spares(own), ...spares(other), ...inEditor(rest)]);
}

/** Puts a spare draft in the editor, and keeps the editor's as a spare. */
export function swapDraft(record: StepRecord, text: string, at: number): void {
  if (spares(record).some((spare) => spare.text === text))
    Object.assign(record, arrange({ text, at }, [...spares(record), ...inEditor(record)]));
}

export function discardDraft(record: StepRecord, text: string): void {
  const left = spares(record).filter((spare) => spare.text !== text);
  Object.assign(record, arrange(inEditor(record)[0], left));
}

/**
 * A draft with no time is at least as recent as its step's last attempt. When nothing tells two such drafts apart,
 * the learner has most likely brought the file from where they last worked.
 */
function isNewer(brought: StepRecord, own: StepRecord): boolean {
  const time = ({ draftAt, attempts }: StepRecord): number => draftAt ?? attempts.at(-1)?.at ?? 0;
  return time(brought) === time(own) ? own.draftAt === undefined : time(brought) > time(own);
}

function inEditor({ draft, draftAt }: Drafts): Draft[] {
  return draft === undefined ? [] : [{ text: draft, at: draftAt }];
}

function spares({ spareDrafts = [] }: Drafts): Draft[] {
  return spareDrafts;
}

function arrange(shown: Draft | undefined, others: Draft[]): Drafts {
  const worthKeeping = others.filter(({ text }) => text.trim() !== '' && text !== shown?.text);
  const spareDrafts = [...new Map(worthKeeping.map((draft) => [draft.text, draft])).values()];
  return { draft: shown?.text, draftAt: shown?.at, spareDrafts: spareDrafts.length > 0 ? spareDrafts : undefined };
}
