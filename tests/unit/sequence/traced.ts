import { traceRun } from '../../../src/runs/debug/trace-run.ts';
import { endsOf, messageLabel, objectLabel } from '../../../src/workbench/sequence/labels.ts';
import { Outline } from '../../../src/workbench/sequence/outline.ts';
import { sandbox } from '../support/run.ts';

export const SHOP = `CLASS Caisse:
  METHOD encaisse(prix):
    return prix * 2
CLASS Personne:
  CONSTRUCTOR Personne(nom):
    self.nom = nom
CLASS Marchand INHERITS Personne:
  CONSTRUCTOR Marchand(nom):
    super(nom)
    self.caisse = Caisse()
  METHOD prix(): return 3
  METHOD vend(client):
    return self.caisse.encaisse(self.prix())
marchand = Marchand("Ana")
marchand.vend(Personne("Bob"))`;

export function runOf(text, { inputs = [], ...source } = {}) {
  return { source: { text, language: 'pseudo', ...source }, recording: { seed: 1, inputs }, until: 5000 };
}

export const traced = (text, options) => traceRun(sandbox, runOf(text, options));

export const answers = (...choices) => choices.map((choice) => ({ kind: 'answer', choice, at: 0 }));

/** One line for each message: `>` for a call, and `<` for what came of it. */
export function written(trace, messages = new Outline(trace).messages({ depth: Infinity })) {
  return messages.map((message) => {
    const ends = endsOf(message).map((index) => objectLabel(trace.objects[index], 'en'));
    const [from, sign, to] = message.kind === 'call' ? [ends[0], '>', ends[1]] : [ends[1], '<', ends[0]];
    return `${from} ${sign} ${to}: ${messageLabel(message, 'en')}`;
  });
}

export const linesOf = async (text, options) => written(await traced(text, options));
