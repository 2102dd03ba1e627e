// Grapple, Disarm, Arm wrestle and Join, from whichever button, key or macro.
import type { Outcome } from "../../runtime/protocol";
import type { BoutWindows } from "./bouts";
import type { Client } from "./client";
import { chooseOne, confirm, notify, notifyProblem, text } from "./layer/notices";
import { selected, type TokenLike, targeted, uuidOf } from "./layer/tokens";
import * as users from "./layer/users";
import type { Activity, CommandResults, Launch } from "./messages";

export interface Sides {
  attackers?: TokenLike[];
  targets?: TokenLike[];
}

/** Resolves to whether a bout is now open. */
export async function launch(
  client: Client,
  windows: BoutWindows,
  activity: Activity,
  sides: Sides = {},
): Promise<boolean> {
  const attackers = sides.attackers?.map(uuidOf) ?? selected();
  const targets = sides.targets?.map(uuidOf) ?? targeted();
  if (attackers.length === 0 || (targets.length === 0 && activity !== "join")) {
    notify(attackers.length === 0 ? "selectFirst" : "targetFirst");
    return false;
  }
  let request: Launch | undefined = { op: "launch", activity, attackers, targets };
  while (request) {
    const { result, error }: Outcome<CommandResults["launch"]> = await client.command(request);
    if (error?.refused && users.amReferee() && !request.allow) {
      const isAllowed = await confirm(text("allowAnyway"), `${error.problem}.`);
      request = isAllowed ? { ...request, allow: true } : undefined;
    } else if (error) {
      notifyProblem(error);
      return false;
    } else if (result.weapons.length > 0) {
      const weapon = await chooseOne(text("whichWeapon"), result.weapons);
      request = weapon ? { ...request, weapon } : undefined;
    } else {
      if (result.bout) windows.show(result.bout);
      return true;
    }
  }
  return false;
}
