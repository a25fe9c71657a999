/// <reference lib="es2022.intl" />

/** Text is measured as the server does it (players/text.py): as a person sees it, and in bytes. */

export const MAX_NAME = 16;

const BYTES_A_CHARACTER = 16;

/** The longest start of a text that fits a limit. */
export function clipText(text: string, limit: number): string {
  // Firefox before 125 cannot split text so. There the server alone counts the characters.
  const canCount = 'Segmenter' in Intl;
  const parts = canCount ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment) : [...text];
  let bytes = 0;
  return parts
    .slice(0, canCount ? limit : undefined)
    .filter((part) => (bytes += new TextEncoder().encode(part).length) <= limit * BYTES_A_CHARACTER)
    .join('');
}

/** An attachment in place of `maxlength`, which counts one emoji as up to eleven. */
export function limitText(limit: number) {
  return (field: HTMLInputElement | HTMLTextAreaElement) => {
    function clip(event: Event) {
      // Pinyin that is still being typed is longer than the characters that it will become.
      if ((event as InputEvent).isComposing) return;
      const clipped = clipText(field.value, limit);
      if (clipped === field.value) return;
      field.value = clipped;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }
    const types = ['input', 'compositionend'];
    types.forEach((type) => field.addEventListener(type, clip));
    return () => types.forEach((type) => field.removeEventListener(type, clip));
  };
}
