import { serveTasks } from "../../../../../dist/server/platform/processes/serve-tasks.js";

serveTasks(async ({ behaviour }) => {
  const hoard = [];
  while (behaviour === "swell") hoard.push(Buffer.alloc(2 ** 22, 1));
  while (behaviour === "hang");
  if (behaviour === "crash") process.exit(1);
  return { result: "fine" };
});
