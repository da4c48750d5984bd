import { gateway4async } from "default-gateway";
import { expect, test, vi } from "vitest";
import { networkAddress } from "./network-address.ts";

vi.mock("default-gateway");
vi.mock("node:os", async (original) => ({
  ...(await original()),
  networkInterfaces: () => ({
    lo: [{ family: "IPv4", address: "127.0.0.1", internal: true }],
    vpn: [{ family: "IPv4", address: "192.0.2.7" }],
    wifi: [
      { family: "IPv6", address: "2001:db8::1" },
      { family: "IPv4", address: "198.51.100.7" },
    ],
  }),
}));

test("is that of the default route, and not of the first adapter", async () => {
  gateway4async.mockResolvedValue({ int: "wifi" });
  expect(await networkAddress()).toBe("198.51.100.7");
});

test("is the first adapter's on a network with no way out", async () => {
  gateway4async.mockRejectedValue(new Error("Unable to determine default gateway"));
  expect(await networkAddress()).toBe("192.0.2.7");
});
