import { phrase } from '../../../platform/i18n/message.ts';
import { valueText } from '../../faults/words/values.ts';
import { fixByWriting, writing, type Finding } from '../finding.ts';
import { nameText } from '../words/names.ts';
import type { LegalProgram } from './legal-program.ts';
import { addedMembers, ownMembers } from './misspelt-member.ts';
import { typeOf } from './types.ts';
import { filledIn } from './foreign-name.ts';

const LENGTH = /^([sS]ize|[cC]ount|len|lungime|longueur|taille)$/;

/** JavaScript for the methods of C++, Java and Python. Those for one type start with it, and `$0` is the owner. */
const METHODS = new Map(
  Object.entries({
    append: 'push($*)',
    push_back: 'push($*)',
    pop_back: 'pop()',
    size: 'length',
    back: 'at(-1)',
    front: 'at(0)',
    index: 'indexOf($*)',
    contains: 'includes($*)',
    upper: 'toUpperCase()',
    lower: 'toLowerCase()',
    strip: 'trim()',
    startswith: 'startsWith($*)',
    endswith: 'endsWith($*)',
    extend: 'push(...$1)',
    insert: 'splice($1, 0, $2)',
    copy: 'slice()',
    empty: '($0.length === 0)',
    isEmpty: '($0.length === 0)',
    'array add': 'push($1)',
    'array clear': 'splice(0)',
    'array remove': '$0 = $0.filter((e) => e !== $1)',
    'array count': 'filter((e) => e === $1).length',
    'array max': 'Math.max(...$0)',
    'array min': 'Math.min(...$0)',
    'text append': '$0 += $1',
    'text push': '$0 += $1',
    'text find': 'indexOf($*)',
    'text join': '$1.join($0)',
    'text reverse': "[...$0].reverse().join('')",
    'object keys': 'Object.keys($0)',
    'object values': 'Object.values($0)',
    'object items': 'Object.entries($0)',
    'object length': 'Object.keys($0).length',
  }),
);

/** Whether the program can hold nothing with a size but arrays and texts. */
function makesNoObjects(program: LegalProgram): boolean {
  return (
    program.all('ObjectExpression').length === 0 &&
    !['JSON', 'Object', 'Aminteste'].some((name) => program.freeUses.has(name))
  );
}

/** `v.append(3)`, `v.size` or `s.length()`, unless the program or its supporting files may have made such a member. */
export function* foreignMember(program: LegalProgram): Iterable<Finding> {
  const [own, isAdded] = [ownMembers(program), addedMembers(program)];
  const hasSupport = program.supported.size > 0;
  const mayHaveOthers =
    hasSupport || own.size > 0 || program.freeUses.has('Map') || program.freeUses.has('Set');
  const hasOnlyLists = makesNoObjects(program);
  for (const member of program.all('MemberExpression')) {
    const { object: owner, property: at, computed } = member;
    const [name, type, parent] = [program.codeOf(at), typeOf(program, owner), program.parentOf(member)];
    if (computed || (!type && (mayHaveOthers || program.freeName(owner)))) continue;
    const call = parent?.type === 'CallExpression' && parent.callee === member ? parent : undefined;
    const values = call?.arguments ?? [];
    // `c.size ?? c.length` is ready for either.
    const isList = type
      ? type === 'array' || type === 'text'
      : hasOnlyLists && owner.type === 'Identifier' && parent?.type !== 'LogicalExpression';
    const kind = 'foreign-member';
    if (isList && name === 'length') {
      if (!call || values.length > 0) continue;
      const callee = { name: program.quote(member) };
      yield {
        kind,
        at: member,
        what: phrase(valueText.notAFunction, callee),
        advice: phrase(valueText.noBracketsAdvice, callee),
        fix: fixByWriting(name, [{ start: at.start, end: call.end }]),
      };
      continue;
    }
    if (isList ? isAdded(name) : hasSupport || own.has(name)) continue;
    const method = (call || name === 'length') && (METHODS.get(`${type} ${name}`) ?? METHODS.get(name));
    const pattern = isList && LENGTH.test(name) && values.length === 0 ? 'length' : method;
    const code = pattern && filledIn(program, pattern, values, owner);
    if (!code) continue;
    const what = phrase(nameText.noMember, { owner: program.quote(owner), name });
    const { advice, fix } = writing(code, {
      start: (pattern.includes('$0') ? member : at).start,
      end: (call ?? member).end,
    });
    // An assignment would fail on a constant.
    yield { kind, at, what, advice, fix: /^\$0 \+?=/.test(pattern) ? undefined : fix };
  }
}
