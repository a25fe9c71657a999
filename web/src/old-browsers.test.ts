/** The client must run in Chromium 90 and Safari 15.4. The build lowers syntax, but not what is listed here. */

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Each with a sample that it must find. TypeScript's `lib` also keeps out all of JavaScript after 2021. */
const TOO_NEW = [
  [/structuredClone|\$state\.snapshot/, 'structuredClone(view)'],
  [/\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with)\(/, 'tiles.at(-1)'],
  [/(Object|Map)\.(hasOwn|groupBy)\(|Promise\.withResolvers|Array\.fromAsync/, 'Object.hasOwn(a, b)'],
  [/AbortSignal\.(abort|any|timeout)|\.throwIfAborted|URL\.(canParse|parse)\(/, 'AbortSignal.timeout(5)'],
  [
    /\b(reportError|randomUUID|roundRect|checkVisibility|showPicker|startViewTransition)\(/,
    'pen.roundRect(0)',
  ],
  [/\b(requestSubmit|requestIdleCallback|showPopover|createConicGradient)\(/, 'form.requestSubmit()'],
  [/\.inert\b|\s(inert|popover|popovertarget)[=>]|\sonscrollend=/, '<div inert>'],
  [/\(\?<[=!]/, '/(?<!a)b/'],
  [/:(has|modal|user-invalid|popover-open)\b[(\s]|:nth-child\([^)]* of /, 'li:has(a) {'],
  [/@(container|layer|scope|property|starting-style)\b/, '@container (width > 0)'],
  [/\d(cq[whib]|cqmin|cqmax|[sl]v[wh]|dvw|r?lh)\b/, 'width: 5cqw'],
  [/\b(color-mix|oklch|oklab|light-dark)\(|\bsubgrid\b/, 'color: oklch(0 0 0)'],
  [/^(?!.*overflow: hidden;).*\n.*overflow(-[xy])?: clip;/m, 'a {\n  overflow: clip;'],
  [
    /^\s*(translate|rotate|scale|container-type|text-wrap): (?!number;)[^;\n]*;$|style:(translate|rotate|scale)\b/m,
    'scale: 2;',
  ],
  [/^(?!.*\dvh.*\n).*\n.*\ddvh/m, 'a {\n  height: 100dvh;'],
];

const sources = readdirSync('src', { recursive: true }).filter(
  (path) => /\.(ts|svelte|css)$/.test(path) && !path.endsWith('.test.ts'),
);

test.each(TOO_NEW.map(([feature, sample]) => [sample, feature]))(
  'no source has the likes of %j',
  (sample, feature) => {
    expect(sample).toMatch(feature);
    expect(sources.filter((path) => feature.test(readFileSync(`src/${path}`, 'utf8')))).toEqual([]);
  },
);
