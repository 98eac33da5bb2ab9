import type { StepStatus } from '../../lessons/grading/record';

export const STATUS_NAMES: Record<StepStatus, string> = {
  new: 'not started',
  tried: 'tried',
  seen: 'done',
  missed: 'predicted otherwise',
  revealed: 'answer shown',
  hinted: 'solved with a hint',
  solved: 'solved',
};
