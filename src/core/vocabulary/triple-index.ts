/** Triples, groups and terms are numbered from 1, so that a fresh array holds "none". */
export const NONE = 0;

const Field = { node: 0, predicate: 1, first: 2, last: 3, live: 4, nextGroup: 5 } as const;
const FIELDS = 6;

export function withRoom(array: Int32Array<ArrayBuffer>, index: number): Int32Array<ArrayBuffer> {
  if (index < array.length) return array;
  const larger = new Int32Array(Math.ceil(1.5 * index) + 64);
  larger.set(array);
  return larger;
}

/**
 * Triples grouped by one end and the predicate, as linked lists in typed arrays. A group is found by
 * hashing, so a scheme with 170,000 concepts answers for its title as quickly as any other node.
 */
export class TripleIndex {
  private groups = new Int32Array(0);
  private groupCount = 0;
  private slots = new Int32Array(16);
  private latestGroup = new Int32Array(0);
  private successor = new Int32Array(0);

  group(node: number, predicate: number): number {
    return this.slots[this.slotOf(node, predicate)];
  }

  /** Oldest first. */
  groupsOf(node: number): number[] {
    const groups: number[] = [];
    for (let at = this.latestGroup[node] ?? NONE; at !== NONE; at = this.get(at, Field.nextGroup))
      groups.push(at);
    return groups.reverse();
  }

  /** A group's list keeps its removed triples, which this leaves out. */
  liveIn(group: number): number {
    return group === NONE ? 0 : this.get(group, Field.live);
  }

  first(group: number): number {
    return group === NONE ? NONE : this.get(group, Field.first);
  }

  next(triple: number): number {
    return this.successor[triple];
  }

  append(node: number, predicate: number, triple: number): void {
    this.successor = withRoom(this.successor, triple);
    const at = FIELDS * (this.group(node, predicate) || this.addGroup(node, predicate));
    const { groups } = this;
    if (groups[at + Field.first] === NONE) groups[at + Field.first] = triple;
    else this.successor[groups[at + Field.last]] = triple;
    groups[at + Field.last] = triple;
    groups[at + Field.live]++;
  }

  countLive(node: number, predicate: number, step: 1 | -1): void {
    this.groups[FIELDS * this.group(node, predicate) + Field.live] += step;
  }

  private get(group: number, field: number): number {
    return this.groups[FIELDS * group + field];
  }

  private slotOf(node: number, predicate: number): number {
    const { slots, groups } = this;
    const mask = slots.length - 1;
    const mixed = Math.imul(node ^ Math.imul(predicate, 0x85ebca6b), 0x9e3779b1);
    for (let slot = (mixed ^ (mixed >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = FIELDS * slots[slot];
      if (at === NONE || (groups[at + Field.node] === node && groups[at + Field.predicate] === predicate))
        return slot;
    }
  }

  private addGroup(node: number, predicate: number): number {
    if (2 * this.groupCount >= this.slots.length) this.rehash();
    const group = ++this.groupCount;
    const at = FIELDS * group;
    this.groups = withRoom(this.groups, at + FIELDS);
    this.latestGroup = withRoom(this.latestGroup, node);
    this.groups[at + Field.node] = node;
    this.groups[at + Field.predicate] = predicate;
    this.groups[at + Field.nextGroup] = this.latestGroup[node];
    this.latestGroup[node] = group;
    this.slots[this.slotOf(node, predicate)] = group;
    return group;
  }

  private rehash(): void {
    this.slots = new Int32Array(4 * this.slots.length);
    for (let group = 1; group <= this.groupCount; group++)
      this.slots[this.slotOf(this.get(group, Field.node), this.get(group, Field.predicate))] = group;
  }
}
