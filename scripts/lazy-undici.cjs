// Stands in for undici in the Action. The toolkit loads all of it at start, but only a proxy needs it.
exports.fetch = (...args) => require("undici").fetch(...args);
exports.ProxyAgent = function ProxyAgent(options) {
  return new (require("undici").ProxyAgent)(options);
};
