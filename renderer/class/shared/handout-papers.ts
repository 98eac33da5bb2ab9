import { computed, shallowReactive, watch, type ComputedRef, type Ref } from 'vue';
import type { Stage } from '../../../electron/host/class/classroom';
import type { Paper } from '../../../lessons/class/paper';
import type { ScriptLesson } from '../../../lessons/class/script';
import { call } from '../../api';
import { useJob, type Job } from '../../workbench/job';

interface Papers {
  /** By step. */
  papers: Map<string, Paper>;
  /** The lessons that cannot be printed yet. */
  waiting: ComputedRef<ScriptLesson[]>;
  job: Job;
  /** Runs the lessons that are waiting. */
  resume: () => Promise<void>;
}

/** Runs a handout's lessons one by one, so that its first pages can be read meanwhile. */
export function usePapers(lessons: Ref<ScriptLesson[]>, stage: () => Stage | undefined, answers: Ref<boolean>): Papers {
  const papers = shallowReactive(new Map<string, Paper>());
  /** For each lesson that has run, whether its answers were read. */
  const done = shallowReactive(new Map<string, boolean>());
  const waiting = computed(() => lessons.value.filter(({ id }) => !done.has(id) || (answers.value && !done.get(id))));
  const job = useJob();

  async function resume(): Promise<void> {
    job.stop();
    job.lookAway();
    for (const { id: lesson } of waiting.value) {
      const asked = { stage: stage(), lesson, answers: answers.value };
      const ran = await job.run((id) => call('class.papers', { ...asked, job: id }));
      if (!ran) return;
      for (const [step, paper] of Object.entries(ran)) papers.set(step, paper);
      done.set(lesson, asked.answers);
    }
  }

  watch([lessons, answers], ([now], [before]) => {
    if (now !== before) for (const kept of [papers, done]) kept.clear();
    void resume();
  });
  return { papers, waiting, job, resume };
}
