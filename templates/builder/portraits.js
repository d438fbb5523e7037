// A portrait is drawn afresh, so that it is upright and small, and tells nothing of its camera.

const PORTRAIT_PIXELS = 700;

// Resolves to the `data:` address of a JPEG. Rejects if the browser cannot read the picture.
async function redrawn(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  // A drawing has no size of its own worth keeping.
  const most = file.type === "image/svg+xml" ? Infinity : 1;
  const scale = Math.min(most, PORTRAIT_PIXELS / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, image.width * scale);
  canvas.height = Math.max(1, image.height * scale);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.85);
}

// Each picture has its own name, so that Undo brings the last one back.
function newPortraitName() {
  return `portrait-${Date.now()}.jpg`;
}
