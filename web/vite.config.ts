import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin, type Rollup } from 'vite';

/** The server sends a file's .br or .gz twin to a browser that takes it. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }) {
    for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
      if (!/\.(html|js|css|svg|webmanifest)$/.test(name)) continue;
      const path = join(dir, name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
      writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path)));
    }
  },
};

const WITH_THE_ROOM = /src\/(room\/Room|room\/Elsewhere|account\/News)\.svelte$/;

/**
 * Every visit fetches the room once its first screen is up. Left alone, the parts that it shares with other
 * screens would be some fifty files, and each request costs about 1 kB.
 */
const manualChunks: Rollup.GetManualChunk = (id, { getModuleInfo }) => {
  const neededBy = new Set([id]);
  for (const each of neededBy) getModuleInfo(each)?.importers.forEach((importer) => neededBy.add(importer));
  if ([...neededBy].some((each) => getModuleInfo(each)?.isEntry)) return null;
  return [...neededBy].some((each) => WITH_THE_ROOM.test(each)) ? 'room' : null;
};

export default defineConfig({
  plugins: [svelte(), precompress],
  build: {
    outDir: '../src/paiyou/server/client',
    emptyOutDir: true,
    target: ['chrome90', 'safari15.4', 'firefox98'],
    assetsInlineLimit: 0,
    rollupOptions: { output: { manualChunks, onlyExplicitManualChunks: true } },
  },
  server: { proxy: { '/api': { target: 'http://localhost:8888', ws: true } } },
});
