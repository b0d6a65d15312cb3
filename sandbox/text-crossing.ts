import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten';

/**
 * Carries texts into and out of the engine, whole. Its bindings use C strings in UTF-8, which end at a NUL, drop a
 * leading byte order mark and spoil half a surrogate pair. Such a text crosses as JSON, which escapes or quotes them.
 */
export class TextCrossing {
  private readonly parse: QuickJSHandle;
  private readonly stringify: QuickJSHandle;

  /** To be made before the program runs, since that may change `JSON`. */
  constructor(private readonly context: QuickJSContext) {
    const json = context.getProp(context.global, 'JSON');
    this.parse = context.getProp(json, 'parse');
    this.stringify = context.getProp(json, 'stringify');
    json.dispose();
  }

  toGuest(text: string): QuickJSHandle {
    const { context } = this;
    if (!text.includes('\0') && !/\p{Surrogate}/u.test(text)) return context.newString(text);
    const json = context.newString(JSON.stringify(text));
    return json.consume((handle) => this.convert(this.parse, handle)) ?? context.newString(text);
  }

  fromGuest(handle: QuickJSHandle): string {
    const { context } = this;
    const text = context.getString(handle);
    const length = context.getProp(handle, 'length').consume((value) => context.getNumber(value));
    if (text.length === length && !text.includes('\uFFFD')) return text;
    const json = this.convert(this.stringify, handle)?.consume((value) => context.getString(value));
    return json ? (JSON.parse(json) as string) : text;
  }

  dispose(): void {
    this.parse.dispose();
    this.stringify.dispose();
  }

  /** Gives nothing when the run is being stopped, or has no memory or stack left. */
  private convert(converter: QuickJSHandle, value: QuickJSHandle): QuickJSHandle | undefined {
    const result = this.context.callFunction(converter, this.context.undefined, value);
    if (!result.error) return result.value;
    result.dispose();
    return undefined;
  }
}
