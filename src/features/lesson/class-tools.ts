type ClassTools = typeof import('../../steps/class-table/view/class-step.ts');

/** Set before a step with a class table is drawn. No other step has to wait for it. */
export let classTools: ClassTools | undefined;

export async function loadClassTools(): Promise<void> {
  [classTools] = await Promise.all([
    import('../../steps/class-table/view/class-step.ts'),
    import('../../steps/class-table/view/ap-class-editor.ts'),
  ]);
}
