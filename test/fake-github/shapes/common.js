import { isBot, roleOf } from "../state/accounts.js";

export const timestamp = (ms) => (ms === undefined ? null : new Date(ms).toISOString().replace(/\.\d+Z$/, "Z"));
export const apiUrl = (repo, path = "") => `${repo.world.url}/repos/${repo.fullName}${path}`;
export const webUrl = (repo, path = "") => `${repo.world.webUrl}/${repo.fullName}${path}`;
export const identity = (kind, id) => ({ id, node_id: `${kind}_${id}` });

export function userShape(world, login, type = isBot(login) ? "Bot" : "User") {
  const name = encodeURIComponent(login);
  const url = `${world.url}/users/${name}`;
  return {
    login,
    ...identity("U", world.idOf("user", login)),
    type,
    site_admin: false,
    url,
    html_url: `${world.webUrl}/${name}`,
    avatar_url: `${world.webUrl}/${name}.png`,
    gravatar_id: "",
    events_url: `${url}/events`,
    followers_url: `${url}/followers`,
    following_url: `${url}/following`,
    gists_url: `${url}/gists`,
    organizations_url: `${url}/orgs`,
    received_events_url: `${url}/received_events`,
    repos_url: `${url}/repos`,
    starred_url: `${url}/starred`,
    subscriptions_url: `${url}/subscriptions`,
  };
}

/** Private members of an organization show as contributors, so this says nothing about what they may do. */
export const associationOf = (repo, login) => (roleOf(repo, login) ? "CONTRIBUTOR" : "NONE");

export function appShape(world, app) {
  if (!app) return null;
  return {
    ...identity("A", app.id),
    slug: app.slug,
    name: app === world.actionsApp ? "GitHub Actions" : app.slug,
    owner: userShape(world, `${app.slug}-makers`, "Organization"),
    html_url: `${world.webUrl}/apps/${app.slug}`,
    external_url: `${world.webUrl}/apps/${app.slug}`,
    created_at: timestamp(0),
    updated_at: timestamp(0),
    permissions: app.permissions,
    events: app.events,
  };
}

export const viaApp = (world, login) => appShape(world, world.appOf(login));

export function repoShape(repo) {
  return {
    ...identity("R", repo.id),
    name: repo.name,
    full_name: repo.fullName,
    owner: userShape(repo.world, repo.owner, repo.isFork ? "User" : "Organization"),
    private: repo.private,
    visibility: repo.private ? "private" : "public",
    fork: repo.isFork ?? false,
    archived: repo.archived ?? false,
    has_issues: repo.hasIssues,
    default_branch: repo.defaultBranch,
    url: apiUrl(repo),
    html_url: webUrl(repo),
    created_at: timestamp(repo.createdAt),
    updated_at: timestamp(repo.createdAt),
    pushed_at: timestamp(repo.createdAt),
  };
}

/** A fork is only ever seen from its parent, so it has a shape and no state. */
export function forkShape(repo, owner) {
  const fullName = `${encodeURIComponent(owner)}/${repo.name}`;
  return repoShape({ ...repo, id: repo.world.idOf("fork", fullName), owner, fullName, isFork: true });
}

export function installationShape(world, { id, owner, createdAt }) {
  return {
    id,
    account: userShape(world, owner, "Organization"),
    app_id: world.app.id,
    app_slug: world.app.slug,
    target_id: world.idOf("user", owner),
    target_type: "Organization",
    repository_selection: "selected",
    permissions: world.app.permissions,
    events: world.app.events,
    created_at: timestamp(createdAt),
    updated_at: timestamp(createdAt),
  };
}
