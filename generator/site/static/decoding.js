// A visitor's picture, decoded by the browser into the form that generator/art/prepared.py reads.

const LONGEST_SIDE = 1200;
// The share of its ink that a picture keeps in light or black ink, as in generator/drawing/ink.py.
const TINT = 0.5;
// What makes line art, as in generator/art/pictures.py.
const TONES = 6, FLAT_SHARE = 0.7, DARK = 80, CELL = 6, WIDE = 5;
const deflated = (bytes) => new Response(new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();

// `name` ends in the form that is wanted. A file that is no picture gives no bytes.
export async function decoded(name, bytes) {
  const picture = await createImageBitmap(new Blob([bytes])).catch(() => null);
  if (!picture) return new Uint8Array();
  const form = name.split("-").pop();
  const scale = Math.min((form === "bw" ? 600 : LONGEST_SIDE) / Math.max(picture.width, picture.height), 1);
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const context = Object.assign(new OffscreenCanvas(width, height).getContext("2d"), { imageSmoothingQuality: "high" });
  context.drawImage(picture, 0, 0, width, height);
  const image = context.getImageData(0, 0, width, height);
  const plane = (level) => Uint8Array.from({ length: width * height }, (_, index) => level(image.data, 4 * index));
  const grey = (data, at) => 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
  let alpha = plane((data, at) => data[at + 3]);
  const hasHoles = alpha.some((level) => level < 255);
  if (form === "mask" && !hasHoles) alpha = plane((data, at) => 255 - grey(data, at));
  // A strong colour is at least mid-grey, as in generator/art/pictures.py.
  const strong = (data, at) => Math.min(grey(data, at), 128 + Math.min(data[at], data[at + 1], data[at + 2]) / 2);
  const tinted = (level) => 255 - (255 - level) * TINT;
  const keepsLines = form === "bw" && isLineArt(plane((data, at) => Math.max(strong(data, at), 255 - data[at + 3])), width);
  const inked = (level) => tinted(level) * (keepsLines ? Math.min(Math.max((level - DARK) / (128 - DARK), 0), 1) : 1);
  const dots = form === "bw" && dithered(plane((data, at) => inked(strong(data, at))), width);
  image.data.forEach((level, index, data) => (data[index] = index % 4 === 3 ? 255 : form === "color" ? level : tinted(level)));
  context.putImageData(image, 0, 0);
  const jpeg = async () => (await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 })).arrayBuffer();
  const pixels = form === "mask" ? new ArrayBuffer() : form === "bw" ? await deflated(dots) : await jpeg();
  const about = { pixels: [picture.width, picture.height], digest: name, has_holes: hasHoles, size: [width, height], jpeg: form !== "bw", grey: form === "bw", length: pixels.byteLength };
  const mask = hasHoles || form === "mask" ? [await deflated(alpha)] : [];
  return new Uint8Array(await new Blob([`${JSON.stringify(about)}\n`, pixels, ...mask]).arrayBuffer());
}

// It has a few flat tones, and no wide dark patch.
function isLineArt(levels, width) {
  const across = Math.ceil(width / CELL), counts = new Uint32Array(256), cells = new Float32Array(across * Math.ceil(levels.length / width / CELL));
  levels.forEach((level, index) => {
    counts[level]++;
    cells[Math.floor(index / width / CELL) * across + Math.floor((index % width) / CELL)] += (255 - level) / CELL ** 2;
  });
  const patch = Array.from({ length: WIDE ** 2 }, (_, n) => Math.floor(n / WIDE) * across + (n % WIDE));
  const isFlat = counts.sort().slice(-TONES).reduce((sum, count) => sum + count) >= FLAT_SHARE * levels.length;
  return isFlat && !cells.some((_, index) => patch.every((step) => cells[index + step] > 127));
}

// Black and white alone. What each pixel gains or loses goes to the neighbours that follow it.
function dithered(levels, width) {
  const wanted = Float32Array.from(levels);
  return levels.map((_, index) => {
    const level = wanted[index] < 128 ? 0 : 255;
    const error = (wanted[index] - level) / 16;
    for (const [step, share] of [[1, 7], [width - 1, 3], [width, 5], [width + 1, 1]]) wanted[index + step] += error * share;
    return level;
  });
}
