import { expect, test } from "vitest";
import { FrameReader, plainText } from "./logs";

function frame(offset: number, text: string): number[] {
  const header = new DataView(new ArrayBuffer(12));
  header.setBigUint64(0, BigInt(offset));
  header.setUint32(8, text.length);
  return [...new Uint8Array(header.buffer), ...new TextEncoder().encode(text)];
}

test("frames come out the same wherever the stream is cut, and heartbeats are dropped", () => {
  const stream = Uint8Array.from([...frame(0, "one"), ...frame(3, ""), ...frame(2 ** 33, "two")]);
  for (let cut = 0; cut <= stream.length; cut++) {
    const reader = new FrameReader();
    const frames = [...reader.read(stream.slice(0, cut)), ...reader.read(stream.slice(cut))];
    expect(frames.map(({ offset, bytes }) => [offset, new TextDecoder().decode(bytes)])).toEqual([
      [0, "one"],
      [2 ** 33, "two"],
    ]);
  }
});

test("colours, titles and earlier states of a progress bar are left out of a log", () => {
  const output = "\x1b]0;title\x07\x1b[1;32mok\x1b[0m\r\n 10%\r 50%\r100%\r\n\n<b>x</b>";
  expect(plainText(output)).toBe("ok\n100%\n\n<b>x</b>");
});
