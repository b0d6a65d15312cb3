import type { QuickJSContext, QuickJSHandle, QuickJSRuntime } from 'quickjs-emscripten';
import type { Engine } from './engine.ts';
import { GUEST_SCRIPT, type FaultCause } from './fault.ts';
import type { Settings } from './guest/boot.ts';
import type { Host } from './guest/host.ts';
import type { LazyName } from './guest/lazy-loading.ts';
import { BOOT_SCRIPT, lazyScript } from './guest-scripts.ts';
import { GuestError, isStackOverflow } from './host-errors.ts';
import { LIMITS } from './limits.ts';
import { SUSPECT_LOOP, type Script } from './program.ts';
import type { Screen } from './screen.ts';
import { TextCrossing } from './text-crossing.ts';

type Primitive = string | number | boolean;
type HostMethod = (...values: Primitive[]) => Primitive | undefined;
type Entry = 'key' | 'click' | 'timer' | 'resume' | 'fail';

export interface RealmEvents {
  /** Called every few thousand steps. True stops the program, and it cannot catch that. */
  shouldInterrupt(): boolean;
  /** The engine failed in a way that the library inside it could not report. */
  broke(cause: FaultCause): void;
}

/** A fresh QuickJS world with the library in it. Only this and `TextCrossing` touch the engine's handles. */
export class Realm {
  private readonly runtime: QuickJSRuntime;
  private readonly context: QuickJSContext;
  private readonly exports: Record<Entry | 'display' | 'loopCounts', QuickJSHandle>;
  private readonly texts: TextCrossing;
  private hostFailure?: { readonly error: unknown };

  constructor(
    private readonly engine: Engine,
    host: Host,
    settings: Settings,
    private readonly events: RealmEvents,
  ) {
    this.runtime = engine.quickJs.newRuntime({ maxStackSizeBytes: LIMITS.stackBytes });
    this.context = this.runtime.newContext();
    const { context } = this;
    this.texts = new TextCrossing(context);
    const boot = context.evalCode(BOOT_SCRIPT, GUEST_SCRIPT, { type: 'global' }).unwrap();
    const given = [this.hostObject(host), context.newString(JSON.stringify(settings)), this.lazyEvaluator()];
    const booted = context.callFunction(boot, context.undefined, given).unwrap();
    const take = (name: string): QuickJSHandle => context.getProp(booted, name);
    this.exports = {
      key: take('key'),
      click: take('click'),
      timer: take('timer'),
      resume: take('resume'),
      fail: take('fail'),
      display: take('display'),
      loopCounts: take('loopCounts'),
    };
    for (const handle of [boot, booted, ...given]) handle.dispose();
    this.runtime.setInterruptHandler(() => this.shouldInterrupt());
  }

  runScript({ name, code }: Script): void {
    this.guard(() => {
      const result = this.context.evalCode(code, name, { type: 'global' });
      if (result.error) this.report(result.error);
      result.dispose();
    });
  }

  /** The text that an expression gives, or nothing if it fails. */
  evaluate(code: string): string | undefined {
    let text: string | undefined;
    this.guard(() => {
      const result = this.context.evalCode(code, GUEST_SCRIPT, { type: 'global' });
      if (!result.error) text = String(this.fromGuest(result.value));
      result.dispose();
    });
    return text;
  }

  runProbe(code: string, hear: (topic: string, text: string) => string): void {
    this.guard(() => {
      const { context } = this;
      const listener = this.hostFunction('hear', (topic, text) => hear(String(topic), String(text)));
      const probe = context.evalCode(code, 'probe', { type: 'global' });
      const result = probe.error ? probe : context.callFunction(probe.value, context.undefined, listener);
      if (result.error) this.report(result.error);
      for (const handle of new Set([listener, probe, result])) handle.dispose();
    });
  }

  call(entry: Entry, ...values: Primitive[]): void {
    this.guard(() => {
      const handles = values.map((value) => this.toGuest(value));
      const result = this.context.callFunction(this.exports[entry], this.context.undefined, handles);
      if (result.error) this.report(result.error);
      for (const handle of [result, ...handles]) handle.dispose();
    });
  }

  /** Runs some of the promise callbacks that are waiting. False when there was none. */
  runJobs(): boolean {
    if (this.engine.spoiled || !this.runtime.hasPendingJob()) return false;
    this.guard(() => this.runtime.executePendingJobs(100).dispose());
    return true;
  }

  readScreen(): Screen {
    const { context } = this;
    const { display } = this.exports;
    const bytes = context.getProp(display, 'buffer').consume((buffer) => context.getArrayBuffer(buffer));
    const points = bytes.value.slice();
    bytes.dispose();
    const width = this.readNumber(display, 'width');
    return { width, height: points.length / width, points };
  }

  readLoopCounts(length: number): number[] {
    return Array.from({ length }, (_, index) => this.readNumber(this.exports.loopCounts, index));
  }

  suspectLoop(loop: number): void {
    const { context } = this;
    context.newNumber(loop).consume((value) => context.setProp(context.global, SUSPECT_LOOP, value));
  }

  dispose(): void {
    if (!this.engine.isReusable) return;
    try {
      for (const handle of Object.values(this.exports)) handle.dispose();
      this.texts.dispose();
      this.context.dispose();
      this.runtime.dispose();
    } catch {
      this.engine.spoiled = true;
    }
  }

  private readNumber(owner: QuickJSHandle, key: string | number): number {
    return this.context.getProp(owner, key).consume((value) => this.context.getNumber(value));
  }

  private report(error: QuickJSHandle): void {
    if (this.shouldInterrupt()) return;
    const result = this.context.callFunction(this.exports.fail, this.context.undefined, error);
    if (result.error && !this.hostFailure) {
      this.events.broke({ kind: this.engine.wasRefusedMemory ? 'memory' : 'recursion' });
    }
    result.dispose();
  }

  /**
   * Calls into the engine. A program can make the host throw in two ways: by leaving no memory, and by nesting
   * data or source until the host's stack overflows. Any other exception is our own fault, and is thrown on.
   */
  private guard(work: () => void): void {
    if (this.engine.spoiled) return;
    try {
      work();
      if (this.hostFailure) throw this.hostFailure.error;
    } catch (error) {
      this.engine.spoiled = true;
      if (this.engine.wasRefusedMemory) this.events.broke({ kind: 'memory' });
      else if (isStackOverflow(error)) this.events.broke({ kind: 'nesting' });
      else throw error;
    }
  }

  /**
   * Answers a call from the engine, which would pass an exception to the program as an error of its own.
   * It is kept for `guard` instead, and the program is interrupted.
   */
  private serve<Result>(work: () => Result): Result | undefined {
    if (this.hostFailure) return undefined;
    try {
      return work();
    } catch (error) {
      if (error instanceof GuestError) throw error;
      this.hostFailure = { error };
      return undefined;
    }
  }

  private shouldInterrupt(): boolean {
    return this.serve(() => this.events.shouldInterrupt()) ?? true;
  }

  private hostObject(host: Host): QuickJSHandle {
    const { context } = this;
    const object = context.newObject();
    for (const [name, method] of Object.entries(host) as [string, HostMethod][]) {
      this.hostFunction(name, method).consume((handle) => context.setProp(object, name, handle));
    }
    return object;
  }

  private lazyEvaluator(): QuickJSHandle {
    const { context } = this;
    return context.newFunction('evaluate', (name) =>
      this.serve(() => {
        const code = lazyScript(context.getString(name) as LazyName);
        return context.evalCode(code, GUEST_SCRIPT, { type: 'global' });
      }),
    );
  }

  private hostFunction(name: string, method: HostMethod): QuickJSHandle {
    return this.context.newFunction(name, (...handles) =>
      this.serve(() => this.toGuest(method(...handles.map((handle) => this.fromGuest(handle))))),
    );
  }

  private toGuest(value: Primitive | undefined): QuickJSHandle {
    if (typeof value === 'string') return this.texts.toGuest(value);
    if (typeof value === 'number') return this.context.newNumber(value);
    if (value === undefined) return this.context.undefined;
    return value ? this.context.true : this.context.false;
  }

  private fromGuest(handle: QuickJSHandle): Primitive {
    const type = this.context.typeof(handle);
    if (type === 'number') return this.context.getNumber(handle);
    if (type === 'boolean') return this.context.getNumber(handle) === 1;
    return type === 'string' ? this.texts.fromGuest(handle) : '';
  }
}
