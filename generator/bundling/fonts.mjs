// Alegreya and Alegreya Sans for the web, in small subsets that a browser fetches as it needs them.
import { copy, fromPackage, readJson, write } from "./files.mjs";

const FAMILIES = { alegreya: "Alegreya", "alegreya-sans": "Alegreya Sans" };
const WEIGHTS = ["400", "700"];

export function webFonts(out) {
  const faces = [];
  for (const [slug, family] of Object.entries(FAMILIES)) {
    const ranges = readJson(fromPackage(`@fontsource/${slug}/unicode.json`));
    for (const weight of WEIGHTS) {
      for (const style of ["normal", "italic"]) {
        for (const [subset, range] of Object.entries(ranges)) {
          const file = `${slug}-${subset}-${weight}-${style}.woff2`;
          copy(fromPackage(`@fontsource/${slug}/files/${file}`), `${out}/${file}`);
          faces.push({ family, weight, style, range, file });
        }
      }
    }
  }
  write(`${out}/fonts.css`, faces.map(fontFace).join(""));
}

function fontFace({ family, weight, style, range, file }) {
  return (
    `@font-face{font-family:"${family}";font-style:${style};font-weight:${weight};font-display:swap;` +
    `src:url(${file}) format("woff2");unicode-range:${range}}\n`
  );
}
