// Changes to the register of learners. They draw no ids of their own, because a stored change may be applied twice.
import { foldName, type HandIn } from '../../../lessons/class/hand-in';
import type { Learner, Register } from './formats';

const FORMER_NAMES = 20;

const newLearner = (id: string, name: string): Learner => ({ id, name, formerNames: [], enrolments: {} });

export function emptyRegister(): Register {
  return { learners: [newLearner('default', '')], current: 'default', shelf: [] };
}

export function currentLearner({ learners, current }: Register): Learner {
  return learners.find(({ id }) => id === current) ?? learners[0] ?? newLearner('default', '');
}

export function findNamesake({ learners }: Register, name: string): Learner | undefined {
  return learners.find((learner) => foldName(learner.name) === foldName(name));
}

/** The first name that is given belongs to whoever has worked here so far. */
export function admit(register: Register, name: string, freshId: string): Learner {
  const learner = register.learners.find((known) => known.name === '') ?? newLearner(freshId, name);
  if (!register.learners.includes(learner)) register.learners.push(learner);
  learner.name = name;
  register.current = learner.id;
  return learner;
}

export function rename(learner: Learner, name: string): void {
  const former = new Set([...learner.formerNames, learner.name].filter((known) => known !== '' && known !== name));
  learner.formerNames = [...former].slice(-FORMER_NAMES);
  learner.name = name;
}

/** Whoever works while an assignment is open takes part in it. */
export function enrol(register: Register, freshIdentity: string): void {
  const open = register.shelf.find(({ id }) => id === register.open);
  if (open) currentLearner(register).enrolments[open.id] ??= { identity: freshIdentity, firstIssue: open.issue };
}

/** Makes a hand-in's author the current learner. `known` is the learner here who is the same person, if any. */
export function adopt(register: Register, handIn: HandIn, known: string | undefined, freshId: string): void {
  const { identity, name, formerNames } = handIn.learner;
  const { id, firstIssue } = handIn.assignment;
  const learner = register.learners.find((candidate) => candidate.id === known) ?? admit(register, name, freshId);
  learner.formerNames = [...new Set([...formerNames, ...learner.formerNames])].slice(-FORMER_NAMES);
  // A name that was corrected here stays corrected.
  if (formerNames.includes(learner.name)) rename(learner, name);
  learner.enrolments[id] = { ...learner.enrolments[id], identity, firstIssue };
  register.current = learner.id;
  register.open = id;
}
