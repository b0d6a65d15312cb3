import { renewSandbox } from './run.ts';

// Files that share a process come in no fixed order, so none may be lent an engine that another has used.
renewSandbox();
