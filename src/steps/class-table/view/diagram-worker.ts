import type { Diagram } from '../model/diagram-model.ts';
import { toSvg } from '../model/diagram-svg.ts';
import { answerWith } from '../../../platform/workers/worker-client.ts';

answerWith((diagram: Diagram) => toSvg(diagram));
