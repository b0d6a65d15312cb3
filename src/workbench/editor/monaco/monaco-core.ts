// Monaco without its features: the first of the two parts in which it starts.
import 'monaco-editor/editor';
