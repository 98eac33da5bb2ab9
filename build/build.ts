// npm run build [-- main | renderer]
import { resolveConfig } from 'electron-vite';
import { build } from 'vite';
import { buildImage } from './image';

const [only] = process.argv.slice(2);
if (only !== undefined && only !== 'main' && only !== 'renderer')
  throw new Error('Name "main", "renderer" or nothing.');

const { config = {} } = await resolveConfig({ logLevel: 'warn' }, 'build', 'production');
if (only !== 'renderer') await Promise.all([build(config.main), build(config.preload), buildImage()]);
if (only !== 'main') await build(config.renderer);
