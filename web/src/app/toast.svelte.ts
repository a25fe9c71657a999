import { Refusal } from '../protocol/api';
import { refusalText } from '../texts/refusals';

export const toast = $state({ text: '', hosted: false });

/** An effect for a screen that shows toasts in a place of its own, so that they do not float over it. */
export function hostToasts(): () => void {
  toast.hosted = true;
  return () => (toast.hosted = false);
}

let timer: ReturnType<typeof setTimeout>;

export function tell(text: string): void {
  toast.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.text = ''), 3000 + 40 * text.length);
}

/** For news that the screen already shows, but that an open dialog would hide. */
export function tellOverDialog(text: string): void {
  if (document.querySelector('dialog[open]')) tell(text);
}

export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) throw error;
  return refusalText(error.code);
}

/** Something that a tap starts. It runs once at a time, and a refusal is told to the player. */
export class Task {
  busy = $state(false);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await work();
    } catch (error) {
      tell(explain(error));
    } finally {
      this.busy = false;
    }
  }
}
