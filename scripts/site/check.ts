// What is wrong with a finished site.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';

const LARGEST_PAGE = 200_000;

/** Each page in a folder that is too large, and each link that leads nowhere. */
export function checkSite(folder: string): readonly string[] {
  const pages = new Map(globSync('**/*.html', { cwd: folder }).map((it) => [it, readFileSync(`${folder}/${it}`)]));
  return [...pages].flatMap(([page, bytes]) => {
    // A page in media/ is a source file, whose text may hold anything.
    const links = page.startsWith('media/') ? [] : (String(bytes).match(/(?<=<a href=")(?!\w+:)[^"]+/g) ?? []);
    const broken = [...new Set(links)].filter((link) => {
      const [path = '', anchor] = decodeURI(link).split('#');
      const target = path ? posix.join(posix.dirname(page), path) : page;
      const text = pages.get(target);
      return text ? anchor && !text.includes(` id="${anchor}"`) : !existsSync(`${folder}/${target}`);
    });
    return [
      ...(bytes.length > LARGEST_PAGE ? [`${page} has ${bytes.length} bytes, and may have ${LARGEST_PAGE}`] : []),
      ...broken.map((link) => `${page} links to ${link}, which does not exist`),
    ];
  });
}
