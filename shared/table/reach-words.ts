/** Who can reach a table beyond loopback. A null address is every one of this computer; a null port is yet to be chosen. */
export function networkWarning(address: string | null, port: number | null): string {
  const who = address === null ? 'any network that this computer is on' : `the network of ${address}`;
  return `Anyone on ${who} can reach this table, and so can the internet if ${port === null ? 'its port' : `port ${port}`} is open to it. The connection is not encrypted: whoever can watch that network can read the links, names and moves.`;
}
