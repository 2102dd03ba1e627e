/** For each condition, the status ids that mean it. The first that the system has is used. */
const STATUS_IDS: Record<string, string[]> = {
  grappled: ["grappled"],
  pinned: ["pinned"],
  prone: ["prone"],
  restrained: ["restrained", "restrain"],
  stunned: ["stun", "stunned"],
  unconscious: ["unconscious"],
};
const CORE_ICONS: Record<string, string> = {
  prone: "icons/svg/falling.svg",
  restrained: "icons/svg/net.svg",
  stunned: "icons/svg/daze.svg",
  unconscious: "icons/svg/unconscious.svg",
};

export const CONDITIONS = Object.keys(STATUS_IDS);

/** Lists the status ids. Foundry 13 keeps statuses in an array, and 14 keys them by id. */
const known = () => Object.values(CONFIG.statusEffects).map(({ id }) => id);

export const statusId = (mark: string): string =>
  STATUS_IDS[mark]?.find((id) => known().includes(id)) ?? mark;

/** Systems replace the whole list as they start, so this waits until the world is ready. */
export function addStatuses(): void {
  for (const id of CONDITIONS.filter((mark) => !known().includes(statusId(mark)))) {
    const img = CORE_ICONS[id] ?? `modules/tussle/icons/${id}.svg`;
    const status = { id, name: `TUSSLE.marks.${id}`, img };
    if (Array.isArray(CONFIG.statusEffects)) CONFIG.statusEffects.push(status);
    else Object.assign(CONFIG.statusEffects, { [id]: status });
  }
}
