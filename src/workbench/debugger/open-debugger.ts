import './ap-debug-controls.ts';
import './ap-debug-screen.ts';
import './ap-debug-state.ts';
import './debugger.css';

export { Debugging } from './debugging.ts';
