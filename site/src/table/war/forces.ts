import {
  describeGroup,
  hasStandIn,
  leaderDiscs,
  Leaders,
  leaderStrength,
  leaderValue,
  NONE,
  type Group,
  type Scene,
  type Seat,
} from '../../../../engine/core.ts';

/** Forces in full, with starred ones by their faction's name for them. */
export function armyText(scene: Scene, seat: Seat, group: Group): string {
  if (group.elite === 0 || !hasStandIn(scene, seat)) return describeGroup(scene, seat, group);
  return `${group.normal > 0 ? `${describeGroup(scene, seat, { ...group, elite: 0 })} and ` : ''}a No-Field`;
}

/** Whether a leader's worth in battle depends on whom it faces, as Zoal's does. */
export function isMimic(scene: Scene, leader: string): boolean {
  return leaderValue(scene, leader, NONE) !== leaderStrength(scene, leader);
}

/** The leaders of a faction that are not known to be dead, or to be tied to another territory. */
export function leadersAtLarge({ rules, table }: Scene, seat: Seat, land: string): string[] {
  const discs = leaderDiscs.in(rules);
  return rules
    .all(Leaders)
    .filter(
      ({ id, faction, aside }) => faction === seat && !aside && discs.includes(id) && !table.deadLeaders.includes(id),
    )
    .flatMap(({ id }) => ((table.fought[id] ?? land) === land ? id : []));
}
