const FENCE = /^ {0,3}(`{3,}(?=[^`\n]*$)|~{3,})[^]*?(?:^ {0,3}\1[`~]*[ \t\r]*$|$(?![^]))/;
const HTML_COMMENT_OR_CODE = /<!--[^]*?-->|<code>[^]*?<\/code>/;
const ESCAPED_BACKTICK_OR_SPAN = /\\[\\`]|(?<!`)(?<ticks>`+)(?!`)(?:(?!\n\s*\n)[^])*?(?<!`)\k<ticks>(?!`)/;
const SILENT = new RegExp(
  [FENCE, HTML_COMMENT_OR_CODE, ESCAPED_BACKTICK_OR_SPAN].map(({ source }) => source).join("|"),
  "gm",
);

// GitHub looks for mentions after it has rendered the text, so an entity for the sign notifies as well.
const MENTION = /(?<![\w/])(?:@|&#0*64;|&#x0*40;|&commat;)([a-z\d][a-z\d-]*(?:\/[\w-]+)?)/gi;

function mentionedIn(text) {
  const prose = (text ?? "").replace(SILENT, " ");
  return new Set([...prose.matchAll(MENTION)].map(([, login]) => login));
}

/** Notes who is notified by a text. An edit notifies only those whom the previous text did not name. */
export function recordMentions(issue, text, previousText) {
  const notified = mentionedIn(previousText);
  for (const login of mentionedIn(text)) {
    if (!notified.has(login)) issue.repo.world.mentions.push({ login, issue: issue.number });
  }
}
