// The deb and the AppImage cannot be built without downloads, so their settings go through the builder's own code.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../support/paths';

const require = createRequire(import.meta.url);
// The entry point first, as the builder's modules import each other in a circle.
require('app-builder-lib');
const { LinuxTargetHelper } = require('app-builder-lib/out/targets/LinuxTargetHelper');
const { default: FpmTarget } = require('app-builder-lib/out/targets/FpmTarget');
const { appimageChecksums } = require('app-builder-lib/out/toolsets/linux');

const metadata = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const config = parse(readFileSync(join(ROOT, 'build/electron-builder.yml'), 'utf8'));

test('the deb asks for sound and GBM, beside all that the builder asks for', () => {
  const usual = FpmTarget.prototype.getDefaultDepends('deb');
  expect(config.deb?.depends).toEqual(expect.arrayContaining([...usual, 'libgbm1', 'libasound2t64 | libasound2']));
});

test('the desktop entry has the name by which the window is known, and takes paths', async () => {
  const helper = new LinuxTargetHelper({
    config,
    info: { metadata },
    appInfo: { productName: metadata.productName, sanitizedProductName: metadata.productName },
    executableName: config.linux.executableName,
    fileAssociations: config.fileAssociations,
    platformSpecificBuildOptions: config.linux,
  });
  const name = helper.getDesktopFileName();
  expect(metadata.desktopName).toBe(`${name}.desktop`);
  const entry = await helper.computeDesktopEntry({ ...config.linux, ...config.deb });
  expect(entry).toContain(`\nStartupWMClass=${name}\n`);
  expect(entry).toMatch(/^Exec=".*" %F$/m);
});

test('the AppImage has a runtime that needs no libfuse2', () => {
  const staticRuntimes = Object.keys(appimageChecksums).filter((version) => version !== '0.0.0');
  expect(staticRuntimes).toContain(config.toolsets?.appimage);
});
