import '../../../platform/polyfills.ts';
import 'monaco-editor/editor/editor.worker';
