import { expect, test } from "@jest/globals";
import { globProblem, nameMatches, pathsIn, scopeOf } from "../../src/formats/glob.js";

test.each([
  ["src/**", "src/.env", true],
  ["src", "src/a/b.js", true],
  ["src/", "src/a.js", true],
  ["./src/*.js", "src/a.js", true],
  ["/src/*.js", "src/a.js", true],
  ["src", "src2/a.js", false],
  ["src/*", "src/a/b.js", false],
  ["*.md", "docs/a.md", false],
  ["**/*.md", "a.md", true],
  ["**/*.md", "odd\nname/a.md", true],
  ["**/migrations/", "db/migrations/1.sql", true],
  ["app/(shop)/*.js", "app/(shop)/a.js", true],
  ["app/(shop)/*.js", "app/shop/a.js", false],
  ["app/[id]/**", "app/[id]/a.js", true],
  ["app/[...slug]/**", "app/[...slug]/a.js", true],
  ["db/**.sql", "db/2026/a.sql", true],
  ["db/**.sql", "db/a.sql", true],
  ["docs**", "docs-old/a/b.md", true],
  ["svc/*/migrations", "svc/a/migrations/1.sql", true],
  ["svc/*/migrations", "svc/a/src/1.sql", false],
  ["{src,lib}", "lib/a/b.js", true],
  ["c++/*.h", "c++/a.h", true],
  ["*.{js,ts}", "a.ts", true],
  [["src/**", "!src/gen/**"], "src/gen/a.js", false],
  [["src/**", "!src/gen/**"], "docs/a.md", false],
  [["!docs/**"], "src/a.js", true],
])("%j holds %j: %s", (globs, path, holds) => {
  expect([globs].flat().map(globProblem).filter(Boolean)).toEqual([]);
  expect(pathsIn(scopeOf(globs), [path]).length === 1).toBe(holds);
});

test.each([
  ["test (*)", "test (20, a/b)", true],
  ["test (*)", "test", false],
  ["a*a", "a", false],
  ["*.[x]?", "a.[x]?", true],
  ["a*b*c", "a-c-b", false],
])("the name %j matches %j: %s", (pattern, name, matches) => expect(nameMatches(pattern, name)).toBe(matches));
