import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';

const license = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    build: {
      // The terminal command runs the same bundle on the oldest Node that the project supports.
      target: 'node20.19',
      license,
      rolldownOptions: {
        input: { index: 'electron/main.ts', cli: 'electron/cli/main.ts', engine: 'electron/host/worker.ts' },
        // One flat folder, so that `import.meta.dirname` is the same in every chunk.
        output: { chunkFileNames: '[name]-[hash].js' },
        checks: { bundlerTimings: false },
      },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: 'electron/preload.ts', output: { format: 'cjs', entryFileNames: 'index.cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue()],
    build: {
      minify: true,
      license,
      chunkSizeWarningLimit: 1500,
      rolldownOptions: { input: 'renderer/index.html', checks: { bundlerTimings: false } },
    },
  },
});
