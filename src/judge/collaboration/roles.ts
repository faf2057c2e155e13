// Roles are free text, so what they are for is read from their words.

const wordsOf = (role: string): string[] =>
  role
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

const REVIEW = /^(re)?review(ers?|s)?$/;

export const isReviewRole = (role: string): boolean => wordsOf(role).some((word) => REVIEW.test(word));

export function isDeveloperRole(role: string): boolean {
  const words = wordsOf(role);
  return (
    words.some((word) => /^(dev|develop(er|ment)?|implement(er|or|ation)?|coder)$/.test(word)) &&
    !words.some((word) => REVIEW.test(word) || word.startsWith("plan"))
  );
}

/** What a review is of: `security` for `security-reviewer`, and nothing for `review` or `re-review (round 2)`. */
export const subjectOf = (role: string): string =>
  wordsOf(role)
    .filter((word) => !REVIEW.test(word) && !/^(re|round|again|second|final)$/.test(word))
    .join(" ");
