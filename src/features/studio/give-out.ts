import { html, nothing } from 'lit';
import { Download } from 'lucide';
import { encodePackLink, packFileName, teacherFileName, writePackFile } from '../../packs/pack-file.ts';
import type { Pack, PackFiles } from '../../packs/pack.ts';
import { hasTeacherNotes, withoutTeacherNotes } from '../../packs/teacher-notes/file.ts';
import { showDialog } from '../../platform/ui/dialog.ts';
import { download } from '../../platform/ui/files.ts';
import { button, notice } from '../../platform/ui/parts.ts';
import { qrCode } from '../../platform/ui/qr-code.ts';
import { fullAddress, isLocalAddress } from '../../platform/ui/address.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { linkField } from '../../workbench/link-field.ts';
import './ap-test-file.ts';
import { classroomLink } from './classroom-link.ts';
import { giveOutText } from './words/give-out.ts';
import { provingText } from './words/proof.ts';
import { readPackOrRefuse } from '../../steps/read-pack.ts';

function linkView(files: PackFiles): unknown {
  const data = encodePackLink(files);
  if (!data) return html`<p class="muted">${t(giveOutText.tooBigForLink)}</p>`;
  const link = fullAddress('add', data);
  return html`${isLocalAddress() ? notice('warning', t(giveOutText.localLink)) : nothing}${linkField(link, { isMain: false })}
  ${qrCode(link, t(giveOutText.qrCode)) ?? html`<p class="muted">${t(giveOutText.tooBigForCode)}</p>`}`;
}

function colleagueView(pack: Pack, files: PackFiles): unknown {
  const save = (): void => download(teacherFileName(pack, locale.value), writePackFile(files));
  return html`<h3>${t(giveOutText.forColleague)}</h3>
    <p>${t(giveOutText.notesLeftOut)}</p>
    ${button(t(giveOutText.downloadWithNotes), save, { icon: Download })}`;
}

/** Throws a `UserError` for a pack that cannot be read. */
export function showGiveOut(files: PackFiles, isRaised: boolean, guessable = 0): void {
  const pack = readPackOrRefuse(files);
  const save = (): void =>
    download(packFileName(pack, locale.value), writePackFile(withoutTeacherNotes(files)));
  const versionText = isRaised ? giveOutText.raisedVersion : giveOutText.version;
  const hasHidden = pack.steps.some(({ checks }) => checks.some(({ hidden }) => hidden));
  showDialog(
    t(giveOutText.giveOut),
    () =>
      html`${notice('info', t(versionText, { version: pack.version }))}
        ${hasHidden ? notice('warning', t(giveOutText.holdsSecrets)) : nothing}
        ${guessable > 0 ? notice('warning', t(provingText.guessable, { count: guessable })) : nothing}
        ${classroomLink.value?.giveView(files)}
        <h3>${t(giveOutText.asFile)}</h3>
        <p>${t(giveOutText.asFileHelp)}</p>
        ${button(t(giveOutText.downloadFile), save, { icon: Download, look: 'primary' })}
        <p class="muted small">${t(giveOutText.blockedByMail)}</p>
        <h3>${t(giveOutText.forTest)}</h3>
        <p>${t(giveOutText.forTestHelp)}</p>
        <ap-test-file .files=${files}></ap-test-file>
        <h3>${t(giveOutText.asLink)}</h3>
        ${linkView(files)} ${hasTeacherNotes(files) ? colleagueView(pack, files) : nothing}
        <h3>${t(giveOutText.inClassroom)}</h3>
        <p>${t(giveOutText.inClassroomHelp)}</p>
        <pre>aprinde serve --host 0.0.0.0 --packs DIR</pre>`,
  );
}
