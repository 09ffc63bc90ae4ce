import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { afterAWhile } from "../../src/window/base/tasks.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("gives a late change the whole wait, so that another tab's write can arrive first", async () => {
  const work = vi.fn();
  const later = afterAWhile(1000, work);
  later();
  await vi.advanceTimersByTimeAsync(990);
  later();
  await vi.advanceTimersByTimeAsync(990);
  expect(work).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(10);
  expect(work).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});
