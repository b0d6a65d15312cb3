import { expect, type Page } from '@playwright/test';

/** Listens to all that the page sends to the loudspeaker, from its next load on. */
export async function listenTo(page: Page) {
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode) {
        window.ear ??= new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 });
        connect.call(this, window.ear);
      }
      return connect.call(this, target, ...rest);
    };
  });
  /** The loudest sample of the last fifth of a second, out of 1, and the strongest pitch to 20 Hz. */
  const hear = () =>
    page.evaluate(() => {
      const { ear } = window;
      if (!ear) return { peak: 0, hertz: 0 };
      const [samples, levels] = [new Float32Array(ear.fftSize), new Float32Array(ear.frequencyBinCount)];
      ear.getFloatTimeDomainData(samples);
      ear.getFloatFrequencyData(levels);
      const peak = Math.max(...samples.map(Math.abs));
      const hertz = (levels.indexOf(Math.max(...levels)) * ear.context.sampleRate) / ear.fftSize;
      return { peak, hertz: peak < 0.001 ? 0 : 20 * Math.round(hertz / 20) };
    });
  const expectPitch = (hertz: number) => expect.poll(async () => (await hear()).hertz).toBe(hertz);
  return { hear, expectPitch, expectSilence: () => expectPitch(0) };
}
