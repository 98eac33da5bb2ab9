// Reads the skills and drills in a course's practice folder, with the file, line and cause of each fault.
import { PARAMETER } from '../format/figures';
import type { Course, Fault } from '../format/model';
import { soundTranslations, spokenText, textAt, type Original } from '../format/texts';
import type { Text } from '../format/translation';
import { conditionOf, writtenValues } from './draw';
import { t } from './messages';
import { DrillFault, type Drill, type Place, type Skill } from './model';
import { splitProse, type SkillProse } from './prose';
import { practiceSchema, skillSchema, type Draw } from './schema';
import { drillStep } from './step';
import { readText, readYaml } from './yaml';

const MANIFEST = 'practice/skills.yaml';

interface Practice {
  /** Those that have no fault, in the order of the course. */
  skills: Skill[];
  faults: Fault[];
  /** The skills' prose, for `translationFaults`. */
  texts: Original[];
}

/** A course without the folder has no skills, and no fault. */
export function parsePractice(course: Course): Practice {
  const practice: Practice = { skills: [], faults: [], texts: [] };
  const noting = (read: () => unknown): unknown => practice.faults.push(...faultsOf(read));
  if (course.files[MANIFEST] === undefined) return practice;
  noting(() => {
    const { value, locate } = readYaml(course.files, MANIFEST, practiceSchema);
    for (const [at, id] of value.skills.entries()) {
      noting(() => {
        if (value.skills.indexOf(id) < at)
          throw new DrillFault(locate(['skills', at]), t('"{id}" is listed twice', { id }));
        const text = textAt(course.files, course.manifest, (code) => `practice/${id}.${code}.md`);
        const parse = (prose: Text): Omit<Skill, 'wordings'> => parseSkill(course, id, value.shared, prose);
        readText(course.files, text.file);
        const original: Original = { ...text, check: (translation) => faultsOf(() => parse(translation)) };
        let all: SkillProse[] | undefined;
        const wordings = (): SkillProse[] =>
          (all ??= [original, ...soundTranslations(course.files, original)].map(splitProse));
        practice.skills.push({ ...parse(spokenText(course.files, original)), wordings });
        practice.texts.push(original);
      });
    }
  });
  return practice;
}

function faultsOf(read: () => unknown): Fault[] {
  try {
    read();
    return [];
  } catch (error) {
    if (!(error instanceof DrillFault)) throw error;
    return [error.fault];
  }
}

function parseSkill(course: Course, id: string, shared: Record<string, Draw>, text: Text): Omit<Skill, 'wordings'> {
  const key = `${course.id}/${id}`;
  const { value, locate } = readYaml(course.files, `practice/${id}.yaml`, skillSchema);
  const { drills: parts, ...heading } = splitProse(text);

  const drills = value.drills.map(({ use, ...logic }, at): Drill => {
    const place: Drill['locate'] = (path) => locate(['drills', at, ...path]);
    const prose = parts.get(logic.id);
    parts.delete(logic.id);
    if (!prose)
      throw new DrillFault(
        place([]),
        t('it stands twice, or {file} has no heading "## Title {anchor}"', {
          file: text.file,
          anchor: `{#${logic.id}}`,
        }),
      );
    const used = use.map((name): [string, Draw] => {
      const from = Object.hasOwn(shared, name) ? shared[name] : undefined;
      if (from === undefined)
        throw new DrillFault(place(['use']), t('{file} shares no "{name}"', { file: MANIFEST, name }));
      return [name, from];
    });
    const draw = { ...Object.fromEntries(used), ...logic.draw };
    return { ...logic, draw, key: `${key}/${logic.id}`, skill: key, engine: course.engine, prose, locate: place };
  });
  for (const [stray, prose] of parts)
    throw new DrillFault(prose, t('{file} has no drill "{id}"', { file: `${id}.yaml`, id: stray }));
  drills.forEach(checkDrill);
  return { id, key, ...heading, taughtIn: findTeacher(course, value.taughtIn, locate(['taughtIn'])), drills };
}

function findTeacher({ id, lessons }: Course, path: string, place: Place): Skill['taughtIn'] {
  const key = `${id}/${path}`;
  for (const lesson of lessons) {
    const step = lesson.steps.find((one) => `${lesson.id}/${one.id}` === key);
    if (step) return { key, lesson: lesson.title, title: step.prose.title };
  }
  throw new DrillFault(place, t('the course has no step "{path}"', { path }));
}

function checkDrill(drill: Drill): void {
  const written = Object.entries(drill.draw).flatMap(([name, from]) => writtenValues(name, from));
  for (const [at, text] of drill.prose.text.split('\n').entries()) {
    const place = { file: drill.prose.file, line: drill.prose.line + 1 + at };
    const { name = '', values = [] } = conditionOf(text) ?? {};
    const stray = values.find((value) => !written.includes(`${name}=${value}`));
    if (stray !== undefined)
      throw new DrillFault(place, t('"{name}" is never drawn as "{value}"', { name, value: stray }));
    if (!name && text.startsWith('[if ')) throw new DrillFault(place, t('write a condition as "[if name = a, b]"'));
    for (const [parameter, used] of text.matchAll(PARAMETER)) {
      if (!written.some((value) => value.startsWith(`${used}=`)))
        throw new DrillFault(place, t("{parameter} is not among the drill's parameters", { parameter }));
    }
  }
  const twice = Object.keys(drill.figures).find((name) => Object.hasOwn(drill.given, name));
  if (twice) throw new DrillFault(drill.locate(['figures', twice]), t('"{name}" is also in `given`', { name: twice }));
  // In an assignment it would give each learner data that the guards have not seen.
  if (JSON.stringify(drill).includes('{{seed}}'))
    throw new DrillFault(drill.locate([]), t('a drill has no {seed}; draw a parameter instead', { seed: '{{seed}}' }));
  drillStep(drill, 0);
}
