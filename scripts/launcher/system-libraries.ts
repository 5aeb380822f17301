import { step } from './processes.ts';

/** The packages that supply Electron's libraries. GTK's dependencies bring all that are not named here. */
const GTK = { debian: 'libgtk-3-0', fedora: 'gtk3' };
const OTHERS = [
  { libraries: /^lib(nss|nspr|smime)/, debian: 'libnss3', fedora: 'nss' },
  { libraries: /^libasound/, debian: 'libasound2', fedora: 'alsa-lib' },
  { libraries: /^libgbm/, debian: 'libgbm1', fedora: 'mesa-libgbm' },
  { libraries: /^libudev/, debian: 'libudev1', fedora: 'systemd-libs' },
];

/** The shared libraries that a Linux executable needs and this system lacks. */
export async function missingLibraries(executable: string): Promise<string[]> {
  const { stdout } = await step('ldd', [executable], { capture: true });
  // Electron brings its own FFmpeg, so without that it is the runtime that is damaged.
  return [...new Set(stdout.match(/\S+(?= => not found)/g))].filter((name) => name !== 'libffmpeg.so');
}

export function missingLibrariesAdvice(libraries: string[]): string {
  const packages = [
    ...new Set(libraries.map((name) => OTHERS.find((other) => other.libraries.test(name)) ?? GTK)),
  ];
  const debian = packages.map((names) => names.debian);
  return [
    `Electron needs system libraries that are missing here: ${libraries.join(', ')}.`,
    'Install them, then try again.',
    `  Debian, Ubuntu: sudo apt-get install ${debian.join(' ')}`,
    ...(debian.includes('libasound2') ? ['    (libasound2t64 from Debian 13 and Ubuntu 24.04 on)'] : []),
    `  Fedora: sudo dnf install ${packages.map((names) => names.fedora).join(' ')}`,
  ].join('\n');
}
