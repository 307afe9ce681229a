// Loaded before the command, this gives it a WebGPU with no shaders: enough for the toy plugin's kernel.
function requestDevice() {
  const device = { pushErrorScope() {}, popErrorScope: async () => null };
  device.lost = new Promise((resolve) => {
    device.destroy = () => resolve({ message: "it was unplugged" });
  });
  return Promise.resolve(device);
}

const adapter = { info: { description: "Mock 3000" }, features: new Set(), limits: {}, requestDevice };
const gpu = { requestAdapter: async () => (process.argv.includes("13") ? null : adapter) };
Object.defineProperty(globalThis, "navigator", { value: { gpu } });
