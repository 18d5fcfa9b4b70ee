// Started by the script `run` beside it.
const assert = require("node:assert/strict");
const { execFile, spawn } = require("node:child_process");
const { once } = require("node:events");
const net = require("node:net");
const { test } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const { promisify } = require("node:util");
const zlib = require("node:zlib");

const classic = require("minecraft-classic-protocol");
const customPackets = require("minecraft-classic-protocol-extension").protocol;

const HOST = "127.0.0.1";
const BRICK = 45;

const info = async (world) => JSON.parse((await promisify(execFile)(process.env.SOFTVOX, ["info", world])).stdout);

// A gzip stream ends with the CRC-32 of its content, and its length.
const crc32 = (bytes) => zlib.gzipSync(bytes).subarray(-8).readUInt32LE().toString(16).padStart(8, "0");

async function until(find) {
  for (let tries = 0; tries < 2000; ++tries, await sleep(10)) if (find()) return find();
  assert.fail(`waited in vain for ${find}`);
}

// Logs in to our server. `heard(name, test)` waits for such a packet.
function join(context, port, username, extensions) {
  const client = new classic.Client(false, customPackets);
  const packets = [];
  client.on("packet", (data, { name }) => packets.push({ ...data, packet: name }));
  client.setSocket(net.connect(port, HOST));
  context.after(() => client.socket.destroy());
  client.write("player_identification", { protocol_version: 7, username, verification_key: "", unused: extensions ? 0x42 : 0 });
  client.once("ext_info", () => {
    client.write("ext_info", { app_name: "peer", extension_count: Object.keys(extensions).length });
    for (const [ext_name, version] of Object.entries(extensions)) client.write("ext_entry", { ext_name, version });
  });
  const all = (name) => packets.filter(({ packet }) => packet === name);
  return {
    write: (name, data) => client.write(name, data),
    heard: (name, matches = () => true) => until(() => all(name).find(matches)),
    blocks: () => zlib.gunzipSync(Buffer.concat(all("level_data_chunk").map((part) => part.chunk_data))).subarray(4),
  };
}

test("The peer joins our server, with and without extensions", async (context) => {
  const world = "--seed 1 --terrain flat --world-size 48x32x32 --physics off --port 0".split(" ");
  const server = spawn(process.env.SOFTVOX, ["serve", ...world, "--save-dir", process.env.SCRATCH]);
  context.after(() => server.kill());
  let log = "";
  server.stdout.on("data", (text) => (log += text));
  const [, save, port] = await until(() => log.match(/^Serving (.*) on .*:(\d+)$/m));

  const ann = join(context, Number(port), "ann");
  const start = await ann.heard("spawn_player", ({ player_id }) => player_id === -1);
  const size = await ann.heard("level_finalize");
  assert.deepEqual([size.x_size, size.y_size, size.z_size], [48, 32, 32]);
  assert.equal(crc32(ann.blocks()), (await info(save)).blocks_crc32);

  const bob = join(context, Number(port), "bob", { CustomBlocks: 1, BlockDefinitions: 1, BlockDefinitionsExt: 2, ExtPlayerList: 2 });
  assert.equal((await bob.heard("define_block_ext", ({ name }) => name === "torch")).max_y, 10);
  await bob.heard("add_player_name", ({ player_name }) => player_name === "ann");
  await ann.heard("spawn_player", ({ player_name }) => player_name === "bob");

  const cell = { x: (start.x >> 5) + 2, y: start.y >> 5, z: start.z >> 5 };
  ann.write("position", { player_id: 255, x: start.x - 20, y: start.y + 22, z: start.z, yaw: 64, pitch: 0 });
  ann.write("set_block", { ...cell, mode: 1, block_type: BRICK });
  ann.write("set_block", { x: 0, y: 31, z: 0, mode: 1, block_type: BRICK });
  ann.write("message", { unused: 255, message: "hello" });
  await bob.heard("position_and_orientation_update", (move) => move.change_in_x === -20 && move.yaw === 64);
  await bob.heard("set_block", ({ x, block_type }) => x === cell.x && block_type === BRICK);
  await bob.heard("message", ({ message }) => /ann: .*hello/.test(message));
  await ann.heard("set_block", ({ y, block_type }) => y === 31 && block_type === 0);

  server.stdin.write("kick bob testing\nstop\n");
  assert.match((await bob.heard("disconnect_player")).disconnect_reason, /Kicked: testing/);
  assert.equal(server.exitCode ?? (await once(server, "exit"))[0], 0);
  const expected = ann.blocks();
  expected[(cell.y * 32 + cell.z) * 48 + cell.x] = BRICK;
  assert.equal((await info(save)).blocks_crc32, crc32(expected));
});

test("We join the peer's server, and pass on its refusal", async (context) => {
  const blocks = Buffer.from(Array.from({ length: 32 * 16 * 24 }, (_, index) => ((index * index) % 251) % 50));
  const count = Buffer.alloc(4);
  count.writeUInt32BE(blocks.length);
  const map = zlib.gzipSync(Buffer.concat([count, blocks]), { level: 0 });

  const server = classic.createServer({ host: HOST, port: 0 });
  context.after(() => server.socketServer.close());
  server.on("connection", (client) => client.on("error", () => {})); // We leave without a word.
  server.on("login", (client) => {
    if (client.verification_key !== "secret") return client.end("Not on the list");
    client.write("level_initialize", {});
    for (let sent = 0; sent < map.length; sent += 1024)
      client.write("level_data_chunk", { chunk_data: map.subarray(sent, sent + 1024), percent_complete: 0 });
    client.write("level_finalize", { x_size: 32, y_size: 16, z_size: 24 });
    client.write("spawn_player", { player_id: -1, player_name: "me", x: 80, y: 16 * 32 + 29, z: 48, yaw: 0, pitch: 0 });
  });
  await once(server, "listening");
  const link = `mc://${HOST}:${server.socketServer.address().port}/me`;

  const facts = await info(`${link}/secret`);
  assert.deepEqual([facts.size, facts.spawn, facts.blocks_crc32], [[32, 16, 24], [2.5, 16, 1.5], crc32(blocks)]);
  await assert.rejects(info(link), { code: 2, stderr: /Not on the list/ });
});
