import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const here = (name) => fileURLToPath(new URL(name, import.meta.url));
export const fromPackage = (name) => here(`../../node_modules/${name}`);
export const readText = (file) => fs.readFileSync(file, "utf8");
export const readJson = (file) => JSON.parse(readText(file));
export const copy = (source, target) => write(target, fs.readFileSync(source));

/** Replace the file in one step, so that a site being built meanwhile never reads half of it. */
export function write(file, data) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.part`, data);
  fs.renameSync(`${file}.part`, file);
}
