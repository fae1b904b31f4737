import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import sirv from "sirv";

/** A plain static host on loopback, with `folder` under a sub-path. It records all that it is sent. */
export async function startHost(folder) {
  const subPath = "/tools/samehand/";
  const files = sirv(folder, { dev: true });
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({
      method: request.method,
      url: request.url,
      headers: request.headers,
      body: await text(request),
    });
    if (!request.url.startsWith(subPath)) return response.writeHead(404).end();
    request.url = request.url.slice(subPath.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${subPath}`,
    requests,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
