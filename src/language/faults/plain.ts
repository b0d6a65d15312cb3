import type { EndlessReason } from '../../../sandbox/loop-state.ts';
import { COLOUR_SIGNS, COLOURS } from '../../../sandbox/colours.ts';
import type { Fault } from '../../../sandbox/fault.ts';
import { isLibraryName, signatureOf } from '../../../sandbox/library.ts';
import { LIMITS } from '../../../sandbox/limits.ts';
import { expectedText, faultText } from '../words/faults.ts';
import { mapFileText } from '../../maps/words/map-files.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { absentName } from '../mistakes/absent-names.ts';
import { placeOf, type Compiled, type Location } from '../compile.ts';
import type { Problem } from '../problem.ts';
import { explainPseudoFault, explainUnknownName } from '../pseudo/explain.ts';
import { builtInFaultText } from './words/built-ins.ts';
import { endlessText } from './words/endless.ts';
import { explainEndless } from './endless.ts';
import { isPseudoUnit } from '../source.ts';

type Explanation = Pick<Problem, 'what' | 'advice' | 'details'>;

/** A fault in words, from its own facts alone: true of a program in any language. */
export function explainPlainly(fault: Fault, compiled: Compiled): Problem {
  return {
    severity: fault.kind === 'off-screen' || fault.kind === 'ignored-option' ? 'warning' : 'error',
    kind: fault.kind,
    ...placeOf(locate(fault, compiled) ?? { unit: compiled.main, offset: 0 }),
    ...explain(fault, compiled),
  };
}

function locate(fault: Fault, compiled: Compiled): Location | undefined {
  if (fault.kind === 'endless') return compiled.loop(fault.loop);
  const locations = fault.stack.slice(0, 20).map((frame) => compiled.locate(frame));
  return locations.find((location) => location?.unit === compiled.main) ?? locations[0];
}

function explainLoop(loop: Location, reason: EndlessReason | undefined): Explanation {
  const { line } = placeOf(loop);
  const explanation = reason
    ? explainEndless(line, reason)
    : { what: phrase(faultText.endlessLoop, { line }), advice: phrase(faultText.endlessAdvice) };
  // The advice for JavaScript offers `Pauza`, and a design in pseudo-code has no game loop to put it in.
  return isPseudoUnit(loop.unit) ? { ...explanation, advice: phrase(endlessText.pseudoAdvice) } : explanation;
}

function explain(fault: Fault, compiled: Compiled): Explanation {
  switch (fault.kind) {
    case 'error': {
      const name = /^'(.*)' is not defined$/.exec(fault.message)?.[1];
      const details = `${fault.name}: ${fault.message}`;
      const inPseudo =
        name && explainUnknownName(name, compiled, fault.stack[0] && compiled.locate(fault.stack[0]));
      if (inPseudo) return inPseudo;
      const absent = absentName(fault.message.startsWith('could not load module') ? 'import' : name);
      if (absent) return { ...absent, details };
      return name
        ? {
            what: phrase(faultText.unknownName, { name }),
            advice: phrase(faultText.unknownNameAdvice),
            details,
          }
        : { what: phrase(faultText.failed), advice: phrase(faultText.failedAdvice), details };
    }
    case 'pseudo':
      return explainPseudoFault(fault, compiled);
    case 'thrown':
      return { what: phrase(faultText.thrown, { value: fault.value }) };
    case 'argument':
      return explainArgument(fault);
    case 'ignored-option':
      return {
        what: phrase(builtInFaultText.ignoredOption, { option: fault.option }),
        advice: phrase(builtInFaultText.ignoredOptionAdvice),
      };
    case 'not-cloneable':
      return {
        what: phrase(builtInFaultText.notCloneable, { value: fault.value }),
        advice: phrase(builtInFaultText.notCloneableAdvice),
      };
    case 'picture-row':
      return {
        what: phrase(faultText.pictureRow, { row: fault.row, value: fault.value }),
        advice: phrase(faultText.pictureRowAdvice),
      };
    case 'picture-sign':
      return {
        what: phrase(faultText.pictureSign, { row: fault.row, sign: JSON.stringify(fault.sign) }),
        advice: phrase(faultText.pictureSignAdvice, { signs: [...COLOUR_SIGNS].join(' ') }),
      };
    case 'empty-range':
      return {
        what: phrase(faultText.emptyRange, { min: fault.min, max: fault.max }),
        advice: phrase(faultText.emptyRangeAdvice, { min: fault.min, max: fault.max }),
      };
    case 'off-screen': {
      const { x, y, width, height } = fault;
      return {
        what: phrase(faultText.offScreen, { x, y }),
        advice: phrase(faultText.offScreenAdvice, { width, height }),
      };
    }
    case 'endless': {
      const loop = compiled.loop(fault.loop);
      return loop ? explainLoop(loop, fault.reason) : TOO_MUCH_WORK;
    }
    case 'too-much-work':
      return TOO_MUCH_WORK;
    case 'recursion':
      return fault.isCounted
        ? {
            what: phrase(faultText.recursion, { most: LIMITS.recursiveCalls }),
            advice: phrase(faultText.recursionAdvice),
          }
        : { what: phrase(faultText.fullStack), advice: phrase(faultText.fullStackAdvice) };
    case 'nesting':
      // When the host's stack fills up before the engine's, nothing tells deep calls from deep data.
      return { what: phrase(faultText.nesting), advice: phrase(faultText.nestingOrCallsAdvice) };
    case 'memory':
      return { what: phrase(faultText.memory), advice: phrase(faultText.memoryAdvice) };
    case 'no-map':
      return { what: phrase(mapFileText.noMap), advice: phrase(mapFileText.noMapAdvice) };
    case 'timers':
      return {
        what: phrase(faultText.timers, { most: LIMITS.timers }),
        advice: phrase(faultText.timersAdvice),
      };
    case 'kept-too-much':
      return {
        what: phrase(faultText.keptTooMuch, { values: LIMITS.keptValues, characters: LIMITS.keptCharacters }),
        advice: phrase(faultText.keptTooMuchAdvice),
      };
    case 'cells':
      return {
        what: phrase(faultText.cells, { most: LIMITS.matrixCells }),
        advice: phrase(faultText.cellsAdvice),
      };
  }
}

const TOO_MUCH_WORK = {
  what: phrase(faultText.tooMuchWork),
  advice: phrase(faultText.tooMuchWorkAdvice),
};

function explainArgument({ call, parameter, expected, value }: Fault & { kind: 'argument' }): Explanation {
  const bounds = { ...LIMITS, colours: COLOURS.join(', ') };
  const { colours, matrixCells, screenSide, choices, clockMs, hertz, melodyNotes } = bounds;
  const wanted = {
    message: expectedText[expected],
    values: { colours, matrixCells, screenSide, choices, clockMs, hertz, melodyNotes },
  };
  const signature = isLibraryName(call)
    ? signatureOf(call)
    : `${call}(${call.startsWith('set') ? 'f, ms' : 'f'})`;
  return value === undefined
    ? {
        what: phrase(faultText.missingArgument, { call, parameter }),
        advice: phrase(faultText.callAdvice, { signature }),
      }
    : {
        what: phrase(faultText.wrongArgument, { call, parameter, value }),
        advice: phrase(faultText.argumentAdvice, { parameter, wanted }),
      };
}
