import { serve } from "../runtime/engine.js";

// A worker may be killed with no event, and a busy one answers no ping. But a lock is held for just as long as it lives.
const pulse = new Promise((held, refused) => {
  const name = `holocron.worker.${Math.random()}`;
  navigator.locks.request(name, () => new Promise(() => held(name))).catch(refused);
}).catch(() => undefined);

if ("onconnect" in self) self.onconnect = async ({ ports }) => serve(ports[0], await pulse);
else pulse.then((name) => serve(self, name));
