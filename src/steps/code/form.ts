import { nothing } from 'lit';
import { flag, keys, names, tick, type Control } from '../kit/forms/controls.ts';
import { t } from '../../platform/ui/settings.ts';
import { codeFormText, codeOfferText } from './form-words.ts';
import { listing } from '../kit/forms/listing.ts';
import type { StepForm } from '../kit/step-form.ts';
import { programEditor } from '../kit/forms/program-controls.ts';
import { optionalMap, endsOf } from '../kit/forms/map-controls.ts';
import { asString } from '../../packs/unknown-values.ts';
import { sketchStep } from '../design/kind.ts';
import { FORMAT_WITH_POINT_BY_POINT, FORMAT_WITH_TEACHES } from '../../packs/limits.ts';
import type { Field } from '../kit/forms/field.ts';

/** YAML also writes it `False`. */
const hidesGoal = ({ value }: Field): boolean => /^(false|False|FALSE)$/.test(asString(value));

export const goal: Control = (field) => [
  tick(t(codeFormText.showsGoal), !hidesGoal(field), (isOn) => field.set(isOn ? undefined : false)),
  hidesGoal(field) ? nothing : keys(t(codeFormText.goalKeys))(field),
];

const teaches: Control = (field) => names(t(codeFormText.teaches))(field.inFormat(FORMAT_WITH_TEACHES));

const pointByPoint: Control = (field) =>
  flag(t(codeFormText.pointByPoint))(field.inFormat(FORMAT_WITH_POINT_BY_POINT));

/** A longer starter would fill the sheet, and is better read on the screen. */
const MOST_PRINTED_LINES = 20;
const LEAST_ANSWER_LINES = 5;

const filledLines = (text: string): number => text.split('\n').filter((line) => line.trim()).length;

export const stepForm: StepForm = {
  onPaper({ starter: { source }, solution }) {
    const isPrinted = source.trim() !== '' && source.trim().split('\n').length <= MOST_PRINTED_LINES;
    const toWrite = filledLines(solution.source) - filledLines(source);
    const lines = Math.min(Math.max(LEAST_ANSWER_LINES, toWrite + 2), MOST_PRINTED_LINES);
    return { given: isPrinted ? listing(source) : undefined, lines };
  },
  offers: [codeOfferText.code, { ...codeOfferText.pseudo, language: 'pseudo' }],
  runs: true,
  answerEditor: programEditor,
  settings: (editing) => ({
    goal,
    teaches,
    open: flag(t(codeFormText.open)),
    pointByPoint,
    map: optionalMap(t(codeFormText.stepMap), endsOf(editing)),
  }),
  projectStart: (earlier) =>
    earlier.some(({ kind }) => kind === sketchStep) ? codeFormText.fromDesign : undefined,
};
