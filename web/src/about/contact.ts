const ADDRESS = /(https?:\/\/[!-~]*[\w/]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+)/;

/** The operator's words, with each web or email address in them as a link. */
export function contactParts(contact: string): { text: string; link?: string }[] {
  return contact
    .split(ADDRESS)
    .map((text, index) =>
      index % 2 ? { text, link: /^https?:/.test(text) ? text : `mailto:${text}` } : { text },
    );
}
