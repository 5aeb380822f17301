import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';

const SCHEME = 'headword';
export const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

/** The page has a scheme of its own because, under file:, 'self' would mean every file on the disk. */
export const PAGE_URL = new URL(developmentServer ?? `${SCHEME}://app/index.html`);

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const BUILT_FILE = /^\/((index|about)\.html|assets\/[\w-]+\.\w+)$/;
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

export function isPageUrl(text: string): boolean {
  const url = URL.parse(text);
  // The development server's live reload uses ws: on the same host.
  return url?.host === PAGE_URL.host && (url.protocol === PAGE_URL.protocol || Boolean(developmentServer));
}

/** Must be called before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const file = join(import.meta.dirname, '../renderer', pathname);
    const body = BUILT_FILE.test(pathname) ? await readFile(file).catch(() => null) : null;
    return new Response(body, {
      status: body ? 200 : 404,
      headers: {
        'Content-Type': CONTENT_TYPES[extname(pathname)] ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
