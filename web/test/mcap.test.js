// Reads a recording with MCAP's own library, and with no knowledge of Myriad but the schemas in the file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { McapIndexedReader, McapStreamReader } from "@mcap/core";
import { decompress } from "fzstd";
import protobuf from "protobufjs";
import descriptor from "protobufjs/ext/descriptor/index.js";
import { Fixture } from "./harness.js";

const decompressHandlers = { zstd: (packed) => decompress(packed) };

async function read(path) {
  const bytes = readFileSync(path);
  const readable = {
    size: async () => BigInt(bytes.length),
    read: async (offset, size) => bytes.subarray(Number(offset), Number(offset + size)),
  };
  const reader = await McapIndexedReader.Initialize({ readable, decompressHandlers });

  const topics = {};
  for await (const { channelId, data, logTime } of reader.readMessages({ validateCrcs: true })) {
    const { topic, schemaId, messageEncoding } = reader.channelsById.get(channelId);
    const schema = reader.schemasById.get(schemaId);
    assert.deepEqual([messageEncoding, schema.encoding], ["protobuf", "protobuf"]);
    topics[topic] ??= {
      type: protobuf.Root.fromDescriptor(descriptor.FileDescriptorSet.decode(schema.data)).lookupType(schema.name),
      all: [],
      times: [],
    };
    const { type, all, times } = topics[topic];
    times.push(logTime);
    all.push(type.toObject(type.decode(data), { longs: String }));
  }
  return { bytes, reader, messages: (topic) => topics[topic].all, times: (topic) => topics[topic].times };
}

test("the official library reads a Logger's file, by a schema for each topic", async (t) => {
  const fixture = new Fixture();
  t.after(() => fixture.close());
  const fields = `[[on, bool, true], [n, i8, -5], [big, u64, 18446744073709551615], [x, f32, 1.5],
    [p, "float[2]", [1, -2]], [say, string, é], [words, "string[]", [a, b]], [codes, "i16[]", [-1, 300]], [raw, bytes, [1, 2]]]`;
  fixture.write("mod_a.yaml", `{Name: a, Type: Mock, Refresh: 2, Publishers: {Name: all kinds, Var: ${fields}}}`);
  fixture.write("mod_b.yaml", "{Name: b, Type: Logger, Subscribers: all kinds, Output: {File: log.mcap}}");
  fixture.run("modules", "run", "-t", "-s", "1s");
  const { messages } = await read(join(fixture.folder, "log.mcap"));
  const numbers = { on: true, n: -5, big: "18446744073709551615", x: 1.5, p: [1, -2], codes: [-1, 300] };
  const want = { ...numbers, say: "é", words: ["a", "b"], raw: Buffer.from([1, 2]) };
  assert.deepEqual(
    messages("all kinds").map((message) => ({ ...message, raw: Buffer.from(message.raw) })),
    [want, want, want],
  );
});

test("the official library reads a recording, and its messages decode", async (t) => {
  const fixture = new Fixture();
  t.after(() => fixture.close());
  const report = JSON.parse(fixture.run("demo", "castle", "-t", "--json", "-a", "7", "--record", "run.mcap"));
  const { bytes, reader, messages } = await read(join(fixture.folder, "run.mcap"));
  const [setup] = messages("/setup");
  assert.deepEqual([setup.formatVersion, setup.world, setup.seed], [2, "lattice", "7"]);
  assert.match(Buffer.from(messages("/inputs")[1].piece).toString(), /<world/);
  assert.equal(messages("/keys")[0].bodies, report.modules);
  assert.equal(BigInt(messages("/digests").at(-1).digest), BigInt(`0x${report.digest}`));
  assert.equal(messages("/end")[0].timeNs / 1e9, report.sim_time_s);
  const places = messages("/changes").reduce((sum, { places }) => sum + (places?.events.rows ?? 0), 0);
  assert.equal(places, 2 * report.motions, "a move has a start and an end");

  const stream = new McapStreamReader({ decompressHandlers, validateCrcs: true });
  stream.append(bytes);
  let count = 0;
  for (let record = stream.nextRecord(); record; record = stream.nextRecord()) {
    if (record.type === "Message") count++;
  }
  assert.ok(stream.done());
  assert.equal(BigInt(count), reader.statistics.messageCount);
});

test("the official library reads each topic of a recording, stamped with simulated time", async (t) => {
  const fixture = new Fixture();
  t.after(() => fixture.close());
  const fields = "[[a b, float, 1.5], [2nd, string, é], [p, {x: [[y, int8, 3]]}]]";
  const keys = `Type: Mock, Refresh: 2, Instances: 2, Phase: "{index}ms", Publishers: {Name: end, Var: ${fields}}`;
  fixture.write("mod_a.yaml", `{Name: a, ${keys}}`);
  fixture.run("modules", "run", "-t", "-s", "1s", "--record", "run.mcap");
  const { messages, times } = await read(join(fixture.folder, "run.mcap"));
  const want = { a_b: 1.5, n2nd: "é", p_x_y: 3 };
  assert.deepEqual(messages("/topics/a2/end"), [want, want]);
  assert.deepEqual(times("/topics/a1/end"), [1_000_000n, 501_000_000n]);
  assert.deepEqual(times("/topics/a2/end"), [2_000_000n, 502_000_000n]);
});

test("the official library reads an array of records as nested messages", async (t) => {
  const fixture = new Fixture();
  t.after(() => fixture.close());
  const topic = "Publishers: {scan: {Var: {hits: 'Hit[]'}}}, Types: {Hit: {at: {x: float}, tag: string}}";
  fixture.write("mod_a.yaml", `{Name: a, Type: Mock, Source: in.csv, ${topic}}`);
  fixture.write("in.csv", 't,hits\n0,"[{""at"": {""x"": 2}, ""tag"": ""a""}]"\n');
  fixture.run("modules", "run", "-t", "--record", "run.mcap");
  const { messages } = await read(join(fixture.folder, "run.mcap"));
  assert.deepEqual(messages("/topics/scan"), [{ hits: [{ at: { x: 2 }, tag: "a" }] }]);
});
