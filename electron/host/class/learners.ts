// Changes to the register of learners. They draw no ids of their own, because a stored change may be applied twice.
import { foldLetters, foldName, type HandIn } from '../../../lessons/class/hand-in';
import type { Enrolment, Learner, Register } from './formats';

const FORMER_NAMES = 20;

const newLearner = (id: string, name: string): Learner => ({ id, name, formerNames: [], enrolments: {} });

export function emptyRegister(): Register {
  return { learners: [newLearner('default', '')], current: 'default', shelf: [] };
}

export function currentLearner({ learners, current }: Register): Learner {
  return learners.find(({ id }) => id === current) ?? learners[0] ?? newLearner('default', '');
}

/** One who is listed, or else the one who was removed last. If both Пётр and Петр are here, each finds his own. */
export function findNamesake({ learners }: Register, name: string): Learner | undefined {
  const alike = learners.filter((learner) => foldName(learner.name) === foldName(name));
  const speltSo = alike.filter((learner) => foldLetters(learner.name) === foldLetters(name));
  const namesakes = speltSo.length > 0 ? speltSo : alike;
  return namesakes.find(({ removed }) => !removed) ?? namesakes.at(-1);
}

/** A hand-in may bring a name that has other work here. Both are kept, and the later one gets a number. */
export function listLearners({ learners }: Register): { id: string; name: string }[] {
  const listed = learners.filter(({ name, removed }) => name && !removed);
  const taken = new Set<string>();
  return listed.map(({ id, name }) => {
    let label = name;
    for (let count = 2; taken.has(foldLetters(label)); count++) label = `${name} (${count})`;
    taken.add(foldLetters(label));
    return { id, name: label };
  });
}

/** The first name that is given belongs to whoever has worked here so far. */
export function admit(register: Register, name: string, freshId: string): Learner {
  const learner = register.learners.find((known) => known.name === '') ?? newLearner(freshId, name);
  if (!register.learners.includes(learner)) register.learners.push(learner);
  learner.name = name;
  return learner;
}

export function switchTo(register: Register, learner: Learner): void {
  learner.removed = undefined;
  register.current = learner.id;
}

/** If it is the current learner, nobody takes their place: the next person must not land in another's work. */
export function removeLearner(register: Register, id: string, freshId: string): void {
  const learner = register.learners.find((known) => known.id === id && known.name !== '');
  if (!learner) return;
  learner.removed = true;
  register.learners = [...register.learners.filter((other) => other !== learner), learner];
  if (register.current !== id) return;
  switchTo(register, admit(register, '', freshId));
  register.open = undefined;
}

export function rename(learner: Learner, name: string): void {
  const former = new Set([...learner.formerNames, learner.name].filter((known) => known !== '' && known !== name));
  learner.formerNames = [...former].slice(-FORMER_NAMES);
  learner.name = name;
}

/** Whoever works while an assignment is open takes part in it. */
export function enrol(register: Register, freshIdentity: string): void {
  const open = register.shelf.find(({ id }) => id === register.open);
  if (!open) return;
  const learner = currentLearner(register);
  learner.enrolments[open.id] ??= { identity: freshIdentity, firstIssue: open.issue };
  learner.removedAssignments &&= learner.removedAssignments.filter((id) => id !== open.id);
}

/** Makes a hand-in's author the current learner. `known` is the learner here who is the same person, if any. */
export function adopt(register: Register, handIn: HandIn, known: string | undefined, freshId: string): void {
  const { identity, name, formerNames } = handIn.learner;
  const { id, firstIssue } = handIn.assignment;
  const learner = register.learners.find((candidate) => candidate.id === known) ?? admit(register, name, freshId);
  learner.formerNames = [...new Set([...formerNames, ...learner.formerNames])].slice(-FORMER_NAMES);
  // A name that was corrected here stays corrected.
  if (formerNames.includes(learner.name)) rename(learner, name);
  learner.enrolments[id] = { firstIssue, ...learner.enrolments[id], identity };
  switchTo(register, learner);
  register.open = id;
}

export function findEnrolment({ learners }: Register, assignment: string, identity: string): Enrolment | undefined {
  return learners.map(({ enrolments }) => enrolments[assignment]).find((found) => found?.identity === identity);
}

/** Answers are graded only on the issues that their file names, so these must span both computers'. */
export function widenIssues(register: Register, { assignment, learner }: HandIn): void {
  const enrolment = findEnrolment(register, assignment.id, learner.identity);
  const here = register.shelf.find(({ id }) => id === assignment.id)?.issue ?? Infinity;
  if (!enrolment) return;
  enrolment.firstIssue = Math.min(enrolment.firstIssue, assignment.firstIssue, here);
  enrolment.broughtIssue = Math.max(enrolment.broughtIssue ?? 0, assignment.issue);
}
