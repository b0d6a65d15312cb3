import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { literalFirstValues } from '../../../language/literal-values.ts';
import { draftSource } from '../../../packs/editing/sources.ts';
import { stepYaml } from '../../../packs/editing/draft-files.ts';
import { languagesOf } from '../../../packs/editing/texts.ts';
import type { Source } from '../../../language/source.ts';
import { PACK_LIMITS } from '../../../packs/limits.ts';
import { ifStuck, STUCK_PROBLEM } from '../../../packs/stuck.ts';
import { asFields, asStrings, type Fields } from '../../../packs/unknown-values.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { Newest } from '../../../platform/newest.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { attempt, showDialog } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, notice, valueOf, withCode } from '../../../platform/ui/parts.ts';
import { t, tell } from '../../../platform/ui/settings.ts';
import { CancelledError } from '../../../platform/workers/job-runner.ts';
import { sandboxRunner } from '../../../runs/browser/sandbox-runner.ts';
import { aspectText } from '../../../steps/checks/same/form-words.ts';
import { ASPECTS, type Aspect } from '../../../steps/code/case-inputs.ts';
import type { CaseInput, Outcome } from '../../../steps/code/outcome.ts';
import { demandsView } from '../../../steps/demands/demands-view.ts';
import type { StepJobs } from '../../../steps/jobs.ts';
import { tick } from '../../../steps/kit/forms/controls.ts';
import { textBox } from '../../../steps/kit/forms/text-box.ts';
import type { Draft } from '../draft.ts';
import { stepFilesOf } from '../model/step-files.ts';
import { caseText as words } from '../words/cases.ts';
import { checksIn } from '../model/step-files.ts';
import { aspectsShown, fieldsOfCase, flawOf, withCases, writtenCases } from './case-checks.ts';
import { suggestRows } from './suggest.ts';
import { ownValues, readRow, whatCanVary, type Varying } from './varying.ts';

const jobs = sandboxRunner<StepJobs>();
const TYPING_PAUSE_MS = 300;
const SUGGESTED = { visible: 2, hidden: 3 };

/** One row that the teacher wrote, and what the solution makes of it. */
interface TriedCase {
  readonly row: string;
  readonly isHidden: boolean;
  readonly input?: CaseInput;
  readonly outcomes?: ReadonlyMap<Locale, Outcome>;
  readonly error?: Phrase;
}

const rowsIn = (text: string): string[] =>
  text
    .split('\n')
    .map((row) => row.trim())
    .filter(Boolean);

function nameOf(varying: Varying): string {
  if (varying.kind === 'function') return t(words.argumentsOf, { name: varying.name });
  return t(varying.kind === 'lines' ? words.typedLines : words.variables);
}

/** The teacher says what varies and gives values. The solution gives each case its result. */
@customElement('ap-case-maker')
export class ApCaseMaker extends ApElement {
  @property({ attribute: false }) draft!: Draft;
  @property({ attribute: false }) stepId = '';
  /** What the teacher last typed for the solution's `Citeste`. */
  @property({ attribute: false }) typed: readonly string[] = [];
  @property({ attribute: false }) close!: () => void;
  @state() private varying?: Varying;
  @state() private rows = { visible: '', hidden: '' };
  @state() private points = '';
  @state() private ignored: readonly Aspect[] = [];
  @state() private tried: readonly TriedCase[] = [];
  /** The results on show are those of earlier rows. */
  @state() private isRunning = false;
  private offered: readonly Varying[] = [];
  private readonly runs = new Newest();

  private get checks(): Fields[] {
    return checksIn(this.draft.files, stepYaml(this.stepId));
  }

  private solution(language = this.draft.language): Source {
    const step = stepFilesOf(this.draft.files, this.stepId);
    return draftSource(this.draft.files, step, step.solution, language);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { checks } = this;
    const known = literalFirstValues(this.solution().text);
    const changed = checks.map((check) => Object.keys(asFields(check.with)));
    const names = changed.find((each) => each.length > 0 && each.every((name) => known.has(name)));
    this.offered = whatCanVary(this.solution()).map((each) =>
      each.kind === 'variables' && names ? { ...each, names } : each,
    );
    const first = this.offered.find((each) => writtenCases(checks, each).length > 0) ?? this.offered[0];
    if (first) this.choose(first);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.runs.cancel();
  }

  override render(): unknown {
    const { varying, offered, tried, isRunning } = this;
    if (!varying) return notice('info', withCode(t(words.nothingVaries)));
    const box = (name: 'visible' | 'hidden'): unknown =>
      textBox(t(words[name]), this.rows[name], (text) => this.write({ ...this.rows, [name]: text }), {
        rows: 4,
        isCode: true,
        help: t(words[`${name}Help`]),
      });
    const problem = this.problem();
    const isReady = !problem && !isRunning && tried.length > 0 && tried.every(({ error }) => !error);
    const setPoints = (text: string): void => {
      this.points = text;
    };
    return html`<div class="stack">
      <label class="labelled"
        ><span>${t(words.whatVaries)}</span>
        <select
          class="field"
          @change=${(event: Event) => this.choose(offered[Number(valueOf(event))] ?? varying)}
        >
          ${offered.map((each, index) => html`<option value=${index} .selected=${nameOf(each) === nameOf(varying)}>${nameOf(each)}</option>`)}
        </select></label
      >
      ${varying.kind === 'variables' ? this.renderVariables(varying.names) : nothing}
      <p>${withCode(this.howToWrite(varying))}</p>
      <div class="studio-case-rows">${box('visible')}${box('hidden')}</div>
      ${this.renderAspects()}
      <div role="status">${problem && notice('warning', withCode(problem))}</div>
      <ul class="plain-list studio-cases" aria-label=${t(words.results)} aria-busy=${isRunning}>
        ${isRunning && tried.length === 0 ? html`<li class="muted">${t(words.running)}</li>` : tried.map((one) => this.renderCase(one))}
      </ul>
      <div class="row studio-case-end">
        ${textBox(t(words.points), this.points, setPoints)}<span class="grow"></span>
        ${button(t(words.save), () => this.save(varying), { look: 'primary', disabled: !isReady })}
      </div>
    </div>`;
  }

  private howToWrite(varying: Varying): string {
    if (varying.kind === 'lines') return t(words.howToType);
    const names = varying.kind === 'variables' ? varying.names : varying.parameters;
    return t(words.howToWrite, { names: names.join(', ') });
  }

  private renderVariables(chosen: readonly string[]): unknown {
    const all = [...literalFirstValues(this.solution().text).keys()];
    const one = (name: string): unknown => {
      const toggle = (isOn: boolean): void =>
        this.choose({
          kind: 'variables',
          names: all.filter((each) => (each === name ? isOn : chosen.includes(each))),
        });
      return tick(`\`${name}\``, chosen.includes(name), toggle, chosen.join() === name);
    };
    return html`<fieldset class="studio-ticks">
      <legend>${t(words.whichVariables)}</legend>
      ${all.map(one)}
    </fieldset>`;
  }

  private get shown(): Aspect[] {
    return aspectsShown(this.tried.flatMap(({ outcomes }) => [...(outcomes?.values() ?? [])]));
  }

  private get aspects(): Aspect[] {
    return this.shown.filter((aspect) => !this.ignored.includes(aspect));
  }

  private renderAspects(): unknown {
    const { shown, ignored } = this;
    if (this.varying?.kind === 'function' || (shown.length < 2 && this.aspects.length === shown.length))
      return nothing;
    const one = (aspect: Aspect): unknown =>
      tick(t(aspectText[aspect]), !ignored.includes(aspect), (isOn) => {
        this.ignored = isOn ? ignored.filter((other) => other !== aspect) : [...ignored, aspect];
      });
    return html`<fieldset class="studio-ticks">
      <legend>${t(words.demanded)}</legend>
      ${shown.map(one)}
    </fieldset>`;
  }

  private renderCase(one: TriedCase): unknown {
    const { row, isHidden, error, outcomes } = one;
    const { language } = this.draft;
    const content = error
      ? html`<p class="studio-error"><code>${row}</code> ${withCode(tell(error))}</p>`
      : demandsView(this.fieldsOf(one), { language, outcomes: [outcomes?.get(language)] });
    return html`<li>
      <b class="small">${t(isHidden ? words.isHidden : words.isVisible)}</b>
      <div class="grow">${content}</div>
    </li>`;
  }

  private fieldsOf({ input = {}, outcomes }: TriedCase): Fields {
    return fieldsOfCase(
      input,
      languagesOf(this.draft.files),
      (language) => outcomes?.get(language) as Outcome,
      this.aspects,
    );
  }

  private get pointsEach(): number | undefined {
    return this.points.trim() ? Number(this.points.replace(',', '.')) : undefined;
  }

  private get isTooMany(): boolean {
    const { checks, varying, rows } = this;
    const others = checks.length - (varying ? writtenCases(checks, varying).length : 0);
    return others + rowsIn(`${rows.visible}\n${rows.hidden}`).length > PACK_LIMITS.checks;
  }

  /** What stands in the way of all the cases, and not of one. */
  private problem(): string | undefined {
    const { pointsEach = 1, tried, varying } = this;
    if (this.isTooMany) return t(words.tooMany, { most: PACK_LIMITS.checks });
    if (!(pointsEach >= 0.01 && pointsEach <= PACK_LIMITS.points))
      return t(words.badPoints, { most: PACK_LIMITS.points });
    if (varying?.kind === 'function' || this.aspects.length > 0 || !tried.some(({ error }) => !error))
      return undefined;
    return t(this.shown.length > 0 ? words.nothingDemanded : words.showsNothing);
  }

  /** Starts from the cases that the step has, and suggests the sort that it lacks. */
  private choose(varying: Varying): void {
    const { checks } = this;
    const old = writtenCases(checks, varying);
    const typed = [this.typed, ...checks.map(({ lines }) => asStrings(lines))].find(
      ({ length }) => length > 0,
    );
    const own = varying.kind === 'lines' ? typed : ownValues(this.solution().text, varying);
    const suggested = own ? suggestRows(varying, own, SUGGESTED.visible + SUGGESTED.hidden, Math.random) : [];
    const fresh = suggested.filter((row) => !old.some((each) => each.row === row));
    const rowsOf = (isHidden: boolean, count: number): string => {
      const written = old.filter((each) => each.isHidden === isHidden).map(({ row }) => row);
      return (written.length > 0 ? written : fresh.splice(0, count)).join('\n');
    };
    this.varying = varying;
    this.tried = [];
    this.ignored =
      old.length > 0 ? ASPECTS.filter((aspect) => old.every(({ check }) => check[aspect] === undefined)) : [];
    this.write({ visible: rowsOf(false, SUGGESTED.visible), hidden: rowsOf(true, SUGGESTED.hidden) });
  }

  private write(rows: typeof this.rows): void {
    this.rows = rows;
    this.isRunning = true;
    this.runs.beginAfter(TYPING_PAUSE_MS, (signal) =>
      attempt(() =>
        this.tryRows(signal).catch((error: unknown) => {
          if (!(error instanceof CancelledError)) throw error;
        }),
      ),
    );
  }

  private async tryRows(signal: AbortSignal): Promise<void> {
    const { varying, rows } = this;
    const all = [
      ...rowsIn(rows.visible).map((row) => ({ row, isHidden: false })),
      ...rowsIn(rows.hidden).map((row) => ({ row, isHidden: true })),
    ];
    const tried: TriedCase[] = [];
    for (const one of varying && !this.isTooMany ? all : []) {
      const reading = readRow(varying as Varying, one.row, this.solution().text);
      const isRepeated = tried.some(
        ({ input }) => input && JSON.stringify(input) === JSON.stringify(reading.input),
      );
      if (isRepeated) tried.push({ ...one, error: phrase(words.repeated) });
      else tried.push({ ...one, ...reading, ...(reading.input && (await this.run(reading.input, signal))) });
    }
    if (signal.aborted) return;
    this.tried = tried;
    this.isRunning = false;
  }

  private async run(input: CaseInput, signal: AbortSignal): Promise<Pick<TriedCase, 'outcomes' | 'error'>> {
    const outcomes = new Map<Locale, Outcome>();
    const bySource = new Map<string, Outcome>();
    for (const language of languagesOf(this.draft.files)) {
      const source = this.solution(language);
      const key = JSON.stringify(source);
      const outcome =
        bySource.get(key) ??
        (await jobs.run('outcome', { source, input }, { signal }).catch(ifStuck(undefined)));
      const error = outcome ? flawOf(input, outcome) : STUCK_PROBLEM.what;
      if (!outcome || error) return { error };
      bySource.set(key, outcome);
      outcomes.set(language, outcome);
    }
    return { outcomes };
  }

  private save(varying: Varying): void {
    const cases = this.tried.map((one) => ({ ...one, fields: this.fieldsOf(one) }));
    this.draft.change((files) => withCases(files, stepYaml(this.stepId), varying, cases, this.pointsEach));
    this.close();
    toast(t(words.saved, { count: cases.length }));
  }
}

export function showCaseMaker(draft: Draft, stepId: string, typed: readonly string[] = []): void {
  showDialog(
    t(words.title),
    (close) =>
      html`<ap-case-maker .draft=${draft} .stepId=${stepId} .typed=${typed} .close=${close}></ap-case-maker>`,
    'wide',
  );
}
