import type { Driver } from './driver.ts';
import { Engine } from './engine.ts';
import { Machine, type MachineOptions } from './machine.ts';
import type { Program } from './program.ts';
import { passesRewindTrial } from './rewind-trial.ts';
import { WorkMeter, type OnWork } from './work-meter.ts';

interface EnginePool {
  readonly plain: Engine[];
  readonly rewinding: Engine[];
  /** Unknown until an engine that rewinds is first asked for. */
  canRewind?: boolean;
}

/** Lends engines to runs, and takes back those that a run has not used up. */
export class Sandbox {
  private pool: EnginePool = { plain: [], rewinding: [] };
  private allowance?: number;

  /** `onWork` is called again and again while a program runs: a sign of life for whoever waits. */
  constructor(
    private readonly wasm: WebAssembly.Module,
    private readonly onWork?: OnWork,
  ) {}

  /** The same sandbox with another allowance of steps between two waits: a small one for programs broken on purpose. */
  allowing(steps: number | undefined): Sandbox {
    return Object.assign(new Sandbox(this.wasm, this.onWork), { pool: this.pool, allowance: steps });
  }

  /** Where rewinding cannot be trusted, the engine is a plain one: it gives no snapshots, and runs are replayed. */
  async borrow({ rewinds = false } = {}): Promise<Engine> {
    const { pool } = this;
    if (rewinds && pool.canRewind !== false) {
      const engine = pool.rewinding.pop() ?? (await Engine.create(this.wasm, { rewinds }));
      pool.canRewind ??= passesRewindTrial(engine);
      if (pool.canRewind) return engine;
    }
    return pool.plain.pop() ?? Engine.create(this.wasm);
  }

  giveBack(engine: Engine): void {
    if (engine.isReusable) this.pool[engine.copier ? 'rewinding' : 'plain'].push(engine);
  }

  newMeter(): WorkMeter {
    return new WorkMeter(this.onWork, this.allowance);
  }

  /** Runs a program to its end, with limited work. */
  async play(program: Program, driver: Driver, options: MachineOptions): Promise<Machine> {
    const engine = await this.borrow();
    const machine = new Machine(engine, program, driver, { ...options, meter: this.newMeter() });
    machine.start();
    machine.dispose();
    this.giveBack(engine);
    return machine;
  }
}
