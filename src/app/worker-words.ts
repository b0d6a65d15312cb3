// These are in the Worker's script anyway. Imported first, they lie side by side in it, where gzip packs them better.
import.meta.glob('../language/{faults,mistakes}/words/*.ts', { eager: true });
