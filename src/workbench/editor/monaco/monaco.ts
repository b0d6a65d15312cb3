// Everything that needs Monaco hangs from this file, which is only ever imported dynamically.
import { editor } from 'monaco-editor/editor';
import 'monaco-editor/features/bracketMatching/register';
import 'monaco-editor/features/clipboard/register';
import 'monaco-editor/features/codeAction/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/comment/register';
import 'monaco-editor/features/contextmenu/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/parameterHints/register';
import 'monaco-editor/features/readOnlyMessage/register';
import 'monaco-editor/features/snippet/register';
import 'monaco-editor/features/wordOperations/register';
// The list of suggestions. The feature named "suggest" lacks it, and the one that has it adds 100 kB that we never use.
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import './monaco.css';
import { theme } from '../../../platform/ui/settings.ts';
import { registerAssist } from './assist-providers.ts';
import { registerJavaScript } from './javascript-language.ts';
import { registerProblemProviders } from './problem-providers.ts';
import { registerPseudo } from './pseudo-language.ts';
import { FONT } from './options.ts';
import { THEMES } from './themes.ts';

export { MonacoEditor } from './monaco-editor.ts';

registerJavaScript();
registerPseudo();
registerAssist();
// The latest provider comes first in a hover, and a problem matters more than a description.
registerProblemProviders();

for (const [name, data] of Object.entries(THEMES)) editor.defineTheme(`aprinde-${name}`, data);
const showTheme = (): void => editor.setTheme(`aprinde-${theme.value}`);
showTheme();
theme.subscribe(showTheme);

// Monaco measures its letters once. If the font comes later, the caret drifts away from the text.
document.fonts.addEventListener('loadingdone', () => editor.remeasureFonts());
document.fonts.load(`${FONT.fontSize}px ${FONT.fontFamily}`).catch(() => undefined);
