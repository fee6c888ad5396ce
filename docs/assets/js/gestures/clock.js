// Count a running clock down to the moment at which it ends. That is never counted in ticks, which a sleeping phone skips.
const BEAT_MS = 250;

export default function attach(root, send) {
  function write() {
    const digits = root.querySelector("[data-ends]");
    if (!digits || document.hidden) return;
    const seconds = Math.max(Math.ceil((digits.dataset.ends - Date.now()) / 1000), 0);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (digits.textContent !== text) digits.textContent = text;
    if (!seconds && root.dataset.state === "live" && !("busy" in root.dataset)) send("tick");
  }

  root.addEventListener("holocron:shown", write);
  document.addEventListener("visibilitychange", write);
  setInterval(write, BEAT_MS);
  write();
}
