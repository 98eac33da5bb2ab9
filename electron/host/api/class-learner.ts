import { randomUUID } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { z } from 'zod';
import { withholds } from '../../../lessons/class/assignment';
import { foldName, HAND_IN_BYTES, handInName, nameSchema } from '../../../lessons/class/hand-in';
import { openSeat } from '../class/classroom';
import type { Courier } from '../class/courier';
import { ASSIGNMENT_BYTES, HAND_IN, parseAssignment, type Learner, type Register } from '../class/formats';
import { admit, currentLearner, findNamesake, listLearners, removeLearner, rename, switchTo } from '../class/learners';
import { isMissing, reach, readLimited } from '../class/share';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { deserialize, serialize } from '../storage/format';
import { describeFileError } from '../storage/stored-file';
import { countSpareDrafts } from '../study';
import { existingFolder, folderSchema } from './class-folders';
import { t } from './class-messages';

const opened = (bytes: number) => z.object({ name: z.string(), text: z.string().max(bytes) });

async function opening<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    const reason = isMissing(cause) ? t('It is not there.') : describeFileError(cause);
    throw new Error(t('“{name}” cannot be opened. {reason}', { name, reason }), { cause });
  }
}

export function learnerApi({ classroom, signals }: Services, courier: Courier) {
  const { register, shelf } = classroom;

  async function seat() {
    const found = openSeat(await register.read());
    if (!found) throw new Error(t('No assignment is open.'));
    return found;
  }

  async function demandUnused(name: string): Promise<void> {
    const namesake = findNamesake(await register.read(), name);
    if (!namesake || namesake.removed) return;
    throw new Error(
      t('{name} already works on this computer. If that is someone else, add an initial.', { name: namesake.name }),
    );
  }

  async function receive(text: string) {
    const assignment = parseAssignment(text);
    const note = await shelf.put(assignment);
    // It may be a reissue of the open one.
    await classroom.change(() => undefined);
    return { id: assignment.file.id, note };
  }

  return {
    'class.state': procedure(z.object({}), async () => {
      const state = await register.read();
      const { id, name, enrolments, removedAssignments } = currentLearner(state);
      const learners = listLearners(state);
      const open = state.shelf.find((shelved) => shelved.id === openSeat(state)?.assignment);
      const { folder, delivered } = enrolments[open?.id ?? ''] ?? {};
      return {
        /** `label` tells namesakes apart. */
        learner: { id, name, label: learners.find((listed) => listed.id === id)?.name ?? name },
        learners,
        shelf: state.shelf.map((shelved) => ({
          ...shelved,
          enrolled: shelved.id in enrolments,
          removed: removedAssignments?.includes(shelved.id) ?? false,
        })),
        open,
        /** The instructor's tools are closed. */
        locked: open !== undefined && withholds(open),
        delivery: folder === undefined ? undefined : { folder, ...delivered, trouble: courier.trouble },
      };
    }),

    /** Keeps a copy of an assignment file, without starting on it. */
    'class.receive': procedure(opened(ASSIGNMENT_BYTES), ({ name, text }) => opening(name, () => receive(text))),

    'class.receivePath': procedure(
      z.object({ path: z.string().regex(/\.seglab$/i, { error: () => t('Name a .seglab file.') }) }),
      ({ path }) =>
        opening(basename(path), async () =>
          receive(await reach(dirname(path), () => readLimited(path, ASSIGNMENT_BYTES))),
        ),
    ),

    /** Switches to a known learner, or adds one by name, and opens `assignment` if one is given. */
    'class.enter': procedure(
      z.object({
        who: z.union([z.object({ id: z.string() }), z.object({ name: z.string() })]),
        assignment: z.uuid().optional(),
      }),
      async ({ who, assignment }) => {
        const name = 'name' in who ? checkName(who.name) : undefined;
        if (name) await demandUnused(name);
        const find = (among: Register): Learner | undefined =>
          name ? findNamesake(among, name) : among.learners.find(({ id }) => 'id' in who && id === who.id);
        const known = find(await register.read());
        if (!name && !known?.name) throw new Error(t('Give a name.'));
        if (assignment) await shelf.take(assignment);
        const freshId = randomUUID();
        await classroom.change((changed) => {
          switchTo(changed, find(changed) ?? admit(changed, name ?? '', freshId));
          changed.open = assignment ?? changed.open;
        });
        if (known?.removed) signals.notify('learner', () => t('work is back', { name: known.name }));
        else signals.clear('learner');
        void courier.wake();
      },
    ),

    'class.rename': procedure(z.object({ name: z.string() }), async (input) => {
      const name = checkName(input.name);
      if (foldName(name) !== foldName(currentLearner(await register.read()).name)) await demandUnused(name);
      await register.update((changed) => rename(currentLearner(changed), name));
      signals.changed('class');
      void courier.wake();
    }),

    /** Neither of these deletes work, or ends the deliveries that are still owed. */
    'class.removeLearner': procedure(z.object({ id: z.string() }), ({ id }) => {
      const freshId = randomUUID();
      return classroom.change((changed) => removeLearner(changed, id, freshId));
    }),

    'class.removeAssignment': procedure(z.object({ assignment: z.uuid() }), ({ assignment }) =>
      classroom.change((changed) => {
        const learner = currentLearner(changed);
        learner.removedAssignments = [...new Set([...(learner.removedAssignments ?? []), assignment])];
        if (changed.open === assignment) changed.open = undefined;
      }),
    ),

    'class.close': procedure(z.object({}), async () => {
      await classroom.change((changed) => (changed.open = undefined));
      void courier.wake();
    }),

    'class.handIn': procedure(z.object({}), async () => {
      const handIn = await classroom.handIn(await seat());
      return { name: handInName(handIn), text: serialize(HAND_IN, handIn) };
    }),

    'class.resume': procedure(opened(HAND_IN_BYTES), async ({ name, text }) => {
      await opening(name, () => classroom.resume(deserialize(HAND_IN, text)));
      if (countSpareDrafts(await (await classroom.study()).progress.read()) > 0)
        signals.notify('spare drafts', () =>
          t('Some steps have a second draft. It is in Settings, under Spare drafts.'),
        );
      void courier.wake();
    }),

    /** No folder ends the deliveries, and leaves the file where it is. */
    'class.deliverTo': procedure(z.object({ folder: folderSchema.optional() }), async (input) => {
      const { assignment } = await seat();
      const folder = input.folder && (await existingFolder(input.folder));
      await register.update((changed) => {
        Object.assign(currentLearner(changed).enrolments[assignment] ?? {}, { folder, delivered: undefined });
      });
      signals.changed('class');
      void courier.wake();
    }),
  };
}

/** Apart from the call's schema, so that the message is a sentence with no path after it. */
function checkName(typed: string): string {
  const { data, error } = nameSchema.safeParse(typed);
  if (error) throw new Error(error.issues[0]?.message);
  return data;
}
