// Alegreya and Alegreya Sans: small subsets for the web, whole fonts for print.
import { copy, fromPackage, readJson, write } from "./files.mjs";

const FAMILIES = { alegreya: "Alegreya", "alegreya-sans": "Alegreya Sans" };
const WEIGHTS = { 400: "Regular", 500: "Medium", 700: "Bold" };
const WEB_WEIGHTS = ["400", "700"];

export function webFonts(out) {
  const faces = [];
  for (const [slug, family] of Object.entries(FAMILIES)) {
    const ranges = readJson(fromPackage(`@fontsource/${slug}/unicode.json`));
    for (const weight of WEB_WEIGHTS) {
      for (const style of ["normal", "italic"]) {
        for (const [subset, range] of Object.entries(ranges)) {
          const file = `${slug}-${subset}-${weight}-${style}.woff2`;
          copy(fromPackage(`@fontsource/${slug}/files/${file}`), `${out}/${file}`);
          faces.push({ family, weight: Number(weight), style, subset, range, file });
        }
      }
    }
  }
  write(`${out}/fonts.json`, JSON.stringify(faces, null, 1));
  write(`${out}/fonts.css`, faces.map(fontFace).join(""));
}

function fontFace({ family, weight, style, range, file }) {
  return (
    `@font-face{font-family:"${family}";font-style:${style};font-weight:${weight};font-display:swap;` +
    `src:url(${file}) format("woff2");unicode-range:${range}}\n`
  );
}

export function printFonts(out) {
  for (const [slug, family] of Object.entries(FAMILIES)) {
    const stem = family.replace(" ", "");
    for (const [weight, name] of Object.entries(WEIGHTS)) {
      for (const italic of ["", "_Italic"]) {
        const face = `${weight}${name}${italic}`;
        const file = `${stem}_${face}.ttf`;
        copy(fromPackage(`@expo-google-fonts/${slug}/${face}/${file}`), `${out}/${file}`);
      }
    }
  }
}
