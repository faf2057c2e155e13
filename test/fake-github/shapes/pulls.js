import { countLines } from "../git/diff.js";
import { commitsOf, filesOf, testMergeOf } from "../state/pull-contents.js";
import { openPullsOf } from "../state/repos.js";
import { apiUrl, associationOf, forkShape, identity, repoShape, timestamp, userShape } from "./common.js";
import { pageOf, threadShape } from "./issues.js";

const sideShape = (repo, ref, sha) => ({ label: `${repo.owner.login}:${ref}`, ref, sha, user: repo.owner, repo });

/** A pull request as lists show it. */
export function simplePullShape(pull) {
  const { repo, stackBase } = pull;
  return {
    ...identity("PR", repo.world.idOf("pull", String(pull.id))),
    url: apiUrl(repo, `/pulls/${pull.number}`),
    issue_url: apiUrl(repo, `/issues/${pull.number}`),
    ...threadShape(pull),
    draft: pull.draft,
    head: sideShape(pull.fork ? forkShape(repo, pull.author) : repoShape(repo), pull.branch, pull.head),
    base: sideShape(repoShape(repo), pull.base, pull.baseSha),
    merged_at: timestamp(pull.merge?.at),
    merge_commit_sha: pull.merge?.sha ?? testMergeOf(pull),
    requested_reviewers: [],
    requested_teams: [],
    ...(stackBase && { stack: { base: { ref: stackBase, sha: repo.branches.get(stackBase) } } }),
  };
}

export function pullShape(pull) {
  const { repo, merge } = pull;
  const counts = filesOf(pull).map((change) => countLines(repo.git, change));
  const total = (key) => counts.reduce((sum, count) => sum + count[key], 0);
  return {
    ...simplePullShape(pull),
    merged: merge !== undefined,
    merged_by: merge ? userShape(repo.world, merge.by) : null,
    mergeable: pull.state === "open" ? testMergeOf(pull) !== null : null,
    mergeable_state: "unknown",
    comments: pull.comments.length,
    commits: commitsOf(pull).length,
    changed_files: counts.length,
    additions: total("additions"),
    deletions: total("deletions"),
  };
}

/** The pull requests that checks and workflow runs name: open ones with this head, and never a fork's. */
export function linkedPullShapes(repo, sha) {
  const side = (ref, tip) => ({ ref, sha: tip, repo: { id: repo.id, name: repo.name, url: apiUrl(repo) } });
  return openPullsOf(repo)
    .filter((pull) => pull.head === sha && !pull.fork)
    .map((pull) => ({
      id: repo.world.idOf("pull", String(pull.id)),
      number: pull.number,
      url: apiUrl(repo, `/pulls/${pull.number}`),
      head: side(pull.branch, pull.head),
      base: side(pull.base, pull.baseSha),
    }));
}

export function reviewShape({ pull, id, author, state, body, commit, submittedAt }) {
  return {
    ...identity("PRR", id),
    user: userShape(pull.repo.world, author),
    author_association: associationOf(pull.repo, author),
    state,
    body,
    commit_id: commit,
    submitted_at: timestamp(submittedAt),
    html_url: `${pageOf(pull)}#pullrequestreview-${id}`,
    pull_request_url: apiUrl(pull.repo, `/pulls/${pull.number}`),
  };
}
