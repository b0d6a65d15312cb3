import { phrase, type Message } from '../platform/i18n/message.ts';
import type { YamlPath } from './editing/yaml-edit.ts';
import { FIELD_TYPES } from './field-types.ts';
import { isBlank, learnerTexts, textIssue, type LearnerText } from './learner-texts.ts';
import { codeBlocksOf, type CodeBlock } from './markdown.ts';
import type { PackFiles, PackIssue } from './pack.ts';
import { noteFaults } from './teacher-notes/read.ts';
import { refinementText } from './words/packs.ts';
import { blankText, languageNames, textFaultText } from './words/texts.ts';

const KNOWN_FENCES = ['js', 'js part', 'pseudo', 'pseudo part', 'screen'];
const LIKE_KNOWN_FENCE = /^(js|javascript|pseudo(-?code?)?|screen)\b/i;

/** What to say when the text in this place is blank. Nothing for one that may be, such as an expected caption. */
function whenBlank(route: YamlPath): Message | undefined {
  const [name, parent] = route.toReversed();
  if (route.length === 0) return blankText.task;
  if (route[0] === 'words') return undefined;
  if (parent === 'hints') return blankText.hint;
  if (route[0] === 'choices' && name === 'text') return blankText.choice;
  if (name === 'explanation' || name === 'sample') return blankText[name];
  if (parent === 'messages' || name === 'message' || name === 'question') return blankText.failure;
  return name === 'title' ? blankText.title : undefined;
}

function blanksOf(files: PackFiles, text: LearnerText): PackIssue[] {
  const message = whenBlank(text.route);
  if (!message) return [];
  const blanks = [...text.words].filter(([, words]) => isBlank(words));
  if (text.isShared)
    return blanks.slice(0, 1).map(([language]) => textIssue(files, text, language, { message }));
  return blanks.map(([language]) => {
    const what = phrase(textFaultText.inLanguage, { what: { message }, language: languageNames([language]) });
    return textIssue(files, text, language, what);
  });
}

/** A block that only looks like an example would be neither tried here, nor run for the learner. */
function faultOfBlock({ info, code }: CodeBlock): Message | undefined {
  if (!KNOWN_FENCES.includes(info))
    return LIKE_KNOWN_FENCE.test(info) ? textFaultText.unknownFence : undefined;
  const refused = info === 'screen' ? FIELD_TYPES.screen.safeParse(code).error?.issues[0] : undefined;
  return refused && refinementText[refused.message as keyof typeof refinementText];
}

function blockFaultsOf(files: PackFiles, text: LearnerText): PackIssue[] {
  const isTask = text.route.length === 0;
  if (!isTask && text.route[0] !== 'hints') return [];
  return [...text.words].slice(0, text.isShared ? 1 : undefined).flatMap(([language, words]) =>
    codeBlocksOf(words).flatMap((block) => {
      const message = faultOfBlock(block);
      if (!message) return [];
      const issue = textIssue(files, text, language, { message, values: { info: block.info } });
      return isTask ? { ...issue, line: block.line } : issue;
    }),
  );
}

/** What a well-formed pack may still have wrong in its texts, to its readers' surprise. */
export function textFaults(files: PackFiles): PackIssue[] {
  const ofText = (text: LearnerText): PackIssue[] => [
    ...blanksOf(files, text),
    ...blockFaultsOf(files, text),
  ];
  return [...learnerTexts(files).flatMap(ofText), ...noteFaults(files)];
}
