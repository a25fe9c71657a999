/** Finds our addresses in what people type, paste and send each other. */

/** An address without what a chat app or a person has added to its end, such as `。` or `，快来`. */
export function tidyAddress({ pathname, search, hash }: Pick<URL, 'pathname' | 'search' | 'hash'>): string {
  const path = /^\/(r\/\d{6}|c\/\d{10})(?!\d)/.exec(pathname) ?? /^[\w/-]*/.exec(pathname);
  return `${path?.[0]}${search}${/^#[\w-]+/.exec(hash)?.[0] ?? ''}`;
}

/** Where a room's, a circle's or a replay's code or link leads, with any words around it. */
export function addressIn(typed: string): string | null {
  const text = typed.normalize('NFKC');
  const link = /\/((?:r\/\d{6}|c\/\d{10})(?!\d)|[sik]\/[\w-]+(#\d+-\d)?|replay\/[\w-]+\/\d+(#\d+-\d)?)/.exec(
    text,
  );
  const replayCode = /(?:^|[^a-z\d])((?:[a-z\d]{4}[\s-]*){3}[a-z\d]{4})(?![a-z\d])/i.exec(text);
  const digits = /(?:^|\D)(\d{6}|\d{10})(?!\d)/.exec(text.replace(/[\s-]/g, ''));
  if (link) return link[0];
  // Four short English words look like a replay's code, but stand among other letters.
  if (replayCode && !/[a-z]/i.test(text.replace(replayCode[1], '')))
    return `/s/${replayCode[1].replace(/\s/g, '')}`;
  return digits && `/${digits[1].length === 6 ? 'r' : 'c'}/${digits[1]}`;
}
