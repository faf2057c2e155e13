const DEFAULT_PER_PAGE = 30;
const MAX_PER_PAGE = 100;

/** The page of `items` that the URL asks for, and the Link header that leads to the others. */
export function pageOf(items, url) {
  const positive = (name, fallback) => Math.max(0, Number(url.searchParams.get(name))) || fallback;
  const size = Math.min(positive("per_page", DEFAULT_PER_PAGE), MAX_PER_PAGE);
  const page = positive("page", 1);
  const last = Math.ceil(items.length / size);

  const targets = {
    ...(page > 1 && { prev: page - 1 }),
    ...(page < last && { next: page + 1, last }),
    ...(page > 1 && { first: 1 }),
  };
  const links = Object.entries(targets).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set("page", number);
    return `<${target}>; rel="${relation}"`;
  });
  return { items: items.slice((page - 1) * size, page * size), link: links.join(", ") };
}
