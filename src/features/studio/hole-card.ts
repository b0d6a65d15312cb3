import { html, nothing } from 'lit';
import { Plus } from 'lucide';
import { parseKeyScript, writeKeyScript } from '../../../sandbox/key-script.ts';
import { screenFromRows } from '../../../sandbox/screen.ts';
import { provingText } from './words/proof.ts';
import type { Pack, Step } from '../../packs/pack.ts';
import { differingPoints } from '../../packs/screen-difference.ts';
import { stepYaml } from '../../packs/editing/draft-files.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { button, withCode } from '../../platform/ui/parts.ts';
import '../../workbench/stage/ap-led-screen.ts';
import { href } from '../../platform/ui/address.ts';
import { t, tell } from '../../platform/ui/settings.ts';
import type { Draft } from './draft.ts';
import { numberedTitle } from './fault-list.ts';
import { Field } from '../../steps/kit/forms/field.ts';
import { exerciseOf } from '../../steps/exercise.ts';
import type { Hole } from '../../packs/hole.ts';

function withWaitsJoined(keys: string): string {
  const { inputs, duration } = parseKeyScript(keys);
  return writeKeyScript(inputs, duration);
}

function screens({ expected, actual }: Hole): unknown {
  if (!expected || !actual) return nothing;
  const marks = differingPoints(expected, actual);
  const figure = (rows: readonly string[], label: string): unknown =>
    html`<figure>
      <ap-led-screen .screen=${screenFromRows(rows)} .marks=${marks} .label=${label}></ap-led-screen>
      <figcaption>${label}</figcaption>
    </figure>`;
  return html`<div class="studio-hole-screens">
    ${figure(expected, t(provingText.yours))}${figure(actual, t(provingText.broken))}
  </div>`;
}

function shareCheck(one: Hole, other: Hole): boolean {
  return one === other || (!!one.check && !!other.check && one.keys === other.keys);
}

/** One card for each missing check, since one check often closes many holes. */
export function holeCards(draft: Draft, pack: Pack, step: Step, holes: readonly Hole[]): unknown[] {
  if (holes.length === 0) return [];
  const fields = new Field(draft, stepYaml(step.id));
  const lines = exerciseOf(pack, step, pack.languages[0] ?? 'en').solution.source.split('\n');
  const card = (hole: Hole): unknown => {
    const { line, before, after, keys, check } = hole;
    const others = holes.filter((other) => shareCheck(other, hole)).length - 1;
    const change = after ? t(provingText.changed, { line, before, after }) : t(provingText.dropped, { line });
    return html`<li class="studio-hole">
      <div class="stack grow">
        <a href=${href('studio', draft.key, 'step', step.id, 'solution')}>${numberedTitle(draft, step.id)}</a>
        <p>${withCode(change)}</p>
        <pre>${highlight(lines[line - 1]?.trim() ?? before)}</pre>
        <p>
          ${withCode(keys ? t(provingText.differsAfter, { keys: withWaitsJoined(keys) }) : t(provingText.differsAtOnce))}
          ${hole.expected ? nothing : withCode(tell(hole.what))}
        </p>
        ${others > 0 ? html`<p class="muted small">${t(provingText.closesOthers, { count: others })}</p>` : nothing}
        ${check ? nothing : html`<p class="muted small">${t(provingText.checkByHand)}</p>`}
        <div class="row">
          ${check ? button(t(provingText.addCheck), () => fields.at('checks').add(check), { icon: Plus }) : nothing}
          ${button(t(provingText.leaveOpen), () => fields.at('open').set(true), { look: 'quiet' })}
        </div>
      </div>
      ${screens(hole)}
    </li>`;
  };
  return holes
    .filter((hole, index) => holes.findIndex((other) => shareCheck(other, hole)) === index)
    .map(card);
}
