// Decides which files of a folder count, and what must be said about each.
import { language } from '../../engine/trace/language/language';
import { sentences } from '../../engine/trace/wording/lists';
import type { AssignmentFile } from './assignment';
import { foldName } from './hand-in';
import type { Sheet } from './sheet';
import { t } from './board-messages';

/** A file in the hand-in folder. With both a sheet and a problem, the sheet is its last readable version. */
export interface Paper {
  file: string;
  sheet?: Sheet;
  problem?: () => string;
  /** When the file was seen to change, by this computer's clock. */
  changedAt?: number;
}

export interface RollEntry extends Paper {
  name: string;
  graded: boolean;
  notes: string[];
}

type Readable = RollEntry & { sheet: Sheet };

export function callRoll({ id, issue }: AssignmentFile, papers: Paper[]): RollEntry[] {
  const roll = papers.map((paper): RollEntry => {
    const { sheet } = paper;
    const problem = paper.problem?.();
    if (!sheet) return { ...paper, name: '', graded: false, notes: [problem ?? ''] };
    const { assignment, learner } = sheet.handIn;
    const entry = { ...paper, name: learner.name, graded: assignment.id === id, notes: [] as string[] };
    if (!entry.graded)
      return { ...entry, notes: [t('It answers another assignment, “{title}”.', { title: assignment.title })] };
    if (problem) entry.notes.push(sentences(problem, t('The marks are from its last readable version.')));
    if (!sheet.intact) entry.notes.push(t('The file was changed outside Segment Lab.'));
    if (assignment.issue > issue)
      entry.notes.push(
        t('It answers issue {answered}; your copy is issue {issue}.', { answered: assignment.issue, issue }),
      );
    return entry;
  });
  const graded = (): Readable[] => roll.filter((entry): entry is Readable => entry.graded);
  const respelt = groups(graded(), ({ sheet }) => sheet.handIn.learner.identity).flatMap(settleCopies);
  for (const namesakes of groups(graded(), ({ name }) => foldName(name))) {
    const note = t('{count} learners have this name. Each is graded.', { count: namesakes.length });
    for (const { notes } of namesakes) notes.push(note);
  }
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return roll
    .filter((entry) => !respelt.includes(entry))
    .sort((a, b) => Number(b.graded) - Number(a.graded) || compare(a.name, b.name) || compare(a.file, b.file));
}

/**
 * Of one learner's files the latest counts. One identity under two names may be a corrected name, or a neighbour's
 * file carried on under another. Only the instructor can tell, so both are graded and marked.
 * Returns the copies that need no row: all that they add is another spelling of the name.
 */
function settleCopies(copies: Readable[]): RollEntry[] {
  const savedAt = ({ sheet }: Readable): number => Date.parse(sheet.handIn.savedAt);
  copies.sort((a, b) => savedAt(b) - savedAt(a) || a.file.length - b.file.length);
  const latest = new Map<string, Readable>();
  const respelt: RollEntry[] = [];
  for (const copy of copies) {
    const later = latest.get(foldName(copy.name));
    if (later) {
      const extra = holdsMore(copy.sheet, later.sheet) && t('This copy holds answers which that one lacks.');
      if (!extra && copy.name !== later.name) respelt.push(copy);
      copy.graded = false;
      copy.notes = [sentences(t('A duplicate. The latest copy is graded: {file}.', { file: later.file }), extra)];
    } else latest.set(foldName(copy.name), copy);
  }
  const [newest, ...older] = latest.values();
  if (!newest || older.length === 0) return respelt;
  newest.notes.push(t('same as earlier', { name: older[0]?.name ?? '' }));
  for (const { notes } of older) notes.push(t('same as later', { name: newest.name }));
  return respelt;
}

function holdsMore(sheet: Sheet, than: Sheet): boolean {
  return sheet.entries.some(({ reruns }, at) => reruns.length > 0 && than.entries[at]?.reruns.length === 0);
}

/** The groups that have more than one member. */
function groups(entries: Readable[], keyOf: (entry: Readable) => string): Readable[][] {
  const byKey = new Map<string, Readable[]>();
  for (const entry of entries) byKey.set(keyOf(entry), [...(byKey.get(keyOf(entry)) ?? []), entry]);
  return [...byKey.values()].filter((group) => group.length > 1);
}
