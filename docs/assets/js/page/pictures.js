// A map that is erased for good takes its picture with it.
addEventListener("holocron:erased", async ({ detail: text }) => {
  const [, id] = text.match(/"picture": ?"([\w-]+)"/) ?? [];
  if (id) (await import("../pictures.js")).sweep({ atOnce: [id] }).catch(() => {});
});
