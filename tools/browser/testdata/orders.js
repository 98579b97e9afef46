// Stands between the page and its engine, on both sites, so that no test rests on luck.
// Orders get seeds, and a request to window.endlessRoute becomes work that never ends.
{
  const endless = { route: "generate", body: JSON.stringify({ clues: "17", rating: "11-" }) };
  let orders = 0;

  const rewrite = ({ route, body }) => {
    if (route === window.endlessRoute) return endless;
    if (route !== "generate") return { route, body };
    return { route, body: JSON.stringify({ seed: String(++orders), ...JSON.parse(body) }) };
  };

  const api = "api/v1/";
  const { fetch } = window;
  window.fetch = (address, options) => {
    if (!String(address).startsWith(api)) return fetch(address, options);
    const { route, body } = rewrite({ route: address.slice(api.length), body: options.body });
    return fetch(api + route, { ...options, body });
  };

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    postMessage.call(this, "route" in message ? rewrite(message) : message);
  };
}
