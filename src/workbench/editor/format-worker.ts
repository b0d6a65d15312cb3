import { formatProgram } from '../../language/assist/format.ts';
import { answerWith } from '../../platform/workers/worker-client.ts';

answerWith(formatProgram);
