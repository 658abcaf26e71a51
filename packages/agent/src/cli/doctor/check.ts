/** What `doctor` found out about one thing. */
export interface Check {
  name: string;
  /** `note` is for what works in a lesser way, or is needed only for some uses. */
  status: 'ok' | 'note' | 'problem';
  detail: string;
  /** The command that fixes it. */
  fix?: string | undefined;
}

/** Packages whose names differ from their programs', for apt and for Homebrew. */
const PACKAGES: [programs: RegExp, apt: string, brew: string][] = [
  [/^(?:soffice|libreoffice)$/, 'libreoffice', '--cask libreoffice'],
  [/^pdf(?:to\w+|info|images|fonts|unite|separate)$/, 'poppler-utils', 'poppler'],
  [/^python3?$/, 'python3 python-is-python3', 'python'],
  [/^pip3?$/, 'python3-pip', 'python'],
  [/^(?:node|npm|npx)$/, 'nodejs npm', 'node'],
  [/^(?:magick|convert|identify)$/, 'imagemagick', 'imagemagick'],
  [/^ffprobe$/, 'ffmpeg', 'ffmpeg'],
  [/^tesseract$/, 'tesseract-ocr', 'tesseract'],
  [/^dot$/, 'graphviz', 'graphviz'],
  [/^rg$/, 'ripgrep', 'ripgrep'],
  [/^gs$/, 'ghostscript', 'ghostscript'],
];
const SAME_NAME = /^(?:git|gh|gcc|make|jq|curl|wget|zip|unzip|pandoc|qpdf|ffmpeg|chromium|ruby|perl|socat|sqlite3)$/;

/** The command that installs a program. For one that is not known here, it is the command that finds its package. */
export function installCommand(program: string): string {
  if (/^(?:pnpm|yarn|tsx)$/.test(program)) return `npm install -g ${program}`;
  const [, apt = SAME_NAME.exec(program)?.[0], brew = apt] =
    PACKAGES.find(([programs]) => programs.test(program)) ?? [];
  if (process.platform === 'darwin') return brew ? `brew install ${brew}` : `brew search ${program}`;
  return apt ? `sudo apt install ${apt}` : `apt search ${program}`;
}
