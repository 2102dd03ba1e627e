import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Rules } from "../runtime/client";
import type { Progress } from "../runtime/messages";
import type { Ruleset } from "../runtime/protocol";
import { Failed, Loading } from "./Loading";
import { type Restored, restore } from "./slots";
import type { Store } from "./store";
import { Table } from "./Table";

type Stage =
  | { name: "loading"; progress: Progress }
  | { name: "failed"; cause: string }
  | { name: "ready"; rulesets: Ruleset[]; restored: Restored };

const STARTING: Stage = { name: "loading", progress: { stage: "download", fraction: 0 } };

export function App({ store, onReady }: { store: Store; onReady: (ready: boolean) => void }) {
  const [rules, setRules] = useState(() => new Rules());
  const [stage, setStage] = useState<Stage>(STARTING);

  useEffect(() => {
    rules.start({
      onProgress: (progress) => setStage({ name: "loading", progress }),
      onFailed: (cause) => setStage({ name: "failed", cause }),
      onReady: async () => {
        const { result, error } = await rules.ask({ op: "catalogue" });
        if (error) setStage({ name: "failed", cause: error.problem });
        else setStage({ name: "ready", ...result, restored: await restore(rules, store) });
      },
    });
    return () => rules.stop();
  }, [rules, store]);
  useLayoutEffect(() => {
    onReady(stage.name === "ready");
  }, [stage.name, onReady]);

  const retry = () => {
    setStage(STARTING);
    setRules(new Rules());
  };
  if (stage.name === "loading") return <Loading progress={stage.progress} />;
  if (stage.name === "failed") return <Failed cause={stage.cause} onRetry={retry} />;
  return <Table rules={rules} store={store} rulesets={stage.rulesets} restored={stage.restored} />;
}
