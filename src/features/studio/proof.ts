import { CancelledError } from '../../platform/workers/job-runner.ts';
import { ifStuck } from '../../packs/stuck.ts';
import type { Pack, PackFiles, PackIssue, Step } from '../../packs/pack.ts';
import { faultOf, faultsOfTexts, type DraftFault } from './model/faults.ts';
import { readablePart } from './model/readable-part.ts';
import { kindFaults } from '../../steps/prove-pack.ts';
import { sandboxRunner } from '../../runs/browser/sandbox-runner.ts';
import { Observable } from '../../platform/ui/signal.ts';
import type { Draft } from './draft.ts';
import type { StepJobs } from '../../steps/jobs.ts';
import { Newest } from '../../platform/newest.ts';
import { exerciseOf } from '../../steps/exercise.ts';
import type { Hole } from '../../packs/hole.ts';
import { proofRequest } from '../../packs/examples.ts';

const jobs = sandboxRunner<StepJobs>();

/** What trying one step has found. It holds for as long as the step stays as it was. */
interface Findings {
  readonly tried: string;
  issues?: readonly PackIssue[];
  guess?: string;
  holes?: readonly Hole[];
}

async function proveStep(pack: Pack, stepId: string, signal: AbortSignal): Promise<Partial<Findings>> {
  const issues = await jobs.run('prove', proofRequest(pack, stepId), { signal });
  return {
    issues,
    guess: issues.length > 0 ? undefined : await jobs.run('guess', { pack, stepId }, { signal }),
  };
}

/** The proving of one draft: first its faults, and then its holes. */
export class Proof extends Observable {
  private static readonly ofDrafts = new WeakMap<Draft, Proof>();

  phase: 'faults' | 'holes' | 'done' | 'stopped' = 'stopped';
  /** The share of the present phase that is done. */
  share = 0;
  /** The files that the findings are about. */
  files?: PackFiles;
  /** The steps that could be read. */
  pack?: Pack;
  isReadable = false;
  faults: readonly DraftFault[] = [];
  /** The steps whose proving the clock ended. Nothing is known of them, and the next run tries them again. */
  unproved: readonly Step[] = [];
  /** The same for the search for holes. */
  unsearched: readonly Step[] = [];
  isForGivingOut = false;

  private readonly findings = new Map<string, Findings>();
  private readonly runs = new Newest();

  static of(draft: Draft): Proof {
    const proof = Proof.ofDrafts.get(draft) ?? new Proof();
    Proof.ofDrafts.set(draft, proof);
    return proof;
  }

  /** No fault was found, and no step was left untried. */
  get isClear(): boolean {
    return this.faults.length === 0 && this.unproved.length === 0;
  }

  /** An answer that passes the step by repeating what its visible checks expect. */
  guessOf(step: Step): string | undefined {
    return this.findings.get(step.id)?.guess;
  }

  holesOf(step: Step): readonly Hole[] {
    return this.findings.get(step.id)?.holes ?? [];
  }

  async run(files: PackFiles): Promise<void> {
    const signal = this.runs.begin();
    const { pack, faults } = readablePart(files);
    this.files = files;
    this.pack = pack;
    this.unproved = [];
    this.unsearched = [];
    this.isReadable = faults.length === 0;
    this.faults = [...faults, ...faultsOfTexts(files)];
    this.show('faults', 0);
    try {
      // A step that is left out may be the one that uses what the others do not.
      const issues = pack && this.isReadable ? await kindFaults(files, pack) : [];
      if (signal.aborted) return;
      this.faults = [...this.faults, ...issues.map((issue) => faultOf(files, issue))];
      if (pack) await this.trySteps(files, pack, signal);
      this.show('done', 1);
    } catch (error) {
      if (error instanceof CancelledError) return;
      this.stop();
      throw error;
    }
  }

  /** Asks the page that proves to give the pack out, once it has found it sound. */
  askToGiveOut(): void {
    this.isForGivingOut = true;
    this.notify();
  }

  stop(): void {
    this.runs.cancel();
    this.isForGivingOut = false;
    if (this.phase !== 'done') this.show('stopped', 0);
  }

  private async trySteps(files: PackFiles, pack: Pack, signal: AbortSignal): Promise<void> {
    const steps = pack.steps.map((step) => ({ step, stepId: step.id, found: this.findingsOf(pack, step) }));
    for (const [index, { step, stepId, found }] of steps.entries()) {
      this.show('faults', index / steps.length);
      if (!found.issues) Object.assign(found, await proveStep(pack, stepId, signal).catch(ifStuck({})));
      if (found.issues)
        this.faults = [...this.faults, ...found.issues.map((issue) => faultOf(files, issue, stepId))];
      else this.unproved = [...this.unproved, step];
    }
    for (const [index, { step, stepId, found }] of steps.entries()) {
      const onProgress = (share: number): void => this.show('holes', (index + share) / steps.length);
      onProgress(0);
      if (found.issues?.length !== 0) continue;
      found.holes ??= await jobs
        .run('holes', { pack, stepId }, { signal, onProgress })
        .catch(ifStuck(undefined));
      if (!found.holes) this.unsearched = [...this.unsearched, step];
    }
  }

  private findingsOf(pack: Pack, step: Step): Findings {
    const tried = JSON.stringify([step, pack.languages.map((language) => exerciseOf(pack, step, language))]);
    const known = this.findings.get(step.id);
    const found = known?.tried === tried ? known : { tried };
    this.findings.set(step.id, found);
    return found;
  }

  private show(phase: Proof['phase'], share: number): void {
    this.phase = phase;
    this.share = share;
    this.notify();
  }
}
