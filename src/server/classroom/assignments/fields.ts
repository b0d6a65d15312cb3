import { z } from 'zod';
import { SOLUTION_RULES } from '../../../features/classroom/api/assignments.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { tidyName } from '../../../features/classroom/api/names.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { id } from '../calls/fields.ts';
import { assignmentRefusalText } from './words.ts';

const { nameLength, stepsPerAssignment, learnersPerClassroom } = CLASSROOM_LIMITS;
const YEARS = { first: 2000, last: 2100 };

/** Of an assignment, in a call and in a backup alike. */
export const assignmentFields = {
  id,
  title: z.string().transform((written) => {
    const tidy = tidyName(written);
    if (tidy === '' || [...tidy].length > nameLength)
      throw refusal(assignmentRefusalText.badTitle, { count: nameLength });
    return tidy;
  }),
  steps: z.array(z.string().regex(/^[\w-]{1,64}\/[\w-]{1,64}$/)).transform((given) => {
    const steps = [...new Set(given)];
    if (steps.length === 0 || steps.length > stepsPerAssignment)
      throw refusal(assignmentRefusalText.badSteps, { count: stepsPerAssignment });
    return steps;
  }),
  learnerIds: z.array(id).max(learnersPerClassroom).optional(),
  dueAt: z.int().transform((at) => {
    if (at < Date.UTC(YEARS.first, 0) || at >= Date.UTC(YEARS.last + 1, 0))
      throw refusal(assignmentRefusalText.badDate, YEARS);
    return at;
  }),
  help: z.object({ hints: z.boolean(), solutions: z.enum(SOLUTION_RULES) }),
};
