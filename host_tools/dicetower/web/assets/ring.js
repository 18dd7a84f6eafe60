// The LEDs: bytes in, light out.

const RADIUS = 0.44; // of the canvas
const GLOW_PIXELS = 160; // a small canvas, stretched, is a cheap blur
const UNLIT = "#1c1c25";

/** Where on the tower something lies, as shares of its size, `turns` clockwise from the reader. */
export function placeOnRing(turns, radius = RADIUS) {
  const angle = turns * 2 * Math.PI;
  return [0.5 - radius * Math.sin(angle), 0.5 + radius * Math.cos(angle)];
}

export class Ring {
  constructor(dots, glow, wiring) {
    Object.assign(this, { dots, glow, wiring });
    this.bytes = new Uint8Array((wiring.skip + wiring.leds) * wiring.order.length);
    this.still = matchMedia("(prefers-reduced-motion: reduce)");
    glow.width = glow.height = GLOW_PIXELS;
    new ResizeObserver(() => {
      dots.width = dots.height = Math.round(dots.clientWidth * Math.min(devicePixelRatio, 2));
      this.draw();
    }).observe(dots);
  }

  /** With reduced motion, each LED keeps the most that it has shown since `afresh`. */
  show(bytes, afresh) {
    const holds = this.still.matches && !afresh;
    this.bytes = holds ? bytes.map((byte, at) => Math.max(byte, this.bytes[at])) : bytes;
    this.draw();
  }

  colour(led) {
    const { order, skip, peak, gamma } = this.wiring;
    const first = (skip + led) * order.length;
    const linear = [..."RGB"].map((name) => this.bytes[first + order.indexOf(name)]);
    if (!linear.some(Boolean)) return null;
    const gain = Math.min(1, (linear[0] + linear[1] + linear[2]) / peak) / Math.max(...linear);
    return linear.map((byte) => Math.round(255 * (byte * gain) ** (1 / gamma))).join();
  }

  draw() {
    const { leds, clockwise } = this.wiring;
    const [pen, haze] = [this.dots.getContext("2d"), this.glow.getContext("2d")];
    const size = this.dots.width;
    pen.clearRect(0, 0, size, size);
    haze.clearRect(0, 0, GLOW_PIXELS, GLOW_PIXELS);
    haze.globalCompositeOperation = "lighter";
    for (let led = 0; led < leds; led++) {
      const [x, y] = placeOnRing((clockwise ? led : -led) / leds);
      const colour = this.colour(led);
      pen.fillStyle = colour ? `rgb(${colour})` : UNLIT;
      pen.beginPath();
      pen.arc(x * size, y * size, size * Math.min(1.08 / leds, 0.03), 0, 2 * Math.PI);
      pen.fill();
      if (colour) addGlow(haze, x * GLOW_PIXELS, y * GLOW_PIXELS, colour, Math.min(0.6, 30 / leds));
    }
  }
}

function addGlow(haze, x, y, colour, strength) {
  const reach = GLOW_PIXELS * (0.5 - RADIUS);
  const light = haze.createRadialGradient(x, y, 0, x, y, reach);
  light.addColorStop(0, `rgba(${colour},${strength})`);
  light.addColorStop(1, `rgba(${colour},0)`);
  haze.fillStyle = light;
  haze.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
}
