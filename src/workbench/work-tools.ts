import { html, nothing, type TemplateResult } from 'lit';
import {
  Boxes,
  Bug,
  Download,
  CircleDot,
  Gamepad2,
  History,
  MessageSquareCode,
  Play,
  RotateCcw,
  Search,
  Share2,
  Square,
  Swords,
  WandSparkles,
} from 'lucide';
import { appText } from '../platform/ui/words/app.ts';
import { debuggerButtonText } from './words/debugger-buttons.ts';
import { workbenchText } from './words/workbench.ts';
import { attempt } from '../platform/ui/dialog.ts';
import { menu, type MenuItem } from '../platform/ui/menu.ts';
import { button } from '../platform/ui/parts.ts';
import { t } from '../platform/ui/settings.ts';
import { openVersions } from './open-versions.ts';
import { startOver } from './replace-work.ts';
import type { WorkSession } from './work-session.ts';
import { sendProgram } from './senders.ts';

function debugButton(session: WorkSession): TemplateResult {
  const toggle = (): unknown => (session.debugging ? session.debugger.leave() : session.debug());
  return button(t(debuggerButtonText.open), toggle, {
    icon: Bug,
    pressed: !!session.debugging,
    look: 'optional-label',
  });
}

function objectBenchButton(session: WorkSession): TemplateResult {
  const isShown = !!session.objectBench && !session.debugging;
  const toggle = (): unknown => (isShown ? session.leaveObjectBench() : session.openObjectBench());
  return button(t(workbenchText.objects), toggle, {
    icon: Boxes,
    pressed: isShown,
    look: 'optional-label opens-objects',
  });
}

export function runButtons(session: WorkSession, look = 'primary'): TemplateResult {
  const title = t(workbenchText.runShortcut);
  const hasObjects = session.surroundings.language === 'pseudo';
  const crowded = hasObjects ? 'beside-objects' : '';
  return html`${button(t(workbenchText.run), () => session.run(), { icon: Play, look: `run ${crowded} ${look}`, title })}
  ${button(t(workbenchText.stop), () => session.runner.stop(), { icon: Square, look: `stop ${crowded}`, disabled: !session.runner.isRunning, title })}
  ${session.content.source ? [hasObjects ? objectBenchButton(session) : nothing, debugButton(session)] : nothing}`;
}

export function share(session: WorkSession): Promise<void> {
  return sendProgram((ways) => ways.share(session));
}

function codeTools(session: WorkSession): MenuItem[] {
  const isJavaScript = session.surroundings.language !== 'pseudo';
  const format = (): Promise<void> => attempt(async () => session.editor?.format());
  const save = (): Promise<void> =>
    attempt(async () => {
      const { downloadProgram } = await import('./download-program.ts');
      await downloadProgram(session.autosave.name, session.source);
    });
  return [
    ...(isJavaScript ? [{ label: t(workbenchText.format), icon: WandSparkles, act: format }] : []),
    { label: t(workbenchText.find), icon: Search, act: () => session.editor?.find() },
    { label: t(workbenchText.comment), icon: MessageSquareCode, act: () => session.editor?.toggleComment() },
    {
      label: t(debuggerButtonText.breakpoint),
      icon: CircleDot,
      act: () => session.editor?.toggleBreakpoint(),
    },
    {
      label: t(appText.playWithFriend),
      icon: Swords,
      act: () =>
        sendProgram((ways) =>
          ways.playWithFriend({ title: session.autosave.name, source: session.source }, session.autosave.id),
        ),
    },
    { label: t(workbenchText.share), icon: Share2, act: () => share(session) },
    { label: t(workbenchText.download), icon: Download, act: save },
    {
      label: t(workbenchText.exportGame),
      icon: Gamepad2,
      act: () => sendProgram((ways) => ways.exportGame(session)),
    },
  ];
}

export function toolsMenu(
  session: WorkSession,
  more: readonly MenuItem[] = [],
  hasCode = true,
): TemplateResult {
  const { start } = session;
  return menu(t(workbenchText.tools), [
    ...(hasCode ? codeTools(session) : []),
    { label: t(workbenchText.versions), icon: History, act: () => openVersions(session) },
    ...more,
    ...(start
      ? [{ label: t(workbenchText.reset), icon: RotateCcw, act: () => startOver(session, start) }]
      : []),
  ]);
}
