// A skill's Markdown. A drill's text stays whole, since its parameters decide which lines it has.
import { sections, splitHeading } from '../format/prose';
import type { Text } from '../format/translation';
import { t } from './messages';
import { DrillFault, type DrillProse } from './model';

export interface SkillProse {
  language: string;
  title: string;
  summary: string;
  /** By their ids. */
  drills: Map<string, DrillProse>;
}

export function splitProse({ file, source, language }: Text): SkillProse {
  const lines = source.split('\n');
  const [first, ...rest] = sections(source).filter(({ level }) => level < 3);
  if (first?.level !== 1) throw new DrillFault({ file, line: 1 }, t('begin with the skill, as "# Title"'));
  const drills = new Map<string, DrillProse>();
  for (const [at, { level, heading, line }] of rest.entries()) {
    const { title, id } = splitHeading(heading);
    if (level !== 2 || !title || !id || drills.has(id)) {
      const anchor = '{#drill-id}';
      throw new DrillFault(
        { file, line },
        t('a drill’s heading ends with an id of its own, as in "## Title {anchor}"', { anchor }),
      );
    }
    const text = lines.slice(line, (rest[at + 1]?.line ?? Infinity) - 1).join('\n');
    drills.set(id, { file, line, language, title, text: text.trimEnd() });
  }
  return { language, title: first.heading, summary: first.text, drills };
}
