import { customElement, property } from 'lit/decorators.js';
import { Volume2, VolumeX } from 'lucide';
import { isHushed, wakeAudio } from '../../../platform/ui/audio.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { iconButton } from '../../../platform/ui/parts.ts';
import { setting, t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import type { Runner } from '../runner.ts';
import { Playlist } from './playlist.ts';
import './speaker.css';
import { Synthesiser } from './synthesiser.ts';
import { soundText } from './words.ts';

const sound = setting<'on' | 'off'>('sound', (stored) => (stored === 'off' ? 'off' : 'on'));

/** Plays a run's sounds for as long as it is in the page, and is their mute button. */
@customElement('ap-speaker')
export class ApSpeaker extends ApElement {
  @property({ attribute: false }) runner!: Runner;

  private readonly context = wakeAudio();
  private readonly synthesiser = new Synthesiser(this.context);
  private playlist = new Playlist();
  private followed?: { runner: Runner; starts: number; isRunning: boolean };
  private listening?: AbortController;

  constructor() {
    super();
    watch(this, () => this.runner);
    watch(this, () => sound);
    watch(this, () => isHushed);
    // The game keeps the keyboard.
    this.addEventListener('mousedown', (event) => event.preventDefault());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    const options = { signal: this.listening.signal, capture: true };
    const update = (): void => this.requestUpdate();
    // A game that started with no click, as from a link, is heard from the first one.
    for (const type of ['keydown', 'pointerup', 'touchend']) addEventListener(type, wakeAudio, options);
    this.context.addEventListener('statechange', update, options);
    document.addEventListener('visibilitychange', update, options);
    update();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    this.playlist.playOn(undefined);
  }

  protected override willUpdate(): void {
    const { runner, followed } = this;
    const { starts, isRunning, status, latest } = runner;
    const isSameRun = followed?.runner === runner && followed.starts === starts;
    this.followed = { runner, starts, isRunning };
    if (!isSameRun) {
      this.playlist.clear();
      this.playlist = new Playlist();
    }
    const isSilent =
      sound.value === 'off' || isHushed.value || runner.isSilent || document.hidden || !this.isConnected;
    const hasEndedWell =
      status === 'finished' && !latest.atBreakpoint && latest.problems.at(-1)?.severity !== 'error';
    if (!isRunning && !hasEndedWell) return this.playlist.clear();
    if (latest.sound && (isRunning || (isSameRun && followed.isRunning)))
      this.playlist.follow(latest.sound, isSilent);
    if (!isRunning) this.playlist.finish();
    this.playlist.playOn(isSilent || this.context.state !== 'running' ? undefined : this.synthesiser);
  }

  override render(): unknown {
    const isMuted = sound.value === 'off';
    const toggle = (): void => {
      sound.value = isMuted ? 'on' : 'off';
    };
    return iconButton(isMuted ? VolumeX : Volume2, t(soundText.mute), toggle, { pressed: isMuted });
  }
}
