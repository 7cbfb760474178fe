// A network with no way out: each phone in a namespace of its own, and a bridge between them in another.
// WebRTC sends to every interface, so no browser may use it anywhere else.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';

export const IP = process.env.IP ?? (existsSync('/usr/sbin/ip') ? '/usr/sbin/ip' : 'ip');

const ip = (words: string) => execFileSync(IP, words.split(' '), { stdio: 'pipe' });

export class Network {
  private readonly hub = `nibble-${randomBytes(4).toString('hex')}`;
  private readonly made: string[] = [];

  /** Why no network can be made here, if none can. */
  static obstacle() {
    try {
      const network = new Network();
      try {
        network.add();
      } finally {
        network.remove();
      }
      return undefined;
    } catch (error) {
      const cause = String((error as { stderr?: Buffer }).stderr ?? error).trim();
      return `WebRTC is tested only in network namespaces, which need Linux, iproute2 and root. None can be made here: ${cause}`;
    }
  }

  /** A new namespace, with one address and no route but to its neighbours. */
  add(subnet = '192.168.77') {
    if (this.made.length === 0) {
      this.make(this.hub);
      ip(`-n ${this.hub} link add name hub up type bridge`);
    }
    const number = this.made.length;
    const name = this.make(`${this.hub}-${number}`);
    ip(`-n ${this.hub} link add name port${number} up master hub type veth peer name wlan0 netns ${name}`);
    ip(`-n ${name} address add ${subnet}.${number + 1}/24 dev wlan0`);
    for (const device of ['lo', 'wlan0']) ip(`-n ${name} link set dev ${device} up`);
    return name;
  }

  /** Out of reach, a phone keeps its address, but nothing gets to it or from it. */
  setInReach(name: string, isInReach: boolean) {
    ip(`-n ${this.hub} link set dev port${this.made.indexOf(name)} ${isInReach ? 'master hub' : 'nomaster'}`);
  }

  remove() {
    for (const name of this.made.splice(0)) ip(`netns delete ${name}`);
  }

  private make(name: string) {
    ip(`netns add ${name}`);
    this.made.push(name);
    return name;
  }
}
