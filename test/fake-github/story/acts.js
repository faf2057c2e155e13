/** Makes each function an act of a person or of CI: it takes a second, so that timestamps show the order of acts. */
export function acts(world, functions) {
  const timed = ([name, act]) => [
    name,
    (...args) => {
      world.clock.advance(1000);
      return act(...args);
    },
  ];
  return Object.fromEntries(Object.entries(functions).map(timed));
}
