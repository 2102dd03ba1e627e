import { useState } from "preact/hooks";
import type { Rules } from "../runtime/client";
import type { Opening, Ruleset } from "../runtime/protocol";
import { BoutScreen } from "./bout/BoutScreen";
import { BoutProvider, GameProvider } from "./context";
import { SetupScreen } from "./setup/SetupScreen";
import { Unopened } from "./setup/Unopened";
import type { Store } from "./store";
import { type Restored, useStoredBout } from "./useStoredBout";

interface Props {
  rules: Rules;
  store: Store;
  rulesets: Ruleset[];
  restored: Restored;
}

const scrollTo = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

export function Table({ rules, store, rulesets, restored }: Props) {
  const { view, send, isStored } = useStoredBout(rules, store, restored.view);
  const [isSettingUp, setSettingUp] = useState(false);
  const ruleset = rulesets.find((each) => each.id === view?.ruleset);

  // Each screen opens at its top, wherever the last one was scrolled to.
  const top = <div key={isSettingUp || !view ? "setup" : "bout"} ref={scrollTo} />;

  async function start(opening: Opening) {
    const problem = await send(opening);
    if (!problem) setSettingUp(false);
    return problem;
  }

  if (!view || !ruleset || isSettingUp) {
    const onBack = view && (() => setSettingUp(false));
    return (
      <>
        {top}
        <SetupScreen
          rules={rules}
          store={store}
          rulesets={rulesets}
          onStart={start}
          onBack={onBack}
        >
          {!view && restored.unopened && <Unopened {...restored.unopened} />}
        </SetupScreen>
      </>
    );
  }
  return (
    <>
      {top}
      <GameProvider value={{ rules, ruleset }}>
        <BoutProvider value={{ view, send }}>
          <BoutScreen isStored={isStored} onNew={() => setSettingUp(true)} />
        </BoutProvider>
      </GameProvider>
    </>
  );
}
