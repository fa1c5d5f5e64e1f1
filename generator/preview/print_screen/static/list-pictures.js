// The pictures that go with a list. A large photo is made smaller here, so that many can be sent.
import { uploadOf } from "./list-field.js";
import { byId, counted, element, problemNote, remember, remembered } from "./parts.js";

const LONGEST_SIDE = 900, LARGEST_AS_IT_IS = 150_000, MOST_IN_ALL = 12_000_000;
const KINDS = /\.(png|jpe?g|gif|webp|svg)$/i;

export class ListPictures {
  constructor(onChange) {
    const chooser = byId("pictures");
    Object.assign(this, { onChange, files: remembered("pictures") ?? [] });
    chooser.onchange = () => (this.choosing = this.add([...chooser.files]).finally(() => (chooser.value = "")));
    this.show([]);
  }

  async add(chosen) {
    const refusals = [];
    for (const each of chosen) {
      const { file, problem } = await smaller(each).then(uploadOf, () => ({ problem: { message: "It is no PNG, JPEG, GIF, WebP or SVG picture.", hint: "Save it as one of those." } }));
      const others = this.files.filter(({ name }) => stemOf(name) !== stemOf(each.name));
      const isFull = file && [...others, file].reduce((sum, { data }) => sum + data.length, 0) > MOST_IN_ALL;
      if (problem || isFull) refusals.push(problemNote({ severity: "error", message: "There is no room for more pictures.", ...problem }, `${each.name} cannot be used`));
      else this.files = [...others, file];
    }
    this.changed(refusals);
  }

  changed(refusals) {
    remember("pictures", this.files);
    this.show(refusals);
    this.onChange();
  }

  show(refusals) {
    const remove = (unwanted) => () => {
      this.files = this.files.filter((file) => !unwanted.includes(file));
      this.changed([]);
    };
    const button = (text, ariaLabel, files) => element("button", { type: "button", className: "small", ariaLabel, onclick: remove(files) }, text);
    const all = this.files.length > 0 && element("p", {}, element("b", {}, counted(this.files.length, "picture")), button("Remove all", "Remove all pictures", this.files));
    const each = element("p", {}, ...this.files.map((file) => button(`${file.name} ×`, `Remove ${file.name}`, [file])));
    byId("pictures-read").replaceChildren(...refusals, ...(all ? [all, each] : []));
  }
}

const stemOf = (name) => name.replace(/\.[^.]*$/, "");

async function smaller(file) {
  if (/\.svg$/i.test(file.name)) return file;
  const picture = await createImageBitmap(file);
  if (file.size <= LARGEST_AS_IT_IS && KINDS.test(file.name)) return file;
  const scale = Math.min(LONGEST_SIDE / Math.max(picture.width, picture.height), 1);
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const hasHoles = context.getImageData(0, 0, canvas.width, canvas.height).data.some((level, index) => index % 4 === 3 && level < 255);
  const kind = hasHoles ? "png" : "jpeg";
  return new File([await canvas.convertToBlob({ type: `image/${kind}`, quality: 0.88 })], `${stemOf(file.name)}.${kind}`);
}
