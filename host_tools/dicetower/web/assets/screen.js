// The screen. A byte is eight rows of one column, with the top in bit 0.

const LIT = [220, 238, 255];

export function drawScreen(canvas, bytes, contrast) {
  const image = new ImageData(canvas.width, canvas.height);
  const alpha = Math.min(255, 120 + contrast);
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      if ((bytes[(y >> 3) * canvas.width + x] >> (y & 7)) & 1) {
        image.data.set([...LIT, alpha], 4 * (y * canvas.width + x));
      }
    }
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
}
